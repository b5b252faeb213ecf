"""What stands on a drawn table. Distances are in steps; 0° is +x and 90° is +y."""

from dataclasses import dataclass
from typing import Annotated, Literal

from server.rules.dragon.terms import Cover, Flight, Kind
from server.rules.limits import Between, Id, Length

MAX_WARRIORS = 500
MAX_WALLS = 100
MAX_DRAGONS = 8
MAX_STEPS = 10_000

# What counts as exactly on a limit, so that turning the table changes nothing by rounding.
TOLERANCE = 1e-9

Point = Annotated[tuple[Annotated[float, Between(-MAX_STEPS, MAX_STEPS)], ...], Length(2, 2)]
Degrees = Annotated[float, Between(-3600, 3600)]
Armour = Annotated[int, Between(0, 99)]
Manoeuvre = Annotated[float, Between(0, 99)]


@dataclass(frozen=True)
class Dragon:
    id: Id
    side: Id
    at: Point
    """Its head."""
    facing: Degrees = 0
    flight: Flight = Flight.GROUND
    type: Literal["dragon"] = "dragon"


@dataclass(frozen=True)
class Wall:
    id: Id
    start: Point
    end: Point
    kind: Literal["solid", "holed"] = "solid"
    type: Literal["wall"] = "wall"


@dataclass(frozen=True)
class Warrior:
    id: Id
    side: Id
    at: Point
    kind: Kind = Kind.WARRIOR
    armour: Armour = 0
    manoeuvre: Manoeuvre = 0
    cover: Cover | None = None
    """Set by the master, in place of the cover that is computed from the walls (D11)."""
    type: Literal["warrior"] = "warrior"


Figure = Dragon | Wall | Warrior
