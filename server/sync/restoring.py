"""Takes in a copy of a war: from a tablet, from a file, or on a spare server (S10, S16, S17)."""

import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Literal

from server import shapes
from server.rules.face import Standing
from server.sync import handover, journal, mending, set_aside
from server.sync.histories import History, Summary
from server.sync.hub import Hub
from server.sync.journal import Entry, Page, Record, RefereeChanged, Restored
from server.sync.messages import RefusedError
from server.sync.queued import Outcome
from server.sync.reading import PAGES_A_TURN, Reading

Keep = Literal["copy", "server"]


@dataclass(frozen=True)
class Question:
    """The parameters of `histories_differ`."""

    name: str
    copy: Summary
    server: Summary
    choices: int
    """How many the master has made in this war. An answer counts only with the present number."""
    set_aside: bool
    """The copy has given way to the server's history already, so he is not to be asked again."""


@dataclass(frozen=True)
class Answer:
    keep: Keep
    choices: int


@dataclass(frozen=True)
class Difference:
    """S18: an event that the server's rules and the seed do not give. It stands all the same."""

    game: str
    standing: Standing | None
    """Of the game, just before the event."""
    at_ms: int
    path: str | None = None
    """Where in the event. None if it could not have happened at all."""
    recorded: str | None = None
    expected: str | None = None


@dataclass(frozen=True)
class Restoration:
    war: str
    name: str
    added: int
    """Pages that the server lacked, and took in. With none, its journal was not rewritten."""
    queued: Outcome | None = None
    """What became of the file's queue, if it had one."""
    set_aside: bool = False
    """The server's history stands, and the copy's is kept as a file."""
    differences: Sequence[Difference] = ()
    mended: bool = False
    """The server's pages were damaged, and the copy has mended them."""
    lacking_pictures: Sequence[str] | None = None
    """The hashes of those that the copy names, and that neither it nor the server has."""


Auditor = Callable[[History, int], Sequence[Difference]]
"""Checks the pages after a position."""


def restore(
    hub: Hub,
    pages: Sequence[Page],
    *,
    replace: bool = False,
    answer: Answer | None = None,
    audit: Auditor = lambda history, after: (),
) -> Restoration:
    """Raises `RefusedError` and takes in nothing, if the copy is unsound or the master must choose.

    `replace` lets the copy stand whatever he has chosen before.
    """
    copy = hub.aside(partial(History.of_copy, hub.systems, pages))
    war, name = copy.founded.war, copy.founded.name
    with hub.alone(f"restoring/{war}"):
        with hub.turn():
            mended = mending.mend(hub, war, pages, may_lose=replace)
        reading = Reading(hub, war)
        before = hub.aside(partial(_own_history, hub, reading.read_ahead(), copy))
        with _staged(hub, copy) as staged, hub.turn():
            own = reading.finish()
            shared = _shared(own, pages)
            added = len(pages) - shared
            if added and shared < len(own):
                ours = before if before and before.pages == own else _own_history(hub, own, copy)
                assert ours
                if _Fork(hub, ours, copy, shared).settle(replace, answer) == "server":
                    return Restoration(war, name, added=0, set_aside=True)
            if added:
                _take_in(hub, copy, added, stored=shared if own else staged)
    if added:
        hub.prepare(root := next(iter(copy.games)))
        with hub.turn():
            hub.open(root)
    # The answer that told of any differences may have been lost, so a repeat tells of them again.
    new = added or _added_before(own[len(pages) :])
    differences = hub.aside(partial(audit, copy, len(pages) - new)) if new else ()
    return Restoration(war, name, added, differences=differences, mended=mended)


def _shared(own: Sequence[Page], copy: Sequence[Page]) -> int:
    """How many first pages the two have in common."""
    return sum(takewhile(bool, map(operator.eq, own, copy)))


def _own_history(hub: Hub, own: Sequence[Page], copy: History) -> History | None:
    """None unless it has parted from the copy's. Both are summed up, since that is slow."""
    shared = _shared(own, copy.pages)
    if shared in (len(own), len(copy.pages)):
        return None
    history = History(hub.systems, own, copy.outline[:shared])
    history.summary(shared)
    copy.summary(shared)
    return history


@contextmanager
def _staged(hub: Hub, copy: History) -> Iterator[int]:
    """Stores most of a war that is new here, a part in each turn. Yields how many pages."""
    war, count = copy.founded.war, 0
    try:
        while len(copy.pages) - count > PAGES_A_TURN:
            part = slice(count, count + PAGES_A_TURN)
            with hub.turn():
                if hub.storage.war(war):
                    break
                hub.storage.stage(war, copy.pages[part], copy.outline[part])
            count = part.stop
            hub.give_way()
        yield count
    except RefusedError:
        # Most likely the disk is full, and the other games need the room.
        with suppress(RefusedError), hub.turn():
            if count and not hub.storage.war(war):
                hub.storage.rewrite(war, [])
        raise


class _Fork:
    """Two histories of a war, each with pages that the other lacks."""

    def __init__(self, hub: Hub, own: History, copy: History, shared: int) -> None:
        self._hub = hub
        self._own = own
        self._copy = copy
        self._shared = shared
        self._war = own.founded.war
        self._branches = set_aside.branches(hub.storage, self._war)

    @property
    def _rejected(self) -> list[set_aside.Branch]:
        return [branch for branch in self._branches if branch.summary]

    def settle(self, replace: bool, answer: Answer | None) -> Keep:
        """Sets one of them aside, and says which is to stand. Raises `histories_differ`."""
        # An answer to an older question must not undo what he has chosen since.
        chosen = answer.keep if answer and answer.choices == len(self._rejected) else None
        if replace or chosen == "copy":
            self._set_aside(self._own, as_file=True)
            return "copy"
        if chosen == "server" or self._is_rejected_but_for_plans():
            self._reject_copy()
        if chosen == "server":
            return "server"
        if self._is_set_aside() or self._needs_choice():
            raise RefusedError("histories_differ", **vars(self._question()))
        self._set_aside(self._own, as_file=False)
        return "copy"

    def _needs_choice(self) -> bool:
        holder = handover.holder(self._hub, self._war)
        # A device that the copy knows nothing of may be announcing results at this moment.
        is_held = holder is not None and holder not in self._copy.devices(self._shared)
        is_chosen = self._reach(self._rejected) > self._shared
        return is_held or is_chosen or bool(self._own.summary(self._shared).announced)

    def _is_set_aside(self) -> bool:
        return self._reach(self._branches) == len(self._copy.pages)

    def _is_rejected_but_for_plans(self) -> bool:
        """He has chosen against it, and nothing that it has added since announces anything."""
        reach = self._reach(self._rejected)
        return self._shared < reach < len(self._copy.pages) and not self._copy.announced(reach)

    def _reach(self, branches: Sequence[set_aside.Branch]) -> int:
        return max((branch.reach(self._copy.pages) for branch in branches), default=0)

    def _reject_copy(self) -> None:
        hub, war = self._hub, self._war
        # The device is about to drop its copy, so the war must not be left with it.
        if handover.holder(hub, war) in self._copy.devices(self._shared):
            hub.change_referee(war, RefereeChanged(hub.referee, overrules=True))
        self._set_aside(self._copy, as_file=True)

    def _set_aside(self, history: History, *, as_file: bool) -> None:
        hub, summary = self._hub, history.summary(self._shared) if as_file else None
        set_aside.add(hub.storage, self._war, history.pages, self._shared, hub.now_ms, summary)
        self._branches = set_aside.branches(hub.storage, self._war)

    def _question(self) -> Question:
        return Question(
            name=self._own.founded.name,
            copy=self._copy.summary(self._shared),
            server=self._own.summary(self._shared),
            choices=len(self._rejected),
            set_aside=self._is_set_aside(),
        )


def _take_in(hub: Hub, copy: History, added: int, stored: int) -> None:
    pages, last = list(copy.pages), copy.outline[-1].record
    notes: list[Record] = [Restored(added)]
    if isinstance(last, RefereeChanged) and last.device != hub.referee:
        # S13: the copy ends by giving the war away, so it is away from this server too.
        notes = []
    elif handover.refereeing(pages).device != hub.referee:
        notes.append(RefereeChanged(hub.referee))
    entries = [Entry(hub.now_ms, note) for note in notes]
    for entry in entries:
        pages.append(journal.page_after(pages[-1].mark, shapes.to_json(entry)))
    hub.storage.rewrite(copy.founded.war, pages, [*copy.outline, *entries], stored)
    # A war that was handed back has lost nothing, unless a phone says otherwise.
    hub.reload(copy.founded.war, rewound=not isinstance(last, RefereeChanged))


def _added_before(following: Sequence[Page]) -> int:
    """How many pages a copy added when it was taken in, if the page after it says so."""
    record = following[0].read().record if following else None
    return record.added if isinstance(record, Restored) else 0
