"""Tells a title or a footnote from a row of the map.

Taking a row for a title would change the map in silence. So a doubtful one stays a row, and its
word is refused.
"""

import re
from collections.abc import Sequence

from server.map_files import words
from server.map_files.table import Row

_WORD = re.compile(r"[^\W\d]{2,}")
_TITLE_WORD = re.compile(
    r"\b(maps?|battle\w*|mapa|mapka|bitva|карта|битва|бой|сражение|макрокарта)\b", re.IGNORECASE
)
_LABEL_OR_DATE = re.compile(r"^# |\w\w:|\d{4}|[^\W\d]{2}\W*\d")
# What people put in a square, though the rules have no such terrain.
_LANDMARK = re.compile(
    r"(bridge|camp|castle|cave|cliff|fort|gate|hill|lava|road|rock|ruin|sea|tower|wall)s?"
    r"|башня|ворота|дорога|замок|крепость|лава|лагерь|море|мост|пещера|руины|скал[аы]|стена|холмы?"
    r"|brána|cesta|hrad|jeskyně|kopec|láva|moře|most|pevnost|skála|tábor|věž|zeď|zřícenina",
    re.IGNORECASE,
)


def is_prose(text: str) -> bool:
    """Whether the text is a caption, and not a square's name such as `Deep water`."""
    parts = _WORD.findall(text)
    if len(parts) == 2 and text[0].isupper() and not any(map(words.is_name, parts)):
        return not words.is_misspelt(text)
    return _is_surely_prose(text)


def _is_surely_prose(text: str) -> bool:
    is_long = len(_WORD.findall(text)) > 2
    return is_long or bool(_TITLE_WORD.search(text) or _LABEL_OR_DATE.search(text))


def is_caption(row: Row) -> bool:
    """Two words such as `Old tower` may be a square, unless they begin the row."""
    if not row.filled or any(map(words.square, row.filled)):
        return False
    return is_prose(row.cells[0]) or any(map(_is_surely_prose, row.filled))


def is_title(row: Row, below: Sequence[Row]) -> bool:
    if is_caption(row):
        return True
    text, *others = row.filled
    grid = [other for other in below if any(map(words.square, other.cells))]
    if others or len(text) < 3 or text.endswith(words.STAR) or not grid:
        return False
    is_spelt = spells_plain(grid)
    is_terrain = words.is_name(text) or bool(_LANDMARK.fullmatch(text))
    if len(row.cells) == 1 < min(len(other.cells) for other in grid):
        # It has no separators, which whatever filled out the other rows would have given it.
        is_filled_out = is_terrain and not all(other.cells[-1] for other in grid)
        is_doubtful = is_terrain or words.is_misspelt(text)
        return is_spelt or not below[0].cells or is_filled_out or not is_doubtful
    if words.square(text):
        return is_spelt and len(grid[0].filled) > 1 and _stands_out(row, below)
    if words.is_misspelt(text) and " " not in text:
        return False
    if is_terrain and not is_spelt and below[0].filled:
        return False
    return (is_spelt and text[0].isupper()) or _stands_out(row, below)


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row has a capital that the squares lack, or a capital and a gap under it."""
    [text] = row.filled
    if not below[0].filled and (" " in text or (row.cells[0] and not words.square(text))):
        return text[0].isupper()
    names = (cell for other in below for cell in other.cells if words.is_name(cell))
    return row.cells[0][:1].isupper() and not any(name[0].isupper() for name in names)


def spells_plain(rows: Sequence[Row]) -> bool:
    """Whether every square is written out, plain too. Empty cells are then only a margin."""
    shapes = {
        tuple(col for col, cell in enumerate(row.cells) if cell) for row in rows if row.filled
    }
    if len(shapes) != 1 or sum(bool(row.filled) for row in rows) < 2:
        return False
    [columns] = shapes
    return len(columns) == columns[-1] - columns[0] + 1 and any(
        words.square(cell) == words.PLAIN for row in rows for cell in row.cells
    )
