"""Runs the held orders in their sequence, and passes the impulse on."""

from collections.abc import Mapping
from dataclasses import replace

from server.rules.clock import Paused, Running
from server.rules.dice import Dice
from server.rules.events import ClockSet
from server.rules.face import Context
from server.rules.realm import asking, conquest, judging, money, timing
from server.rules.realm.applying import after
from server.rules.realm.events import (
    BattleOpened,
    DiceAwaited,
    Event,
    Given,
    ImpulsePassed,
    PassedBy,
    Ran,
    Returned,
)
from server.rules.realm.field_battles import pending
from server.rules.realm.fighting import Clash
from server.rules.realm.land import Land
from server.rules.realm.orders import EndImpulse
from server.rules.realm.state import Realm
from server.rules.realm.terms import FailedError


def due(realm: Realm) -> int | None:
    starts = [battle.starts_ms for battle in pending(realm)]
    ends = [realm.clock.ends_ms] if isinstance(realm.clock, Running) else []
    answers = [] if (until_ms := asking.deadline(realm)) is None else [until_ms]
    return min(starts + ends + answers, default=None)


def tick(realm: Realm, heard_ms: Mapping[str, int], context: Context) -> list[Event]:
    """Makes one step of the game. It is called again until it returns no events."""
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
    if realm.entering and realm.entering.is_open:
        return asking.wait(realm, realm.entering, context.now_ms)
    if timing.cause_of_pause(realm) in timing.WAITS:
        return timing.resume(realm, context.now_ms)
    if realm.land.impulse is None:
        return [] if is_paused else _pass_impulse(realm, "start", None, context.now_ms)
    given = _next_order(realm, is_paused=is_paused)
    if given is None:
        is_over = not is_paused and _is_acting_faction_out(realm.land)
        return _pass_impulse(realm, "out", None, context.now_ms) if is_over else []
    if isinstance(given.order, EndImpulse):
        return _pass_impulse(realm, "order", given, context.now_ms)
    if question := asking.ask(realm, given, context.now_ms):
        return question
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
    return asking.judge(realm, given, given.order)


def _next_order(realm: Realm, *, is_paused: bool) -> Given | None:
    if entering := realm.entering:
        by_master = entering.answer is not None and entering.answer.by_master
        return entering.asked.given if by_master or not is_paused else None
    return next((one for one in _waiting(realm) if one.by_master or not is_paused), None)


def _waiting(realm: Realm) -> list[Given]:
    """The orders held for the open impulse."""
    return [one for one in realm.held if realm.place_of(one.round, one.faction) == realm.place]


def passing(
    realm: Realm, by: PassedBy, given: Given | None, *, skips: bool = True
) -> ImpulsePassed:
    """Begins the next impulse. R1: factions that are out are skipped, unless all are."""
    # A charter may hold an empty stronghold with an enemy in it.
    settled = list(conquest.settle(realm.land))
    land, factions = after(realm.land, settled), list(realm.land.factions)
    round_, index = realm.place
    first = round_ * len(factions) + index + 1 if land.impulse else len(factions)
    coming = [factions[(first + ahead) % len(factions)] for ahead in range(len(factions))]
    ahead = next((n for n, one in enumerate(coming) if not (skips and land.is_out(one))), 0)
    began = money.begin_impulse(land, (first + ahead) // len(factions), coming[ahead])
    skipped = (factions[index], *coming[:ahead]) if by == "out" else tuple(coming[:ahead])
    return ImpulsePassed(by, (*settled, began), given, skipped=skipped)


def _is_acting_faction_out(land: Land) -> bool:
    is_out = land.impulse is not None and land.is_out(land.impulse.faction)
    return is_out and not all(map(land.is_out, land.factions))


def _pass_impulse(realm: Realm, by: PassedBy, given: Given | None, now_ms: int) -> list[Event]:
    passed = passing(realm, by, given)
    place = replace(realm, land=after(realm.land, passed.effects)).place
    missed = (one for one in realm.held if realm.place_of(one.round, one.faction) < place)
    return [
        *(Returned(one, "late") for one in missed if one != given),
        passed,
        ClockSet(timing.fresh(realm.land.settings, now_ms, timing.cause_of_pause(realm))),
    ]
