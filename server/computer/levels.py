"""What the computer leaves undone at its lower levels."""

from collections.abc import Mapping
from dataclasses import dataclass

from server.rules.battle.terms import Level


@dataclass(frozen=True)
class Skill:
    attention: float = 1
    """The chance that a regiment is considered for an order in a half-turn."""
    combines: bool = True
    """It plans joined attacks, and Blindness before a blow."""
    wary: bool = True
    """It weighs the enemy's answer."""
    armies_drawn: int = 1
    """It fields the weakest of this many."""


FULL = Skill()
SKILLS: Mapping[Level, Skill] = {
    Level.EASY: Skill(attention=0.55, combines=False, wary=False, armies_drawn=4),
    Level.NORMAL: Skill(attention=0.75, combines=False),
    Level.HARD: FULL,
}
