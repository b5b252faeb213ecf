"""Folds events into a battle. No rule is consulted, so a corrected rule rewrites no history."""

from dataclasses import replace
from functools import reduce, singledispatch
from itertools import filterfalse

from server.rules.battle import events
from server.rules.battle.commands import Muster
from server.rules.battle.effects import apply, apply_deed, next_half_turn
from server.rules.battle.history import Counter, Happening, PlanAdmitted, SeatNote, strike
from server.rules.battle.position import Position
from server.rules.battle.state import COMPUTER, Battle, Wait
from server.rules.events import ClockSet, SeatTaken


def evolve(battle: Battle, event: events.Event) -> Battle:
    after = _evolve(event, battle)
    if not isinstance(event, events.Logged):
        return after
    if after.position.result:
        after = replace(after, wait=None)
    happening = _happening(event, battle, after)
    if battle.signer:
        happening = replace(happening, by=battle.signer)
    return replace(after, log=(*after.log, event), history=(*after.history, happening))


def at_time(battle: Battle, now_ms: int) -> Battle:
    return replace(battle, now_ms=now_ms)


def _happening(event: events.Logged, before: Battle, after: Battle) -> Happening:
    match event:
        case events.HalfTurnClosed() if event.result:
            unrun = before.orders(event.half_turn)[len(event.deeds) :]
            return Happening(before.now_ms, event, left_over=tuple(order for _, order in unrun))
        case events.TakenBack():
            cleared = {
                id_: Counter(piece.side, piece.kind)
                for id_, piece in before.position.pieces.items()
                if id_ not in after.position.pieces
            }
            return Happening(before.now_ms, event, cleared=cleared or None)
    return Happening(before.now_ms, event)


def _noted(battle: Battle, note: SeatNote) -> Battle:
    noted = Happening(battle.now_ms, note, by=battle.signer)
    return replace(battle, history=(*battle.history, noted))


@singledispatch
def _evolve(event: object, battle: Battle) -> Battle:
    raise TypeError(f"{type(event).__name__} cannot happen in a battle that has begun")


@_evolve.register
def _seat_taken(event: SeatTaken, battle: Battle) -> Battle:
    return replace(battle, phones=battle.phones | {event.seat})


@_evolve.register
def _seat_vacated(event: events.SeatVacated, battle: Battle) -> Battle:
    dropped = {(event.seat, half_turn) for half_turn in event.dropped}
    plans = {slot: one for slot, one in battle.plans.items() if slot not in dropped}
    return _noted(replace(battle, plans=plans), event)


@_evolve.register
def _planned(event: events.Planned, battle: Battle) -> Battle:
    return replace(battle, plans={**battle.plans, (event.seat, event.half_turn): event})


@_evolve.register
def _offered(event: events.Offered, battle: Battle) -> Battle:
    slot = (event.planned.seat, event.planned.half_turn)
    others = (one for one in battle.offers if (one.planned.seat, one.planned.half_turn) != slot)
    return replace(battle, offers=(*others, event))


@_evolve.register
def _offer_judged(event: events.OfferJudged, battle: Battle) -> Battle:
    offer = next((one for one in battle.offers if one.id == event.id), None)
    if offer and event.admitted:
        planned = offer.planned
        battle = _noted(battle, PlanAdmitted(planned.seat, planned.half_turn, offer.cause))
    return replace(battle, offers=tuple(one for one in battle.offers if one is not offer))


@_evolve.register
def _army_judged(event: events.ArmyJudged, battle: Battle) -> Battle:
    return replace(battle, army_verdicts={**battle.army_verdicts, event.side: event})


@_evolve.register
def _muster_closed(event: events.MusterClosed, battle: Battle) -> Battle:
    return replace(_closed(battle, battle.position), started_ms=event.at_ms)


@_evolve.register
def _deployed(event: events.Deployed, battle: Battle) -> Battle:
    position = battle.position.with_pieces(*event.pieces)
    flier = event.flier or position.flier
    closed = _closed(battle, replace(position, holds=event.holds, flier=flier))
    return replace(closed, deployed={piece.id: piece.cell for piece in event.pieces})


@_evolve.register
def _half_turn_closed(event: events.HalfTurnClosed, battle: Battle) -> Battle:
    position = reduce(apply_deed, event.deeds, battle.position)
    return _closed(battle, replace(position, holds=event.holds, result=event.result))


@_evolve.register
def _awaited(event: events.Awaited, battle: Battle) -> Battle:
    return replace(battle, wait=Wait(event.wanted, battle.wait.answers if battle.wait else {}))


@_evolve.register
def _supplied(event: events.Supplied, battle: Battle) -> Battle:
    assert battle.wait is not None
    answers = {**battle.wait.answers, event.answer.piece: event.answer}
    return replace(battle, wait=replace(battle.wait, answers=answers))


@_evolve.register
def _clock_set(event: ClockSet, battle: Battle) -> Battle:
    return replace(battle, clock=event.clock)


@_evolve.register
def _taken_back(event: events.TakenBack, battle: Battle) -> Battle:
    def reopened(planned: events.Planned) -> events.Planned:
        if planned.half_turn < event.half_turn or isinstance(planned.plan, Muster):
            return planned
        plan = replace(planned.plan, done=False)
        return replace(planned, plan=plan, returned=planned.plan.done or not plan.is_empty)

    def still_stands(entry: events.Logged) -> bool:
        """Verdicts and answers outlast a taking back, and changes to the board do not."""
        if isinstance(entry, events.Answered):
            return entry.half_turn < event.half_turn
        return isinstance(entry, events.TakenBack | events.HiddenJudged | events.ComputerSeated)

    position, log = battle.closes[event.half_turn]
    since = battle.log[len(log) :]
    return replace(
        battle,
        position=position,
        log=(*log, *filter(still_stands, since)),
        history=strike(battle.history, filterfalse(still_stands, since), battle.takebacks + 1),
        plans={slot: reopened(planned) for slot, planned in battle.plans.items()},
        closes={turn: close for turn, close in battle.closes.items() if turn < event.half_turn},
        takebacks=battle.takebacks + 1,
        wait=None,
    )


@_evolve.register
def _hidden_judged(event: events.HiddenJudged, battle: Battle) -> Battle:
    verdicts = {**battle.hidden_verdicts, (event.half_turn, event.order): event}
    return replace(battle, hidden_verdicts=verdicts)


@_evolve.register
def _only_logged(event: events.Answered | events.TimeGiven, battle: Battle) -> Battle:
    return battle


@_evolve.register
def _duel_settled(event: events.DuelSettled, battle: Battle) -> Battle:
    return replace(battle, position=apply(battle.position, event.effects))


@_evolve.register
def _amended(event: events.Amended, battle: Battle) -> Battle:
    position = replace(apply(battle.position, event.effects), result=event.result)
    return replace(battle, position=position)


@_evolve.register
def _result_set(event: events.ResultSet, battle: Battle) -> Battle:
    return replace(battle, position=replace(battle.position, result=event.result))


@_evolve.register
def _computer_seated(event: events.ComputerSeated, battle: Battle) -> Battle:
    if event.playing:
        return replace(battle, handed_over={**battle.handed_over, event.side: battle.phones})

    def leaves_with_it(planned: events.Planned) -> bool:
        is_its_own = (planned.seat, planned.device) == (battle.senior(event.side), COMPUTER)
        return is_its_own and planned.half_turn >= battle.first_open

    return replace(
        battle,
        handed_over={side: was for side, was in battle.handed_over.items() if side != event.side},
        plans={slot: one for slot, one in battle.plans.items() if not leaves_with_it(one)},
    )


def _closed(battle: Battle, position: Position) -> Battle:
    closes = {**battle.closes, battle.half_turn: (battle.position, battle.log)}
    return replace(battle, position=next_half_turn(position), closes=closes, wait=None)
