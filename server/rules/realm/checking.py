"""What an audit checks in each of a realm's events (S12)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from server.rules.audit import Audit, FaultError, Trusted, audit
from server.rules.clock import Stopped
from server.rules.dice import Dice
from server.rules.face import MASTER, Context, Origin, Refusal
from server.rules.realm import REALM, flow, rulings
from server.rules.realm.commands import Roll
from server.rules.realm.effects import Fought
from server.rules.realm.events import Decreed, Event, Given, ImpulsePassed, Ran, TakenBack
from server.rules.realm.orders import EndImpulse
from server.rules.realm.state import Realm
from server.rules.realm.terms import DIE


def check(
    events: Sequence[Event], dice: Dice, begin: Callable[[Event], Realm] = REALM.begin
) -> Audit[Realm]:
    return audit(events, dice, begin, _check, when=lambda realm: realm.land.impulse)


def _check(found: Audit[Realm], index: int, event: Event, dice: Dice) -> Realm:
    realm, impulse = found.state, found.state.land.impulse
    match event:
        case Decreed():
            found.trusted.append(Trusted(index, impulse, event.what, {"battle": event.battle}))
        case TakenBack():
            found.trusted.append(Trusted(index, realm.log[event.entry].before.impulse, event.type))
        case Ran() | ImpulsePassed():
            expected = _again(realm, event, Context(0, dice))
            if isinstance(event, ImpulsePassed) and isinstance(expected, ImpulsePassed):
                # In records of release 0.1, a faction that is out still takes its impulses.
                skips = bool(event.skipped)
                expected = flow.passing(realm, expected.by, expected.given, skips=skips)
            if event != expected:
                raise FaultError(index, impulse, event, expected)
            found.steps += event.given is not None
            if isinstance(event, Ran) and event.real_dice:
                found.trusted.append(Trusted(index, impulse, "real_dice"))
            else:
                found.rolls += len(_dice_of(event))
    return REALM.evolve(realm, event)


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
    """Pauses and waits decide when an order runs, but not what it does."""
    land = replace(realm.land, settings=replace(realm.land.settings, ambush_seconds=0))
    ready = replace(
        realm, land=land, held=tuple(held), clock=Stopped(), real_dice=False, awaiting_dice=None
    )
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
