"""What the dragon's players and the master can ask of a table."""

from dataclasses import dataclass
from typing import Annotated, Literal

from server.rules.dragon.edits import Traits
from server.rules.dragon.figures import MAX_WARRIORS, Armour, Degrees, Figure
from server.rules.dragon.rolls import FACES
from server.rules.dragon.terms import Ability, Cover, Flight, Kind
from server.rules.limits import Between, Id, Length, Text

# S12: only the master may type in real dice.
RealDice = Annotated[tuple[Annotated[int, Between(1, FACES)], ...], Length(0, MAX_WARRIORS)]
LineNumber = Annotated[int, Between(0, 10**9)]


@dataclass(frozen=True)
class Steer:
    """Sets a dragon's facing or flight. A field that is None stays as it is."""

    dragon: Id
    facing: Degrees | None = None
    flight: Flight | None = None
    type: Literal["steer"] = "steer"


@dataclass(frozen=True)
class Unleash:
    """Uses an ability. It is refused if the table has changed since its envelope's moment."""

    dragon: Id
    facing: Degrees
    flight: Flight
    ability: Ability
    dice: RealDice | None = None
    type: Literal["unleash"] = "unleash"


@dataclass(frozen=True)
class Group:
    """Miniatures that the ability reaches, all alike."""

    count: Annotated[int, Between(1, MAX_WARRIORS)]
    armour: Armour = 0
    cover: Cover = Cover.OPEN
    kind: Kind = Kind.WARRIOR


@dataclass(frozen=True)
class RollFor:
    """Beside real miniatures, where the players measure and the app only rolls."""

    ability: Ability
    groups: Annotated[tuple[Group, ...], Length(1, 20)]
    dice: RealDice | None = None
    type: Literal["roll_for"] = "roll_for"
    line: LineNumber | None = None
    """The line of the history that its author expected it to be, so that two taps roll once."""


@dataclass(frozen=True)
class Put:
    """Adds figures, or replaces those with their ids. A casualty so put is back on the table."""

    figures: Annotated[tuple[Figure, ...], Length(1, MAX_WARRIORS)]
    type: Literal["put"] = "put"


@dataclass(frozen=True)
class Amend:
    """Changes some of a figure's traits. `was` has the same ones, as its author saw them."""

    figure: Id
    was: Traits
    to: Traits
    type: Literal["amend"] = "amend"

    def __post_init__(self) -> None:
        if not self.to.given or self.was.given.keys() != self.to.given.keys():
            raise ValueError("`was` and `to` must name the same traits, and at least one")


@dataclass(frozen=True)
class Restore:
    """Puts a casualty back where he fell."""

    figure: Id
    type: Literal["restore"] = "restore"


@dataclass(frozen=True)
class Remove:
    figure: Id
    type: Literal["remove"] = "remove"


@dataclass(frozen=True)
class OpenTurn:
    """Names the turn, so that two taps or two tablets open one."""

    turn: int
    type: Literal["open_turn"] = "open_turn"


@dataclass(frozen=True)
class TakeBack:
    """Puts the table back to just before the last ability."""

    type: Literal["take_back"] = "take_back"
    line: LineNumber | None = None
    """That ability's line of the history."""
    reason: Text = ""


Ruling = Put | Amend | Restore | Remove | OpenTurn | TakeBack
Command = Steer | Unleash | RollFor | Ruling
