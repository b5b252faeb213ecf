"""Brings a war's journal up to date from a copy, or takes in a war that is new here (S10)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from server import shapes
from server.rules.face import MASTER
from server.sync import journal
from server.sync.hub import Hub
from server.sync.journal import Entry, Page, Record
from server.sync.messages import RefusedError
from server.sync.queued import Outcome
from server.sync.referee import Referee, Systems


@dataclass(frozen=True)
class Restoration:
    war: str
    name: str
    added: int
    """Pages that the server lacked. With none, its journal was not rewritten."""
    queued: Outcome | None = None
    """What became of the file's queue, if it had one."""


def restore(hub: Hub, pages: Sequence[Page], *, replace: bool = False) -> Restoration:
    """Raises `RefusedError` and changes nothing, if the copy is unsound or in conflict.

    A server that went back in time is paused, so what it wrote since is only plans, which their
    phones will send again. Once a master has acted there, the two histories conflict, and only
    `replace` lets the copy win.
    """
    founded = _replay(hub.systems, pages)
    with hub.turn():
        own = hub.storage.pages(founded.war)
        shared = sum(mine == theirs for mine, theirs in zip(own, pages, strict=False))
        if shared < len(pages):
            if not replace and any(_is_masters(page.read().record) for page in own[shared:]):
                raise RefusedError("histories_differ", name=founded.name)
            note = shapes.to_json(Entry(hub.now_ms, journal.Restored()))
            hub.storage.rewrite(founded.war, [*pages, journal.page_after(pages[-1].mark, note)])
            hub.reload(founded.war)
    return Restoration(founded.war, founded.name, len(pages) - shared)


def _is_masters(record: Record) -> bool:
    is_ruling = isinstance(record, journal.Played) and record.role == MASTER
    return is_ruling or isinstance(record, journal.Restored | journal.CodeRenewed)


def _replay(systems: Systems, pages: Sequence[Page]) -> journal.WarFounded:
    """Plays every game through, so that a war which would not open is never stored."""
    games: dict[str, list[Entry]] = defaultdict(list)
    try:
        first, *rest = (page.read() for page in pages)
        founded = first.record
        for entry in rest:
            if isinstance(entry.record, journal.GameOpened | journal.Played):
                games[entry.record.game].append(entry)
        if isinstance(founded, journal.WarFounded) and games:
            for entries in games.values():
                Referee(systems, founded.codes, entries, write=lambda _: None)
            return founded
    except (AssertionError, LookupError, TypeError, ValueError) as error:
        raise RefusedError("file_unplayable", problem=str(error)) from None
    raise RefusedError("file_unknown")
