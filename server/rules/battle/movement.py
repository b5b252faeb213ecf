"""Where a piece can go, and where a move ends (B11–B14)."""

from functools import cache, lru_cache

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

    @cache
    def allows(cell: Cell) -> int:
        """The longest route that may step on a cell. Zero if it is closed."""
        if cell not in board.map or cell in obstacles or board.bars(piece.kind, cell):
            return 0
        return board.ground(cell).max_steps or speed

    # Two routes to one cell differ if only one has touched sand, so each carries its own limit.
    routes = {(piece.cell, min(speed, board.ground(piece.cell).max_steps or speed))}
    seen = set(routes)
    steps = {piece.cell: 0}
    for step in range(1, speed + 1):
        arrivals = {
            (to, min(limit, allowed))
            for start, limit in routes
            if step <= limit
            for to, one_side, other_side in _steps_from(start)
            if step <= (allowed := allows(to)) and (allows(one_side) or allows(other_side))
        } - seen
        seen |= arrivals
        steps = {cell: step for cell, _ in arrivals} | steps
        routes = {(cell, limit) for cell, limit in arrivals if not board.ground(cell).waded}
    if piece.is_regiment:
        return {cell: count for cell, count in steps.items() if cell not in regiments}
    return steps


@lru_cache(maxsize=1024)
def _steps_from(start: Cell) -> tuple[tuple[Cell, Cell, Cell], ...]:
    """Each neighbour, and the two cells that the step passes between: both may not be closed.

    For a straight step one of the two is the neighbour itself.
    """
    return tuple(
        (to, Cell(start.row, to.col), Cell(to.row, start.col)) for to in start.neighbours()
    )
