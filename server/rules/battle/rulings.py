"""The master's commands."""

from functools import reduce, singledispatch

from server.rules.battle import (
    amending,
    armies,
    clashes,
    commands,
    duels,
    endings,
    events,
    flow,
    inbox,
    planning,
    waiting,
)
from server.rules.battle.evolve import evolve
from server.rules.battle.orders import Duel, Order
from server.rules.battle.planning import Decision
from server.rules.battle.state import Battle
from server.rules.battle.terms import MUSTER, Side
from server.rules.face import Context, Origin, Refusal


def rule(battle: Battle, ruling: commands.Ruling, origin: Origin, context: Context) -> Decision:
    decision = _rule(ruling, battle, context)
    if isinstance(decision, Refusal):
        return decision
    if origin.written_at == battle.moment:
        return clashes.clash(battle, ruling) or decision
    # S6: he must not close, change or undo a position that he has not seen.
    undoes = any(isinstance(event, events.TakenBack) for event in decision)
    hands_over = isinstance(ruling, commands.SeatComputer) and ruling.playing
    if undoes or hands_over or isinstance(ruling, commands.Close | commands.GoOn | commands.Decree):
        return Refusal("moved_on")
    return decision


@singledispatch
def _rule(ruling: object, battle: Battle, context: Context) -> Decision:
    raise TypeError(f"{type(ruling).__name__} is not a ruling")


@_rule.register
def _judge_army(ruling: commands.JudgeArmy, battle: Battle, context: Context) -> Decision:
    if battle.half_turn != MUSTER:
        return Refusal("not_in_inbox")
    if ruling.army != armies.army_of(battle, ruling.side):
        return Refusal("army_changed")
    earlier = armies.verdict_on(battle, ruling.side)
    if earlier and earlier.approved != ruling.approved and not ruling.overrule:
        return Refusal("decided_otherwise")
    return [events.ArmyJudged(ruling.side, ruling.army, ruling.approved, ruling.answer)]


@_rule.register
def _close(ruling: commands.Close, battle: Battle, context: Context) -> Decision:
    if battle.position.result:
        return Refusal("battle_over")
    verdicts = (armies.verdict_on(battle, side) for side in Side)
    if battle.half_turn == MUSTER and not all(verdict and verdict.approved for verdict in verdicts):
        return Refusal("armies_not_approved")
    return flow.close(battle, context)


@_rule.register
def _go_on(ruling: commands.GoOn, battle: Battle, context: Context) -> Decision:
    return waiting.supply(battle, ruling)


@_rule.register
def _pause(ruling: commands.Pause, battle: Battle, context: Context) -> Decision:
    return flow.pause(battle, context.now_ms, "master")


@_rule.register
def _resume(ruling: commands.Resume, battle: Battle, context: Context) -> Decision:
    return flow.resume(battle, context.now_ms)


@_rule.register
def _take_back(ruling: commands.TakeBack, battle: Battle, context: Context) -> Decision:
    to = battle.half_turn - 1 if ruling.to is None else ruling.to
    if to not in battle.closes:
        return Refusal("nothing_to_take_back")
    return flow.take_back(battle, to, ruling.reason)


@_rule.register
def _judge_hidden(ruling: commands.JudgeHidden, battle: Battle, context: Context) -> Decision:
    earlier = battle.hidden_verdicts.get((ruling.half_turn, ruling.order))
    reverses = earlier is not None and earlier.vetoed != ruling.vetoed
    waits = inbox.Matter(ruling.half_turn, ruling.order) in inbox.hidden_orders(battle)
    if not (waits or reverses):
        return Refusal("not_in_inbox")
    if reverses and not ruling.overrule:
        return Refusal("decided_otherwise")
    verdict = events.HiddenJudged(ruling.half_turn, ruling.order, ruling.vetoed, ruling.answer)
    if (ruling.vetoed or reverses) and ruling.half_turn in battle.closes:
        return [*flow.take_back(battle, ruling.half_turn), verdict]
    return [verdict]


@_rule.register
def _answer(ruling: commands.Answer, battle: Battle, context: Context) -> Decision:
    if _referred(battle, ruling.half_turn, ruling.piece) is None:
        return Refusal("not_in_inbox")
    return [events.Answered(ruling.half_turn, ruling.piece, ruling.answer)]


@_rule.register
def _settle_duel(ruling: commands.SettleDuel, battle: Battle, context: Context) -> Decision:
    duel = _referred(battle, ruling.half_turn, ruling.piece)
    if not isinstance(duel, Duel):
        return Refusal("not_in_inbox")
    return duels.settle(battle, duel, ruling, context.dice)


@_rule.register
def _amend(ruling: commands.Amend, battle: Battle, context: Context) -> Decision:
    return amending.amend(battle, ruling, context.dice)


@_rule.register
def _set_fate(ruling: commands.SetFate, battle: Battle, context: Context) -> Decision:
    return amending.set_fate(battle, ruling, context.dice)


@_rule.register
def _set_terrain(ruling: commands.SetTerrain, battle: Battle, context: Context) -> Decision:
    return amending.set_terrain(battle, ruling, context.dice)


@_rule.register
def _set_flier(ruling: commands.SetFlier, battle: Battle, context: Context) -> Decision:
    return amending.set_flier(battle, ruling, context.dice)


@_rule.register
def _set_clock(ruling: commands.SetClock, battle: Battle, context: Context) -> Decision:
    return amending.set_clock(battle, ruling, context.now_ms)


@_rule.register
def _end(ruling: commands.End, battle: Battle, context: Context) -> Decision:
    return endings.end(battle, ruling)


@_rule.register
def _reopen(ruling: commands.Reopen, battle: Battle, context: Context) -> Decision:
    return endings.reopen(battle, ruling)


@_rule.register
def _judge_offer(ruling: commands.JudgeOffer, battle: Battle, context: Context) -> Decision:
    offer = next((one for one in inbox.offers(battle) if one.id == ruling.offer), None)
    planned = offer.planned if offer else None
    side = battle.side_of_seat(planned.seat) if planned else None
    if planned is None or side is None:
        return Refusal("not_in_inbox")
    judged = events.OfferJudged(ruling.offer, admitted=ruling.admitted)
    if not ruling.admitted:
        return [judged]
    closed = planned.half_turn in battle.closes
    undone = flow.take_back(battle, planned.half_turn) if closed else []
    return [judged, *undone, *planning.hold(reduce(evolve, undone, battle), side, planned)]


@_rule.register
def _seat_computer(ruling: commands.SeatComputer, battle: Battle, context: Context) -> Decision:
    if battle.position.result:
        return Refusal("battle_over")
    is_news = ruling.playing != (ruling.side in battle.handed_over)
    return [events.ComputerSeated(ruling.side, ruling.playing)] if is_news else []


def _referred(battle: Battle, half_turn: int, piece: str) -> Order | None:
    matters = (matter for matter in inbox.referrals(battle) if matter.half_turn == half_turn)
    return next((matter.order for matter in matters if matter.order.piece == piece), None)
