"""The shortest way round walls: straight lines between the corners of their ends."""

import heapq
import math
from cmath import phase
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations

from server.rules.dragon.barriers import CLEARANCE, Barriers, Lookout, Spot
from server.rules.dragon.figures import TOLERANCE

Legs = dict[int, float]
"""Distances, by the number of the corner at the other end."""


@dataclass(frozen=True, slots=True)
class _Corner:
    """A wall is passed as if it were a thin box. This is one of the box's four corners."""

    at: complex
    outward: complex
    """The diagonal that leads away from the box, of length one."""
    lookout: Lookout
    legs: Legs = field(default_factory=dict)

    def is_grazed_by(self, line: complex) -> bool:
        """No shortest way turns at a corner on a line that points into its box."""
        turned = line / self.outward
        return abs(turned.real) <= abs(turned.imag) + CLEARANCE / 100


class Ways:
    """Built once for a table, and then asked for each warrior."""

    def __init__(self, barriers: Barriers, is_on_table: Callable[[complex], bool]) -> None:
        self._corners: list[_Corner] = []
        for wall in barriers.all:
            for end, beyond in ((wall.start, -wall.along), (wall.end, wall.along)):
                for diagonal in (beyond * (1 + 1j), beyond * (1 - 1j)):
                    spot = barriers.locate(end + diagonal * CLEARANCE)
                    if is_on_table(spot.at) and not barriers.touch(spot):
                        outward = diagonal / abs(diagonal)
                        self._corners.append(_Corner(spot.at, outward, Lookout(spot, barriers)))
        self._join_corners()
        self._regions = self._find_regions()

    def to_first_of(
        self, start: Spot, goals: Iterable[Spot], heading: complex
    ) -> list[complex] | None:
        """The turning points and the end of the way round to the first goal that has one."""
        first_legs = self._legs(start, range(len(self._corners)))
        within_reach = [n for region in self._regions if region & first_legs.keys() for n in region]
        for goal in goals:
            if last_legs := self._legs(goal, within_reach):
                left = self._distances_left(start.at, first_legs, last_legs)
                return [*self._turns(start.at, first_legs, last_legs, left, heading), goal.at]
        return None

    def _join_corners(self) -> None:
        for (m, one), (n, other) in combinations(enumerate(self._corners), 2):
            line = other.at - one.at
            is_taut = one.is_grazed_by(line) and other.is_grazed_by(line)
            if is_taut and abs(line) > CLEARANCE / 100 and one.lookout.sees(other.lookout.spot):
                one.legs[n] = other.legs[m] = abs(line)

    def _find_regions(self) -> list[set[int]]:
        """The sets of corners that lead to each other, so that no search is made in vain."""
        regions = []
        unvisited = set(range(len(self._corners)))
        while unvisited:
            region = [unvisited.pop()]
            for n in region:
                found = unvisited & self._corners[n].legs.keys()
                unvisited -= found
                region.extend(found)
            regions.append(set(region))
        return regions

    def _legs(self, spot: Spot, numbers: Iterable[int]) -> Legs:
        corners = self._corners
        return {n: abs(corners[n].at - spot.at) for n in numbers if corners[n].lookout.sees(spot)}

    def _distances_left(self, start: complex, first_legs: Legs, last_legs: Legs) -> Legs:
        """A* from the goal back, until it has met every corner of every shortest way."""
        at_least = [abs(corner.at - start) for corner in self._corners]
        found = [last_legs.get(n, math.inf) for n in range(len(self._corners))]
        queue = sorted((leg + at_least[n], n) for n, leg in last_legs.items())
        left: Legs = {}
        shortest = math.inf
        while queue and queue[0][0] <= shortest + TOLERANCE:
            whole, n = heapq.heappop(queue)
            if n in left:
                continue
            left[n] = so_far = found[n]
            if n in first_legs:
                shortest = min(shortest, whole)
            for m, leg in self._corners[n].legs.items():
                if so_far + leg < found[m]:
                    found[m] = so_far + leg
                    heapq.heappush(queue, (found[m] + at_least[m], m))
        return left

    def _turns(
        self, here: complex, legs: Legs, last_legs: Legs, left: Legs, heading: complex
    ) -> list[complex]:
        turns = []
        while True:
            n = self._choose(here, {m: legs[m] + left[m] for m in legs.keys() & left}, heading)
            here, legs = self._corners[n].at, self._corners[n].legs
            turns.append(here)
            if last_legs.get(n, math.inf) <= left[n] + TOLERANCE:
                return turns

    def _choose(self, here: complex, lengths: Mapping[int, float], heading: complex) -> int:
        """Equal ways are told apart by his own heading, which turns with the table."""
        shortest = min(lengths.values())
        equal = (n for n, length in lengths.items() if length <= shortest + TOLERANCE)
        return min(equal, key=lambda n: phase((self._corners[n].at - here) / heading))
