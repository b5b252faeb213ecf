"""Splits text into cells, as a sheet with some separator or as a text grid."""

import csv
import re
from collections.abc import Sequence

from server.map_files import drawing, words
from server.map_files.table import MAX_COLUMNS, MAX_LINES, Row, Table, too_big
from server.sync.messages import RefusedError

_SEPARATORS = "\t;,|"
_EMPTY = f'{_SEPARATORS} "\r\n'
_LONGEST_LINE = 20_000
_MOST_CHARACTERS = 200_000


def table(text: str) -> Table:
    lines = re.split(r"\r*\n|\r", text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES and lines.pop().strip(_EMPTY):
        raise too_big()
    if max(map(len, lines)) > _LONGEST_LINE or sum(map(len, lines)) > _MOST_CHARACTERS:
        raise too_big()
    # A chat puts a fence round what is to keep its spacing.
    lines = ["" if line.startswith("```") else line for line in lines]
    if declared := re.fullmatch(r'"?sep=(.)"?\W*', lines[0], re.IGNORECASE):
        return _sheet(["", *lines[1:]], declared[1])
    separator = max(_SEPARATORS, key=lambda separator: _evidence(lines, separator))
    rows, count = _evidence(lines, separator)
    bare = [words.tidy(line).strip('"') for line in lines]
    if count and rows >= sum(drawing.is_drawn(line) for line in bare if not _has_separator(line)):
        return _sheet(lines, separator)
    if any(len(line) > _LONGEST_LINE // 10 for line in bare):
        raise too_big()
    return drawing.table(bare)


def _has_separator(line: str) -> bool:
    """A tab does not count, as it may follow a row's number in a text grid."""
    return any(separator in line for separator in _SEPARATORS.strip())


def _evidence(lines: Sequence[str], separator: str) -> tuple[int, int]:
    """How many lines it splits into squares, and how often it is in the last that has anything.

    A title may have a comma, and a text grid a stray tab.
    """
    split = [line.split(separator, MAX_COLUMNS) for line in lines if separator in line]
    cells = [[words.tidy(cell).strip('" ') for cell in row] for row in split]
    rows = sum(any(map(words.square, row)) or not any(row) for row in cells)
    last = next((line for line in reversed(lines) if line.strip()), "")
    return rows, rows + last.strip().count(separator)


def _sheet(lines: Sequence[str], separator: str) -> Table:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ")
    rows = []
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[MAX_COLUMNS:]):
                raise too_big()
            tidied = [words.tidy(cell) for cell in cells[:MAX_COLUMNS]]
            rows.append(Row(reader.line_num, [] if tidied == [""] else tidied))
    except csv.Error:
        raise RefusedError("map_unreadable") from None
    return Table(rows)
