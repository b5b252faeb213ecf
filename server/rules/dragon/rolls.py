"""One die for one warrior: who is immune, what lowers it, and what it does (D3–D10)."""

from dataclasses import dataclass

from server.rules.dragon.terms import Ability, Cover, Fate, Kind

FACES = 6
_HARMFUL_FROM = 4


@dataclass(frozen=True)
class Roll:
    die: int
    less_for_armour: int
    less_for_cover: int
    fate: Fate


def is_immune(ability: Ability, kind: Kind, cover: Cover) -> bool:
    if ability is Ability.ROAR:
        return kind is not Kind.WARRIOR
    return kind in (Kind.MAGE, Kind.GUN) or cover is Cover.SOLID


def read_die(die: int, ability: Ability, armour: int, cover: Cover, *, wounded: bool) -> Roll:
    """For a warrior who is not immune."""
    if ability is Ability.ROAR:
        for_cover = int(cover in (Cover.HIDDEN, Cover.SOLID))
        flees = die - for_cover >= _HARMFUL_FROM
        return Roll(die, 0, for_cover, Fate.FLEES if flees else Fate.STANDS)
    for_armour, for_cover = armour // 2, int(cover is not Cover.OPEN)
    left = die - for_armour - for_cover
    if left < _HARMFUL_FROM:
        return Roll(die, for_armour, for_cover, Fate.UNHARMED)
    survives = wounded and left == _HARMFUL_FROM
    return Roll(die, for_armour, for_cover, Fate.HOSPITAL if survives else Fate.DEAD)
