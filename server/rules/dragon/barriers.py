"""Walls as things that nobody runs through. Points are complex numbers.

A set of walls is an integer with one bit for each, so that one `&` asks about them all.
"""

import math
from bisect import bisect
from cmath import phase
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from operator import xor

from server.rules.dragon.figures import TOLERANCE, Wall

# How wide a warrior passes a wall's end, and how far short of a wall he stops.
CLEARANCE = 1e-3
# Each wall is this much longer at both ends. Two that meet then cross, and leave no crack.
_OVERLAP = CLEARANCE / 10


@dataclass(frozen=True, slots=True)
class Spot:
    """A point, and the walls on whose left and right it lies. On a wall's line it is on neither."""

    at: complex
    left: int
    right: int


@dataclass(frozen=True, slots=True)
class Barrier:
    bit: int
    start: complex
    end: complex
    along: complex
    """Of length one."""

    def spans(self, point: complex) -> bool:
        """Whether a point of the wall's line is on the wall."""
        return 0 <= ((point - self.start) / self.along).real <= abs(self.end - self.start)


class Barriers:
    def __init__(self, walls: Iterable[Wall]) -> None:
        self.all: list[Barrier] = []
        for wall in walls:
            start, end = complex(*wall.start), complex(*wall.end)
            if (length := abs(end - start)) > TOLERANCE:
                along = (end - start) / length
                more = along * _OVERLAP
                self.all.append(Barrier(1 << len(self.all), start - more, end + more, along))

    def locate(self, point: complex) -> Spot:
        left = right = 0
        for wall in self.all:
            aside = ((point - wall.start) / wall.along).imag
            if aside > TOLERANCE:
                left |= wall.bit
            elif aside < -TOLERANCE:
                right |= wall.bit
        return Spot(point, left, right)

    def touch(self, spot: Spot) -> bool:
        beside = spot.left | spot.right
        return any(wall.spans(spot.at) for wall in self.all if not wall.bit & beside)

    def crossings(self, start: Spot, end: Spot) -> list[complex]:
        """Where the straight line goes through walls, nearest first."""
        between = start.left & end.right | start.right & end.left
        line = end.at - start.at
        points = []
        for wall in self.all:
            if wall.bit & between:
                share = ((wall.start - start.at) / wall.along).imag / (line / wall.along).imag
                if wall.spans(point := start.at + line * share):
                    points.append(point)
        return sorted(points, key=lambda point: abs(point - start.at))


class Lookout:
    """A spot from which many lines are tried. It knows the walls that lie in each direction."""

    def __init__(self, spot: Spot, barriers: Barriers) -> None:
        self.spot = spot
        ends: list[tuple[float, int]] = []
        at_first = 0
        for wall in barriers.all:
            one, other = phase(wall.start - spot.at), phase(wall.end - spot.at)
            ends += (one, wall.bit), (other, wall.bit)
            if abs(one - other) > math.pi:
                at_first |= wall.bit
        ends.sort()
        # Sweeping from −180° to 180°, a wall comes into sight at one end and leaves at the other.
        self._angles = [angle for angle, _ in ends]
        self._walls = list(accumulate((bit for _, bit in ends), xor, initial=at_first))

    def sees(self, other: Spot) -> bool:
        here = self.spot
        that_way = self._walls[bisect(self._angles, phase(other.at - here.at))]
        return not that_way & (here.left & other.right | here.right & other.left)
