"""Reads a long journal over many turns, so that other games go on between them."""

from server.sync.hub import Hub
from server.sync.journal import Page

PAGES_A_TURN = 500


class Reading:
    """A war's pages from a position on. It is begun before a turn, and finished inside it."""

    def __init__(self, hub: Hub, war: str, first: int = 1) -> None:
        self._hub = hub
        self.war = war
        self._first = first
        self._pages: list[Page] = []

    def read_ahead(self) -> list[Page]:
        """The pages as they were a moment ago."""
        while True:
            with self._hub.turn():
                if self._read(PAGES_A_TURN) < PAGES_A_TURN:
                    return list(self._pages)
            self._hub.give_way()

    def finish(self) -> list[Page]:
        """The pages as they are in this turn."""
        self._read(None)
        return list(self._pages)

    def _read(self, most: int | None) -> int:
        """Returns how many pages the storage gave."""
        storage, known = self._hub.storage, self._pages
        if known:
            more = storage.pages(self.war, known[-1].position, most)
            # A page's hash covers all before it, so one page shows whether they were rewritten.
            if more[:1] == known[-1:]:
                known += more[1:]
                return len(more)
        self._pages = storage.pages(self.war, self._first, most)
        return len(self._pages)
