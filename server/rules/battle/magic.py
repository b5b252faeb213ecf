"""The five spells (B21–B23)."""

from server.rules.battle.board import Board
from server.rules.battle.effects import Effect, Enchanted, Smoked
from server.rules.battle.hiding import revealed_at
from server.rules.battle.movement import moved, reach
from server.rules.battle.orders import Cast, Reason
from server.rules.battle.position import Piece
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
    if Spell.BLINDNESS in caster.spells:
        return Reason.BLIND
    if Spell.SILENCE in caster.spells:
        return Reason.SILENCED
    if caster.cell.distance(aim) > range_:
        return Reason.OUT_OF_RANGE
    until = _last_half_turn(board, order.spell)
    if target is None:
        return _smoke(board, caster.cell, Smoked(aim, until))
    if Spell.PROTECTION in target.spells and order.spell is not Spell.PROTECTION:
        return Reason.PROTECTED
    secret = order.hidden and target.side is caster.side
    return [Enchanted(target.id, order.spell, until, secret)]


def _last_half_turn(board: Board, spell: Spell) -> int:
    now = board.position.half_turn
    brief = spell is Spell.PROTECTION
    if board.settings.spell_clock == "by_round":
        return half_turn_of(round_of(now) + (0 if brief else 1), Side.DEFENDER)
    return now + (1 if brief else 3)


def _smoke(board: Board, caster_at: Cell, smoked: Smoked) -> list[Effect]:
    effects: list[Effect] = [smoked, *revealed_at(board.position, smoked.cell)]
    board = board.after(effects)
    # Commanders with a regiment go or stay with it.
    regiment = board.position.regiment_at(smoked.cell)
    inside = [piece for piece in board.position.standing() if piece.at == smoked.cell]
    for piece in [regiment] if regiment else inside:
        ways_out = reach(board, piece, speed=1).keys() - {smoked.cell}
        if ways_out and not piece.spells.keys() & {Spell.ROOT, Spell.BLINDNESS}:
            to = min(ways_out, key=lambda cell: (-cell.straight_line(caster_at), cell))
            effects.append(moved(board, piece, to))
    return effects
