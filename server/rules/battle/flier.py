"""A flier, such as the dragon: it is no regiment, blocks nothing and cannot be hurt.

The battle keeps its place and runs its order in turn. What the order does is another system's rule.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from server.rules.battle.terms import Side
from server.rules.cells import Cell
from server.rules.limits import Between

# North is the top of the map.
Facing = Literal["e", "se", "s", "sw", "w", "nw", "n", "ne"]
Uses = Annotated[int, Between(0, 99)]


@dataclass(frozen=True)
class Flier:
    id: ClassVar[str] = "flier"
    seat: ClassVar[None] = None
    """Like a regiment, it obeys both seats of its side."""

    side: Side
    at: Cell
    facing: Facing
    uses: Uses
    """How many more times it may use an ability."""


@dataclass(frozen=True)
class Throw:
    """All of a regiment's dice that showed one face."""

    die: int
    count: int
    less_for_armour: int
    less_for_cover: int
    fate: str
