"""Cells of a square grid, named as in a spreadsheet."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

_NAME = re.compile(r"([a-z]{1,2})([1-9][0-9]{0,2})")


class Cell(NamedTuple):
    """Counted from zero at the top left. Cells sort in reading order."""

    row: int
    col: int

    @classmethod
    def parse(cls, name: str) -> "Cell":
        """
        >>> Cell.parse("c2")
        Cell(row=1, col=2)
        """
        match = _NAME.fullmatch(name.lower())
        if match is None:
            raise ValueError(f"{name!r} is not a cell such as 'a1'")
        col = 0
        for letter in match[1]:
            col = col * len(ascii_lowercase) + ascii_lowercase.index(letter) + 1
        return cls(int(match[2]) - 1, col - 1)

    def __str__(self) -> str:
        first, last = divmod(self.col, len(ascii_lowercase))
        prefix = ascii_lowercase[first - 1] if first else ""
        return f"{prefix}{ascii_lowercase[last]}{self.row + 1}"

    def distance(self, other: "Cell") -> int:
        """In cells, a diagonal being one."""
        return max(abs(self.row - other.row), abs(self.col - other.col))

    def straight_line(self, other: "Cell") -> int:
        """The Euclidean distance, squared so that ties are exact."""
        return (self.row - other.row) ** 2 + (self.col - other.col) ** 2

    def neighbours(self) -> Iterator["Cell"]:
        """All eight, whether or not a map has them."""
        for row in (self.row - 1, self.row, self.row + 1):
            for col in (self.col - 1, self.col, self.col + 1):
                if (row, col) != self:
                    yield Cell(row, col)

    def line_to(self, other: "Cell") -> Iterator["Cell"]:
        """The cells whose inside the line between two centres crosses, without its ends."""
        rise, run = other.row - self.row, other.col - self.col
        for row in range(min(self.row, other.row), max(self.row, other.row) + 1):
            for col in range(min(self.col, other.col), max(self.col, other.col) + 1):
                # Equality is a line that only touches a corner.
                offset = abs((row - self.row) * run - (col - self.col) * rise)
                if 2 * offset < abs(rise) + abs(run) and (row, col) not in (self, other):
                    yield Cell(row, col)

    def corners_to(self, other: "Cell") -> Iterator[tuple["Cell", "Cell"]]:
        """At each corner that the line runs through, the two cells that it passes between.

        >>> [tuple(map(str, pair)) for pair in Cell(0, 0).corners_to(Cell(1, 3))]
        [('b2', 'c1')]
        """
        rise, run = other.row - self.row, other.col - self.col
        length = self.distance(other)
        for halves in range(1, 2 * length, 2):
            # In half cells, a corner is at an odd distance both ways.
            if rise * halves % (2 * length) == run * halves % (2 * length) == length:
                top = self.row + rise * halves // (2 * length)
                left = self.col + run * halves // (2 * length)
                falls = rise * run > 0
                yield Cell(top + 1, left + (not falls)), Cell(top, left + falls)
