"""A viewer's numbered log, brought up to date without reading the whole history again."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, islice, takewhile
from operator import is_
from typing import TypeVar

Logged = TypeVar("Logged")
Entry = TypeVar("Entry")


def reread(
    log: Sequence[Logged],
    known: Sequence[Logged],
    seen: Mapping[int, Entry],
    read: Callable[[Sequence[Logged]], Iterable[Entry]],
) -> Mapping[int, Entry]:
    """`dict(enumerate(read(log)))`, given that `seen` is the same of `known`.

    `read` must treat each logged item independently of the others.
    """
    if log is known:
        return seen
    shared = sum(takewhile(bool, map(is_, log, known)))
    kept = len(seen) - len(list(read(known[shared:])))
    return dict(enumerate(chain(islice(seen.values(), kept), read(log[shared:]))))
