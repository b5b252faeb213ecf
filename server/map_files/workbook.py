"""Reads the cells of an xlsx file."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import product
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.worksheet.cell_range import CellRange

from server.map_files import drawing, words
from server.map_files.fills import Palette
from server.map_files.table import MAX_COLUMNS, MAX_LINES, Row, Table, too_big
from server.rules.cells import Cell
from server.sync.messages import RefusedError

# The largest map takes a twentieth of this.
MAX_UNPACKED_BYTES = 4 * 1024 * 1024
_MOST_SHEETS = 20
# Enough to reach the last row that Excel has, where people leave formatting by accident.
_MOST_CELLS_PASSED = 2**21
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z0-9:]+)"')

_Cells = dict[Cell, str]


class _Sheet(NamedTuple):
    source: Any
    extent: Cell
    cells: _Cells
    fills: _Cells


def table(content: bytes) -> Table:
    try:
        # openpyxl warns of each feature that it would not save again.
        with ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
            _require_small_xlsx(archive)
            return _read(content, archive)
    except RefusedError:
        raise
    except Exception:
        # A damaged workbook raises whatever the zip, XML or openpyxl code happens to meet.
        raise RefusedError("map_unreadable") from None


def _require_small_xlsx(archive: ZipFile) -> None:
    """`ZipFile` unpacks no more of a member than its stated size."""
    names = archive.namelist()
    if "content.xml" in names or "xl/workbook.bin" in names or "Index/Document.iwa" in names:
        raise RefusedError("map_other_format")
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise RefusedError("map_file_too_large", megabytes=MAX_UNPACKED_BYTES // 2**20)


def _open(content: bytes, *, results: bool) -> "closing[Any]":
    # Any other mode makes an object for each cell of a merged range, however vast.
    stream = io.BytesIO(content)
    return closing(load_workbook(stream, read_only=True, data_only=results, keep_links=False))


def _read(content: bytes, archive: ZipFile) -> Table:
    with _open(content, results=False) as book:
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        shown.sort(key=lambda sheet: sheet is not book.active)
        palette = Palette(book.loaded_theme)
        sheets = [_sheet(source, palette) for source in shown[:_MOST_SHEETS]]
    sheet, extent, cells, fills = max(sheets, key=_promise)
    if not cells and not fills and extent == Cell(0, 0):
        raise RefusedError("map_empty")
    if any(cell.row >= MAX_LINES or cell.col >= MAX_COLUMNS for cell in cells):
        raise too_big()
    if any(text.startswith("=") and not words.square(text) for text in cells.values()):
        cells |= _results(content, sheet.title, cells)
    # In this mode openpyxl has no public way to merged cells, hence its upper bound.
    for reference in _MERGED.findall(archive.read(sheet._worksheet_path)):
        _spread(cells, fills, CellRange(reference.decode()))
    return _table(cells, fills, extent)


def _sheet(source: Any, palette: Palette) -> _Sheet:
    """It stops at the first text that no map could reach."""
    sheet = _Sheet(source, _extent(source), {}, {})
    for at, cell in _stored(source):
        is_in_reach = at.row < MAX_LINES and at.col < MAX_COLUMNS
        if is_in_reach and (colour := palette.colour_of(cell)):
            sheet.fills[at] = colour
        if cell.value is not None and (text := words.tidy(str(cell.value))):
            sheet.cells[at] = text
            if not is_in_reach:
                break
    return sheet


def _promise(sheet: _Sheet) -> tuple[bool, ...]:
    """How likely it is to hold the map."""
    is_painted = len(sheet.fills.keys() - sheet.cells.keys()) > 2 * len(sheet.cells)
    return (
        _is_map(sheet.cells),
        is_painted and len(set(sheet.fills.values())) > 1,
        bool(sheet.cells),
        is_painted,
    )


def _extent(sheet: Any) -> Cell:
    """The corner of the range in use, which counts squares that are only formatted."""
    corner = Cell((sheet.max_row or 1) - 1, (sheet.max_column or 1) - 1)
    # Some programs state it wrongly, and reading would stop there.
    sheet.reset_dimensions()
    return corner


def _stored(sheet: Any) -> Iterator[tuple[Cell, Any]]:
    passed = 0
    for row, cells in enumerate(sheet.iter_rows()):
        passed += len(cells) or 1
        if passed > _MOST_CELLS_PASSED:
            raise too_big()
        for col, cell in enumerate(cells):
            if cell is not EMPTY_CELL:
                yield Cell(row, col), cell


def _is_map(cells: _Cells) -> bool:
    """False for notes, and for a legend that sets each letter beside its name."""
    squares = {cell: square for cell, text in cells.items() if (square := words.square(text))}
    meanings = {(cell.row, square.terrain) for cell, square in squares.items()}
    is_legend = len(meanings) == len({row for row, _ in meanings}) == len(set(squares.values())) > 2
    is_mostly_squares = 4 * len(squares) > len(cells)
    return (is_mostly_squares and not is_legend) or _is_drawn(cells)


def _is_drawn(cells: _Cells) -> bool:
    """A text grid, pasted into one column."""
    return len({cell.col for cell in cells}) == 1 and any(map(drawing.is_drawn, cells.values()))


def _results(content: bytes, title: str, cells: _Cells) -> _Cells:
    """A formula that was never worked out stays as it is, and is refused as an unknown word."""
    with _open(content, results=True) as book:
        book[title].reset_dimensions()
        rows = book[title].iter_rows(max_row=max(cells).row + 1)
        return {
            Cell(cell.row - 1, cell.column - 1): words.tidy(str(cell.value or ""))
            for row in rows
            for cell in row
            if cell.value is not None or cell.data_type == "str"
        }


def _spread(cells: _Cells, fills: _Cells, merged: CellRange) -> None:
    """A merged lake is water all over, with any point in its first cell."""
    first = Cell(merged.min_row - 1, merged.min_col - 1)
    text = cells.get(first, "")
    if words.square(text) and (merged.max_row > MAX_LINES or merged.max_col > MAX_COLUMNS):
        raise too_big()
    rows = range(first.row, min(merged.max_row, MAX_LINES))
    cols = range(first.col, min(merged.max_col, MAX_COLUMNS))
    if words.square(text):
        for cell in map(Cell._make, product(rows, cols)):
            cells.setdefault(cell, words.word_in(text))
    if first in fills:
        fills |= dict.fromkeys(map(Cell._make, product(rows, cols)), fills[first])


def _table(cells: _Cells, fills: _Cells, extent: Cell) -> Table:
    height = min(MAX_LINES, 1 + max(cell.row for cell in (*cells, *fills, extent)))
    width = min(MAX_COLUMNS, 1 + max(cell.col for cell in (*cells, *fills, extent)))
    rows = [[cells.get(Cell(row, col), "") for col in range(width)] for row in range(height)]
    if _is_drawn(cells):
        return drawing.table(["".join(row) for row in rows])
    return Table([Row(line, row) for line, row in enumerate(rows, start=1)], fills=fills)
