"""The battle's enumerations, and the numbering of half-turns and rounds."""

from enum import StrEnum, auto
from typing import Literal


class Side(StrEnum):
    INITIATOR = auto()
    DEFENDER = auto()

    @property
    def enemy(self) -> "Side":
        return Side.DEFENDER if self is Side.INITIATOR else Side.INITIATOR


class Kind(StrEnum):
    LIGHT_CAVALRY = auto()
    HEAVY_CAVALRY = auto()
    PIKEMEN = auto()
    INFANTRY = auto()
    MAGES = auto()
    ARCHERS = auto()
    COMMANDER = auto()


class Terrain(StrEnum):
    PLAIN = auto()
    HOUSE = auto()
    SWAMP = auto()
    SAND = auto()
    WATER = auto()
    FORD = auto()
    MOUNTAIN = auto()
    PASS = auto()
    COPSE = auto()


class Spell(StrEnum):
    SMOKE = auto()
    SILENCE = auto()
    BLINDNESS = auto()
    PROTECTION = auto()
    ROOT = auto()


class Bonus(StrEnum):
    ATTACK = auto()
    DEFENCE = auto()


class Fate(StrEnum):
    KILLED = auto()
    CAPTURED = auto()


class Level(StrEnum):
    """How well the computer plays."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()


# S12: the game's own dice, a coin that the master tossed, or his own choice.
Decider = Literal["coin", "real_coin", "master"]

# W1: when a battle's secrets are open to everyone.
Reveal = Literal["after_battle", "after_war"]

# Half-turns are counted from 1. The two stages before round 1 carry on the count backwards.
MUSTER = -1
DEPLOYMENT = 0


def round_of(half_turn: int) -> int:
    return (half_turn + 1) // 2


def side_of(half_turn: int) -> Side:
    """B8: the initiator moves first in every round."""
    return Side.INITIATOR if half_turn % 2 else Side.DEFENDER


def half_turn_of(round_: int, side: Side) -> int:
    return 2 * round_ - (side is Side.INITIATOR)
