"""Tells a title or a footnote from a row of the map.

Taking a row for a title would change the map in silence. So a doubtful one stays a row, and its
word is refused.
"""

import re
from collections.abc import Sequence

from server.map_files import words
from server.map_files.table import Row

_TITLE_WORD = re.compile(
    r"\b(maps?|battle\w*|mapa|mapka|bitva|карта|битва|бой|сражение|макрокарта)\b", re.IGNORECASE
)
_LABEL_OR_DATE = re.compile(r"^# |\w\w:|\d{4}|[^\W\d]{2}\W*\d")


def is_prose(text: str) -> bool:
    """Whether nobody would write it in a square."""
    count = len(re.findall(r"[^\W\d]{2,}", text))
    is_phrase = count > 2 or (count == 2 and text[0].isupper() and not words.is_misspelt(text))
    is_marked = _TITLE_WORD.search(text) or _LABEL_OR_DATE.search(text)
    return bool(is_phrase or is_marked) and not words.square(text)


def is_caption(row: Row) -> bool:
    return any(map(is_prose, row.filled)) and not any(map(words.square, row.filled))


def is_title(row: Row, below: Sequence[Row]) -> bool:
    if is_caption(row):
        return True
    text, *others = row.filled
    grid = [other for other in below if any(map(words.square, other.cells))]
    if others or len(text) < 3 or text.endswith(words.STAR) or not grid:
        return False
    stands_alone = len(row.cells) == 1 < min(len(other.cells) for other in grid)
    if spells_plain(grid) and len(grid[0].filled) > 1:
        return True
    if stands_alone and not below[0].cells:
        return True
    if words.square(text) or words.is_misspelt(text) or not row.cells[0]:
        return False
    names = (cell for other in grid for cell in other.cells if words.is_name(cell))
    return stands_alone or (text[0].isupper() and not any(name[0].isupper() for name in names))


def spells_plain(rows: Sequence[Row]) -> bool:
    """Whether every square is written out, plain too. Empty cells are then only a margin."""
    shapes = {
        tuple(col for col, cell in enumerate(row.cells) if cell) for row in rows if row.filled
    }
    if len(shapes) != 1:
        return False
    [columns] = shapes
    return len(columns) == columns[-1] - columns[0] + 1 and any(
        words.square(cell) == words.PLAIN for row in rows for cell in row.cells
    )
