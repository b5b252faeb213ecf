"""What a table's log stores. These shapes are a stored format: add to them, never change them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from server.rules.dragon.commands import Group
from server.rules.dragon.figures import Dragon, Figure, Point
from server.rules.dragon.phase import Outcome
from server.rules.dragon.rolls import Roll
from server.rules.dragon.terms import Ability
from server.rules.events import SeatTaken
from server.rules.face import Announcement


@dataclass(frozen=True)
class Opened:
    name: str
    size: Point | None
    """None beside real miniatures, where nothing is drawn."""
    wounded: bool
    seats: Mapping[str, tuple[str, ...]]
    names: Mapping[str, str]
    type: Literal["opened"] = "opened"


@dataclass(frozen=True)
class Laid:
    figures: tuple[Figure, ...]
    type: Literal["laid"] = "laid"


@dataclass(frozen=True)
class Removed:
    figure: str
    type: Literal["removed"] = "removed"


@dataclass(frozen=True)
class Steered:
    dragon: Dragon
    type: Literal["steered"] = "steered"


@dataclass(frozen=True)
class TurnOpened:
    turn: int
    type: Literal["turn_opened"] = "turn_opened"


@dataclass(frozen=True)
class Unleashed:
    turn: int
    dragon: Dragon
    ability: Ability
    outcomes: tuple[Outcome, ...]
    real_dice: bool
    type: Literal["unleashed"] = "unleashed"
    role: str | None = None


@dataclass(frozen=True)
class GroupRolls:
    group: Group
    rolls: tuple[Roll, ...]
    """None for the immune."""


@dataclass(frozen=True)
class Rolled:
    role: str
    ability: Ability
    groups: tuple[GroupRolls, ...]
    real_dice: bool
    type: Literal["rolled"] = "rolled"


@dataclass(frozen=True)
class TakenBack:
    type: Literal["taken_back"] = "taken_back"
    reason: str = ""


@dataclass(frozen=True)
class SeatVacated:
    seat: str
    type: Literal["seat_vacated"] = "seat_vacated"


Logged = Unleashed | Rolled | TakenBack
Event = Opened | SeatTaken | SeatVacated | Laid | Removed | Steered | TurnOpened | Logged


def announces(event: Event) -> tuple[Announcement, ...]:
    match event:
        case Opened() | SeatTaken() | SeatVacated():
            return ()
        case Laid() | Removed() | Steered():
            return ("order",)
        case TurnOpened():
            return ("turn",)
        case Unleashed() | Rolled():
            return ("dice",)
    return ("ruling",)
