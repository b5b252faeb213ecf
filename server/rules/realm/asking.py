"""Asks a fortress's owner whether to ambush the enemy who is entering (R14).

S11: unless it is ambushed, every such march waits for the whole time, whatever the fortress's
standing order and its owner's answer. So a march that is let pass learns neither.
"""

from dataclasses import replace

from server.rules.face import MASTER, Origin, Refusal
from server.rules.realm import judging, timing
from server.rules.realm.commands import AnswerAmbush, StopAsking
from server.rules.realm.events import AmbushAnswered, AmbushAsked, Event, Given
from server.rules.realm.fighting import Clash
from server.rules.realm.land import Force
from server.rules.realm.orders import March, Order
from server.rules.realm.state import Decision, Entering, Realm
from server.rules.realm.terms import SHELTERED_UNITS, FailedError


def ask(realm: Realm, given: Given, now_ms: int) -> list[Event]:
    """Nothing, unless the order is a march that has to wait."""
    order, land = given.order, realm.land
    if realm.entering or not land.settings.ambush_seconds or not isinstance(order, March):
        return []
    owner = land.districts[order.to].owner if order.to in land.districts else None
    fortress = (owner, order.to)
    if owner is None or (fortress in realm.ambushes and fortress not in realm.asking):
        return []
    try:
        clash = judging.judge(land, given.faction, order, [fortress]).clash
    except FailedError:
        return []
    asked = AmbushAsked(realm.questions + 1, given, order.to, owner, until_ms=0)
    return _start(realm, asked, now_ms) if clash else []


def wait(realm: Realm, entering: Entering, now_ms: int) -> list[Event]:
    """The owner's time does not run while the game is paused for another cause."""
    if timing.cause_of_pause(realm) is None:
        return _start(realm, entering.asked, now_ms)
    until_ms = deadline(realm)
    return [_fall_back(realm, entering)] if until_ms is not None and until_ms <= now_ms else []


def deadline(realm: Realm) -> int | None:
    entering = realm.entering
    if entering and entering.is_open and timing.cause_of_pause(realm) == "ambush":
        return entering.asked.until_ms
    return None


def answer(realm: Realm, command: AnswerAmbush, origin: Origin) -> Decision:
    entering = _open(realm, command.question)
    if entering is None or entering.asked.faction != command.faction:
        return Refusal("not_asked")
    party = Force(command.faction, command.garrison, command.nobles)
    present = party.among(realm.land.defenders(entering.asked.district)).units
    if command.ambush and not party.units == present <= SHELTERED_UNITS:
        return Refusal("bad_party", {"most": SHELTERED_UNITS})
    picked = party if command.ambush and party.units else None
    return [AmbushAnswered(command.ambush, picked, command.ambush, origin.role == MASTER)]


def stop(realm: Realm, command: StopAsking) -> Decision:
    entering = _open(realm, command.question)
    if entering is None:
        return Refusal("not_asked")
    return [replace(_fall_back(realm, entering), by_master=True)]


def judge(realm: Realm, given: Given, order: Order) -> judging.Course:
    """As `judging.judge`, but the owner's answer takes the place of his standing order."""
    entering = realm.entering
    if not (entering and entering.answer and entering.asked.given == given):
        return judging.judge(realm.land, given.faction, order, realm.ambushes)
    asked, said = entering.asked, entering.answer
    ambushes = [(asked.faction, asked.district)] if said.ambush else []
    course = judging.judge(realm.land, given.faction, order, ambushes)
    if course.clash is None or said.party is None:
        return course
    return replace(course, clash=_with_party(realm, course.clash, said.party))


def _with_party(realm: Realm, clash: Clash, picked: Force) -> Clash | None:
    """The master may have changed the defenders since they were picked."""
    party = picked.among(realm.land.defenders(clash.district)).first(SHELTERED_UNITS)
    return replace(clash, starter=replace(clash.starter, force=party)) if party.units else None


def _start(realm: Realm, asked: AmbushAsked, now_ms: int) -> list[Event]:
    until_ms = now_ms + 1000 * realm.land.settings.ambush_seconds
    return [replace(asked, until_ms=until_ms), *timing.pause(realm, now_ms, "ambush")]


def _open(realm: Realm, question: int) -> Entering | None:
    entering = realm.entering
    return entering if entering and entering.is_open and entering.asked.number == question else None


def _fall_back(realm: Realm, entering: Entering) -> AmbushAnswered:
    """An owner who has answered has said no, since a yes is final."""
    is_ordered = (entering.asked.faction, entering.asked.district) in realm.ambushes
    return AmbushAnswered(is_ordered and entering.answer is None)
