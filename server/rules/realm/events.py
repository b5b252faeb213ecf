"""What a realm's log stores. These shapes are a stored format: add to them, never change them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from server.rules.events import ClockSet, SeatTaken
from server.rules.face import Announcement
from server.rules.realm.charter import Charter
from server.rules.realm.effects import Effect, Fought
from server.rules.realm.land import Force
from server.rules.realm.orders import AnyOrder
from server.rules.realm.terms import Why

DraftCause = Literal["late", "taken_back", "unfounded", "replaced"]
Via = Literal["link", "courier"]
PassedBy = Literal["start", "order", "clock", "out"]


@dataclass(frozen=True)
class Opened:
    """The first event. A faction's id is its seat."""

    charter: Charter
    fronts: Mapping[str, str]
    """R18: the name of each map that a battle can be fought on, by its id."""
    type: Literal["opened"] = "opened"


@dataclass(frozen=True)
class Given:
    """An order, with the id of the command that gave it."""

    id: str
    faction: str
    round: int
    order: AnyOrder
    by_master: bool = False


@dataclass(frozen=True)
class Held:
    given: Given
    type: Literal["held"] = "held"
    via: Via | None = None


@dataclass(frozen=True)
class Returned:
    """The order will not run, and is kept as a draft."""

    given: Given
    cause: DraftCause
    type: Literal["returned"] = "returned"
    via: Via | None = None
    """How it came, if it was returned as it arrived."""


@dataclass(frozen=True)
class Withdrawn:
    given: Given
    type: Literal["withdrawn"] = "withdrawn"
    by: Literal["faction", "master", "new_phone"] | None = None


@dataclass(frozen=True)
class Admitted:
    """The master has taken a draft, to give it as an order of his own."""

    given: Given
    cause: DraftCause
    type: Literal["admitted"] = "admitted"


@dataclass(frozen=True)
class SeatVacated:
    seat: str
    keeps_plans: bool
    type: Literal["seat_vacated"] = "seat_vacated"


@dataclass(frozen=True)
class AmbushSet:
    faction: str
    district: str
    ambush: bool
    type: Literal["ambush_set"] = "ambush_set"
    by_master: bool | None = None
    ask: bool | None = None


@dataclass(frozen=True)
class AmbushAsked:
    """R14: a march waits at a fortress. After a pause it is asked again, with all its time."""

    number: int
    given: Given
    district: str
    faction: str
    """The fortress's owner."""
    until_ms: int
    type: Literal["ambush_asked"] = "ambush_asked"


@dataclass(frozen=True)
class AmbushAnswered:
    ambush: bool
    party: Force | None = None
    """Who goes, if the owner has picked them."""
    final: bool = True
    """Until an answer is final, the march waits."""
    by_master: bool = False
    type: Literal["ambush_answered"] = "ambush_answered"


@dataclass(frozen=True)
class DiceChosen:
    real: bool
    type: Literal["dice_chosen"] = "dice_chosen"


@dataclass(frozen=True)
class DiceAwaited:
    given: Given
    type: Literal["dice_awaited"] = "dice_awaited"


@dataclass(frozen=True)
class Scheduled:
    """R18: a battle on the macro-map was declared, or given another time."""

    battle: int
    front: str
    starts_ms: int
    district: str
    factions: tuple[str, ...]
    """The attacker, then the defender."""
    type: Literal["scheduled"] = "scheduled"


@dataclass(frozen=True)
class BattleOpened:
    battle: int
    type: Literal["battle_opened"] = "battle_opened"


@dataclass(frozen=True)
class Toll:
    men: int
    lost: int


@dataclass(frozen=True)
class Dispatch:
    """How a battle on the macro-map ended."""

    winner: str | None
    tolls: tuple[Toll, ...]
    """The attacker's, then the defender's."""


@dataclass(frozen=True)
class Heard:
    """Records a battle's latest result. No units are lost until the master confirms it."""

    battle: int
    dispatch: Dispatch | None
    type: Literal["heard"] = "heard"


@dataclass(frozen=True)
class ImpulsePassed:
    by: PassedBy
    effects: tuple[Effect, ...]
    given: Given | None = None
    """The order that ended the impulse before."""
    type: Literal["impulse_passed"] = "impulse_passed"
    skipped: tuple[str, ...] = ()
    """R1: the factions that were not waited for."""


@dataclass(frozen=True)
class Ran:
    given: Given
    effects: tuple[Effect, ...] = ()
    why: Why | None = None
    """Why it failed."""
    real_dice: bool = False
    type: Literal["ran"] = "ran"


@dataclass(frozen=True)
class Decreed:
    what: Literal["amended", "declared", "rescheduled", "called_off", "confirmed"]
    reason: str
    effects: tuple[Effect, ...]
    battle: int | None = None
    type: Literal["decreed"] = "decreed"


@dataclass(frozen=True)
class TakenBack:
    entry: int
    reason: str
    type: Literal["taken_back"] = "taken_back"


Logged = ImpulsePassed | Ran | Decreed | TakenBack
Noted = Held | Returned | Withdrawn | Admitted | SeatVacated
"""The events that are in the history but not the log. They cannot be taken back."""
Later = (
    SeatTaken
    | Noted
    | AmbushSet
    | AmbushAsked
    | AmbushAnswered
    | ClockSet
    | DiceChosen
    | DiceAwaited
    | Scheduled
    | BattleOpened
    | Heard
    | Logged
)
Event = Opened | Later


def announces(event: Event) -> tuple[Announcement, ...]:
    match event:
        case Opened() | SeatTaken() | SeatVacated() | ClockSet() | DiceAwaited():
            return ()
        case Held() | Returned() | Withdrawn() | AmbushSet() | AmbushAsked() | AmbushAnswered():
            return ()
        case BattleOpened() | Heard():
            # These follow from the time and from the battle's own pages, under any referee.
            return ()
        case ImpulsePassed():
            return ("turn",)
        case Ran(effects=effects):
            return (
                ("order", "dice") if any(isinstance(one, Fought) for one in effects) else ("order",)
            )
    return ("ruling",)


def settles(event: Event) -> int | None:
    return event.battle if isinstance(event, Heard) and event.dispatch else None
