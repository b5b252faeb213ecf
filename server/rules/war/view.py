"""What each viewer may see of a war. Its secrets are lines of the log meant for one side."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field

from server.rules.face import MASTER, Moment
from server.rules.war.events import Founded, Logged
from server.rules.war.state import Engagement, PlacedNote, War
from server.rules.war.terms import Party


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
    )


def _are_allies(war: War, one: str, other: str) -> bool:
    return any(one in seats and other in seats for seats in war.setup.seats.values())
