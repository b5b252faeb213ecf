"""Finds the map in a table: under its title, inside its coordinates, within its margins."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from server.map_files import captions, words
from server.map_files.coordinates import are_coordinates
from server.map_files.table import Row, Table
from server.rules.battle.maps import MAX_CELLS_A_SIDE
from server.sync.messages import RefusedError


class _Header(NamedTuple):
    labels: Sequence[str]
    first_col: int


class Grid(NamedTuple):
    rows: list[Row]
    """With one cell a square. Those of a text grid may differ in length."""
    is_top_guessed: bool
    """Empty rows under its title may be a gap, or plain."""
    is_lopsided: bool
    """One edge is empty and the opposite one is not, so it may be a margin."""


def grid(table: Table) -> Grid:
    header, rows = _take_header(_without_footnotes(list(table.rows)))
    is_top_guessed = False
    if header is None:
        rows, is_top_guessed = _without_title(rows)
    label_col = _label_column(rows, has_header=header is not None)
    if label_col is None:
        if header:
            _require_no_numbers(rows)
        rows = _without_blank_lines(rows, table)
    else:
        rows = [_without_label(row, label_col) for row in rows if row.filled]
    if header:
        rows = _under(header, rows, table, 0 if label_col is not None else header.first_col)
    is_top_guessed &= label_col is None and not captions.spells_plain(rows)
    if not table.is_drawn:
        rows = _without_margins(rows, fixed_rows=label_col is not None, fixed_cols=bool(header))
    if not any(row.cells for row in rows):
        raise RefusedError("map_empty")
    ends = [] if label_col is not None else [(rows[0].cells, rows[-1].cells)]
    if not header and not table.is_drawn:
        ends.append(([row.cells[0] for row in rows], [row.cells[-1] for row in rows]))
    return Grid(rows, is_top_guessed, any(any(one) != any(other) for one, other in ends))


def _without_footnotes(rows: list[Row]) -> list[Row]:
    """A footnote is dropped only if an empty row separates it from the map."""
    end = len(rows)
    while end and (not rows[end - 1].filled or captions.is_caption(rows[end - 1])):
        end -= 1
    first = next((index for index in range(end, len(rows)) if rows[index].filled), None)
    return rows[: first - 1] if end and first and first > end else rows


def is_header(row: Row) -> bool:
    return _header(row) is not None


def _header(row: Row) -> _Header | None:
    """The first cell is the sheet's corner, and need not be a coordinate."""
    for labels in (row.filled, row.filled[1:]):
        if len(labels) > 1 and are_coordinates(labels):
            last_col = max(col for col, cell in enumerate(row.cells) if cell)
            return _Header(labels, last_col + 1 - len(labels))
    return None


def _take_header(rows: list[Row]) -> tuple[_Header | None, list[Row]]:
    """It may be above the map, below it as on a chessboard, or both."""
    last = max((index for index, row in enumerate(rows) if row.filled), default=0)
    for index, row in enumerate(rows):
        if header := _header(row):
            return header, rows[index + 1 : last if last > index and _header(rows[last]) else None]
        # One name, alone or merged across the sheet, may be a title.
        is_one_name = len(set(row.filled)) == 1 and words.is_name(row.filled[0])
        if any(map(words.square, row.filled)) and not is_one_name:
            break
    if rows and (header := _header(rows[last])):
        return header, _without_title(rows[:last])[0]
    return None, rows


def _without_title(rows: list[Row]) -> tuple[list[Row], bool]:
    """The rows under the title, and whether the gap after it was a guess."""
    start = 0
    for index, row in enumerate(rows):
        if row.filled:
            if not captions.is_title(row, rows[index + 1 :]):
                break
            start = index + 1
    body = rows[start:]
    if not start or not body or body[0].filled:
        return body, False
    if not body[0].cells:
        return body[1:], False
    # A spreadsheet saves the gap under a title just as it does a row of plain. A title with no
    # separators was typed in afterwards, and one empty row at each end is more likely the map's.
    is_saved_together = len(rows[start - 1].cells) >= len(body[0].cells)
    has_gap = is_saved_together and not _empty_rows(body) == _empty_rows(reversed(body)) == 1
    return body[has_gap:], True


def _empty_rows(rows: Iterable[Row]) -> int:
    return sum(bool(row.cells) for row in takewhile(lambda row: not row.filled, rows))


def _label_column(rows: Sequence[Row], *, has_header: bool) -> int | None:
    filled = [row for row in rows if row.filled]
    if len(filled) < (1 if has_header else 2):
        return None
    col = filled[0].cells.index(filled[0].filled[0])
    if any(any(row.cells[:col]) or len(row.cells) <= col for row in filled):
        return None
    return col if are_coordinates([row.cells[col] for row in filled]) else None


def _require_no_numbers(rows: Sequence[Row]) -> None:
    """Refuses row numbers that are out of sequence, since a row may be missing."""
    firsts = [(row.line, row.filled[0]) for row in rows if row.filled]
    if 2 * sum(word.isdigit() for _, word in firsts) > len(firsts):
        for number, (line, word) in enumerate(firsts, start=1):
            if word != str(number):
                raise RefusedError("map_misnumbered", line=line, expected=number)


def _without_label(row: Row, col: int) -> Row:
    """The row's label may be repeated on the right."""
    label, *cells = row.cells[col:]
    if len(row.filled) > 1 and row.filled[-1] == label and label.isdigit():
        cells = cells[: len(cells) - 1 - cells[::-1].index(label)]
    return Row(row.line, cells, row.first_col + col + 1)


def _without_blank_lines(rows: list[Row], table: Table) -> list[Row]:
    """Where rows stop at their last word, a blank line between two is a row of plain."""
    written = [row for row in rows if row.cells]
    is_ragged = len({len(row.cells) for row in written}) > 1
    if table.is_drawn or not is_ragged or not all(row.cells[-1] for row in written):
        return written
    return rows[rows.index(written[0]) : rows.index(written[-1]) + 1]


def _under(header: _Header, rows: list[Row], table: Table, first_col: int) -> list[Row]:
    width = len(header.labels)
    if table.is_drawn:
        return rows
    for row in rows:
        outside = [*row.cells[:first_col], *row.cells[first_col + width :]]
        if word := next(filter(None, outside), None):
            raise RefusedError("map_outside_header", line=row.line, word=words.word_in(word))
    return [row.cut(first_col, first_col + width) for row in rows]


def _without_margins(rows: list[Row], *, fixed_rows: bool, fixed_cols: bool) -> list[Row]:
    """Empty edges are plain, unless plain is written out or they are too wide for any map."""
    used = [col for row in rows for col, cell in enumerate(row.cells) if cell]
    first, end = 0, max((len(row.cells) for row in rows), default=0)
    is_spelt = captions.spells_plain(rows)
    if is_spelt and not fixed_rows:
        rows = list(dropwhile(lambda row: not row.filled, rows))
    if not fixed_rows and used and (is_spelt or len(rows) > MAX_CELLS_A_SIDE):
        rows = list(dropwhile(lambda row: not row.filled, reversed(rows)))[::-1]
    if not fixed_cols and used and (is_spelt or end > MAX_CELLS_A_SIDE):
        first, end = min(used) if is_spelt else 0, max(used) + 1
    return [row.cut(first, end) for row in rows]
