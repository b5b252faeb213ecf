"""The board as one side believes it to be."""

from server.rules.battle.board import Board
from server.rules.battle.position import Piece, Position
from server.rules.battle.view import SeenPiece, View


def board_in(view: View) -> Board:
    """A hidden enemy is taken to be where it was last seen."""
    position = Position(
        half_turn=view.moment.turn,
        pieces={id_: _piece(seen) for id_, seen in view.pieces.items()},
        smoke=view.smoke,
        holds=view.holds,
        flier=view.flier,
    )
    return Board(view.setup.rulebook, view.setup.map, position)


def _piece(seen: SeenPiece) -> Piece:
    return Piece(
        id=seen.id,
        side=seen.side,
        kind=seen.kind,
        at=seen.at,
        men=seen.men,
        bonus=seen.bonus,
        seat=seen.seat,
        spells=seen.spells,
        wading=seen.wading,
        defending=seen.defending,
        boost=seen.boost,
    )
