"""The orders for one half-turn."""

from random import Random

from server.rules.battle import fighting
from server.rules.battle.board import Board
from server.rules.battle.orders import Melee, Move, Order, Reason, Shoot
from server.rules.battle.terms import side_of


def orders(board: Board, seat: str, random: Random) -> list[Order]:
    side = side_of(board.position.half_turn)
    own = [piece for piece in board.position.regiments() if piece.side is side]
    enemies = [piece for piece in board.position.regiments() if piece.side is not side]
    goals = [*board.map.points, *(enemy.cell for enemy in enemies)]
    given: list[Order] = []
    for piece, goal in zip(own, goals * len(own), strict=False):
        attacks = (do(piece.id, enemy.id) for enemy in enemies for do in (Shoot, Melee))
        sound = [
            one for one in attacks if not isinstance(fighting.attack(board, piece, one), Reason)
        ]
        if sound or goal != piece.at:
            given.append(sound[0] if sound else Move(piece.id, goal))
    return given
