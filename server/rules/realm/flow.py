"""Runs the held orders in their sequence, and passes the impulse on."""

from collections.abc import Mapping
from typing import Literal

from server.rules.clock import Paused, Running
from server.rules.dice import Dice
from server.rules.events import ClockSet
from server.rules.face import Context
from server.rules.realm import conquest, judging, money, timing
from server.rules.realm.applying import after
from server.rules.realm.events import (
    BattleOpened,
    DiceAwaited,
    Event,
    Given,
    ImpulsePassed,
    Ran,
    Returned,
)
from server.rules.realm.field_battles import pending
from server.rules.realm.fighting import Clash
from server.rules.realm.orders import EndImpulse
from server.rules.realm.state import Realm
from server.rules.realm.terms import FailedError


def due(realm: Realm) -> int | None:
    starts = [battle.starts_ms for battle in pending(realm)]
    ends = [realm.clock.ends_ms] if isinstance(realm.clock, Running) else []
    return min(starts + ends, default=None)


def tick(realm: Realm, heard_ms: Mapping[str, int], context: Context) -> list[Event]:
    """One step. It is asked again until it has none."""
    if starting := [one for one in pending(realm) if one.starts_ms <= context.now_ms]:
        return [BattleOpened(battle.battle) for battle in starting]
    if step := run_next(realm, context):
        return step
    expired = timing.expiry(realm, heard_ms, context.now_ms)
    if expired is None:
        return []
    if not expired.silent:
        return _pass_impulse(realm, "clock", None, context.now_ms)
    return [] if expired == realm.clock else [ClockSet(expired)]


def run_next(realm: Realm, context: Context) -> list[Event]:
    """A pause holds back every order but the master's own."""
    is_paused = isinstance(realm.clock, Paused)
    if realm.land.result:
        return []
    if realm.awaiting_dice:
        return [] if is_paused else timing.pause(realm, context.now_ms, "dice")
    if timing.cause_of_pause(realm) == "dice":
        return timing.resume(realm, context.now_ms)
    if realm.land.impulse is None:
        return [] if is_paused else _pass_impulse(realm, "start", None, context.now_ms)
    given = next((one for one in _waiting(realm) if one.by_master or not is_paused), None)
    if given is None:
        return []
    if isinstance(given.order, EndImpulse):
        return _pass_impulse(realm, "order", given, context.now_ms)
    if realm.real_dice and clash_of(realm, given):
        return [DiceAwaited(given)]
    return [run(realm, given, context.dice)]


def run(realm: Realm, given: Given, dice: Dice, *, real_dice: bool = False) -> Ran:
    try:
        course = _judge(realm, given)
    except FailedError as failure:
        return Ran(given, why=failure.why)
    effects = judging.carry_out(realm.land, given.faction, course, dice)
    return Ran(given, effects, real_dice=real_dice and course.clash is not None)


def clash_of(realm: Realm, given: Given) -> Clash | None:
    """The fight that the order would start now."""
    try:
        return _judge(realm, given).clash
    except FailedError:
        return None


def _judge(realm: Realm, given: Given) -> judging.Course:
    assert not isinstance(given.order, EndImpulse)
    return judging.judge(realm.land, given.faction, given.order, realm.ambushes)


def _waiting(realm: Realm) -> list[Given]:
    """The orders held for the open impulse."""
    return [one for one in realm.held if realm.place_of(one.round, one.faction) == realm.place]


def _pass_impulse(
    realm: Realm, by: Literal["start", "order", "clock"], given: Given | None, now_ms: int
) -> list[Event]:
    land, factions = realm.land, list(realm.land.factions)
    round_, index = realm.place
    is_new_round = land.impulse is None or index + 1 == len(factions)
    round_, index = (round_ + 1, 0) if is_new_round else (round_, index + 1)
    # A charter may hold an empty stronghold with an enemy in it.
    settled = list(conquest.settle(land))
    began = money.begin_impulse(after(land, settled), round_, factions[index])
    return [
        *(Returned(one, "late") for one in _waiting(realm) if one != given),
        ImpulsePassed(by, (*settled, began), given),
        ClockSet(timing.fresh(land.settings, now_ms, timing.cause_of_pause(realm))),
    ]
