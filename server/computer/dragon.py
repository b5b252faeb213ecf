"""The order for a dragon that fights on the computer's side (D12)."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import get_args

from server.computer import grid
from server.computer.scene import Scene
from server.computer.units import Unit
from server.rules.battle.board import Board
from server.rules.battle.flier import Facing
from server.rules.battle.orders import Fly
from server.rules.battle.terms import Kind, Terrain, side_of
from server.rules.cells import Cell
from server.rules.dragon.phase import reaches
from server.rules.dragon.terms import Ability
from server.rules.war.dragon import FLIGHT_CELLS, STEPS_IN_A_CELL

WORTH_A_FIRE = 0.3
"""It breathes only if the worth of enemies in reach, less that of friends, is at least this."""
_FACINGS: tuple[Facing, ...] = get_args(Facing)


def orders(board: Board, after: Scene) -> list[Fly]:
    """It runs last. It breathes where most would burn, or else flies at those who could."""
    flier = board.position.flier
    if flier is None or flier.side is not side_of(after.turn) or not flier.uses:
        return []
    prey, friends = (_fuel(board, units.values()) for units in (after.enemy, after.own))
    if not prey:
        return []
    fuel = prey | {cell: -worth for cell, worth in friends.items()}

    def gain(aim: tuple[Cell, Facing]) -> float:
        to, facing = aim
        return sum(fuel.get(Cell(to.row + row, to.col + col), 0) for row, col in _flames(facing))

    offsets = product(range(-FLIGHT_CELLS, FLIGHT_CELLS + 1), repeat=2)
    flights = (Cell(flier.at.row + row, flier.at.col + col) for row, col in offsets)
    cells = [cell for cell in flights if cell in board.map]
    best = max(product(cells, _FACINGS), key=gain)
    if gain(best) >= WORTH_A_FIRE:
        return [Fly(flier.id, *best, "fire")]
    to = min(cells, key=max(prey, key=prey.__getitem__).straight_line)
    return [] if to == flier.at else [Fly(flier.id, to, flier.facing)]


def _fuel(board: Board, units: Iterable[Unit]) -> dict[Cell, float]:
    """D13: mages, and regiments in a house or under Protection, do not burn."""
    return {
        cell: unit.worth_a_man * unit.men
        for unit in units
        if board.map[cell := grid.cell_of(unit.at)] is not Terrain.HOUSE
        and board.position.pieces[unit.id].kind is not Kind.MAGES
        and unit.protected_until < board.position.half_turn
    }


@cache
def _flames(facing: Facing) -> list[tuple[int, int]]:
    degrees = 45 * _FACINGS.index(facing)
    return [
        (row, col)
        for row, col in product(range(-FLIGHT_CELLS, FLIGHT_CELLS + 1), repeat=2)
        if reaches(Ability.FIRE, STEPS_IN_A_CELL * complex(col, row), degrees)
    ]
