"""What awaits the master's decision (B26, B27, S2)."""

from dataclasses import dataclass

from server.rules.battle.commands import Muster, Orders
from server.rules.battle.events import Answered, DuelSettled, HalfTurnClosed, HiddenJudged, Offered
from server.rules.battle.orders import Order, Request, Status
from server.rules.battle.state import Battle


@dataclass(frozen=True)
class Matter:
    half_turn: int
    order: Order


def referrals(battle: Battle) -> list[Matter]:
    """Requests and duels that have run and are not answered."""
    answered = {
        (entry.half_turn, entry.piece)
        for entry in battle.log
        if isinstance(entry, Answered | DuelSettled)
    }
    return [
        Matter(closed.half_turn, deed.order)
        for closed in _closes(battle)
        for deed in closed.deeds
        if deed.status is Status.REFERRED and (closed.half_turn, deed.order.piece) not in answered
    ]


def hidden_orders(battle: Battle) -> list[Matter]:
    """Hidden orders, carried out or still to run, that he has not judged."""
    carried_out = [matter for matter, status in _hidden_ran(battle) if status is not Status.FAILED]
    return [
        matter
        for matter in dict.fromkeys(carried_out + _hidden_to_run(battle))
        # A request comes to him as a referral.
        if not isinstance(matter.order, Request)
        if (matter.half_turn, matter.order) not in battle.hidden_verdicts
    ]


def offers(battle: Battle) -> list[Offered]:
    """S5: an empty plan is not worth taking a battle back for."""

    def is_empty_and_late(offer: Offered) -> bool:
        plan = offer.planned.plan
        is_late = offer.cause == "late" or offer.planned.half_turn < battle.half_turn
        return is_late and not isinstance(plan, Muster) and plan.is_empty

    return [offer for offer in battle.offers if not is_empty_and_late(offer)]


def verdicts(battle: Battle) -> list[HiddenJudged]:
    """His verdicts on hidden orders that are still in a plan, which he may reverse."""
    if not battle.hidden_verdicts:
        return []
    standing = {*(matter for matter, _ in _hidden_ran(battle)), *_hidden_to_run(battle)}
    return [
        verdict
        for verdict in battle.hidden_verdicts.values()
        if Matter(verdict.half_turn, verdict.order) in standing
    ]


def _hidden_to_run(battle: Battle) -> list[Matter]:
    if battle.position.result:
        return []
    return [
        Matter(planned.half_turn, order)
        for planned in battle.plans.values()
        if isinstance(planned.plan, Orders) and planned.half_turn >= battle.half_turn
        for order in planned.plan.orders
        if order.hidden
    ]


def _hidden_ran(battle: Battle) -> list[tuple[Matter, Status]]:
    return [
        (Matter(closed.half_turn, deed.order), deed.status)
        for closed in _closes(battle)
        for deed in closed.deeds
        if deed.order.hidden
    ]


def _closes(battle: Battle) -> list[HalfTurnClosed]:
    return [entry for entry in battle.log if isinstance(entry, HalfTurnClosed)]
