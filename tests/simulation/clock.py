"""Simulated time. Nothing happens but what was scheduled, and always in the same order."""

import heapq
from itertools import count

SECOND = 1000
_START_MS = 1_800_000_000_000
_PATIENCE_MS = 600 * SECOND


class Clock:
    def __init__(self):
        self.now_ms = _START_MS
        self._agenda = []
        self._ties = count()

    def after(self, delay_ms, action, *args):
        heapq.heappush(self._agenda, (self.now_ms + delay_ms, next(self._ties), action, args))

    def run(self, duration_ms):
        end_ms = self.now_ms + duration_ms
        while self._agenda and self._agenda[0][0] <= end_ms:
            self.now_ms, _, action, args = heapq.heappop(self._agenda)
            action(*args)
        self.now_ms = end_ms

    def run_until(self, has_happened, what):
        give_up_ms = self.now_ms + _PATIENCE_MS
        while not has_happened():
            assert self.now_ms < give_up_ms, f"Waited in vain until {what}"
            self.run(100)


class Timer:
    """Holds one action at a time: setting it again cancels the last."""

    def __init__(self, clock):
        self._clock = clock
        self.pending = None

    def set(self, delay_ms, action):
        def ring():
            if self.pending is ring:
                self.pending = None
                action()

        self.pending = ring
        self._clock.after(delay_ms, ring)

    def clear(self):
        self.pending = None
