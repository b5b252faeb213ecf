"""Melee and arrows (B15–B20), with the commanders' bonus (B24)."""

from server.rules.battle.board import Board
from server.rules.battle.effects import Effect, Strength, Struck
from server.rules.battle.orders import Melee, Reason, Shoot
from server.rules.battle.position import Piece
from server.rules.battle.rulebook import is_protected, why_stopped
from server.rules.battle.terms import Bonus
from server.rules.cells import Cell


def attack(board: Board, piece: Piece, order: Melee | Shoot) -> list[Effect] | Reason:
    troop = board.troop(piece)
    by_arrow = isinstance(order, Shoot)
    range_ = troop.shot_range if by_arrow else 1
    target = board.position.pieces.get(order.target)
    if not piece.is_regiment or not range_:
        return Reason.WRONG_KIND
    if target is None or not target.is_regiment or target.side is piece.side:
        return Reason.BAD_TARGET
    if reason := why_stopped(piece.spells, "attack"):
        return reason
    if piece.cell.distance(target.cell) > range_:
        return Reason.OUT_OF_RANGE
    if board.ground(target.cell).shelters and not troop.storms_houses:
        return Reason.TARGET_IN_HOUSE
    if by_arrow and board.ground(target.cell).high:
        return Reason.TARGET_ON_MOUNTAIN
    if by_arrow and not _has_line(board, piece.cell, target.cell):
        return Reason.NO_LINE
    if is_protected(target.spells):
        return Reason.PROTECTED
    return [_strike(board, piece, target, by_arrow)]


def _has_line(board: Board, start: Cell, end: Cell) -> bool:
    from_above = board.ground(start).high

    def blocks(cell: Cell) -> bool:
        ground = board.ground(cell)
        return ground.blocks_shots and not (from_above and ground.high)

    corners = start.corners_to(end) if board.settings.corners == "closed" else ()
    return not any(map(blocks, start.line_to(end))) and not any(
        blocks(one) and blocks(other) for one, other in corners
    )


def _strike(board: Board, attacker: Piece, target: Piece, by_arrow: bool) -> Struck:
    force_from = _strength(board, attacker, Bonus.ATTACK, board.troop(attacker).attack)
    guard_from = _fresh_guard(board, target)
    force = force_from.total
    reckoned = guard_from.total if guard_from else target.guard_left or 0
    guard = reckoned if _is_guarding(board, target, by_arrow) else 0
    dead = min(target.men, max(0, force - guard))
    shared = board.settings.damage == "pool" and board.settings.guard == "shared"
    left = reckoned - min(guard, force) if shared else None
    men_left = target.men - dead
    return Struck(
        target.id, target.cell, force, guard, dead, men_left, left, force_from, guard_from
    )


def _fresh_guard(board: Board, target: Piece) -> Strength | None:
    defence = board.troop(target).defence
    if board.settings.damage == "flat":
        return Strength(None, defence)
    return _strength(board, target, Bonus.DEFENCE, defence) if target.guard_left is None else None


def _is_guarding(board: Board, target: Piece, by_arrow: bool) -> bool:
    if why_stopped(target.spells, "guard"):
        return False
    setting = board.settings.defence
    return target.defending or setting == "always" or (setting == "melee_always" and not by_arrow)


def _strength(board: Board, regiment: Piece, bonus: Bonus, factor: int) -> Strength:
    is_led = any(rider.bonus is bonus for rider in board.position.riders_of(regiment))
    percent = board.settings.commander_bonus_percent if is_led else 0
    percent += regiment.boost.percent(bonus) if regiment.boost else 0
    return Strength(regiment.men, factor, regiment.men * factor * percent // 100)
