"""What a war's log stores. These shapes are a stored format: add to them, never change them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.terms import Fate
from server.rules.events import SeatTaken
from server.rules.face import Announcement
from server.rules.war.terms import Party


@dataclass(frozen=True)
class Front:
    name: str
    map: Map
    owner: Party
    """At the start of the war."""


@dataclass(frozen=True)
class Founded:
    """The first event: all that is frozen into the war."""

    name: str
    time_zone: str
    """Only for showing times. They are kept as instants, which a clock change does not move."""
    names: Mapping[Party, str]
    seats: Mapping[Party, tuple[str, ...]]
    fronts: Mapping[str, Front]
    rulebook: Rulebook
    notice_minutes: int
    gap_minutes: int
    type: Literal["founded"] = "founded"


@dataclass(frozen=True)
class Word:
    """The master's ruling that caused an event."""

    reason: str
    only_for: Party | None


@dataclass(frozen=True, kw_only=True)
class _Happening:
    at_ms: int
    word: Word | None = None


@dataclass(frozen=True)
class Declared(_Happening):
    battle: int
    front: str
    initiator: Party
    starts_ms: int
    type: Literal["declared"] = "declared"


@dataclass(frozen=True)
class Rescheduled(_Happening):
    battle: int
    starts_ms: int
    type: Literal["rescheduled"] = "rescheduled"


@dataclass(frozen=True)
class CalledOff(_Happening):
    battle: int
    type: Literal["called_off"] = "called_off"


@dataclass(frozen=True)
class BattleOpened(_Happening):
    battle: int
    type: Literal["battle_opened"] = "battle_opened"


@dataclass(frozen=True)
class Ending:
    winner: Party | None
    by: str


@dataclass(frozen=True)
class Dispatch:
    """What the war knows of a battle that has opened."""

    ending: Ending | None = None
    fallen: Mapping[str, Fate] = field(default_factory=dict)
    """Commanders, by seat."""


@dataclass(frozen=True)
class Heard(_Happening):
    """Replaces the battle's last dispatch, so that no result can count twice."""

    battle: int
    dispatch: Dispatch
    type: Literal["heard"] = "heard"


@dataclass(frozen=True)
class HandedOver(_Happening):
    front: str
    owner: Party
    type: Literal["handed_over"] = "handed_over"


@dataclass(frozen=True)
class Released(_Happening):
    battle: int
    seat: str
    type: Literal["released"] = "released"


@dataclass(frozen=True)
class DeclarationRefused:
    role: str
    """Who sent it."""
    front: str
    initiator: Party
    starts_ms: int
    code: str
    at_ms: int
    type: Literal["declaration_refused"] = "declaration_refused"


@dataclass(frozen=True)
class SeatVacated:
    role: str
    keeps_plans: bool
    at_ms: int
    type: Literal["seat_vacated"] = "seat_vacated"


# These change nothing but the log, where only the master and the side of their `role` read them.
Note = DeclarationRefused | SeatVacated
Logged = Declared | Rescheduled | CalledOff | BattleOpened | Heard | HandedOver | Released
Event = Founded | SeatTaken | Logged | Note


def announces(event: Event) -> tuple[Announcement, ...]:
    match event:
        case Founded() | SeatTaken() | SeatVacated() | DeclarationRefused():
            return ()
        case BattleOpened() | Heard():
            # These follow from the time and from the battle's own pages, under any referee.
            return ()
    return ("ruling",) if event.word else ("order",)


def settles(event: Event) -> int | None:
    return event.battle if isinstance(event, Heard) and event.dispatch.ending else None
