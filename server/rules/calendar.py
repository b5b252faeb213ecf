"""When a battle may start (B1, B2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from server.rules.face import Refusal
from server.rules.faults import FaultError
from server.rules.limits import Between, Length

MINUTE_MS = 60_000

Minutes = Annotated[int, Between(0, 7 * 24 * 60)]
# Up to the year 2100, so that every calendar can show it.
Instant = Annotated[int, Between(0, 4_102_444_800_000)]
_MinuteOfDay = Annotated[int, Between(0, 24 * 60 - 1)]


@dataclass(frozen=True)
class QuietHours:
    """Every day, in minutes after midnight in the war's time zone. They may span midnight."""

    from_minute: _MinuteOfDay
    to_minute: _MinuteOfDay
    """The first minute at which a battle may start again."""

    def __post_init__(self) -> None:
        if self.from_minute == self.to_minute:
            raise FaultError("to_minute", "Must differ from from_minute", "other")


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

    def objection(self, starts_ms: int, now_ms: int) -> Refusal[Any] | None:
        notice_ends_ms = now_ms + self.notice_minutes * MINUTE_MS
        earliest_ms = self._first_free_ms(max(starts_ms, notice_ends_ms))
        if earliest_ms == starts_ms:
            return None
        # People choose whole minutes, and rounding up may bring the next battle too near.
        while (whole_ms := -(-earliest_ms // MINUTE_MS) * MINUTE_MS) != earliest_ms:
            earliest_ms = self._first_free_ms(whole_ms)
        if starts_ms < notice_ends_ms:
            return Refusal("too_soon", {"earliest_ms": earliest_ms, "minutes": self.notice_minutes})
        return Refusal("too_close", {"earliest_ms": earliest_ms, "minutes": self.gap_minutes})

    def _first_free_ms(self, wanted_ms: int) -> int:
        gap_ms = self.gap_minutes * MINUTE_MS
        for taken_ms in sorted(self.taken_ms):
            if abs(wanted_ms - taken_ms) < gap_ms:
                wanted_ms = taken_ms + gap_ms
        return wanted_ms
