"""Makes full garbage collections rare, since each stops every game for as long as it takes."""

import gc

FULL_EVERY_MS = 10 * 60_000
_NEVER = 2**31 - 1


class Collector:
    """Games' states have no cycles, so they are freed at once. A full collection finds little."""

    def __init__(self, now_ms: int) -> None:
        # The libraries' objects last as long as the process, so no collection need visit them.
        gc.collect()
        gc.freeze()
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, _NEVER)
        self._collected_ms = now_ms

    def tick(self, now_ms: int) -> None:
        if abs(now_ms - self._collected_ms) >= FULL_EVERY_MS:
            self._collected_ms = now_ms
            gc.collect()
