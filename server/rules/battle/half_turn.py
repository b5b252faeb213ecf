"""Runs one side's orders, each on the board as the last one left it (B9, S3)."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count

from server.rules.battle import commanders, fighting, hiding, magic, movement, victory
from server.rules.battle.board import Board
from server.rules.battle.effects import Deed, Effect, Moved, apply_deed
from server.rules.battle.events import HalfTurnClosed
from server.rules.battle.orders import (
    Cast,
    Defend,
    Duel,
    Fly,
    Melee,
    Move,
    Order,
    Reason,
    Request,
    Shoot,
    Status,
    target_of,
)
from server.rules.battle.position import Piece, Position
from server.rules.battle.terms import side_of
from server.rules.dice import Dice

# Resolves the flier's order, after the battle has checked that the seat may give it.
Sortie = Callable[[Board, Fly, Dice], list[Effect] | Reason]


def grounded(board: Board, order: Fly, dice: Dice) -> Reason:
    """The default `Sortie`, for a battle that was given no rules for a flier."""
    return Reason.WRONG_KIND


def play(
    board: Board,
    orders: Iterable[tuple[str, Order]],
    vetoed: Collection[Order],
    dice: Dice,
    sortie: Sortie = grounded,
) -> HalfTurnClosed:
    """`orders` are in the sequence in which they run, each with the seat that gave it."""
    start = board.position
    deeds: list[Deed] = []
    ordered_by: dict[str, str] = {}
    hidden = count(1)
    for seat, order in orders:
        reason = _disobeyed(board.position, seat, order, ordered_by)
        if reason is not Reason.NOT_YOUR_PIECE:
            ordered_by.setdefault(order.piece, seat)
        if reason or order in vetoed:
            deed = Deed(seat, order, Status.FAILED, reason or Reason.VETOED)
        elif _is_limited(order) and next(hidden) > board.rulebook.settings.hidden_limit:
            deed = Deed(seat, order, Status.FAILED, Reason.TOO_MANY_HIDDEN)
        elif isinstance(order, Fly):
            deed = _fly(board, seat, order, dice, sortie)
        else:
            deed = _run(board, seat, order, dice)
        deeds.append(deed)
        board = replace(board, position=apply_deed(board.position, deed))
        if result := victory.by_destruction(start, board.position):
            return HalfTurnClosed(start.half_turn, tuple(deeds), start.holds, result)
    holds = victory.count_holds(board)
    result = victory.by_points_or_time(board, holds)
    return HalfTurnClosed(start.half_turn, tuple(deeds), holds, result)


def with_aftermath(board: Board, effects: list[Effect], dice: Dice) -> tuple[Effect, ...]:
    """Adds what follows from any change to the board: pieces are revealed, commanders fall."""
    after = board.after(effects)
    revealed = hiding.revealed_after(after, effects)
    return (*effects, *revealed, *commanders.fallen(board.position, after.position, dice))


def _disobeyed(
    position: Position, seat: str, order: Order, ordered_by: Mapping[str, str]
) -> Reason | None:
    piece = position.flier if isinstance(order, Fly) else position.pieces.get(order.piece)
    target = position.pieces.get(target_of(order) or "")
    if not piece or piece.side is not side_of(position.half_turn) or piece.seat not in (None, seat):
        return Reason.NOT_YOUR_PIECE
    if piece.at is None or (target and target.at is None):
        return Reason.GONE
    if piece.id in ordered_by:
        return Reason.ALREADY_ACTED if ordered_by[piece.id] == seat else Reason.OVERRIDDEN
    return None


def _is_limited(order: Order) -> bool:
    """B27: a request does nothing unless the master acts on it, so he needs no limit on those."""
    return order.hidden and not isinstance(order, Request)


def _fly(board: Board, seat: str, order: Fly, dice: Dice, sortie: Sortie) -> Deed:
    outcome = sortie(board, order, dice)
    if isinstance(outcome, Reason):
        return Deed(seat, order, Status.FAILED, outcome)
    return Deed(seat, order, Status.DONE, effects=with_aftermath(board, outcome, dice))


def _run(board: Board, seat: str, order: Order, dice: Dice) -> Deed:
    position = board.position
    piece = position.pieces[order.piece]
    target = position.pieces.get(target_of(order) or "")
    # B28: naming an enemy reveals it even if the order then fails.
    exposed = [target] if target and target.side is not piece.side else []
    outcome = _attempt(board, piece, order)
    if isinstance(outcome, Reason):
        return Deed(seat, order, Status.FAILED, outcome, tuple(hiding.reveal(position, exposed)))
    if not order.hidden and not isinstance(order, Defend):
        exposed.append(piece)
    revealed = [effect for effect in hiding.reveal(position, exposed) if effect not in outcome]
    effects = with_aftermath(board, [*revealed, *outcome], dice)
    return Deed(seat, order, _status(order, outcome), effects=effects)


def _attempt(board: Board, piece: Piece, order: Order) -> list[Effect] | Reason:
    match order:
        case Move():
            return movement.move(board, piece, order)
        case Melee() | Shoot():
            return fighting.attack(board, piece, order)
        case Cast():
            return magic.cast(board, piece, order)
        case Duel():
            return commanders.challenge(board, piece, order)
        case Defend() | Request() | Fly():
            return []


def _status(order: Order, outcome: list[Effect]) -> Status:
    match order, outcome:
        case Duel() | Request(), _:
            return Status.REFERRED
        case Move(to=destination), [Moved(to=end)] if end != destination:
            return Status.STOPPED_SHORT
        case _:
            return Status.DONE
