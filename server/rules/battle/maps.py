"""A battle's map: terrain, strategic points and deployment zones."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from server.rules.battle.terms import Side, Terrain
from server.rules.cells import Cell

MAX_CELLS_A_SIDE = 64

LETTERS = {
    ".": Terrain.PLAIN,
    "H": Terrain.HOUSE,
    "S": Terrain.SWAMP,
    ":": Terrain.SAND,
    "~": Terrain.WATER,
    "=": Terrain.FORD,
    "^": Terrain.MOUNTAIN,
    "P": Terrain.PASS,
    "T": Terrain.COPSE,
}
LETTER_OF = {terrain: letter for letter, terrain in LETTERS.items()}
_SHA256 = re.compile("[0-9a-f]{64}")


@dataclass(frozen=True)
class Map:
    """Raises `ValueError`, naming the place, unless it is a rectangle of known letters."""

    rows: tuple[str, ...]
    points: tuple[Cell, ...] = ()
    zones: Mapping[Side, tuple[Cell, ...]] = field(default_factory=dict)
    picture: str | None = None
    """The SHA-256 of a stored picture, which is drawn stretched under the whole grid."""

    def __post_init__(self) -> None:
        width = len(self.rows[0]) if self.rows else 0
        if not (0 < width <= MAX_CELLS_A_SIDE and len(self.rows) <= MAX_CELLS_A_SIDE):
            raise ValueError(f"a map has 1 to {MAX_CELLS_A_SIDE} rows and columns")
        for row, letters in enumerate(self.rows):
            if len(letters) != width:
                raise ValueError(f"map row {row + 1} has {len(letters)} cells, not {width}")
            for col, letter in enumerate(letters):
                if letter not in LETTERS:
                    known = " ".join(LETTERS)
                    raise ValueError(f"map cell {Cell(row, col)} is {letter!r}, not one of {known}")
        self._require_distinct("point", self.points)
        self._require_distinct("zone cell", (cell for zone in self.zones.values() for cell in zone))
        if self.picture is not None and not _SHA256.fullmatch(self.picture):
            raise ValueError("a picture is named by its SHA-256, in lower-case hexadecimal")

    def _require_distinct(self, what: str, cells: Iterable[Cell]) -> None:
        seen = set()
        for cell in cells:
            if cell not in self:
                raise ValueError(f"{what} {cell} is off the map")
            if cell in seen:
                raise ValueError(f"{what} {cell} is given twice")
            seen.add(cell)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < len(self.rows) and 0 <= cell.col < len(self.rows[0])

    def __getitem__(self, cell: Cell) -> Terrain:
        return LETTERS[self.rows[cell.row][cell.col]]

    def with_terrain(self, changes: Mapping[Cell, Terrain]) -> "Map":
        if not changes:
            return self
        rows = [list(letters) for letters in self.rows]
        for cell, terrain in changes.items():
            rows[cell.row][cell.col] = LETTER_OF[terrain]
        return replace(self, rows=tuple(map("".join, rows)))
