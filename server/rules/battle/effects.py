"""What orders did. These are outcomes: applying one consults no rule and no table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from server.rules.battle.flier import Flier, Throw
from server.rules.battle.orders import Defend, Fly, Order, Reason, Request, Status
from server.rules.battle.position import Guise, Piece, Position
from server.rules.battle.terms import Decider, Fate, Spell, Terrain, side_of
from server.rules.cells import Cell


@dataclass(frozen=True)
class Moved:
    piece: str
    start: Cell
    to: Cell
    riders: tuple[str, ...]
    wades_in: int | None
    """The half-turn in which it cannot move, because it has entered water."""
    secret: bool = False
    shadows: tuple[str, ...] = ()
    """Hidden commanders who are elsewhere, but whom the enemy sees move with it."""
    type: Literal["moved"] = "moved"


@dataclass(frozen=True)
class Strength:
    """How a force or a guard was calculated: men × factor + bonus. A flat guard has no men."""

    men: int | None
    factor: int
    bonus: int = 0

    @property
    def total(self) -> int:
        return (1 if self.men is None else self.men) * self.factor + self.bonus


@dataclass(frozen=True)
class Struck:
    piece: str
    at: Cell
    force: int
    guard: int
    dead: int
    men_left: int
    guard_left: int | None
    force_from: Strength
    guard_from: Strength | None
    """None for what earlier attacks had left of a shared guard."""
    type: Literal["struck"] = "struck"


@dataclass(frozen=True)
class Enchanted:
    piece: str
    spell: Spell
    until: int
    secret: bool = False
    type: Literal["enchanted"] = "enchanted"


@dataclass(frozen=True)
class Smoked:
    cell: Cell
    until: int
    type: Literal["smoked"] = "smoked"


@dataclass(frozen=True)
class Revealed:
    piece: str
    at: Cell
    type: Literal["revealed"] = "revealed"


@dataclass(frozen=True)
class Fell:
    """A commander is killed or captured."""

    piece: str
    fate: Fate
    by: Decider = "coin"
    type: Literal["fell"] = "fell"


@dataclass(frozen=True)
class Placed:
    """The master put a piece on the map as it is given here."""

    piece: Piece
    type: Literal["placed"] = "placed"


@dataclass(frozen=True)
class Recounted:
    """The master or the flier changed a regiment's men."""

    piece: str
    was: int
    men: int
    type: Literal["recounted"] = "recounted"


@dataclass(frozen=True)
class Lifted:
    """The master took a spell off a regiment."""

    piece: str
    spell: Spell
    secret: bool = False
    type: Literal["lifted"] = "lifted"


@dataclass(frozen=True)
class Reshaped:
    """The master changed a cell's terrain."""

    cell: Cell
    terrain: Terrain
    type: Literal["reshaped"] = "reshaped"


@dataclass(frozen=True)
class Flew:
    """The flier is now as given here. With none, the master has sent it away."""

    flier: Flier | None
    start: Cell | None
    ability: str | None = None
    type: Literal["flew"] = "flew"


@dataclass(frozen=True)
class Rolled:
    """The flier's dice for a regiment. Their losses and moves are effects of their own."""

    piece: str
    throws: tuple[Throw, ...]
    type: Literal["rolled"] = "rolled"
    real_dice: bool | None = None


Touch = Struck | Enchanted | Revealed | Fell | Recounted | Lifted
Effect = Touch | Moved | Smoked | Placed | Reshaped | Flew | Rolled


@dataclass(frozen=True)
class Deed:
    """An order that ran, and what came of it."""

    seat: str
    order: Order
    status: Status
    reason: Reason | None = None
    effects: tuple[Effect, ...] = ()


def apply(position: Position, effects: Iterable[Effect]) -> Position:
    return reduce(_apply, effects, position)


def apply_deed(position: Position, deed: Deed) -> Position:
    position = apply(position, deed.effects)
    if deed.status is Status.FAILED or isinstance(deed.order, Defend | Fly):
        return position
    piece = position.pieces[deed.order.piece]
    unseen = deed.order.hidden or isinstance(deed.order, Request)
    guise = replace(piece.guise, defending=unseen)
    return position.with_pieces(replace(piece, defending=False, guise=guise))


def next_half_turn(position: Position) -> Position:
    """Spells run out, guards recover, and the side whose turn comes is defending again."""
    now = position.half_turn + 1

    def refreshed(piece: Piece) -> Piece:
        its_turn = piece.side is side_of(now)
        fresh = replace(
            piece,
            spells={spell: last for spell, last in piece.spells.items() if last >= now},
            wading=tuple(half_turn for half_turn in piece.wading if half_turn >= now),
            defending=piece.defending or its_turn,
            guard_left=None,
            guise=Guise(
                piece.guise.at,
                {spell: last for spell, last in piece.guise.spells.items() if last >= now},
                piece.guise.defending or its_turn,
                tuple(half_turn for half_turn in piece.guise.wading if half_turn >= now),
            ),
        )
        # Every past position is kept, so unchanged objects are reused to save memory.
        return piece if fresh == piece else fresh

    return replace(
        position.with_pieces(*map(refreshed, position.pieces.values())),
        half_turn=now,
        smoke={cell: last for cell, last in position.smoke.items() if last >= now},
    )


def _apply(position: Position, effect: Effect) -> Position:
    match effect:
        case Smoked():
            return replace(position, smoke={**position.smoke, effect.cell: effect.until})
        case Reshaped():
            return replace(position, terrain={**position.terrain, effect.cell: effect.terrain})
        case Flew():
            return replace(position, flier=effect.flier)
        case Rolled():
            return position
        case Placed():
            return position.with_pieces(effect.piece)
        case Moved():
            return position.with_pieces(
                *(_moved(position.pieces[id_], effect) for id_ in (effect.piece, *effect.riders)),
                *(_seems_moved(position.pieces[id_], effect) for id_ in effect.shadows),
            )
        case _:
            return position.with_pieces(_touched(position.pieces[effect.piece], effect))


def _moved(piece: Piece, move: Moved) -> Piece:
    left_behind = replace(piece.guise, at=piece.seen_at, wading=piece.seen_wading)
    guise = left_behind if move.secret else piece.guise
    return replace(piece, at=move.to, wading=_waded(piece.wading, move), guise=guise)


def _seems_moved(piece: Piece, move: Moved) -> Piece:
    guise = replace(piece.guise, at=move.to, wading=_waded(piece.guise.wading, move))
    return replace(piece, guise=guise)


def _waded(wading: tuple[int, ...], move: Moved) -> tuple[int, ...]:
    return (*wading, move.wades_in) if move.wades_in else wading


def _touched(piece: Piece, effect: Touch) -> Piece:
    match effect:
        case Struck(men_left=0) | Recounted(men=0):
            return replace(piece.off_the_map(), men=0)
        case Struck():
            return replace(piece, men=effect.men_left, guard_left=effect.guard_left)
        case Recounted():
            return replace(piece, men=effect.men)
        case Lifted():
            return _lifted(piece, effect)
        case Enchanted():
            cast = {effect.spell: effect.until}
            known = piece.guise.spells if effect.secret else {**piece.guise.spells, **cast}
            guise = replace(piece.guise, spells=known)
            return replace(piece, spells={**piece.spells, **cast}, guise=guise)
        case Revealed():
            return replace(piece, guise=replace(piece.guise, at=None))
        case Fell():
            return replace(piece.off_the_map(), fate=effect.fate)


def _lifted(piece: Piece, lifted: Lifted) -> Piece:
    def without(spells: Mapping[Spell, int]) -> dict[Spell, int]:
        return {spell: last for spell, last in spells.items() if spell is not lifted.spell}

    known = piece.guise.spells if lifted.secret else without(piece.guise.spells)
    return replace(piece, spells=without(piece.spells), guise=replace(piece.guise, spells=known))
