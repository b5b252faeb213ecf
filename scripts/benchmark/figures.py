"""What the parts share: their progress, and a quiet client."""

import gc
import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from statistics import median

from scripts.benchmark.host import Host
from scripts.benchmark.wires import Loop

# Before each timed message, so that the server has finished with the last.
PAUSE_SECONDS = 0.01


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[math.ceil(0.99 * len(samples)) - 1]


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def report(name: str, seconds: Sequence[float]) -> None:
    middle, high, worst = (1000 * pick(seconds) for pick in (median, p99, max))
    say(f"{name:34}median {middle:6.2f}  p99 {high:6.2f}  worst {worst:6.2f} ms  n={len(seconds)}")


@contextmanager
def listening(host: Host) -> Iterator[Loop]:
    """The client's own collector is off, or its pauses would count as the server's."""
    gc.disable()
    try:
        with closing(Loop(host.port)) as loop:
            yield loop
    finally:
        gc.enable()
