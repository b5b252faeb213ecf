"""Where a warrior who flees the roar ends (D4)."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from server.rules.dragon.barriers import CLEARANCE, Barriers
from server.rules.dragon.figures import TOLERANCE, Point, Wall
from server.rules.dragon.ways import Ways


class Ground:
    """The walls and edges of one table, which all who flee one roar run among."""

    def __init__(self, walls: Sequence[Wall], size: Point | None) -> None:
        """The table reaches from (0, 0) to `size`. With no size it has no edge."""
        self._barriers = Barriers(walls)
        self._size = size

    def route(self, start: Point, away: complex, steps: float) -> tuple[Point, ...]:
        """His turning points and his end. `away` is a direction, of length one."""
        here = complex(*start)
        goal = here + away * min([steps, *self._steps_to_edges(start, away)])
        way = self._way(here, goal, away)
        run, length = _follow(here, way, steps)
        # Left on a wall, he could leave it on the wrong side at the next roar.
        if self._barriers.touch(self._barriers.locate(run[-1])):
            run, _ = _follow(here, way, max(0, length - CLEARANCE))
        return tuple(map(self._nearest_on_table, run))

    def _way(self, here: complex, goal: complex, away: complex) -> list[complex]:
        """To the goal or, if that is walled off, to the farthest wall of his line that is not."""
        locate = self._barriers.locate
        start = locate(here)
        crossings = self._barriers.crossings(start, locate(goal))
        if not crossings:
            return [goal]
        first_wall = crossings[0]
        beyond = (at for at in (goal, *reversed(crossings)) if abs(at - first_wall) > TOLERANCE)
        return self._ways.to_first_of(start, map(locate, beyond), away) or [first_wall]

    @cached_property
    def _ways(self) -> Ways:
        return Ways(self._barriers, lambda at: self._nearest_on_table(at) == (at.real, at.imag))

    def _steps_to_edges(self, start: Point, away: complex) -> Iterator[float]:
        if self._size:
            for value, pace, limit in zip(start, (away.real, away.imag), self._size, strict=True):
                if abs(pace) > TOLERANCE:
                    yield ((limit if pace > 0 else 0) - value) / pace

    def _nearest_on_table(self, point: complex) -> Point:
        if not self._size:
            return point.real, point.imag
        width, height = self._size
        return min(max(0.0, point.real), width), min(max(0.0, point.imag), height)


def _follow(here: complex, way: Sequence[complex], steps: float) -> tuple[list[complex], float]:
    """The part of the way that he has enough steps for, and its length."""
    run: list[complex] = []
    length = 0.0
    for point in way:
        leg = abs(point - here)
        if length + leg > steps + TOLERANCE:
            return [*run, here + (point - here) * (steps - length) / leg], steps
        run.append(point)
        here, length = point, length + leg
    return run, length
