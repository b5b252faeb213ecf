"""The histories of a war that gave way to another, kept among the server's facts (S17).

These shapes are a stored format: add to them, never change them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from server import shapes
from server.sync import war_file
from server.sync.histories import Summary
from server.sync.journal import Mark, Page
from server.sync.messages import RefusedError
from server.sync.storage import Storage, War, WarDamagedError

_SHORT_HASH = 16


@dataclass(frozen=True)
class Branch:
    at_ms: int
    end: Mark
    hashes: tuple[str, ...]
    """The start of the hash of each page that the war lost, to know a copy that has them."""
    summary: Summary | None = None
    """Only if the master chose against it, and then it is kept as a file too."""

    def reach(self, pages: Sequence[Page]) -> int:
        """The position of the last of these pages that is on this branch, or 0."""
        hashes = set(self.hashes)
        return max((one.position for one in pages if one.hash[:_SHORT_HASH] in hashes), default=0)


@dataclass(frozen=True)
class KeptHistory:
    """A history that the master chose against, and can get back."""

    id: str
    war: str
    name: str
    at_ms: int
    """When he chose."""
    summary: Summary


def branches(storage: Storage, war: str) -> tuple[Branch, ...]:
    """The oldest first."""
    found: tuple[Branch, ...] = shapes.from_json(
        tuple[Branch, ...], storage.fact(f"set_aside/{war}") or "[]"
    )
    return found


def add(
    storage: Storage,
    war: str,
    pages: Sequence[Page],
    shared: int,
    now_ms: int,
    summary: Summary | None = None,
) -> None:
    """`shared` counts the pages that the war keeps."""
    end = pages[-1].mark
    if summary:
        storage.set_fact(f"history/{end.hash}", war_file.write(pages).decode())
    hashes = tuple(page.hash[:_SHORT_HASH] for page in pages[shared:])
    known = (*branches(storage, war), Branch(now_ms, end, hashes, summary))
    storage.set_fact(f"set_aside/{war}", shapes.to_json(known))


def kept(storage: Storage, wars: Sequence[War]) -> list[KeptHistory]:
    """The latest first. One that stands again, or is part of a later one, is left out."""
    found = []
    for war in wars:
        later: set[str] = set()
        for branch in reversed(branches(storage, war.id)):
            if branch.summary is None:
                continue
            end = branch.end
            if end.hash[:_SHORT_HASH] not in later and not _stands(storage, war.id, end):
                found.append(KeptHistory(end.hash, war.id, war.name, branch.at_ms, branch.summary))
            later.update(branch.hashes)
    return sorted(found, key=lambda one: -one.at_ms)


def file(storage: Storage, id_: str) -> bytes:
    text = storage.fact(f"history/{id_}")
    if text is None:
        raise RefusedError("no_such_game")
    return text.encode()


def _stands(storage: Storage, war: str, end: Mark) -> bool:
    try:
        return [page.mark for page in storage.pages(war, end.position, most=1)] == [end]
    except WarDamagedError:
        return False
