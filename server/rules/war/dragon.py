"""The dragon over a battle (D12, D13): the dragon's rules, given to the battle's flier."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import get_args

from server.rules.battle import BATTLE, hiding, movement
from server.rules.battle.board import Board
from server.rules.battle.effects import Effect, Flew, Recounted, Rolled
from server.rules.battle.flier import Facing, Flier, Throw
from server.rules.battle.orders import Fly, Reason
from server.rules.battle.position import Piece
from server.rules.battle.rulebook import is_protected, why_stopped
from server.rules.battle.state import Battle
from server.rules.battle.terms import Kind, Terrain
from server.rules.cells import Cell
from server.rules.dice import Dice
from server.rules.dragon import terms as dragon_terms
from server.rules.dragon.phase import reaches
from server.rules.dragon.rolls import FACES, is_immune, read_die
from server.rules.dragon.terms import Ability, Cover, Fate

STEPS_IN_A_CELL = 2
FLIGHT_CELLS = 5
ROUT_CELLS = 3

_DEGREES = {facing: 45 * eighths for eighths, facing in enumerate(get_args(Facing))}
_ARMOUR = {Kind.HEAVY_CAVALRY: 2}
_COVER = {Terrain.HOUSE: Cover.SOLID, Terrain.COPSE: Cover.PARTIAL}


def sortie(board: Board, order: Fly, dice: Dice) -> list[Effect] | Reason:
    """D12: the dragon flies, turns, and then uses its ability."""
    before = board.position.flier
    assert before is not None
    if order.to not in board.map:
        return Reason.BAD_TARGET
    if before.at.distance(order.to) > FLIGHT_CELLS:
        return Reason.OUT_OF_RANGE
    if order.ability and not before.uses:
        return Reason.NO_USES_LEFT
    uses = before.uses - bool(order.ability)
    dragon = replace(before, at=order.to, facing=order.facing, uses=uses)
    flew = Flew(dragon, before.at, order.ability)
    if order.ability is None:
        return [flew]
    return [flew, *_unleash(board, dragon, Ability(order.ability), dice)]


BATTLE_WITH_DRAGON = replace(BATTLE, begin=partial(Battle, sortie=sortie))


def _unleash(board: Board, dragon: Flier, ability: Ability, dice: Dice) -> list[Effect]:
    def affects(regiment: Piece, at: Cell | None) -> bool:
        return at is not None and _affects(board, dragon, ability, regiment, at)

    # The farthest run first, and so leave the way open for the rest.
    regiments = sorted(
        board.position.regiments(), key=lambda one: (-one.cell.straight_line(dragon.at), one.cell)
    )
    # Rolling for a hidden regiment reveals it, as does not rolling where it seemed to be.
    found = (one for one in regiments if affects(one, one.at) or affects(one, one.guise.at))
    effects: list[Effect] = [*hiding.reveal(board.position, found)]
    for id_ in (one.id for one in regiments if affects(one, one.at)):
        now = board.after(effects)
        regiment = now.position.pieces[id_]
        rolled = _roll(now, regiment, ability, dice)
        effects += [rolled, *_losses(regiment, rolled), *_rout(now, regiment, rolled, dragon.at)]
    return effects


def _affects(board: Board, dragon: Flier, ability: Ability, regiment: Piece, at: Cell) -> bool:
    """Whether dice would be rolled for a regiment that stood on this cell."""
    offset = STEPS_IN_A_CELL * complex(at.col - dragon.at.col, at.row - dragon.at.row)
    kind = dragon_terms.Kind.MAGE if regiment.kind is Kind.MAGES else dragon_terms.Kind.WARRIOR
    return (
        reaches(ability, offset, _DEGREES[dragon.facing])
        and (ability is Ability.FIRE or regiment.side is not dragon.side)
        and not is_protected(regiment.spells)
        and not is_immune(ability, kind, _cover(board, at))
    )


def _cover(board: Board, cell: Cell) -> Cover:
    return _COVER.get(board.map[cell], Cover.OPEN)


def _roll(board: Board, regiment: Piece, ability: Ability, dice: Dice) -> Rolled:
    """S12: a man's die depends on neither the ability nor the dragon's place."""
    purpose = (board.position.half_turn, regiment.id, "dragon")
    counts = Counter(dice.roll(FACES, *purpose, man) for man in range(1, regiment.men + 1))
    armour, cover = _ARMOUR.get(regiment.kind, 0), _cover(board, regiment.cell)
    rolls = (read_die(die, ability, armour, cover, wounded=True) for die in sorted(counts))
    throws = (
        Throw(roll.die, counts[roll.die], roll.less_for_armour, roll.less_for_cover, str(roll.fate))
        for roll in rolls
    )
    return Rolled(regiment.id, tuple(throws))


def _men(rolled: Rolled, *fates: Fate) -> int:
    return sum(throw.count for throw in rolled.throws if throw.fate in fates)


def _losses(regiment: Piece, rolled: Rolled) -> list[Effect]:
    lost = _men(rolled, Fate.DEAD, Fate.HOSPITAL)
    return [Recounted(regiment.id, regiment.men, regiment.men - lost)] if lost else []


def _rout(board: Board, regiment: Piece, rolled: Rolled, dragon_at: Cell) -> list[Effect]:
    if why_stopped(regiment.spells, "move") or 2 * _men(rolled, Fate.FLEES) <= regiment.men:
        return []
    steps = movement.reach(board, regiment, ROUT_CELLS)
    to = min(steps, key=lambda cell: (-cell.straight_line(dragon_at), steps[cell], cell))
    return [] if to == regiment.at else [movement.moved(board, regiment, to)]
