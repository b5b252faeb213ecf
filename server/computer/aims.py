"""What the side is playing for: the points while they can still win, and else the enemy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from server.computer import grid
from server.computer.arms import March
from server.computer.flames import Peril
from server.computer.grid import Spot
from server.computer.scene import Scene
from server.computer.units import Unit
from server.rules.battle.board import Board
from server.rules.battle.terms import Side, half_turn_of, side_of

# In rounds of marching.
CUT_OFF = 1000
FRAIL = 1.0
"""A regiment that fights from afar is wasted on a point, and soon driven off it."""


@dataclass(frozen=True)
class Aims:
    to_take: tuple[Spot, ...]
    """The points, if the side can still win by them."""
    to_deny: tuple[Spot, ...]
    """The points, if the enemy can."""
    own_count: int
    enemy_count: int
    marches: Mapping[str, March]
    """Where each regiment is bound."""
    holders: frozenset[str]
    """Those that are bound for a point."""
    lateness: float
    """From 0 in the first half-turn to 1 in the last."""
    dragon: Peril | None = None
    """The enemy's, while it can still breathe."""


def aims_of(board: Board, scene: Scene) -> Aims:
    side = side_of(scene.turn)
    own, enemy = list(scene.own.values()), list(scene.enemy.values())
    to_take, to_deny = winning_points(board, side, own), winning_points(board, side.enemy, enemy)
    posts = holders(own, to_take)
    points = to_take or to_deny
    quarry = [unit for unit in enemy if unit.at in points] or enemy
    flier = board.position.flier
    return Aims(
        to_take=to_take,
        to_deny=to_deny,
        own_count=board.position.holds[side].count,
        enemy_count=board.position.holds[side.enemy].count,
        marches={
            unit.id: unit.arm.march(1 << posts[unit.id])
            if unit.id in posts
            else _hunt(unit, quarry, enemy)
            for unit in own
        },
        holders=frozenset(posts),
        lateness=scene.turn / half_turn_of(board.settings.rounds, Side.DEFENDER),
        dragon=Peril(board, flier) if flier and flier.side is not side and flier.uses else None,
    )


def holders(units: Sequence[Unit], points: Sequence[Spot]) -> dict[str, Spot]:
    """A regiment for each point, such that all are taken soonest."""

    def cost(unit: Unit, point: Spot) -> float:
        march, troop = unit.arm.march(1 << point), unit.arm.troop
        if not march.reaches(unit.at):
            return CUT_OFF
        is_frail = bool(troop.shot_range or troop.spell_range)
        return march.rounds(unit.at) + (unit.at != point) + FRAIL * is_frail

    costs = {(unit.id, point): cost(unit, point) for unit in units for point in points}
    chosen = min(
        permutations([unit.id for unit in units], len(points)),
        key=lambda ids: sum(costs[pair] for pair in zip(ids, points, strict=True)),
    )
    return {id_: at for id_, at in zip(chosen, points, strict=True) if costs[id_, at] < CUT_OFF}


def winning_points(board: Board, side: Side, units: Sequence[Unit]) -> tuple[Spot, ...]:
    """B30: none, if the side lacks the regiments or the time to win by them."""
    points = tuple(map(grid.spot_of, dict.fromkeys(board.map.points)))
    now, hold = board.position.half_turn, board.position.holds[side]
    last = half_turn_of(board.settings.rounds, Side.DEFENDER)
    first = now if hold.held or side_of(now) is side else now + 1
    to_come = sum(side_of(turn) is side.enemy for turn in range(first, last + 1))
    in_time = hold.count + to_come >= board.settings.hold_rounds
    return points if in_time and len(points) <= len(units) else ()


def _hunt(unit: Unit, quarry: Sequence[Unit], enemy: Sequence[Unit]) -> March:
    """A march to where it can attack its chosen target, or failing that any enemy."""
    for targets in (quarry, enemy):
        posts = 0
        for target in targets:
            posts |= unit.arm.posts(target.at)
        march = unit.arm.march(posts & ~grid.area_of(one.at for one in enemy))
        if march.reaches(unit.at):
            break
    return march
