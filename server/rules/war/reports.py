"""What a war learns of its battles besides their results, and what a peek shows. All stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from server.rules.battle.roster import Roster
from server.rules.battle.terms import Kind
from server.rules.cells import Cell
from server.rules.limits import Id, Length
from server.rules.war.terms import Party


@dataclass(frozen=True)
class Regiment:
    """As it was mustered."""

    kind: Kind
    men: int
    name: str | None = None


@dataclass(frozen=True)
class Toll:
    """What a battle cost one regiment."""

    regiment: Regiment
    left: int
    """Its men at the end."""


Tolls = Mapping[Party, tuple[Toll, ...]]


@dataclass(frozen=True)
class HiddenPiece:
    id: str
    party: Party
    kind: Kind
    at: Cell
    shown_at: Cell
    """Where its enemy still sees it."""
    name: str | None = None
    seat: str | None = None
    """A commander's."""


@dataclass(frozen=True)
class Secrets:
    """What a peek could show of a battle that is being fought."""

    armies: Annotated[Mapping[Party, tuple[Regiment, ...]], Length(0, 2)]
    """Those that are chosen, until they take the field."""
    hidden: tuple[HiddenPiece, ...]


@dataclass(frozen=True)
class AtRoster:
    battle: int | None = None
    """A battle that has opened. With none, what the enemy would bring to the next."""
    at: Literal["roster"] = "roster"


@dataclass(frozen=True)
class AtArmy:
    battle: int
    at: Literal["army"] = "army"


@dataclass(frozen=True)
class AtPiece:
    battle: int
    piece: Id
    at: Literal["piece"] = "piece"


Peek = AtRoster | AtArmy | AtPiece


@dataclass(frozen=True)
class RosterSeen:
    battle: int | None
    roster: Roster
    at: Literal["roster"] = "roster"


@dataclass(frozen=True)
class ArmySeen:
    battle: int
    army: tuple[Regiment, ...]
    at: Literal["army"] = "army"


@dataclass(frozen=True)
class PieceSeen:
    battle: int
    piece: HiddenPiece
    at: Literal["piece"] = "piece"


Seen = RosterSeen | ArmySeen | PieceSeen
