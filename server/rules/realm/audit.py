"""Plays a realm's events through the rules and the dice again, to see that they hold (S12)."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from server.rules.clock import Stopped
from server.rules.dice import Dice
from server.rules.face import MASTER, Context, Origin, Refusal
from server.rules.realm import REALM, flow, rulings
from server.rules.realm.commands import Roll
from server.rules.realm.effects import Fought
from server.rules.realm.events import Decreed, Event, Given, ImpulsePassed, Ran, TakenBack
from server.rules.realm.land import Impulse
from server.rules.realm.orders import EndImpulse
from server.rules.realm.state import Realm
from server.rules.realm.terms import DIE


@dataclass
class FaultError(Exception):
    """The first event that does not hold. With nothing `expected`, it cannot happen at all."""

    index: int
    impulse: Impulse | None
    recorded: object = None
    expected: object = None


@dataclass(frozen=True)
class Trusted:
    """Something that neither the rules nor the seed decided, and so cannot be checked."""

    index: int
    impulse: Impulse | None
    what: str
    """`real_dice`, `taken_back`, or what was decreed."""
    battle: int | None = None


@dataclass
class Audit:
    realm: Realm
    """As the events so far have left it."""
    orders: int = 0
    rolls: int = 0
    trusted: list[Trusted] = field(default_factory=list)


def audit(events: Sequence[Event], dice: Dice) -> Audit:
    """Orders that were later taken back are checked too. Raises `FaultError`."""
    opening, *rest = events
    found = Audit(REALM.begin(opening))
    for index, event in enumerate(rest, start=1):
        try:
            _check(found, index, event, Context(0, dice))
            found.realm = REALM.evolve(found.realm, event)
        except (AssertionError, LookupError, TypeError, ValueError):
            # The rules trust their own log, so a forged one can break them in any of these ways.
            raise FaultError(index, found.realm.land.impulse) from None
    return found


def _check(found: Audit, index: int, event: Event, context: Context) -> None:
    realm, impulse = found.realm, found.realm.land.impulse
    match event:
        case Decreed():
            found.trusted.append(Trusted(index, impulse, event.what, event.battle))
        case TakenBack():
            found.trusted.append(Trusted(index, realm.log[event.entry].before.impulse, event.type))
        case Ran() | ImpulsePassed():
            expected = _again(realm, event, context)
            if isinstance(event, ImpulsePassed) and isinstance(expected, ImpulsePassed):
                # In records of release 0.1, a faction that is out still takes its impulses.
                skips = bool(event.skipped)
                expected = flow.passing(realm, expected.by, expected.given, skips=skips)
            if event != expected:
                raise FaultError(index, impulse, event, expected)
            found.orders += event.given is not None
            if isinstance(event, Ran) and event.real_dice:
                found.trusted.append(Trusted(index, impulse, "real_dice"))
            else:
                found.rolls += len(_dice_of(event))


def _again(realm: Realm, event: Ran | ImpulsePassed, context: Context) -> Event | None:
    """What the rules give in its place, or None if they give nothing."""
    given, impulse = event.given, realm.land.impulse
    if isinstance(event, ImpulsePassed) and event.by == "out":
        return _run(realm, [], context)
    if given is None:
        # The clock ends an impulse just as an order does.
        end = [Given("", impulse.faction, impulse.round, EndImpulse())] if impulse else []
        passed = _run(realm, end, context)
        return ImpulsePassed("clock", passed.effects) if end and passed else passed
    if given not in realm.held:
        return None
    if isinstance(event, Ran) and event.real_dice:
        return _with_real_dice(realm, event, context)
    return _run(realm, [given], context)


def _run(realm: Realm, held: Sequence[Given], context: Context) -> Ran | ImpulsePassed | None:
    """Pauses and waits for dice decide when an order runs, but not what it does."""
    ready = replace(realm, held=tuple(held), clock=Stopped(), real_dice=False, awaiting_dice=None)
    step = flow.run_next(ready, context)
    return next((event for event in step if isinstance(event, Ran | ImpulsePassed)), None)


def _with_real_dice(realm: Realm, ran: Ran, context: Context) -> Event | None:
    dice = _dice_of(ran)
    origin = Origin(MASTER, device="", seq=0, id="", written_at=realm.moment)
    decision = rulings.rule(realm, Roll(ran.given.id, dice), origin, context)
    is_possible = all(1 <= die <= DIE for die in dice)
    return decision[0] if is_possible and not isinstance(decision, Refusal) else None


def _dice_of(event: Ran | ImpulsePassed) -> tuple[int, ...]:
    fights = (effect for effect in event.effects if isinstance(effect, Fought))
    return tuple(die for fought in fights for throw in fought.throws for die in throw.dice)
