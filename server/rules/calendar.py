"""When a battle may start (B1, B2, W9)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from server.rules.face import Refusal
from server.rules.faults import FaultError
from server.rules.limits import Between, Length

MINUTE_MS = 60_000
_DAY = 24 * 60

Minutes = Annotated[int, Between(0, 7 * 24 * 60)]
# Up to the year 2100, so that every calendar can show it.
Instant = Annotated[int, Between(0, 4_102_444_800_000)]
_MinuteOfDay = Annotated[int, Between(0, _DAY - 1)]


@dataclass(frozen=True)
class QuietHours:
    """Every day, in minutes after midnight in the war's time zone. They may span midnight."""

    from_minute: _MinuteOfDay
    to_minute: _MinuteOfDay
    """The first minute at which a battle may start again."""

    def __post_init__(self) -> None:
        if self.from_minute == self.to_minute:
            raise FaultError("to_minute", "Must differ from from_minute", "other")

    def reopens_ms(self, at_ms: int, offset_at: Callable[[int], int]) -> int:
        """`at_ms` itself, unless it is in the quiet hours."""
        offset_ms = offset_at(at_ms)
        minute = (at_ms + offset_ms) // MINUTE_MS
        if (minute - self.from_minute) % _DAY >= (self.to_minute - self.from_minute) % _DAY:
            return at_ms
        end_ms = (minute + (self.to_minute - minute) % _DAY) * MINUTE_MS - offset_ms
        # The clocks may change before then. If they skip the very end, it stays where it was.
        moved_ms = end_ms + offset_ms - offset_at(end_ms)
        return moved_ms if offset_at(moved_ms) == offset_at(end_ms) else end_ms


@dataclass(frozen=True)
class Period:
    from_ms: Instant
    to_ms: Instant
    """The first moment at which a battle may start again."""
    name: Annotated[str, Length(0, 60)] = ""

    def __post_init__(self) -> None:
        if self.to_ms <= self.from_ms:
            raise FaultError("to_ms", "Must be after from_ms", "other")


@dataclass(frozen=True)
class Closures:
    """When no battle may start (W9)."""

    quiet: QuietHours | None = None
    periods: Annotated[tuple[Period, ...], Length(0, 20)] = ()
    ends_ms: Instant | None = None
    """The game's end. A battle must start before it."""


@dataclass(frozen=True)
class Calendar:
    notice_minutes: int
    gap_minutes: int
    taken_ms: Sequence[int]
    """When the other battles start."""
    closures: Closures = field(default_factory=Closures)
    offset_at: Callable[[int], int] = lambda at_ms: 0
    """How many milliseconds the local clock is ahead of UTC at an instant."""

    def objection(self, starts_ms: int, now_ms: int) -> Refusal[Any] | None:
        notice_ends_ms = now_ms + self.notice_minutes * MINUTE_MS
        earliest_ms = max(starts_ms, notice_ends_ms)
        if earliest_ms != starts_ms or self._past_obstacles(starts_ms) != starts_ms:
            earliest_ms = self._first_free_minute(earliest_ms)
        ends_ms = self.closures.ends_ms
        if ends_ms is not None and earliest_ms >= ends_ms:
            return Refusal("after_the_end", {"ends_ms": ends_ms})
        if earliest_ms == starts_ms:
            return None
        if starts_ms < notice_ends_ms:
            return Refusal("too_soon", {"earliest_ms": earliest_ms, "minutes": self.notice_minutes})
        if self._past_periods(starts_ms) != starts_ms:
            return Refusal("closed_period", {"earliest_ms": earliest_ms})
        if self._past_quiet_hours(starts_ms) != starts_ms:
            return Refusal("quiet_hours", {"earliest_ms": earliest_ms})
        return Refusal("too_close", {"earliest_ms": earliest_ms, "minutes": self.gap_minutes})

    def _first_free_minute(self, wanted_ms: int) -> int:
        """People choose whole minutes. Passing one obstacle, or rounding up, may meet another."""
        while (
            next_ms := self._past_obstacles(-(-wanted_ms // MINUTE_MS) * MINUTE_MS)
        ) != wanted_ms:
            wanted_ms = next_ms
        return wanted_ms

    def _past_obstacles(self, wanted_ms: int) -> int:
        return self._past_quiet_hours(self._past_periods(self._past_battles(wanted_ms)))

    def _past_battles(self, wanted_ms: int) -> int:
        gap_ms = self.gap_minutes * MINUTE_MS
        for taken_ms in sorted(self.taken_ms):
            if abs(wanted_ms - taken_ms) < gap_ms:
                wanted_ms = taken_ms + gap_ms
        return wanted_ms

    def _past_periods(self, wanted_ms: int) -> int:
        ends = (one.to_ms for one in self.closures.periods if one.from_ms <= wanted_ms < one.to_ms)
        return max(ends, default=wanted_ms)

    def _past_quiet_hours(self, wanted_ms: int) -> int:
        quiet = self.closures.quiet
        return quiet.reopens_ms(wanted_ms, self.offset_at) if quiet else wanted_ms
