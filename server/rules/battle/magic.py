"""The five spells (B21–B23)."""

from server.rules.battle.board import Board
from server.rules.battle.effects import Effect, Enchanted, Smoked
from server.rules.battle.hiding import revealed_at
from server.rules.battle.movement import moved, reach
from server.rules.battle.orders import Cast, Reason
from server.rules.battle.position import Piece
from server.rules.battle.rulebook import SPELLS, is_protected, why_stopped
from server.rules.battle.terms import Side, Spell, half_turn_of, round_of
from server.rules.cells import Cell


def cast(board: Board, caster: Piece, order: Cast) -> list[Effect] | Reason:
    range_ = board.troop(caster).spell_range
    target = board.position.pieces.get(order.target or "")
    if order.spell is Spell.SMOKE:
        aim, target = order.cell, None
    else:
        aim = target.at if target and target.is_regiment else None
    if not range_:
        return Reason.WRONG_KIND
    if aim is None or aim not in board.map:
        return Reason.BAD_TARGET
    if reason := why_stopped(caster.spells, "cast"):
        return reason
    if caster.cell.distance(aim) > range_:
        return Reason.OUT_OF_RANGE
    until = _last_half_turn(board, order.spell)
    if target is None:
        return _smoke(board, caster.cell, Smoked(aim, until))
    if is_protected(target.spells) and not SPELLS[order.spell].protects:
        return Reason.PROTECTED
    secret = order.hidden and target.side is caster.side
    return [Enchanted(target.id, order.spell, until, secret)]


def _last_half_turn(board: Board, spell: Spell) -> int:
    now, rule = board.position.half_turn, SPELLS[spell]
    if board.settings.spell_clock == "by_round":
        return half_turn_of(round_of(now) + rule.rounds - 1, Side.DEFENDER)
    return now + rule.half_turns - 1


def _smoke(board: Board, caster_at: Cell, smoked: Smoked) -> list[Effect]:
    effects: list[Effect] = [smoked, *revealed_at(board.position, smoked.cell)]
    board = board.after(effects)
    # Commanders with a regiment go or stay with it.
    regiment = board.position.regiment_at(smoked.cell)
    inside = [piece for piece in board.position.standing() if piece.at == smoked.cell]
    for piece in [regiment] if regiment else inside:
        ways_out = reach(board, piece, speed=1).keys() - {smoked.cell}
        if ways_out and not why_stopped(piece.spells, "move"):
            to = min(ways_out, key=lambda cell: (-cell.straight_line(caster_at), cell))
            effects.append(moved(board, piece, to))
    return effects
