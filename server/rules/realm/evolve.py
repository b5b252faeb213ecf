"""How events change a realm."""

from dataclasses import replace
from functools import singledispatch
from typing import Any

from server.rules.events import ClockSet, SeatTaken
from server.rules.realm import events
from server.rules.realm.applying import after
from server.rules.realm.events import Event, Given
from server.rules.realm.secrecy import is_public
from server.rules.realm.state import Cut, Entering, FieldBattle, Line, Realm, StandingOrders, Step


def evolve(realm: Realm, event: Event) -> Realm:
    realm = _evolve(event, realm)
    if isinstance(event, events.Logged | events.Noted):
        line = Line(event, realm.now_ms, by=realm.signer)
        return replace(realm, history=(*realm.history, line))
    return realm


def _without(realm: Realm, given: Given | None) -> Realm:
    return replace(
        realm,
        held=tuple(one for one in realm.held if one != given),
        drafts=tuple(draft for draft in realm.drafts if draft.given != given),
        awaiting_dice=None if realm.awaiting_dice == given else realm.awaiting_dice,
        entering=None if realm.begun == given else realm.entering,
    )


def _log(realm: Realm, event: events.ImpulsePassed | events.Ran | events.Decreed) -> Realm:
    log = (*realm.log, Step(event, realm.land, len(realm.history)))
    return replace(realm, land=after(realm.land, event.effects), log=log)


def _move_on(realm: Realm) -> Realm:
    return replace(realm, moment=replace(realm.moment, turn=realm.moment.turn + 1))


def _battle(realm: Realm, number: int, **changes: Any) -> Realm:
    battle = replace(realm.battles[number], **changes)
    return replace(realm, battles={**realm.battles, number: battle})


def _as_scheduled_before(realm: Realm, entry: int) -> dict[int, FieldBattle]:
    """A battle that has opened stays open."""
    battles = dict(realm.battles)
    for event in (step.event for step in realm.log[entry:]):
        if isinstance(event, events.Decreed) and event.what == "rescheduled" and event.battle:
            battle = battles[event.battle]
            if battle.was and not battle.is_open:
                battles[event.battle] = battle.was
    return battles


@singledispatch
def _evolve(event: object, realm: Realm) -> Realm:
    raise TypeError(f"{type(event).__name__} cannot happen in an open realm")


@_evolve.register
def _seat_taken(event: SeatTaken, realm: Realm) -> Realm:
    return replace(realm, phones=realm.phones | {event.seat})


@_evolve.register
def _held(event: events.Held, realm: Realm) -> Realm:
    return replace(realm, held=(*realm.held, event.given))


@_evolve.register
def _returned(event: events.Returned, realm: Realm) -> Realm:
    """Drafts stay in the order in which they were given, whichever was taken back first."""
    realm = _without(realm, event.given)
    arrivals: dict[str, int] = {}
    for number, line in enumerate(realm.history):
        if isinstance(line.event, events.Held | events.Returned):
            arrivals.setdefault(line.event.given.id, number)
    drafts = sorted(
        (*realm.drafts, event), key=lambda draft: arrivals.get(draft.given.id, len(realm.history))
    )
    return replace(realm, drafts=tuple(drafts))


@_evolve.register
def _withdrawn(event: events.Withdrawn | events.Admitted, realm: Realm) -> Realm:
    return _without(realm, event.given)


@_evolve.register
def _seat_vacated(event: events.SeatVacated, realm: Realm) -> Realm:
    """The seat still counts as taken, so that the clock waits for its new phone (S4)."""
    return realm


@_evolve.register
def _ambush_set(event: events.AmbushSet, realm: Realm) -> Realm:
    order = {(event.faction, event.district)}

    def put(orders: StandingOrders, *, on: bool | None) -> StandingOrders:
        return orders | order if on else orders - order

    realm = replace(
        realm, ambushes=put(realm.ambushes, on=event.ambush), asking=put(realm.asking, on=event.ask)
    )
    if not event.by_master:
        return realm
    return replace(
        realm,
        masters_ambushes=put(realm.masters_ambushes, on=event.ambush),
        masters_asking=put(realm.masters_asking, on=event.ask),
    )


@_evolve.register
def _ambush_asked(event: events.AmbushAsked, realm: Realm) -> Realm:
    answer = realm.entering.answer if realm.entering else None
    return replace(realm, entering=Entering(event, answer), questions=event.number)


@_evolve.register
def _ambush_answered(event: events.AmbushAnswered, realm: Realm) -> Realm:
    assert realm.entering is not None
    return replace(realm, entering=replace(realm.entering, answer=event))


@_evolve.register
def _clock_set(event: ClockSet, realm: Realm) -> Realm:
    return replace(realm, clock=event.clock)


@_evolve.register
def _dice_chosen(event: events.DiceChosen, realm: Realm) -> Realm:
    return replace(realm, real_dice=event.real, awaiting_dice=None)


@_evolve.register
def _dice_awaited(event: events.DiceAwaited, realm: Realm) -> Realm:
    return replace(realm, awaiting_dice=event.given)


@_evolve.register
def _scheduled(event: events.Scheduled, realm: Realm) -> Realm:
    battle = FieldBattle(event, was=realm.battles.get(event.battle))
    return replace(realm, battles={**realm.battles, event.battle: battle})


@_evolve.register
def _battle_opened(event: events.BattleOpened, realm: Realm) -> Realm:
    return _battle(realm, event.battle, is_open=True)


@_evolve.register
def _heard(event: events.Heard, realm: Realm) -> Realm:
    return _battle(realm, event.battle, dispatch=event.dispatch)


@_evolve.register
def _impulse_passed(event: events.ImpulsePassed, realm: Realm) -> Realm:
    realm = _log(_without(realm, event.given), event)
    by_master = event.given.by_master if event.given else event.by == "start"
    return realm if by_master else _move_on(realm)


@_evolve.register
def _ran(event: events.Ran, realm: Realm) -> Realm:
    realm = _log(_without(realm, event.given), event)
    is_seen = any(map(is_public, event.effects))
    return _move_on(realm) if is_seen and not event.given.by_master else realm


@_evolve.register
def _decreed(event: events.Decreed, realm: Realm) -> Realm:
    realm = _log(realm, event)
    return replace(realm, awaiting_dice=None, entering=None) if realm.land.result else realm


@_evolve.register
def _taken_back(event: events.TakenBack, realm: Realm) -> Realm:
    land = realm.log[event.entry].before
    history, cut = list(realm.history), Cut(realm.now_ms, event.reason or None)
    for step in realm.log[event.entry :]:
        history[step.line] = replace(history[step.line], cut=cut)
    return replace(
        realm,
        land=land,
        battles=_as_scheduled_before(realm, event.entry),
        log=(*realm.log[: event.entry], Step(event, land, len(history))),
        history=tuple(history),
        awaiting_dice=None,
        entering=None,
        moment=replace(realm.moment, takebacks=realm.moment.takebacks + 1),
    )
