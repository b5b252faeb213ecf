"""The three endings (B29–B31)."""

from collections.abc import Mapping

from server.rules.battle.board import Board
from server.rules.battle.position import Hold, Position, Result
from server.rules.battle.terms import Side, half_turn_of, round_of, side_of


def by_destruction(before: Position, after: Position) -> Result | None:
    """B29: a side has just lost its last regiment. If both have at once, nobody wins."""
    had, has = ({piece.side for piece in position.regiments()} for position in (before, after))
    losers = had - has
    winner = next((side.enemy for side in losers if side.enemy not in losers), None)
    return Result(winner, "destruction", round_of(after.half_turn)) if losers else None


def holds_points(board: Board, side: Side) -> bool:
    position = board.position
    cells = {piece.at for piece in position.regiments() if piece.side is side}
    points = board.map.points
    return bool(points) and all(point in cells and point not in position.smoke for point in points)


def count_holds(board: Board) -> dict[Side, Hold]:
    """B30, at the end of a half-turn and before its spells run out."""

    def counted(side: Side, hold: Hold) -> Hold:
        if not holds_points(board, side):
            return Hold()
        outlasted_the_enemy = hold.held and side_of(board.position.half_turn) is side.enemy
        return Hold(held=True, count=hold.count + outlasted_the_enemy)

    return {side: counted(side, hold) for side, hold in board.position.holds.items()}


def by_points_or_time(board: Board, holds: Mapping[Side, Hold]) -> Result | None:
    half_turn = board.position.half_turn
    for side, hold in holds.items():
        if hold.count >= board.settings.hold_rounds:
            return Result(side, "points", round_of(half_turn))
    if half_turn >= half_turn_of(board.settings.rounds, Side.DEFENDER):
        return Result(None, "time", round_of(half_turn))
    return None
