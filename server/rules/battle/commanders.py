"""Duels, and the coin that decides a commander's fate (B25, B26)."""

from server.rules.battle.board import Board
from server.rules.battle.effects import Effect, Fell
from server.rules.battle.orders import Duel, Reason
from server.rules.battle.position import Piece, Position
from server.rules.battle.terms import Fate
from server.rules.dice import Dice


def challenge(board: Board, piece: Piece, order: Duel) -> list[Effect] | Reason:
    """A valid challenge has no effects: the master settles the duel later."""
    position = board.position
    target = position.pieces.get(order.target)
    if piece.is_regiment:
        return Reason.WRONG_KIND
    if target is None or target.is_regiment or target.side is piece.side:
        return Reason.BAD_TARGET
    if position.escort_of(piece) or position.escort_of(target):
        return Reason.BAD_TARGET
    if piece.cell.distance(target.cell) > 1:
        return Reason.OUT_OF_RANGE
    return []


def toss_for(commander: str, half_turn: int, dice: Dice) -> Fell:
    killed = dice.roll(2, half_turn, commander, "fate") == 1
    return Fell(commander, Fate.KILLED if killed else Fate.CAPTURED)


def fallen(before: Position, after: Position, dice: Dice) -> list[Fell]:
    """The commanders who have met an enemy regiment or lost their own."""

    def falls(commander: Piece) -> bool:
        met = after.regiment_at(commander.at)
        escort = before.escort_of(commander)
        lost_his_own = escort is not None and after.pieces[escort.id].at is None
        return lost_his_own or (met is not None and met.side is not commander.side)

    return [
        toss_for(piece.id, after.half_turn, dice)
        for piece in after.standing()
        if not piece.is_regiment and falls(piece)
    ]
