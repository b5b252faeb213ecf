"""Writes a map as a sheet that reads back the same.

Every square is named, so that plain edges survive and no cell begins as a formula does.
"""

import csv
import io

from server.map_files import words, zones
from server.map_files.words import Language
from server.rules.battle.maps import Map
from server.rules.battle.terms import Terrain
from server.rules.cells import Cell

_COLOURS = {
    Terrain.PLAIN: "F4EFDC",
    Terrain.HOUSE: "E0B49A",
    Terrain.SWAMP: "B5C4A8",
    Terrain.SAND: "F2DC9B",
    Terrain.WATER: "9CC7E6",
    Terrain.FORD: "CFE6F2",
    Terrain.MOUNTAIN: "B8AFA6",
    Terrain.PASS: "DDD6CE",
    Terrain.COPSE: "A3CF8F",
}
# These make a cell about square.
_WIDTH_CHARACTERS = 11
_HEIGHT_POINTS = 60


def as_csv(map_: Map, language: Language) -> bytes:
    """Excel needs a BOM to read UTF-8, and a semicolon where the comma is the decimal sign."""
    text = io.StringIO()
    csv.writer(text, delimiter="," if language == "en" else ";").writerows(_rows(map_, language))
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(map_: Map, language: Language) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    for row in _rows(map_, language):
        sheet.append(row)
    fills = {terrain: PatternFill("solid", colour) for terrain, colour in _COLOURS.items()}
    centred = Alignment(horizontal="center", vertical="center")
    for number, letters in enumerate(map_.rows):
        sheet.row_dimensions[number + 1].height = _HEIGHT_POINTS
        for col in range(len(letters)):
            cell = sheet.cell(number + 1, col + 1)
            cell.fill, cell.alignment = fills[map_[Cell(number, col)]], centred
    for col in range(len(map_.rows[0])):
        sheet.column_dimensions[get_column_letter(col + 1)].width = _WIDTH_CHARACTERS
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _rows(map_: Map, language: Language) -> list[list[str]]:
    points = set(map_.points)

    def text(cell: Cell) -> str:
        return words.name_of(map_[cell], language) + words.STAR * (cell in points)

    width = len(map_.rows[0])
    rows = [[text(Cell(row, col)) for col in range(width)] for row in range(len(map_.rows))]
    notes = [[note] for note in zones.notes(map_.zones, language)]
    return [*rows, [], *notes] if notes else rows
