"""How long work is done without stopping other games."""

from collections.abc import Callable
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class Aside(Protocol):
    """Runs long work on data that nothing changes, and lets other turns pass meanwhile.

    Neither the work nor its caller may be inside a turn, and the work must not use the storage.
    """

    def __call__(self, work: Callable[[], Result], /) -> Result: ...
