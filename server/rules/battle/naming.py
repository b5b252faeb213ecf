"""What a war calls the things in its battles, and how it shows its sides (W11)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from server.rules.battle.terms import Kind, Side
from server.rules.limits import Length

Colour = Literal["red", "blue", "green", "gold", "purple", "orange", "teal", "grey"]
Shape = Literal["shield", "disc"]


@dataclass(frozen=True)
class Banner:
    colour: Colour
    shape: Shape


@dataclass(frozen=True)
class Naming:
    banners: Mapping[Side, Banner]
    generals: Mapping[str, str]
    """By seat, for those that the master has named."""
    kinds: Annotated[Mapping[Kind, str], Length(0, len(Kind))]
    """For those that the master has named."""
