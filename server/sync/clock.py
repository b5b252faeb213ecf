"""The hub's time, and whether the machine has slept or had its clock set (S7)."""

from collections.abc import Callable

# The hub reads the time at every tick, so a longer idle gap is no ordinary wait.
ASLEEP_AFTER_MS = 5_000


class Clock:
    def __init__(self, wall_ms: Callable[[], int]) -> None:
        self.worked_ms: Callable[[], int] = lambda: 0
        """Runs only while this program works, so that its work is not taken for sleep."""
        self.has_jumped = False
        """Between the last two readings."""
        self.was_set_back = False
        """Since the first reading."""
        self._wall_ms = wall_ms
        self._last = wall_ms(), 0

    def read(self) -> int:
        now_ms, worked_ms = self._wall_ms(), self.worked_ms()
        gap_ms, busy_ms = now_ms - self._last[0], worked_ms - self._last[1]
        self.has_jumped = gap_ms < -ASLEEP_AFTER_MS or gap_ms - busy_ms > ASLEEP_AFTER_MS
        self.was_set_back |= gap_ms < -ASLEEP_AFTER_MS
        self._last = now_ms, worked_ms
        return now_ms
