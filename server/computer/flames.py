"""Where a dragon's fire reaches (D12, D13), and what the enemy's could burn next."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import get_args

from server.computer import grid
from server.computer.grid import Area, Spot
from server.computer.units import Unit
from server.rules.battle.board import Board
from server.rules.battle.flier import Facing, Flier
from server.rules.battle.terms import Kind, Terrain
from server.rules.cells import Cell
from server.rules.dragon.phase import reaches
from server.rules.dragon.terms import Ability
from server.rules.war.dragon import FLIGHT_CELLS, STEPS_IN_A_CELL

FACINGS: tuple[Facing, ...] = get_args(Facing)
_OFFSETS = tuple(product(range(-FLIGHT_CELLS, FLIGHT_CELLS + 1), repeat=2))


def flights(board: Board, flier: Flier) -> list[Cell]:
    cells = (Cell(flier.at.row + row, flier.at.col + col) for row, col in _OFFSETS)
    return [cell for cell in cells if cell in board.map]


def reached(ability: Ability, at: Cell, facing: Facing) -> Iterable[Cell]:
    """Whether or not the map has them."""
    return (Cell(at.row + row, at.col + col) for row, col in _shape(ability, facing))


@cache
def _shape(ability: Ability, facing: Facing) -> list[tuple[int, int]]:
    degrees = 45 * FACINGS.index(facing)
    return [
        (row, col)
        for row, col in _OFFSETS
        if reaches(ability, STEPS_IN_A_CELL * complex(col, row), degrees)
    ]


def burnt_share(board: Board, unit: Unit) -> float:
    """D13: the share of its men that one fire takes, on average."""
    kind, terrain = board.position.pieces[unit.id].kind, board.map[grid.cell_of(unit.at)]
    if kind is Kind.MAGES or terrain is Terrain.HOUSE:
        return 0
    return (3 - (kind is Kind.HEAVY_CAVALRY) - (terrain is Terrain.COPSE)) / 6


class Peril:
    """The enemy's dragon, in the half-turn to come."""

    def __init__(self, board: Board, flier: Flier) -> None:
        self._board = board
        self._fires: dict[Spot, int] = {}
        """For each cell, the fires that would reach it: a bit for each flight and facing."""
        for bit, (at, facing) in enumerate(product(flights(board, flier), FACINGS)):
            for cell in reached(Ability.FIRE, at, facing):
                if cell in board.map:
                    spot = grid.spot_of(cell)
                    self._fires[spot] = self._fires.get(spot, 0) | 1 << bit
        self.exposed: Area = grid.area_of(
            spot for spot in self._fires if board.map[grid.cell_of(spot)] is not Terrain.HOUSE
        )

    def beside(self, friends: Iterable[Unit]) -> Area:
        """The cells that one fire could reach together with one of these."""
        theirs = 0
        for friend in friends:
            theirs |= self._fires.get(friend.at, 0)
        return grid.area_of(spot for spot, fires in self._fires.items() if fires & theirs)

    def harm(self, units: Iterable[Unit]) -> float:
        """The worth that the worst fire would take."""
        # Each is a group's harm, under the fires that reach the whole group.
        groups = {-1: 0.0}
        for unit in units:
            if unit.protected_until > self._board.position.half_turn:
                continue
            loss = burnt_share(self._board, unit) * unit.worth_a_man * unit.men
            for fires, harm in list(groups.items()):
                if shared := fires & self._fires.get(unit.at, 0):
                    groups[shared] = max(groups.get(shared, 0), harm + loss)
        return max(groups.values())
