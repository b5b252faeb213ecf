"""From a file's bytes to a map."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from server import shapes
from server.map_files import colours, decoding, framing, legends, text, words, zones
from server.map_files.choices import Choices
from server.map_files.colours import Colour
from server.map_files.table import MAX_FILE_BYTES, Row, Table, too_big
from server.rules.battle.maps import LETTER_OF, MAX_CELLS_A_SIDE, Map
from server.rules.cells import Cell
from server.sync.messages import RefusedError

_ZIP = b"PK\x03\x04"
# An .xls file, or an xlsx file with a password.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NOT_SHEETS = (b"%PDF", b"{\\rtf", b"<")


@dataclass(frozen=True)
class Doubt:
    """Why the map's edges are a guess, and what was guessed. Cells are the sheet's."""

    cause: Literal["title_gap", "legend", "like_legend", "empty_edge"]
    range: str
    legend: str | None = None


@dataclass(frozen=True)
class Reading:
    map: Map
    """It has zones, the usual ones unless the file notes its own."""
    colours: Sequence[Colour] = ()
    """Their squares were read as plain."""
    doubts: Sequence[Doubt] = ()


def read(content: bytes) -> Map:
    """The best guess, with nobody to ask."""
    return examine(content, Choices()).map


def examine(content: bytes, choices: Choices) -> Reading:
    """Raises `RefusedError`."""
    if len(content) > MAX_FILE_BYTES:
        raise RefusedError("map_file_too_large", megabytes=MAX_FILE_BYTES // 2**20)
    if content.startswith(_OLD_OFFICE):
        raise RefusedError("map_other_format")
    if content.startswith(_NOT_SHEETS):
        raise RefusedError("map_unreadable")
    if content.startswith(_ZIP):
        # openpyxl takes longer to load than any other file takes to read.
        from server.map_files import workbook

        return _from_table(workbook.table(content), choices)
    decoded = decoding.decode(content)
    if decoded.lstrip().startswith("{"):
        return Reading(zones.with_zones(_from_scenario(decoded), {}))
    return _from_table(text.table(decoded), choices)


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


def _from_table(table: Table, choices: Choices) -> Reading:
    noted, others = zones.take_notes(table.rows)
    table = colours.without_decoration(replace(table, rows=others), choices.colours)
    legend = None if table.is_drawn else legends.find(table)
    if choices.range:
        table = _within(table, *choices.range)
    elif legend:
        table = legend.rest
    unexplained = colours.unexplained(table, choices.colours, legend.colours if legend else {})
    table = colours.spelt_out(table, choices.colours)
    if unexplained and not _names_terrain(table):
        raise RefusedError("map_in_colours", colours=unexplained)
    if choices.range:
        return Reading(zones.with_zones(_map(table.rows), noted), unexplained)
    grid = framing.grid(table)
    return Reading(zones.with_zones(_map(grid.rows), noted), unexplained, _doubts(grid, legend))


def _within(table: Table, first: Cell, last: Cell) -> Table:
    by_line = {row.line: row for row in table.rows}
    rows = (by_line.get(line, Row(line, [])) for line in range(first.row + 1, last.row + 2))
    return replace(table, rows=[row.cut(first.col, last.col + 1) for row in rows])


def _names_terrain(table: Table) -> bool:
    texts = (text for row in table.rows if not framing.is_header(row) for text in row.filled)
    return any(words.word_in(text) and words.square(text) for text in texts)


def _doubts(grid: framing.Grid, legend: legends.Legend | None) -> list[Doubt]:
    top, bottom = grid.rows[0], grid.rows[-1]
    guess = f"{top.cell(0)}:{bottom.cell(len(bottom.cells) - 1)}"
    doubts = [Doubt("title_gap", guess)] if grid.is_top_guessed else []
    if legend:
        doubts.append(Doubt("legend" if legend.is_sure else "like_legend", guess, legend.corners))
    return doubts or ([Doubt("empty_edge", guess)] if grid.is_lopsided else [])


def _map(rows: Sequence[Row]) -> Map:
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
    return Map(tuple(letters), tuple(points))


def _squares(rows: Sequence[Row], number: int) -> list[words.Square]:
    row, squares = rows[number], []
    for col, cell in enumerate(row.cells[: MAX_CELLS_A_SIDE + 1]):
        square = words.square(cell) if cell else words.PLAIN
        if square is None:
            word = words.word_in(cell) or cell
            place = {"cell": str(Cell(number, col)), "line": row.line}
            nearest = words.nearest(word, (text for one in rows for text in one.filled))
            hint = {"nearest": nearest, "is_close": words.is_close(word)}
            raise RefusedError("map_unknown_word", **place, word=word, **hint)
        squares.append(square)
    return squares


def _require_even(rows: Sequence[Row]) -> None:
    [(usual, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    for row in rows:
        if len(row.cells) != usual:
            raise RefusedError("map_uneven", line=row.line, found=len(row.cells), expected=usual)
