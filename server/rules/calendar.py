"""When a battle may start (B1, B2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from server.rules.face import Refusal
from server.rules.limits import Between

MINUTE_MS = 60_000

Minutes = Annotated[int, Between(0, 7 * 24 * 60)]
# Up to the year 2100, so that every calendar can show it.
Instant = Annotated[int, Between(0, 4_102_444_800_000)]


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
