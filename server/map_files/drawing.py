"""Splits a text grid, whose squares are set side by side or apart by spaces."""

import re
from collections import Counter
from collections.abc import Sequence

from server.map_files import captions, words, zones
from server.map_files.coordinates import are_coordinates
from server.map_files.table import Row, Table
from server.map_files.words import STAR

_WORDS_OR_DATE = re.compile(r"[^\W\d]{3}|\d{4}|^# ")
_ROW_NUMBER = re.compile(r"\d+(?:[.:)](?= ))?")


def is_drawn(line: str) -> bool:
    """Whether it has letters side by side, which no cell of a sheet has."""
    runs = (token.replace(STAR, "") for token in line.split())
    return any(len(run) > 1 and all(map(words.square, run)) for run in runs)


def table(lines: Sequence[str]) -> Table:
    # A star with a space before it is a square of its own, unless that makes the rows unequal.
    readings = [[_split(line) for line in lines]]
    readings.append([_split(line.replace(f" {STAR}", STAR)) for line in lines])
    split = min(readings, key=lambda rows: len(_widths(rows)))
    widths = _widths(split)
    width = max(widths, key=widths.__getitem__, default=0)
    rows = (_row(line, cells, width) for line, cells in zip(lines, split, strict=True))
    return Table([Row(number, cells) for number, cells in enumerate(rows, start=1)], is_drawn=True)


def _widths(rows: Sequence[Sequence[str]]) -> Counter[int]:
    """Counts the widths of the rows that hold only squares, apart from a label."""
    return Counter(
        len(cells) for cells in rows if cells and all(map(words.square, cells[len(cells) > 1 :]))
    )


def _row(line: str, cells: list[str], width: int) -> list[str]:
    """A caption stays whole. Anything else is split, so that a slip is named by its square."""
    if zones.is_note(line):
        return [line]
    fits = len(cells) == width
    if all(map(words.square, cells)):
        return cells if fits or not any(map(words.is_name, cells)) else [line]
    is_header = are_coordinates(cells) or (len(cells) > 2 and are_coordinates(cells[1:]))
    if is_header or not _WORDS_OR_DATE.search(line):
        return cells
    if line.isalpha() and line.istitle():
        return [line]
    is_prose = captions.is_prose(line)
    if fits and (any(map(words.square, cells)) or not is_prose):
        return cells
    if len(line) == width and not is_prose:
        return list(line)
    symbols = sum(not cell.isalpha() and words.square(cell) is not None for cell in cells)
    return cells if " " not in line and 2 * symbols > len(line) else [line]


def _split(line: str) -> list[str]:
    if are_coordinates(tokens := line.split()) and len(tokens) > 1:
        return tokens
    if are_coordinates(line) and len(line) > 1:
        return list(line)
    cells = []
    if number := _ROW_NUMBER.match(line):
        cells.append(number[0])
        tokens = line[number.end() :].split()
    for token in tokens:
        cells += [token] if _is_word(token) else re.findall(r"[^*]\*?|\*", token)
    return cells


def _is_word(token: str) -> bool:
    word = words.word_in(token)
    strange = sum(words.square(char) is None for char in word)
    return words.is_name(token) or word.isdigit() or (word.isalpha() and 3 * strange >= len(word))
