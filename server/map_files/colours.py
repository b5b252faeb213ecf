"""Squares that a workbook tells by colour alone. Only the master knows what a colour means."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count, takewhile

from server.map_files import framing, words
from server.map_files.table import Row, Table
from server.rules.battle.maps import LETTER_OF
from server.rules.battle.terms import Terrain
from server.rules.cells import Cell

Meanings = Mapping[str, Terrain | None]
"""By colour, such as `9cc7e6`. None is for a colour that only decorates."""


@dataclass(frozen=True)
class Colour:
    """A colour whose meaning has not been given."""

    colour: str
    cells: int
    first: str
    """As the spreadsheet names the cell."""
    likely: Terrain | None
    """What the legend, or every named square of this colour, says."""


def without_decoration(table: Table, meanings: Meanings) -> Table:
    """Drops the colours that mean nothing, and the band behind a title or a header."""
    bands = {cell for row in table.rows for cell in _band(row, table.fills)}
    fills = {
        cell: colour
        for cell, colour in table.fills.items()
        if cell not in bands and meanings.get(colour, True) is not None
    }
    return replace(table, fills=fills)


def _band(row: Row, fills: Mapping[Cell, str]) -> list[Cell]:
    """The run of one colour through the row's first text."""
    if not row.filled:
        return []
    is_title = len(row.filled[0]) > 2 and not any(map(words.square, row.filled))
    first = row.cell(row.cells.index(row.filled[0]))
    if first not in fills or not (is_title or framing.is_header(row)):
        return []
    rays = ((Cell(first.row, col) for col in count(first.col, step)) for step in (-1, 1))
    return [at for ray in rays for at in takewhile(lambda at: fills.get(at) == fills[first], ray)]


def unexplained(table: Table, meanings: Meanings, legend: Mapping[str, Terrain]) -> list[Colour]:
    """In the order in which they first appear."""
    unnamed: dict[str, list[Cell]] = {}
    named: dict[str, set[Terrain]] = {}
    for row in table.rows:
        for col, text in enumerate(row.cells):
            colour = table.fills.get(row.cell(col))
            if colour is None or colour in meanings:
                continue
            if not words.word_in(text):
                unnamed.setdefault(colour, []).append(row.cell(col))
            elif square := words.square(text):
                named.setdefault(colour, set()).add(square.terrain)
    likely = {colour: min(seen) for colour, seen in named.items() if len(seen) == 1} | {**legend}
    return [
        Colour(colour, len(cells), str(cells[0]), likely.get(colour))
        for colour, cells in unnamed.items()
    ]


def spelt_out(table: Table, meanings: Meanings) -> Table:
    """Each coloured square gets its letter. A word in the cell outranks the colour."""

    def text_of(cell: Cell, text: str) -> str:
        terrain = meanings.get(table.fills.get(cell, ""))
        if terrain is None or words.word_in(text):
            return text
        return LETTER_OF[terrain] + words.STAR * (words.STAR in text)

    rows = [
        row._replace(cells=[text_of(row.cell(col), text) for col, text in enumerate(row.cells)])
        for row in table.rows
    ]
    return replace(table, rows=rows)
