"""When the computer plays a side, and when the side goes back to its players."""

from server.rules.battle import armies
from server.rules.battle.commands import Deploy, Orders
from server.rules.battle.events import ComputerSeated, Event
from server.rules.battle.state import COMPUTER, Battle
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Side, side_of


def awaited(battle: Battle) -> list[Side]:
    """The computer's sides that owe a plan for the open stage."""
    if battle.position.result or battle.wait:
        return []
    return [side for side in battle.computer if _owes_plan(battle, side)]


def give_way(battle: Battle) -> list[Event]:
    """The computer leaves a side once a phone joins a seat that had none at the handover."""
    return [
        ComputerSeated(side, playing=False, by="player")
        for side, phones_then in battle.handed_over.items()
        if battle.phones.intersection(battle.setup.seats[side]) - phones_then
    ]


def _owes_plan(battle: Battle, side: Side) -> bool:
    turn = battle.half_turn
    held = battle.plans.get((battle.senior(side), turn))
    if turn == MUSTER:
        verdict = armies.verdict_on(battle, side)
        is_own = held is not None and held.device == COMPUTER
        was_sent_back = verdict is not None and not verdict.approved
        return armies.army_of(battle, side) is None or (was_sent_back and not is_own)
    if turn > DEPLOYMENT and side_of(turn) is not side:
        return False
    if held is None:
        return True
    return not held.binds and not (isinstance(held.plan, Deploy | Orders) and held.plan.done)
