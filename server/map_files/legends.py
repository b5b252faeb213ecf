"""Finds a legend that an empty column or row sets apart from the map."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from server.map_files import captions, words
from server.map_files.table import Row, Table
from server.rules.battle.terms import Terrain
from server.rules.cells import Cell

_MOST_COLUMNS = 4
_MOST_ROWS = 16
# Fewer names in a column are as likely to be squares.
_NAMES_IN_A_LIST = 3
_HEADING = re.compile(r"legend|key|легенда|обозначения|vysvětlivky", re.IGNORECASE)
_IN_ONE_CELL = re.compile(r"(\S)\s*[-–—=: ]\s*(\w\w.*)")
_DASHES = ("-", "–", "—", "=", ":")

_Side = Literal["right", "left", "below"]


@dataclass(frozen=True)
class Legend:
    corners: str
    is_sure: bool
    colours: Mapping[str, Terrain]
    rest: Table
    """The table without the legend, if that is surely one."""


class _Mark(NamedTuple):
    """A cell that has text or a colour."""

    cell: Cell
    text: str
    colour: str | None


class _Entry(NamedTuple):
    key: str | None
    """The letter or the swatch that it explains. A bare name has none."""
    terrain: Terrain | None
    colour: str | None


def find(table: Table) -> Legend | None:
    marks = [
        _Mark(row.cell(col), text, table.fills.get(row.cell(col)))
        for row in table.rows
        for col, text in enumerate(row.cells)
        if text or row.cell(col) in table.fills
    ]
    found = (_legend(table, marks, side, block) for side, block in _blocks(marks))
    return max(filter(None, found), key=lambda legend: legend.is_sure, default=None)


def _blocks(marks: Sequence[_Mark]) -> Iterator[tuple[_Side, list[_Mark]]]:
    """The outer parts that are small enough, the largest of each side first."""
    cols = sorted({mark.cell.col for mark in marks})
    rows = sorted({mark.cell.row for mark in marks})
    for before, first in pairwise(cols[-_MOST_COLUMNS - 1 :]):
        if first > before + 1:
            yield "right", [mark for mark in marks if mark.cell.col >= first]
    for before, first in pairwise(rows[-_MOST_ROWS - 1 :]):
        if first > before + 1:
            yield "below", [mark for mark in marks if mark.cell.row >= first]
    for after, last in pairwise(cols[_MOST_COLUMNS::-1]):
        if after > last + 1:
            yield "left", [mark for mark in marks if mark.cell.col <= last]


def _legend(table: Table, marks: list[_Mark], side: _Side, block: list[_Mark]) -> Legend | None:
    lines = [list(line) for _, line in groupby(block, lambda mark: mark.cell.row)]
    listed = [line for line in lines if not _is_heading(line)]
    entries = [entry for line in listed if (entry := _entry(line))]
    if len(entries) < max(2, len(listed)) or len(set(entries)) < len(entries):
        return None
    # Entries begin one under another, with no row left out.
    starts = [line[0].cell for line in listed]
    if any(below != Cell(above.row + 1, above.col) for above, below in pairwise(starts)):
        return None
    taken = {mark.cell for mark in block}
    others = [mark for mark in marks if mark.cell not in taken]
    if not any(mark.colour or words.square(mark.text) for mark in others):
        return None
    rest = _without(table, side, taken, [mark.cell for mark in others])
    is_sure = all(entry.key for entry in entries) or any(_HEADING.search(m.text) for m in block)
    if not is_sure and len(entries) < _NAMES_IN_A_LIST:
        return None
    has_names = any(words.is_name(mark.text) for mark in others)
    is_sure = is_sure or not has_names or captions.spells_plain(rest.rows)
    colours = {one.colour: one.terrain for one in entries if one.colour and one.terrain}
    rows, cols = zip(*taken, strict=True)
    corners = f"{Cell(min(rows), min(cols))}:{Cell(max(rows), max(cols))}"
    return Legend(corners, is_sure, colours, rest if is_sure else table)


def _is_heading(line: Sequence[_Mark]) -> bool:
    """A misspelt name is no heading, so that it is refused and not dropped."""
    return not _IN_ONE_CELL.fullmatch(line[0].text) and all(
        len(text) > 2 and not words.square(text) and not words.is_misspelt(text)
        for _, text, _ in line
    )


def _entry(line: Sequence[_Mark]) -> _Entry | None:
    """A letter or a swatch beside what it means, or a name alone."""
    if line[-1].cell.col - line[0].cell.col >= len(line):
        return None
    texts = [mark.text for mark in line if mark.text]
    swatches = [mark.colour for mark in line if not mark.text]
    if len(texts) == 1 and (both := _IN_ONE_CELL.fullmatch(texts[0])):
        texts = list(both.groups())
    if len(texts) == 3 and texts[1] in _DASHES:
        del texts[1]
    if not texts or len(texts) > 2 or len(swatches) > 1:
        return None
    *letters, meaning = sorted(texts, key=len)
    terrains = {square.terrain for square in map(words.square, texts) if square}
    if len(meaning) < 3 or len(terrains) > 1 or any(len(words.word_in(x)) > 1 for x in letters):
        return None
    key = next(iter((*letters, *swatches)), None)
    terrain = next(iter(terrains), None)
    colour = next(iter(swatches), line[0].colour)
    return _Entry(key, terrain, colour) if key or terrain else None


def _without(table: Table, side: _Side, taken: set[Cell], others: Sequence[Cell]) -> Table:
    """Of the space before a legend, the map keeps as much as it has at its opposite edge."""
    rows, cols = zip(*others, strict=True)
    legend_rows, legend_cols = zip(*taken, strict=True)
    first, end = 0, max(len(row.cells) for row in table.rows)
    last_line = table.rows[-1].line
    if side == "right":
        end = min(min(legend_cols) - 1, max(cols) + 1 + min(cols))
    elif side == "left":
        first = max(max(legend_cols) + 2, min(cols) - (end - 1 - max(cols)))
    # A legend that reaches below the map must not lengthen it.
    if max(legend_rows) > max(rows) and not any(
        row.cells for row in table.rows if row.line > max(legend_rows) + 1 and side != "below"
    ):
        room = min(legend_rows) - 1 if side == "below" else last_line
        last_line = min(room, max(rows) + 1 + min(rows))
    kept = [
        Row(row.line, row.cells[first:end], first) for row in table.rows if row.line <= last_line
    ]
    return replace(table, rows=kept)
