"""What each viewer may see of a war. It is built up from what is allowed (S11)."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field

from server.rules.battle.roster import Roster
from server.rules.face import MASTER, Moment
from server.rules.war import aftermath, post, rosters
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
    decrees = (
        PlacedDecree(bisect_left(places, one.after), one.decree)
        for one in war.decrees
        if one.decree.word is None or one.decree.word.only_for in readable
    )

    def known(times: Mapping[str, int]) -> dict[str, int]:
        """W12: nobody but the master learns when the enemy's phones had a link."""
        return {
            reader: at_ms
            for reader, at_ms in times.items()
            if MASTER in (role, reader) or _are_allies(war, role, reader)
        }

    letters = (
        SeenLetter(one, known(war.got.get(one.id, {}))) for one in post.letters_for(war, role)
    )
    return View(
        setup=war.setup,
        moment=war.moment,
        phones=sorted(war.phones),
        owners=war.owners(),
        battles=war.battles,
        log=dict(enumerate(war.log[place] for place in places)),
        history=dict(enumerate(notes)),
        decrees=dict(enumerate(decrees)),
        forces={party: _forces(war, party, is_own=party in readable) for party in Party},
        dispatches=dict(enumerate(letters)),
        told={number: own for number, times in war.told.items() if (own := known(times))},
        memos=dict(enumerate(war.memos)) if role == MASTER else {},
        secrets=war.secrets if role == MASTER else {},
        end=war.end,
    )


def _forces(war: War, party: Party, *, is_own: bool) -> Forces:
    fought = [None, *(battle.number for battle in aftermath.fought(war))][-1]
    if not is_own:
        return Forces(fought)
    lasting = rosters.roster_of(war, party, "until_changed")
    return Forces(fought, rosters.roster_of(war, party), lasting)


def _are_allies(war: War, one: str, other: str) -> bool:
    return any(one in seats and other in seats for seats in war.setup.seats.values())
