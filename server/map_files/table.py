"""A file's cells as text, before the map is told from what surrounds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from server.rules.battle.maps import MAX_CELLS_A_SIDE
from server.sync.messages import RefusedError

MAX_FILE_BYTES = 2 * 1024 * 1024
# Room for the largest map, double-spaced, with its title and margins.
MAX_LINES = MAX_COLUMNS = 4 * MAX_CELLS_A_SIDE


class Row(NamedTuple):
    line: int
    """Counted from 1, as an editor or a spreadsheet shows it."""
    cells: Sequence[str]
    """Trimmed. A blank line has none, while a row of empty squares has one for each."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    is_drawn: bool = False
    """A text grid, which cannot leave a square empty."""


def too_big() -> RefusedError:
    return RefusedError("map_too_big", most=MAX_CELLS_A_SIDE)
