"""One map, and the means to write it as people do."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill

from server import map_files
from server.sync.messages import RefusedError

ROWS = ("T..^P.", ".H.:..", "......", "~~=~S.")
POINTS = ("e1", "c3")
CLEAN = (ROWS, POINTS)
BLUE, GREEN, YELLOW = "4f81bd", "00b050", "ffff00"
FILLS = {"b": BLUE, "g": GREEN, "y": YELLOW, "w": "ffffff"}
SPELLINGS = {
    "letters": ". H S : ~ = ^ P T",
    "look-alikes": ". Н Ѕ : ~ = ^ Р т",
    "en": "plain house swamp sand water ford mountain pass copse",
    "ru": "равнина дом болото песок вода брод горы перевал перелесок",
    "cs": "rovina dům bažina písek voda brod hory průsmyk remízek",
}


def cells(spelling="letters", *, empty_plain=False):
    words = dict(zip(".HS:~=^PT", SPELLINGS[spelling].split(), strict=True))
    words["."] *= not empty_plain
    return [
        [
            words[letter] + "*" * (f"{'abcdef'[col]}{row}" in POINTS)
            for col, letter in enumerate(letters)
        ]
        for row, letters in enumerate(ROWS, start=1)
    ]


def joined(rows, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


def workbook(rows, change=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append([cell or None for cell in row])
    change(book.active)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def painted(drawing, change=lambda sheet: None, **texts):
    """A workbook whose cells are filled as the letters of `FILLS` say, with texts by cell."""

    def paint(sheet):
        for row, letters in enumerate(drawing, start=1):
            for col, letter in enumerate(letters, start=1):
                if letter in FILLS:
                    sheet.cell(row, col).fill = PatternFill("solid", FILLS[letter])
        for name, text in texts.items():
            sheet[name] = text
        change(sheet)

    return workbook([], paint)


def examine(content, *colours, range_=None):
    content = content.encode() if isinstance(content, str) else content
    return map_files.examine(content, map_files.Choices.parse(colours, range_))


def read(content):
    found = map_files.read(content.encode() if isinstance(content, str) else content)
    return found.rows, tuple(map(str, found.points))


def refusal(content):
    with pytest.raises(RefusedError) as caught:
        read(content)
    return caught.value.refused.code, caught.value.refused.params
