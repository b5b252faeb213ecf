"""Where a piece can go, and where a move ends (B11–B14)."""

from collections.abc import Iterator

from server.rules.battle.board import Board
from server.rules.battle.effects import Effect, Moved
from server.rules.battle.orders import Move, Reason
from server.rules.battle.position import Piece
from server.rules.battle.rulebook import why_stopped
from server.rules.battle.terms import side_of
from server.rules.cells import Cell


def move(board: Board, piece: Piece, order: Move) -> list[Effect] | Reason:
    if order.to not in board.map:
        return Reason.BAD_TARGET
    if reason := why_stopped(piece.spells, "move"):
        return reason
    if board.position.half_turn in piece.wading:
        return Reason.WADING
    if board.bars(piece.kind, order.to):
        return Reason.TERRAIN_BARRED
    steps = reach(board, piece, board.troop(piece).speed, order.to)
    end = min(steps, key=lambda cell: (cell.straight_line(order.to), steps[cell], cell))
    if end == piece.at:
        return Reason.BLOCKED
    return [moved(board, piece, end, secret=order.hidden)]


def moved(board: Board, piece: Piece, to: Cell, *, secret: bool = False) -> Moved:
    """The effect of a piece moving or being pushed to a cell, with its commanders."""
    now = board.position.half_turn
    its_next_half_turn = now + 2 if side_of(now) is piece.side else now + 1
    riders = tuple(rider.id for rider in board.position.riders_of(piece))
    wades_in = its_next_half_turn if board.ground(to).waded else None
    shadows = () if secret else tuple(shadow.id for shadow in board.position.shadows_of(piece))
    return Moved(piece.id, piece.cell, to, riders, wades_in, secret, shadows)


def reach(
    board: Board, piece: Piece, speed: int, destination: Cell | None = None
) -> dict[Cell, int]:
    """The fewest steps to each cell on which the piece can end, its own included."""
    regiments = {other.cell: other for other in board.position.regiments() if other is not piece}
    enemies = {cell for cell, other in regiments.items() if other.side is not piece.side}
    if not piece.is_regiment:
        enemies -= {destination}
    obstacles = enemies | board.position.smoke.keys()

    def limited(limit: int, cell: Cell) -> int:
        return min(limit, board.ground(cell).max_steps or limit)

    # Two routes to one cell differ if only one has touched sand, so each carries its own limit.
    routes = {(piece.cell, limited(speed, piece.cell))}
    seen = set(routes)
    steps = {piece.cell: 0}
    for step in range(1, speed + 1):
        arrivals = {
            (to, limited(limit, to))
            for start, limit in routes
            for to in _steps_from(board, piece, start, obstacles)
            if step <= limited(limit, to)
        } - seen
        seen |= arrivals
        steps = {cell: step for cell, _ in arrivals} | steps
        routes = {(cell, limit) for cell, limit in arrivals if not board.ground(cell).waded}
    if piece.is_regiment:
        return {cell: count for cell, count in steps.items() if cell not in regiments}
    return steps


def _steps_from(board: Board, piece: Piece, start: Cell, obstacles: set[Cell]) -> Iterator[Cell]:
    def closed(cell: Cell) -> bool:
        return cell in obstacles or board.bars(piece.kind, cell)

    for to in start.neighbours():
        if to in board.map and not closed(to):
            # For a straight step one of these two is `to` itself, which is open.
            squeezes = closed(Cell(start.row, to.col)) and closed(Cell(to.row, start.col))
            if not squeezes:
                yield to
