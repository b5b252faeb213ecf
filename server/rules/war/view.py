"""What each viewer may see of a war. Its secrets are lines of the log meant for one side."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field

from server.rules.battle.roster import Roster
from server.rules.face import MASTER, Moment
from server.rules.war.events import Founded, Letter, Logged, Memo, WarEnded
from server.rules.war.reports import Secrets
from server.rules.war.state import Engagement, PlacedDecree, PlacedNote, War
from server.rules.war.terms import Party


@dataclass(frozen=True)
class Forces:
    """A side's strength, as the viewer may know it."""

    fought: int | None
    """The latest battle that has `tolls`, which everyone has seen."""
    roster: Roster | None = None
    """What it would bring to a battle that opened now. Only for itself and the master."""
    lasting: Roster | None = None
    """The same without what was changed for the next battle only."""


@dataclass(frozen=True)
class SeenLetter:
    letter: Letter
    got: Mapping[str, int]
    """When each role acknowledged it. A side sees its own seats and `master`."""


@dataclass(frozen=True)
class View:
    setup: Founded
    moment: Moment
    phones: list[str]
    owners: Mapping[str, Party]
    battles: Mapping[int, Engagement]
    log: Mapping[int, Logged]
    history: Mapping[int, PlacedNote] = field(default_factory=dict)
    """The log's other lines, each placed among this viewer's own entries."""
    decrees: Mapping[int, PlacedDecree] = field(default_factory=dict)
    """The log's lines about rosters, changes, seals and the end, placed like `history`."""
    forces: Mapping[Party, Forces] = field(default_factory=dict)
    dispatches: Mapping[int, SeenLetter] = field(default_factory=dict)
    """The oldest first. A side has its own, and a spectator none."""
    told: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    """By battle and seat: when its latest `revision` was acknowledged. A side sees its own."""
    memos: Mapping[int, Memo] = field(default_factory=dict)
    """For the master."""
    secrets: Mapping[int, Secrets] = field(default_factory=dict)
    """For the master: by battle, what he could sell a peek at."""
    end: WarEnded | None = None


def view(war: War, role: str) -> View:
    readable = (None, *Party) if role == MASTER else (None, war.party_of(role))
    places = [
        place
        for place, entry in enumerate(war.log)
        if entry.word is None or entry.word.only_for in readable
    ]
    notes = (
        PlacedNote(bisect_left(places, one.after), one.note)
        for one in war.notes
        if role == MASTER or _are_allies(war, role, one.note.role)
    )
    return View(
        setup=war.setup,
        moment=war.moment,
        phones=sorted(war.phones),
        owners={front: war.owner(front) for front in war.setup.fronts},
        battles=war.battles,
        log=dict(enumerate(war.log[place] for place in places)),
        history=dict(enumerate(notes)),
        forces=dict.fromkeys(Party, Forces(None, Roster(), Roster())),
    )


def _are_allies(war: War, one: str, other: str) -> bool:
    return any(one in seats and other in seats for seats in war.setup.seats.values())
