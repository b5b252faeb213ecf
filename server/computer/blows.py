"""Forecasts of losses: from given attacks, and from the worst that a side could do."""

from collections.abc import Sequence
from typing import NamedTuple

from server.computer.units import Unit
from server.rules.battle.rulebook import SPELLS, Settings
from server.rules.battle.terms import Spell

BLINDNESS = SPELLS[Spell.BLINDNESS]
BLINDED = 0.12
"""The share of its worth that a regiment loses with each half-turn in which it cannot act."""


class Toll(NamedTuple):
    harm: float
    """The worth that the target loses."""
    target: Unit
    """As the attack leaves it."""
    attackers: Sequence[Unit]


def shoots(attacker: Unit, target: Unit) -> bool:
    """Arrows are never worse than melee (B20), but do not reach high ground."""
    return attacker.arm.has_shot(attacker.at, target.at)


def strike(
    settings: Settings, attackers: Sequence[Unit], target: Unit, *, blind: bool
) -> tuple[int, int]:
    """B18–B20: the men left, and how many of the attackers it took."""
    men, defence = target.men, target.arm.troop.defence
    guard = men * defence * target.guard_percent // 100
    always = target.defending or settings.defence == "always"
    for count, attacker in enumerate(attackers, start=1):
        force = attacker.men * attacker.arm.troop.attack * attacker.force_percent // 100
        if settings.damage == "flat":
            guard = defence
        elif settings.guard == "per_attack":
            guard = men * defence * target.guard_percent // 100
        in_melee = not always and settings.defence != "ordered" and not shoots(attacker, target)
        met = min(guard, force) if not blind and (always or in_melee) else 0
        guard -= met
        men -= force - met
        if men <= 0:
            return 0, count
    return men, len(attackers)


def onslaught(
    settings: Settings, attackers: Sequence[Unit], targets: Sequence[Unit], turn: int
) -> list[Toll]:
    """What `attackers` could do in half-turn `turn` from where they stand.

    Nobody both moves and attacks (B9), so this is all the danger that there is. The target that
    loses most per attacker is taken first.
    """
    free = [unit for unit in attackers if unit.blind_until < turn]
    exposed = [unit for unit in targets if unit.protected_until < turn]
    tolls: list[Toll] = []
    while free and exposed:
        options = [toll for one in exposed if (toll := _toll(settings, free, one, turn))]
        if not options:
            break
        best = max(options, key=lambda toll: toll.harm / len(toll.attackers) ** 0.5)
        tolls.append(best)
        free = [unit for unit in free if unit not in best.attackers]
        hurt = {toll.target.id for toll in options if toll is not best}
        exposed = [unit for unit in exposed if unit.id in hurt]
    return tolls


def _toll(settings: Settings, free: Sequence[Unit], target: Unit, turn: int) -> Toll | None:
    hitters = [unit for unit in free if unit.arm.hits(unit.at, target.at)]
    blind = target.blind_until >= turn
    men, count = strike(settings, hitters, target, blind=blind) if hitters else (target.men, 0)
    mage = None
    if men and not blind:
        mage = next((unit for unit in free if unit.bewitches(target.at, turn)), None)
    if mage:
        hitters = [unit for unit in hitters if unit is not mage]
        men, count = strike(settings, hitters, target, blind=True)
        harm = target.worth(target.men) - target.worth(men) * (1 - BLINDNESS.rounds * BLINDED)
        blinded = target._replace(men=men, blind_until=turn + BLINDNESS.half_turns - 1)
        return Toll(harm, blinded, [mage, *hitters[:count]])
    if men == target.men:
        return None
    harm = target.worth(target.men) - target.worth(men)
    return Toll(harm, target._replace(men=men), hitters[:count])
