"""Where a warrior who flees the roar ends (D4)."""

from collections.abc import Sequence

from server.rules.dragon.figures import Point, Wall


class Ground:
    """The walls and edges of one table, which all who flee one roar run among."""

    def __init__(self, walls: Sequence[Wall], size: Point | None) -> None:
        """The table reaches from (0, 0) to `size`. With no size it has no edge."""
        self._walls = walls
        self._size = size

    def route(self, start: Point, away: complex, steps: float) -> tuple[Point, ...]:
        """His turning points and his end. `away` is a direction, of length one."""
        end = complex(*start) + away * steps
        return ((end.real, end.imag),)
