"""When a hidden piece is revealed (B28)."""

from collections.abc import Collection, Iterable

from server.rules.battle.board import Board
from server.rules.battle.effects import Effect, Moved, Revealed
from server.rules.battle.position import Piece, Position
from server.rules.cells import Cell


def reveal(position: Position, pieces: Iterable[Piece]) -> list[Revealed]:
    """Reveals those of the pieces that are hidden, each with its commanders."""
    party = {one.id: one for piece in pieces for one in (piece, *position.riders_of(piece))}
    return [Revealed(piece.id, piece.cell) for piece in party.values() if piece.is_hidden]


def revealed_at(position: Position, cell: Cell) -> list[Revealed]:
    """Reveals the hidden pieces affected when smoke covers this cell."""
    return reveal(position, _hidden_in(position, cell))


def revealed_after(board: Board, effects: Iterable[Effect]) -> list[Revealed]:
    """The hidden pieces to reveal once these effects have been applied to the board."""
    position = board.position
    found = [piece for piece in position.standing() if piece.is_hidden and _exposed(board, piece)]
    for effect in effects:
        if isinstance(effect, Moved) and position.pieces[effect.piece].is_regiment:
            party = (effect.piece, *effect.riders, *effect.shadows)
            found += _hidden_in(position, effect.to, but=party)
    return reveal(position, found)


def _hidden_in(position: Position, cell: Cell, but: Collection[str] = ()) -> list[Piece]:
    return [
        piece
        for piece in position.standing()
        if piece.is_hidden and cell in (piece.at, piece.guise.at) and piece.id not in but
    ]


def _exposed(board: Board, piece: Piece) -> bool:
    if piece.at in board.map.points:
        return True
    if piece.is_regiment and board.position.regiment_at(piece.guise.at) not in (None, piece):
        return True  # The master can put one there without a move.
    escort = None if piece.is_regiment else board.position.escort_of(piece)
    if escort and not escort.is_hidden:
        return True
    return any(
        enemy.side is not piece.side and cell and enemy.cell.distance(cell) <= 1
        for enemy in board.position.standing()
        for cell in (piece.at, piece.guise.at)
    )
