"""A file's cells as text, before the map is told from what surrounds it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from server.rules.battle.maps import MAX_CELLS_A_SIDE
from server.rules.cells import Cell
from server.sync.messages import RefusedError

MAX_FILE_BYTES = 2 * 1024 * 1024
# Room for the largest map, double-spaced, with its title and margins.
MAX_LINES = MAX_COLUMNS = 4 * MAX_CELLS_A_SIDE


class Row(NamedTuple):
    line: int
    """Counted from 1, as an editor or a spreadsheet shows it."""
    cells: Sequence[str]
    """Trimmed. A blank line has none, while a row of empty squares has one for each."""
    first_col: int = 0
    """How many of the sheet's columns have been cut off on its left."""

    def cell(self, col: int) -> Cell:
        """Where one of its cells is in the sheet."""
        return Cell(self.line - 1, self.first_col + col)

    def cut(self, first: int, end: int) -> "Row":
        """It is filled out with empty cells."""
        cells = self.cells[first:end]
        return Row(self.line, [*cells, *[""] * (end - first - len(cells))], self.first_col + first)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    is_drawn: bool = False
    """A text grid, which cannot leave a square empty."""
    fills: Mapping[Cell, str] = field(default_factory=dict)
    """The colours of a workbook's cells."""


def too_big() -> RefusedError:
    return RefusedError("map_too_big", most=MAX_CELLS_A_SIDE)
