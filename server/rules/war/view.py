"""What each viewer may see of a war. Its only secrets are rulings meant for one side."""

from collections.abc import Mapping
from dataclasses import dataclass

from server.rules.face import MASTER, Moment
from server.rules.war.events import Founded, Logged
from server.rules.war.state import Engagement, War
from server.rules.war.terms import Party


@dataclass(frozen=True)
class View:
    setup: Founded
    moment: Moment
    phones: list[str]
    owners: Mapping[str, Party]
    battles: Mapping[int, Engagement]
    log: Mapping[int, Logged]


def view(war: War, role: str) -> View:
    readable = (None, *Party) if role == MASTER else (None, war.party_of(role))
    log = (entry for entry in war.log if entry.word is None or entry.word.only_for in readable)
    return View(
        setup=war.setup,
        moment=war.moment,
        phones=sorted(war.phones),
        owners={front: war.owner(front) for front in war.setup.fronts},
        battles=war.battles,
        log=dict(enumerate(log)),
    )
