"""What the master says about a sheet that leaves something open."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from server.errors import printable
from server.map_files import words
from server.map_files.colours import Meanings
from server.map_files.table import too_big
from server.rules.battle.maps import MAX_CELLS_A_SIDE
from server.rules.battle.terms import Terrain
from server.rules.cells import Cell
from server.sync.messages import RefusedError

_MEANING = re.compile(r"#?([0-9a-f]{6})\s*=\s*(.+)")
_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Choices:
    colours: Meanings = field(default_factory=dict)
    range: tuple[Cell, Cell] | None = None
    """The top left and the bottom right of the sheet's cells that are the map."""

    @classmethod
    def parse(cls, colours: Iterable[str], range_: str | None) -> "Choices":
        """From texts such as `9cc7e6=water` and `b3:m14`. Raises `RefusedError`."""
        return cls(dict(map(_meaning, colours)), None if range_ is None else _corners(range_))


def _meaning(text: str) -> tuple[str, Terrain | None]:
    if match := _MEANING.fullmatch(text.strip().lower()):
        if match[2] == "none":
            return match[1], None
        if square := words.square(match[2]):
            return match[1], square.terrain
    raise RefusedError("map_bad_colour", text=printable(text[:_LONGEST_QUOTE]))


def _corners(text: str) -> tuple[Cell, Cell]:
    try:
        # On a Russian keyboard, the columns are typed in letters that look Latin.
        one, other = (Cell.parse(name.strip()) for name in words.fold(text).split(":"))
    except ValueError:
        raise RefusedError("map_bad_range", text=printable(text[:_LONGEST_QUOTE])) from None
    if one.distance(other) >= MAX_CELLS_A_SIDE:
        raise too_big()
    rows, cols = map(sorted, zip(one, other, strict=True))
    return Cell(rows[0], cols[0]), Cell(rows[1], cols[1])
