"""Keeps the laptop from going to sleep while it serves."""

from collections.abc import Iterator
from contextlib import contextmanager

_LOOPBACK = ("127.", "::1", "localhost")


@contextmanager
def kept_awake(host: str, wanted: bool | None) -> Iterator[bool]:
    """Gives whether it failed. Unasked it does nothing on loopback, which no phone can reach."""
    if not (wanted or (wanted is None and not host.startswith(_LOOPBACK))):
        yield False
        return
    from wakepy import keep

    with keep.running(on_fail="pass") as mode:
        yield not mode.active
