"""Sets of cells as the bits of one integer, so that a whole front of cells steps at once."""

from collections.abc import Iterable, Iterator

from server.rules.battle.maps import MAX_CELLS_A_SIDE
from server.rules.cells import Cell

Spot = int
"""A cell, as the number of its bit."""
Area = int
"""A set of cells."""

# The spare column keeps a step off one edge from arriving at the other.
_ROW = MAX_CELLS_A_SIDE + 1


def spot_of(cell: Cell) -> Spot:
    return cell.row * _ROW + cell.col


def cell_of(spot: Spot) -> Cell:
    return Cell(*divmod(spot, _ROW))


def area_of(spots: Iterable[Spot]) -> Area:
    return sum(1 << spot for spot in set(spots))


def spots_in(area: Area) -> Iterator[Spot]:
    while area:
        lowest = area & -area
        yield lowest.bit_length() - 1
        area ^= lowest


def distance(one: Spot, other: Spot) -> int:
    return max(abs(one // _ROW - other // _ROW), abs(one % _ROW - other % _ROW))


def step(starts: Area, open_: Area) -> Area:
    """B11: a diagonal step needs one of the two cells beside it to be open."""
    across = (starts << 1 | starts >> 1) & open_
    along = (starts << _ROW | starts >> _ROW) & open_
    return across | along | (across << _ROW | across >> _ROW | along << 1 | along >> 1) & open_


def around(spot: Spot, radius: int, within: Area) -> Area:
    area = 1 << spot
    for _ in range(min(radius, MAX_CELLS_A_SIDE)):
        area |= step(area, within)
    return area
