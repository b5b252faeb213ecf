"""A battle's history as it stands after every taking back, as one viewer may see it (S11)."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto
from itertools import groupby

from server.rules.battle import BATTLE
from server.rules.battle.events import Event
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT, Side
from server.rules.battle.view import View, view
from server.rules.clock import Stopped
from server.rules.face import MASTER, SPECTATOR, Moment


class Eyes(StrEnum):
    INITIATOR = auto()
    DEFENDER = auto()
    PUBLIC = auto()
    ALL = auto()


def may_look(battle: Battle, role: str, eyes: Eyes) -> bool:
    """Until the end, nobody but the master sees more than he saw at the time."""
    if role == MASTER or battle.position.result:
        return True
    return eyes is _own_eyes(battle, role)


def sealed_eyes(battle: Battle, role: str) -> set[Eyes]:
    """W1: what is left to a seat or a spectator while the war keeps the battle's secrets."""
    return {_own_eyes(battle, role), Eyes.PUBLIC}


def _own_eyes(battle: Battle, role: str) -> Eyes:
    return Eyes(battle.side_of_seat(role) or Eyes.PUBLIC)


def frames(events: Iterable[Event], eyes: Eyes) -> list[View]:
    """One for each change that the viewer saw, so that their number reveals no secret."""
    seen = (_frame(battle, eyes) for battle in _history(events))
    return [frame for frame, _ in groupby(seen)]


def _history(events: Iterable[Event]) -> list[Battle]:
    """The battle after each event that changed its board or its log, from round 1 on."""
    opening, *rest = events
    battle = BATTLE.begin(opening)
    standing: list[Battle] = []
    for event in rest:
        before, battle = battle, BATTLE.evolve(battle, event)
        if battle.half_turn < before.half_turn:
            standing = [past for past in standing if past.half_turn <= battle.half_turn]
        has_changed = (battle.position, battle.log) != (before.position, before.log)
        if has_changed and battle.half_turn > DEPLOYMENT:
            standing.append(battle)
    return standing


def _frame(battle: Battle, eyes: Eyes) -> View:
    """The view at that point, without the fields that only a live battle needs."""
    return replace(
        view(replace(battle, history=()), _role(battle, eyes)),
        moment=Moment(battle.half_turn, takebacks=0),
        clock=Stopped(),
        taken=[],
        phones=[],
        camps={},
        inbox=None,
        public=None,
    )


def _role(battle: Battle, eyes: Eyes) -> str:
    match eyes:
        case Eyes.ALL:
            return MASTER
        case Eyes.PUBLIC:
            return SPECTATOR
        case _:
            return battle.setup.seats[Side(eyes)][0]
