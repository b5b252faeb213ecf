"""The order for a dragon that fights on the computer's side (D12)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import product

from server.computer import blows, flames, grid
from server.computer.aims import winning_points
from server.computer.appraisal import HOLD, VICTORY
from server.computer.scene import Scene
from server.computer.units import Unit
from server.rules.battle.board import Board
from server.rules.battle.flier import Facing
from server.rules.battle.orders import Fly
from server.rules.battle.rulebook import why_stopped
from server.rules.battle.terms import Kind, Terrain, side_of
from server.rules.cells import Cell
from server.rules.dragon.terms import Ability

WORTH_A_FIRE = 0.15
"""It uses an ability only if it expects to gain this much, in regiments' worth."""
ROUT_CHANCE = 0.45
"""D13: that more than half of a regiment's men flee a roar."""


def orders(board: Board, after: Scene) -> list[Fly]:
    """It runs last. It breathes or roars where that gains most, or else flies at the enemy."""
    flier = board.position.flier
    if flier is None or flier.side is not side_of(after.turn) or not flier.uses:
        return []
    cells = flames.flights(board, flier)
    prey, friends = (_fuel(board, units.values()) for units in (after.enemy, after.own))
    fuel = prey | {cell: -worth for cell, worth in friends.items()}
    routs = _routs(board, after)
    burning, fire = _best(Ability.FIRE, product(cells, flames.FACINGS), fuel)
    scaring, roar = _best(Ability.ROAR, product(cells, [flier.facing]), routs)
    if flier.uses == 1 and _may_lose_by_points(board, after):
        burning = 0  # The last use is kept for a roar, since fire moves nobody off a point.
    if max(burning, scaring) >= WORTH_A_FIRE:
        return [
            Fly(flier.id, *fire, "fire") if burning >= scaring else Fly(flier.id, *roar, "roar")
        ]
    quarry = routs | prey
    if not quarry:
        return []
    to = min(cells, key=max(quarry, key=quarry.__getitem__).straight_line)
    return [] if to == flier.at else [Fly(flier.id, to, flier.facing)]


def _may_lose_by_points(board: Board, after: Scene) -> bool:
    return bool(winning_points(board, side_of(after.turn).enemy, list(after.enemy.values())))


def _best(
    ability: Ability, aims: Iterable[tuple[Cell, Facing]], gains: Mapping[Cell, float]
) -> tuple[float, tuple[Cell, Facing]]:
    def gain(aim: tuple[Cell, Facing]) -> float:
        return sum(gains.get(cell, 0) for cell in flames.reached(ability, *aim))

    best = max(aims, key=gain)
    return gain(best), best


def _fuel(board: Board, units: Iterable[Unit]) -> dict[Cell, float]:
    return {
        grid.cell_of(unit.at): share * unit.worth_a_man * unit.men
        for unit in units
        if unit.protected_until < board.position.half_turn
        and (share := flames.burnt_share(board, unit))
    }


def _routs(board: Board, after: Scene) -> dict[Cell, float]:
    """What a roar at each enemy gains: it may break his hold, or part him from his target."""
    enemy, own = list(after.enemy.values()), list(after.own.values())
    stakes: dict[str, float] = defaultdict(float)
    for toll in blows.onslaught(after.settings, enemy, own, after.turn + 1):
        for attacker in toll.attackers:
            # Archers who have fled may well be in range still.
            if not attacker.arm.troop.shot_range:
                stakes[attacker.id] += toll.harm / len(toll.attackers)
    points = set(map(grid.spot_of, board.map.points))
    holders = [unit for unit in enemy if unit.at in points]
    if len(holders) == len(points):
        count = board.position.holds[side_of(after.turn).enemy].count
        is_decisive = count + 1 >= after.settings.hold_rounds
        for holder in holders:
            stakes[holder.id] += VICTORY if is_decisive else HOLD * count / len(holders)
    return {
        grid.cell_of(unit.at): ROUT_CHANCE * stakes[unit.id]
        for unit in enemy
        if stakes[unit.id] and _may_flee(board, unit)
    }


def _may_flee(board: Board, unit: Unit) -> bool:
    """D13. From a house, too few men flee for a regiment to follow them."""
    piece, turn = board.position.pieces[unit.id], board.position.half_turn
    return (
        piece.kind is not Kind.MAGES
        and board.map[grid.cell_of(unit.at)] is not Terrain.HOUSE
        and max(unit.protected_until, unit.blind_until) < turn
        and not why_stopped(piece.spells, "move")
    )
