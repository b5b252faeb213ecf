"""From a file's bytes to a map."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from server import shapes
from server.map_files import decoding, framing, text, words, zones
from server.map_files.table import MAX_FILE_BYTES, Row, Table, too_big
from server.rules.battle.maps import LETTER_OF, MAX_CELLS_A_SIDE, Map
from server.rules.cells import Cell
from server.sync.messages import RefusedError

_ZIP = b"PK\x03\x04"
# An .xls file, or an xlsx file with a password.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NOT_SHEETS = (b"%PDF", b"{\\rtf", b"<")


def read(content: bytes) -> Map:
    """The map has zones, the usual ones unless the file notes its own. Raises `RefusedError`."""
    if len(content) > MAX_FILE_BYTES:
        raise RefusedError("map_file_too_large", megabytes=MAX_FILE_BYTES // 2**20)
    if content.startswith(_OLD_OFFICE):
        raise RefusedError("map_other_format")
    if content.startswith(_NOT_SHEETS):
        raise RefusedError("map_unreadable")
    if content.startswith(_ZIP):
        # openpyxl takes longer to load than any other file takes to read.
        from server.map_files import workbook

        return _from_table(workbook.table(content))
    decoded = decoding.decode(content)
    if decoded.lstrip().startswith("{"):
        return zones.with_zones(_from_scenario(decoded), {})
    return _from_table(text.table(decoded))


def _from_scenario(source: str) -> Map:
    """What `macromap map` prints."""
    try:
        scenario = json.loads(source)
        map_: Map = shapes.load(
            Map, {"rows": scenario["map"], "points": scenario.get("points", [])}
        )
    except (ValueError, KeyError, RecursionError):
        raise RefusedError("map_unreadable") from None
    return map_


def _from_table(table: Table) -> Map:
    noted, others = zones.take_notes(table.rows)
    rows = framing.grid(replace(table, rows=others))
    if len(rows) > MAX_CELLS_A_SIDE or min(len(row.cells) for row in rows) > MAX_CELLS_A_SIDE:
        raise too_big()
    squares = [_squares(rows, number) for number in range(len(rows))]
    _require_even(rows)
    letters = ("".join(LETTER_OF[square.terrain] for square in row) for row in squares)
    points = (
        Cell(row, col)
        for row, line in enumerate(squares)
        for col, square in enumerate(line)
        if square.is_point
    )
    return zones.with_zones(Map(tuple(letters), tuple(points)), noted)


def _squares(rows: Sequence[Row], number: int) -> list[words.Square]:
    row, squares = rows[number], []
    for col, cell in enumerate(row.cells[: MAX_CELLS_A_SIDE + 1]):
        square = words.square(cell) if cell else words.PLAIN
        if square is None:
            word = words.word_in(cell) or cell
            place = {"cell": str(Cell(number, col)), "line": row.line}
            nearest = words.nearest(word, (text for one in rows for text in one.filled))
            raise RefusedError("map_unknown_word", **place, word=word, nearest=nearest)
        squares.append(square)
    return squares


def _require_even(rows: Sequence[Row]) -> None:
    [(usual, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    for row in rows:
        if len(row.cells) != usual:
            raise RefusedError("map_uneven", line=row.line, found=len(row.cells), expected=usual)
