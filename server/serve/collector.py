"""Keeps garbage collections short, since each stops every game for as long as it takes."""

import gc

EVERY_MS = 1_000
WHOLE_EVERY_MS = 10 * 60_000
# Each adds some 5 ms to a collection of the whole heap.
FEW_GAMES = 5
_NEVER = 2**31 - 1


class Collector:
    """Collects often, and freezes what survives, so that no collection visits it again.

    A frozen object is still freed with its last reference, and neither a game nor a socket is part
    of a cycle. Any other frozen cycle waits until the heap is small enough to be visited whole.
    """

    def __init__(self, now_ms: int) -> None:
        gc.collect()
        gc.freeze()
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, _NEVER)
        self._collected_ms = self._whole_ms = now_ms

    def tick(self, now_ms: int, games: int) -> None:
        """`games` are those in memory."""
        if abs(now_ms - self._collected_ms) < EVERY_MS:
            return
        self._collected_ms = now_ms
        if games <= FEW_GAMES and abs(now_ms - self._whole_ms) >= WHOLE_EVERY_MS:
            self._whole_ms = now_ms
            gc.unfreeze()
        gc.collect()
        gc.freeze()
