"""Recognises a header row or column of coordinates."""

from collections.abc import Sequence

from server.map_files.table import MAX_COLUMNS
from server.map_files.words import fold
from server.rules.cells import Cell

_LATIN = [str(Cell(0, col)).removesuffix("1") for col in range(MAX_COLUMNS)]
_RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
_SERIES = [
    [fold(label) for label in series]
    for series in (
        _LATIN,
        [*_LATIN[:8], "ch", *_LATIN[8:]],
        [str(number) for number in range(MAX_COLUMNS)],
        [str(number + 1) for number in range(MAX_COLUMNS)],
        # People leave out the letters that are hard to shout.
        *(
            [letter for letter in _RUSSIAN if letter not in skipped]
            for skipped in ("", "ё", "ёй", "ёйъь", "ёйъыь")
        ),
    )
]


def are_coordinates(cells: Sequence[str]) -> bool:
    """A run such as a, b, c or 1, 2, 3 from its start, either way round."""
    labels = [_label(cell) for cell in cells]
    return bool(labels) and any(
        series[: len(labels)] in (labels, labels[::-1]) for series in _SERIES
    )


def _label(cell: str) -> str:
    label = fold(cell).removesuffix(".0").rstrip(".:)")
    return label.lstrip("0") or label[:1]
