"""The part of the view that tells what happened (B27, S9, S11)."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from server.rules.battle import effects, events
from server.rules.battle.orders import Cast, Duel, Fly, Melee, Move, Order, Reason, Shoot, Status
from server.rules.battle.terms import Decider, Side, side_of
from server.rules.cells import Cell


@dataclass(frozen=True)
class Went:
    piece: str
    start: Cell
    to: Cell
    type: Literal["went"] = "went"


@dataclass(frozen=True)
class Lost:
    """The arithmetic is left out where it would name a hidden author."""

    piece: str
    at: Cell
    dead: int
    men_left: int
    force: int | None = None
    guard: int | None = None
    force_from: effects.Strength | None = None
    guard_from: effects.Strength | None = None
    type: Literal["lost"] = "lost"


@dataclass(frozen=True)
class Put:
    piece: str
    at: Cell | None
    men: int
    type: Literal["put"] = "put"


Sight = (
    Went
    | Lost
    | Put
    | effects.Enchanted
    | effects.Smoked
    | effects.Revealed
    | effects.Fell
    | effects.Recounted
    | effects.Lifted
    | effects.Reshaped
    | effects.Flew
    | effects.Rolled
)


@dataclass(frozen=True)
class Line:
    """One order. Its own side reads all of it; others read `piece` and `do` if it was open."""

    sights: tuple[Sight, ...]
    piece: str | None = None
    do: str | None = None
    order: Order | None = None
    status: Status | None = None
    reason: Reason | None = None


@dataclass(frozen=True)
class Report:
    half_turn: int
    lines: tuple[Line, ...]
    type: Literal["report"] = "report"


@dataclass(frozen=True)
class Ruled:
    on: Literal["duel", "amendment"]
    sights: tuple[Sight, ...]
    reason: str = ""
    only_for: Side | None = None
    by: Decider | None = None
    """What chose a duel's loser."""
    type: Literal["ruled"] = "ruled"


Entry = (
    Report
    | Ruled
    | events.TakenBack
    | events.HiddenJudged
    | events.Answered
    | events.TimeGiven
    | events.ResultSet
    | events.ComputerSeated
)


def log_for(log: Iterable[events.Logged], sides: Collection[Side]) -> Iterator[Entry]:
    told = (None, *sides)
    for entry in log:
        match entry:
            case events.HalfTurnClosed():
                line = _own_line if side_of(entry.half_turn) in sides else _enemy_line
                yield Report(entry.half_turn, tuple(filter(None, map(line, entry.deeds))))
            case events.TakenBack() | events.ComputerSeated():
                yield entry
            case events.HiddenJudged() | events.Answered() if side_of(entry.half_turn) in sides:
                yield entry
            case events.DuelSettled():
                yield Ruled("duel", _sights(entry.effects), by=entry.by)
            case events.Amended() if entry.only_for in told:
                yield _amendment(entry, sides)
            case events.TimeGiven() | events.ResultSet() if entry.only_for in told:
                yield entry


def _amendment(entry: events.Amended, sides: Collection[Side]) -> Ruled:
    seen = entry.effects if entry.side in sides else filter(_is_public, entry.effects)
    return Ruled("amendment", _sights(seen), entry.reason, entry.only_for)


def _own_line(deed: effects.Deed) -> Line:
    order = deed.order
    return Line(_sights(deed.effects), order.piece, order.do, order, deed.status, deed.reason)


def _enemy_line(deed: effects.Deed) -> Line | None:
    order = deed.order
    # A failure could reveal a hidden cell. If Defend were shown, its absence would be a clue.
    is_open = not order.hidden and deed.status is not Status.FAILED
    sights = _sights(filter(_is_public, deed.effects), arithmetic=is_open)
    if is_open and isinstance(order, Move | Melee | Shoot | Cast | Duel | Fly):
        return Line(sights, order.piece, order.do)
    felt = tuple(sight for sight in sights if not (isinstance(sight, Lost) and sight.dead == 0))
    return Line(felt) if felt else None


def _is_public(effect: effects.Effect) -> bool:
    match effect:
        case effects.Moved() | effects.Enchanted() | effects.Lifted():
            return not effect.secret
        case effects.Placed():
            return not effect.piece.is_hidden
        case effects.Struck() | effects.Smoked() | effects.Revealed() | effects.Fell():
            return True
        case effects.Recounted() | effects.Reshaped() | effects.Flew() | effects.Rolled():
            return True


def _sights(seen: Iterable[effects.Effect], *, arithmetic: bool = True) -> tuple[Sight, ...]:
    def sight(effect: effects.Effect) -> Sight:
        match effect:
            case effects.Moved():
                return Went(effect.piece, effect.start, effect.to)
            case effects.Struck():
                working = (effect.force, effect.guard, effect.force_from, effect.guard_from)
                shown = working if arithmetic else (None, None, None, None)
                return Lost(effect.piece, effect.at, effect.dead, effect.men_left, *shown)
            case effects.Placed(piece=piece):
                return Put(piece.id, piece.at, piece.men)
        return effect

    return tuple(map(sight, seen))
