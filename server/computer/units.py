"""Regiments as the search sees them, and what each is worth."""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from server.computer import grid
from server.computer.arms import Arm, arms_on
from server.computer.grid import Spot
from server.rules.battle.board import Board
from server.rules.battle.position import Piece
from server.rules.battle.roster import Boost
from server.rules.battle.rulebook import Rulebook, Troop, why_stopped
from server.rules.battle.terms import Bonus, Kind, Side, Spell

KINDS = tuple(kind for kind in Kind if kind is not Kind.COMMANDER)

# Worth is counted in average regiments at full strength.
ALIVE = 0.3
"""However few its men, a regiment can hold a point and keeps its side in the battle."""
MAGIC = 0.8
COMMANDER = 0.1
NEVER = -1


class Unit(NamedTuple):
    id: str
    arm: Arm
    at: Spot
    men: int
    worth_alive: float
    worth_a_man: float
    force_percent: int
    guard_percent: int
    defending: bool
    mobile: bool
    """It can move in this half-turn."""
    blind_until: int
    silenced_until: int
    protected_until: int

    def worth(self, men: int) -> float:
        return self.worth_alive + self.worth_a_man * men if men else 0

    def bewitches(self, spot: Spot, turn: int) -> bool:
        range_ = self.arm.troop.spell_range
        return range_ > 0 and self.silenced_until < turn and grid.distance(self.at, spot) <= range_


def units_of(board: Board, side: Side) -> list[Unit]:
    arms, a_man = arms_on(board.map, board.rulebook), worth_of_a_man(board.rulebook)

    def unit(piece: Piece) -> Unit:
        bonuses = [rider.bonus for rider in board.position.riders_of(piece)]
        percent, boost = board.settings.commander_bonus_percent, piece.boost or Boost()
        is_held = why_stopped(piece.spells, "move")
        return Unit(
            id=piece.id,
            arm=arms[piece.kind],
            at=grid.spot_of(piece.cell),
            men=piece.men,
            worth_alive=worth_alive(board.troop(piece)) + COMMANDER * len(bonuses),
            worth_a_man=a_man[piece.kind],
            force_percent=100 + percent * (Bonus.ATTACK in bonuses) + boost.attack,
            guard_percent=100 + percent * (Bonus.DEFENCE in bonuses) + boost.defence,
            defending=piece.defending,
            mobile=not is_held and board.position.half_turn not in piece.wading,
            blind_until=piece.spells.get(Spell.BLINDNESS, NEVER),
            silenced_until=piece.spells.get(Spell.SILENCE, NEVER),
            protected_until=piece.spells.get(Spell.PROTECTION, NEVER),
        )

    return [unit(piece) for piece in board.position.regiments() if piece.side is side]


def worth_alive(troop: Troop) -> float:
    return ALIVE + (MAGIC if troop.spell_range else 0)


def worth_of_a_man(rulebook: Rulebook) -> Mapping[Kind, float]:
    """Worked out from the troop table, so that house rules change what the computer prefers."""

    def might(troop: Troop) -> float:
        guard = troop.defence if rulebook.settings.damage == "pool" else 0
        return troop.attack * (1 + min(troop.shot_range, 10) / 5) + guard / 2

    troops = rulebook.troops
    average = fmean(troops[kind].men * might(troops[kind]) for kind in KINDS) or 1
    return {kind: (1 - ALIVE) * might(troops[kind]) / average for kind in KINDS}
