"""Makes the backups while the server runs, and holds up no game for them."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TypeVar

import gevent

from server import backups, folder, library
from server.sync import journal, mending, war_file
from server.sync.hub import Hub
from server.sync.journal import Mark
from server.sync.messages import RefusedError

logger = logging.getLogger(__name__)

EVERY_SECONDS = 120
_PAGES_A_TURN = 100
# Long enough for the sockets to be polled.
_PAUSE_SECONDS = 0.001

_T = TypeVar("_T")


@dataclass
class Place:
    path: str
    at_ms: int | None = None
    """When it last had every sound war."""
    problem: str | None = None

    def attempt(self, work: Callable[[Path], _T]) -> _T | None:
        """In a real thread, since a stick can take seconds over a write."""

        def run() -> _T | None:
            try:
                return work(Path(self.path))
            except OSError as error:
                self.problem = error.strerror
                return None

        done: _T | None = gevent.get_hub().threadpool.apply(run)
        return done


class BackingUp:
    def __init__(self, hub: Hub, data: Path, other_places: Sequence[Path]) -> None:
        self._hub = hub
        self._storage = folder.storage_of(hub)
        self._lock = Lock()
        self._tried: set[tuple[str, int]] = set()
        """The damaged pages that the backups have been searched for."""
        with suppress(OSError):
            (data / backups.OWN_FOLDER).mkdir(mode=0o700)
        paths = dict.fromkeys(
            path.absolute() for path in (data / backups.OWN_FOLDER, *other_places)
        )
        self.places = [Place(str(path)) for path in paths]
        for place in self.places:
            place.attempt(folder.require_writable)

    def run(self) -> None:
        """Until it is killed."""
        while True:
            time.sleep(EVERY_SECONDS)
            try:
                self.back_up()
            except RefusedError:
                pass  # The hub has logged why it cannot use the database.
            except Exception:
                logger.exception("A backup failed")

    def mend(self) -> list[str]:
        """Returns the names of the damaged wars that a backup has mended."""
        untried = set(self._storage.damaged.items()) - self._tried
        names = [name for war, _ in untried for name in self._recover(war)]
        self._tried = set(self._storage.damaged.items())
        return names

    def rewind(self, war: str) -> None:
        """Drops a war's pages from its damage on, unless a backup can mend it after all."""
        if war in self._storage.damaged:
            self._recover(war)
        with self._hub.turn():
            mending.mend(self._hub, war, (), may_lose=True)

    def _recover(self, war: str) -> list[str]:
        return backups.recover(self._hub, [Path(place.path) for place in self.places], war)

    def back_up(self) -> None:
        with self._lock:
            with self._hub.turn():
                began_ms = self._hub.now_ms
                wars = self._storage.war_ids() - self._storage.practices().keys()
            # Drafts, so that nobody is told of a place that is only half tried.
            drafts = [Place(place.path, place.at_ms) for place in self.places]
            for place in drafts:
                place.attempt(folder.require_writable)
            for war in wars:
                self._back_up(war, drafts)
            for before, place in zip(self.places, drafts, strict=True):
                if place.problem is None:
                    place.at_ms = began_ms
                elif before.problem is None:
                    logger.error("Cannot write backups to %s: %s", place.path, place.problem)
            self.places = drafts
            for name in self.mend():
                logger.error("The war %r was damaged on the disk, and a backup mended it", name)

    def _back_up(self, war_id: str, places: Sequence[Place]) -> None:
        with self._hub.turn():
            last = self._storage.last_page(war_id)
        if last is None:
            return
        lacks = partial(backups.lacks, war=war_id, end=last.mark)
        wanting = [place for place in places if place.attempt(lacks)]
        if not wanting or not (content := self._file(war_id, last.mark)):
            return
        with self._hub.turn():
            war, now_ms = self._storage.war(war_id), self._hub.now_ms
        if war is None:
            return
        for place in wanting:
            place.attempt(
                partial(backups.add, war=war, end=last.mark, content=content, now_ms=now_ms)
            )

    def _file(self, war: str, end: Mark) -> bytes | None:
        """None if the war is damaged, or was rewritten meanwhile."""
        parts, named, reached = [], [], Mark()
        while reached.position < end.position:
            most = min(end.position - reached.position, _PAGES_A_TURN)
            try:
                with self._hub.turn():
                    pages = self._storage.pages(war, reached.position + 1, most)
            except RefusedError:
                if war in self._storage.damaged:
                    return None
                raise
            if not pages or pages[0] != journal.page_after(reached, pages[0].text):
                return None
            parts.append(war_file.lines(pages))
            named += war_file.pictures_named(pages)
            reached = pages[-1].mark
            time.sleep(_PAUSE_SECONDS)
        if reached != end:
            return None
        pictures = library.pictures(self._hub, dict.fromkeys(named)).values()
        return self._hub.aside(partial(war_file.assemble, end, b"".join(parts), pictures))
