"""What waits on the master's word (B26, B27, S2)."""

from dataclasses import dataclass

from server.rules.battle.commands import Orders
from server.rules.battle.events import Answered, DuelSettled, HalfTurnClosed, HiddenJudged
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
        matter
        for matter, status in _ran(battle)
        if status is Status.REFERRED and (matter.half_turn, matter.order.piece) not in answered
    ]


def hidden_orders(battle: Battle) -> list[Matter]:
    """Hidden orders, carried out or still to run, that he has not judged."""
    carried_out = [matter for matter, status in _ran(battle) if status is not Status.FAILED]
    return [
        matter
        for matter in dict.fromkeys(carried_out + _to_run(battle))
        # A request comes to him as a referral.
        if matter.order.hidden and not isinstance(matter.order, Request)
        if (matter.half_turn, matter.order) not in battle.hidden_verdicts
    ]


def verdicts(battle: Battle) -> list[HiddenJudged]:
    """What he said of hidden orders that still stand, since he may change his mind."""
    standing = {*(matter for matter, _ in _ran(battle)), *_to_run(battle)}
    return [
        verdict
        for verdict in battle.hidden_verdicts.values()
        if Matter(verdict.half_turn, verdict.order) in standing
    ]


def _to_run(battle: Battle) -> list[Matter]:
    if battle.position.result:
        return []
    return [
        Matter(planned.half_turn, order)
        for planned in battle.plans.values()
        if isinstance(planned.plan, Orders) and planned.half_turn >= battle.half_turn
        for order in planned.plan.orders
    ]


def _ran(battle: Battle) -> list[tuple[Matter, Status]]:
    return [
        (Matter(entry.half_turn, deed.order), deed.status)
        for entry in battle.log
        if isinstance(entry, HalfTurnClosed)
        for deed in entry.deeds
    ]
