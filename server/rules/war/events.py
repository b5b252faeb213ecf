"""What a war's log stores. These shapes are a stored format: add to them, never change them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from server.rules.battle.maps import Map
from server.rules.battle.naming import Colour
from server.rules.battle.roster import Roster
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.terms import Fate, Kind, Reveal
from server.rules.calendar import Closures
from server.rules.events import SeatTaken
from server.rules.face import MASTER, Announcement
from server.rules.limits import Length
from server.rules.war.changes import Changes
from server.rules.war.grants import Grant
from server.rules.war.reports import Secrets, Seen, Tolls
from server.rules.war.terms import Lasting, Party

COLOURS: dict[Party, Colour] = {Party.RED: "red", Party.BLUE: "blue"}


@dataclass(frozen=True)
class Front:
    name: str
    map: Map
    owner: Party
    """At the start of the war."""


@dataclass(frozen=True)
class Founded:
    """The first event. A view has it with every change that the master has made since."""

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
    reveal: Reveal = "after_battle"
    closures: Closures = field(default_factory=Closures)
    losses_carry_over: bool = False
    recovery_percent: int = 50
    """The share of a regiment's missing men who are back for its next battle."""
    commanders_sit_out: bool = False
    colours: Mapping[Party, Colour] = field(default_factory=COLOURS.copy)
    """Red's shape is always the shield, and blue's the disc."""
    realms: Annotated[Mapping[Party, str], Length(0, len(Party))] = field(default_factory=dict)
    """The sides' homelands, for those that the master has named."""
    generals: Mapping[str, str] = field(default_factory=dict)
    """By seat, for those that the master has named."""
    kinds: Annotated[Mapping[Kind, str], Length(0, len(Kind))] = field(default_factory=dict)
    """For those that the master has named."""


@dataclass(frozen=True)
class Word:
    """The master's ruling that caused an event."""

    reason: str
    only_for: Party | None
    by: str | None = field(default=None, compare=False)
    """The second master who ruled it."""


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


@dataclass(frozen=True)
class RosterChanged(_Happening):
    party: Party
    grant: Grant
    lasts: Lasting
    type: Literal["roster_changed"] = "roster_changed"


@dataclass(frozen=True)
class WarChanged(_Happening):
    to: Changes
    """Only what did change."""
    was: Changes
    """The same fields before."""
    type: Literal["war_changed"] = "war_changed"


@dataclass(frozen=True)
class Unsealed(_Happening):
    battle: int
    type: Literal["unsealed"] = "unsealed"


@dataclass(frozen=True)
class WarEnded(_Happening):
    winner: Party | None
    type: Literal["war_ended"] = "war_ended"


@dataclass(frozen=True)
class WarResumed(_Happening):
    type: Literal["war_resumed"] = "war_resumed"


@dataclass(frozen=True)
class Mustered:
    """The rosters of a battle that is about to open, unless both are the usual one."""

    battle: int
    rosters: Mapping[Party, Roster]
    type: Literal["mustered"] = "mustered"


@dataclass(frozen=True)
class Scouted:
    """Replaces what the war knew of a battle's secrets."""

    battle: int
    secrets: Secrets | None
    type: Literal["scouted"] = "scouted"


@dataclass(frozen=True)
class Tallied:
    """Replaces a battle's losses, so that none can count twice."""

    battle: int
    tolls: Tolls | None
    """None while it is not over, and empty if the armies never took the field."""
    type: Literal["tallied"] = "tallied"


@dataclass(frozen=True)
class Letter:
    """A dispatch between the master and a side (W7)."""

    id: str
    role: str
    """Who wrote it: `master`, or a seat."""
    party: Party | None
    """The side that it is to or from. None if the master wrote to both."""
    text: str
    at_ms: int
    seen: Seen | None = None
    """What a peek showed of the enemy."""
    by: str | None = None
    """The second master who wrote it."""
    type: Literal["letter"] = "letter"


@dataclass(frozen=True)
class Acknowledged:
    role: str
    battles: tuple[int, ...]
    dispatches: tuple[str, ...]
    at_ms: int
    type: Literal["acknowledged"] = "acknowledged"


@dataclass(frozen=True)
class Memo:
    """A note that only masters read (W13)."""

    id: str
    text: str
    at_ms: int
    by: str | None = None
    """The second master who wrote it."""
    replaces: str | None = None
    type: Literal["memo"] = "memo"


# These change nothing but the log, where only the master and the side of their `role` read them.
Note = DeclarationRefused | SeatVacated
Logged = Declared | Rescheduled | CalledOff | BattleOpened | Heard | HandedOver | Released
# The log's rulings that a client of release 0.1 cannot read, and so are in a field of their own.
Decreed = RosterChanged | WarChanged | Unsealed | WarEnded | WarResumed
Learnt = Mustered | Scouted | Tallied
Posted = Letter | Acknowledged | Memo
Event = Founded | SeatTaken | Logged | Note | Decreed | Learnt | Posted


def announces(event: Event) -> tuple[Announcement, ...]:
    match event:
        case Founded() | SeatTaken() | SeatVacated() | DeclarationRefused() | Acknowledged():
            return ()
        case Letter() | Memo():
            return ("ruling",) if isinstance(event, Memo) or event.role == MASTER else ("order",)
        case BattleOpened() | Heard() | Mustered() | Scouted() | Tallied():
            # These follow from the time and from the battle's own pages, under any referee.
            return ()
    return ("ruling",) if event.word else ("order",)


def settles(event: Event) -> int | None:
    return event.battle if isinstance(event, Tallied) and event.tolls is not None else None
