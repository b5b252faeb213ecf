"""Reads all the stored data at start-up, so that damage is found before the game and not in it."""

from collections.abc import Sequence

from server.store import SqliteStorage
from server.sync.journal import Page, Played
from server.sync.storage import WarDamagedError
from server.tablet.memory import MemoryStorage

_END_OF_PLAYED = f'"type":"{Played.type}"}}}}'


def check(storage: SqliteStorage) -> None:
    """Raises `DatabaseDamagedError`. Afterwards `storage.damaged` has every damaged war."""
    storage.require_intact()
    for war in storage.war_ids():
        try:
            pages = storage.pages(war)
        except WarDamagedError:
            if war in storage.practices():
                storage.rewrite(war, [])  # Nobody keeps a copy of one.
            continue
        if not pages:
            storage.damaged[war] = 1
        elif not _is_indexed(storage, war, pages):
            storage.rewrite(war, pages)


def _is_indexed(storage: SqliteStorage, war: str, pages: Sequence[Page]) -> bool:
    """Whether its codes, games and devices are those that its pages give."""
    derived = MemoryStorage()
    # Nearly all pages are of play, which gives none of these.
    derived.rewrite(war, [page for page in pages if not page.text.endswith(_END_OF_PLAYED)])
    return derived.war(war) == storage.war(war) and derived.devices(war) == storage.devices(war)
