"""The pieces on the map, and all other state that taking a half-turn back restores."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from server.rules.battle.flier import Flier
from server.rules.battle.roster import Boost
from server.rules.battle.terms import MUSTER, Bonus, Fate, Kind, Side, Spell, Terrain
from server.rules.cells import Cell


@dataclass(frozen=True)
class Guise:
    """What the enemy knows of a piece, where a hidden order can make it differ from the truth."""

    at: Cell | None = None
    """Where the enemy still sees a hidden piece. None for one in plain sight."""
    spells: Mapping[Spell, int] = field(default_factory=dict)
    defending: bool = True
    wading: tuple[int, ...] = ()
    """A hidden piece's `wading`, as the enemy sees it."""


@dataclass(frozen=True)
class Piece:
    id: str
    side: Side
    kind: Kind
    at: Cell | None
    """None once it is destroyed, killed or captured."""
    men: int = 0
    bonus: Bonus | None = None
    seat: str | None = None
    """The only seat that a commander obeys."""
    fate: Fate | None = None
    spells: Mapping[Spell, int] = field(default_factory=dict)
    """The last half-turn of each spell on it."""
    wading: tuple[int, ...] = ()
    """The half-turns in which it cannot move."""
    defending: bool = True
    guard_left: int | None = None
    """What earlier attacks in this half-turn have left of its guard (B19)."""
    guise: Guise = field(default_factory=Guise)
    name: str | None = None
    boost: Boost | None = None

    @property
    def is_regiment(self) -> bool:
        return self.kind is not Kind.COMMANDER

    @property
    def is_hidden(self) -> bool:
        return self.guise.at is not None

    @property
    def cell(self) -> Cell:
        """Where a piece that is still on the map stands."""
        assert self.at is not None
        return self.at

    @property
    def seen_at(self) -> Cell | None:
        return self.guise.at or self.at

    @property
    def seen_wading(self) -> tuple[int, ...]:
        return self.guise.wading if self.is_hidden else self.wading

    def off_the_map(self) -> "Piece":
        return replace(self, at=None, spells={}, wading=(), guise=Guise())


@dataclass(frozen=True)
class Hold:
    """A side's hold on the strategic points (B30)."""

    held: bool = False
    count: int = 0


@dataclass(frozen=True)
class Result:
    winner: Side | None
    by: Literal["destruction", "points", "time", "surrender", "no_show", "cancelled", "ruling"]
    round: int


@dataclass(frozen=True)
class Position:
    half_turn: int = MUSTER
    pieces: Mapping[str, Piece] = field(default_factory=dict)
    smoke: Mapping[Cell, int] = field(default_factory=dict)
    """The last half-turn of each cell's smoke."""
    holds: Mapping[Side, Hold] = field(default_factory=lambda: dict.fromkeys(Side, Hold()))
    result: Result | None = None
    terrain: Mapping[Cell, Terrain] = field(default_factory=dict)
    """The cells that the master has changed (B33)."""
    flier: Flier | None = None

    def standing(self) -> Iterator[Piece]:
        return (piece for piece in self.pieces.values() if piece.at is not None)

    def regiments(self) -> Iterator[Piece]:
        return (piece for piece in self.standing() if piece.is_regiment)

    def regiment_at(self, cell: Cell | None) -> Piece | None:
        return next((piece for piece in self.regiments() if piece.at == cell), None)

    def escort_of(self, commander: Piece) -> Piece | None:
        """B24: the friendly regiment in a commander's cell."""
        regiment = self.regiment_at(commander.at)
        return regiment if regiment and regiment.side is commander.side else None

    def riders_of(self, piece: Piece) -> tuple[Piece, ...]:
        """B24: the commanders who go where this piece goes."""
        if not piece.is_regiment:
            return ()
        return tuple(
            other
            for other in self.standing()
            if not other.is_regiment and other.side is piece.side and other.at == piece.at
        )

    def shadows_of(self, piece: Piece) -> tuple[Piece, ...]:
        """B28: the hidden commanders who have left a regiment but are still seen with it."""
        if not piece.is_regiment or piece.is_hidden:
            return ()
        return tuple(
            other
            for other in self.standing()
            if not other.is_regiment and other.side is piece.side and other.guise.at == piece.at
        )

    def with_pieces(self, *pieces: Piece) -> "Position":
        return replace(self, pieces={**self.pieces, **{piece.id: piece for piece in pieces}})
