"""The orders a piece can be given (B9), and what can become of one."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum, auto
from typing import Literal

from server.rules.battle.flier import Facing, Flier
from server.rules.battle.terms import Spell
from server.rules.cells import Cell
from server.rules.limits import Id, Text


@dataclass(frozen=True)
class _Order:
    piece: Id
    _: KW_ONLY
    hidden: bool = False


@dataclass(frozen=True)
class Move(_Order):
    to: Cell
    do: Literal["move"] = "move"


@dataclass(frozen=True)
class Melee(_Order):
    target: Id
    do: Literal["melee"] = "melee"


@dataclass(frozen=True)
class Shoot(_Order):
    target: Id
    do: Literal["shoot"] = "shoot"


@dataclass(frozen=True)
class Cast(_Order):
    """Smoke is aimed at `cell`, every other spell at `target`."""

    spell: Spell
    target: Id | None = None
    cell: Cell | None = None
    do: Literal["cast"] = "cast"


@dataclass(frozen=True)
class Defend(_Order):
    do: Literal["defend"] = "defend"


@dataclass(frozen=True)
class Duel(_Order):
    target: Id
    do: Literal["duel"] = "duel"


@dataclass(frozen=True)
class Request(_Order):
    text: Text
    do: Literal["request"] = "request"


@dataclass(frozen=True)
class Fly(_Order):
    """The flier's only order. It stays where it is if `to` is its own cell."""

    to: Cell
    facing: Facing
    ability: Literal["roar", "fire"] | None = None
    do: Literal["fly"] = "fly"

    def __post_init__(self) -> None:
        if self.piece != Flier.id or self.hidden:
            raise ValueError(f"only {Flier.id!r} flies, and never hidden")


Order = Move | Melee | Shoot | Cast | Defend | Duel | Request | Fly


def target_of(order: Order) -> str | None:
    """The piece that an order names."""
    if isinstance(order, Cast):
        return None if order.spell is Spell.SMOKE else order.target
    return order.target if isinstance(order, Melee | Shoot | Duel) else None


class Status(StrEnum):
    DONE = auto()
    STOPPED_SHORT = auto()
    REFERRED = auto()
    FAILED = auto()


class Reason(StrEnum):
    """Why an order failed. Where several apply, the first here is given."""

    NOT_YOUR_PIECE = auto()
    GONE = auto()
    OVERRIDDEN = auto()
    ALREADY_ACTED = auto()
    VETOED = auto()
    TOO_MANY_HIDDEN = auto()
    WRONG_KIND = auto()
    BAD_TARGET = auto()
    BLIND = auto()
    SILENCED = auto()
    ROOTED = auto()
    WADING = auto()
    TERRAIN_BARRED = auto()
    BLOCKED = auto()
    OUT_OF_RANGE = auto()
    TARGET_IN_HOUSE = auto()
    TARGET_ON_MOUNTAIN = auto()
    NO_LINE = auto()
    PROTECTED = auto()
    NO_USES_LEFT = auto()
