"""Which plan a seat owes, and whether it is this seat's to write."""

from collections.abc import Sequence
from random import Random

from server.computer import army, commanders, dragon, tactics, units
from server.computer.levels import SKILLS, Skill
from server.computer.scene import Scene
from server.computer.sight import board_in
from server.rules.battle.board import Board
from server.rules.battle.commands import Deploy, Muster, Orders, Plan
from server.rules.battle.orders import Order
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Level, Side, round_of, side_of
from server.rules.battle.view import SeenPlan, View


def think(view: View, seat: str, luck: str = "", level: Level | None = None) -> Sequence[Plan]:
    """What `seat` should send now: one plan, or none if it owes nothing.

    The same arguments give the same plan. Of a side's taken seats the first commands the army, and
    the other only says that it is done. With no `level` it plays at the battle's, or else its best.
    """
    side = next((side for side in view.camps if seat in view.setup.seats[side]), None)
    if side is None or view.result or view.plans_final:
        return ()
    turn = view.moment.turn
    held = view.camps[side].plans[seat].get(turn)
    leads = seat == next(one for one in view.setup.seats[side] if one in (seat, *view.taken))
    random = Random(f"{luck} {side} {turn}")
    skill = SKILLS[level or view.setup.level or Level.HARD]
    if turn == MUSTER:
        return _muster(view, side, random, skill) if leads else ()
    if _stands(held) or (turn > DEPLOYMENT and side_of(turn) is not side):
        return ()
    if turn == DEPLOYMENT:
        return (Deploy(army.deploy(view, side, seat, random) if leads else {}, done=True),)
    orders = _orders(board_in(view), seat, random, skill) if leads else ()
    return (Orders(round_of(turn), orders, done=True),)


def _orders(board: Board, seat: str, random: Random, skill: Skill) -> tuple[Order, ...]:
    before = Scene.of(board)
    if not (before.own and before.enemy):
        return ()
    after = tactics.best_outcome(board, before, random, skill)
    return (
        *after.orders(before),
        *commanders.orders(board, before, after, seat),
        *dragon.orders(board, after),
    )


def _muster(view: View, side: Side, random: Random, skill: Skill) -> Sequence[Muster]:
    camp = view.camps[side]
    turned_down = camp.verdict is not None and not camp.verdict.approved
    if camp.army and not turned_down:
        return ()
    drawn = [
        army.muster(view.setup, side, random, but=camp.army) for _ in range(skill.armies_drawn)
    ]
    troops, a_man = view.setup.rulebook.troops, units.worth_of_a_man(view.setup.rulebook)

    def worth(muster: Muster) -> float:
        kinds = muster.army or ()
        return sum(units.worth_alive(troops[one]) + a_man[one] * troops[one].men for one in kinds)

    return (min(drawn, key=worth),)


def _stands(held: SeenPlan | None) -> bool:
    """It is done, or it is the master's, which a seat cannot replace (S6)."""
    if held is None or isinstance(held.plan, Muster):
        return False
    return held.plan.done or (held.by_master and not held.plan.is_empty)
