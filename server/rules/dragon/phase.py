"""A roar or a breath of fire on a drawn table: whom it reaches, and what becomes of them."""

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from server.rules.dragon.cover import cover_of
from server.rules.dragon.figures import TOLERANCE, Dragon, Point, Wall, Warrior
from server.rules.dragon.fleeing import Ground
from server.rules.dragon.rolls import Roll, is_immune, read_die
from server.rules.dragon.terms import Ability, Cover, Fate

RANGE_STEPS = {Ability.ROAR: 8, Ability.FIRE: 5}
FLIGHT_STEPS = 6


@dataclass(frozen=True)
class Target:
    warrior: Warrior
    cover: Cover


@dataclass(frozen=True)
class Outcome:
    warrior: Warrior
    """As he stood."""
    cover: Cover
    roll: Roll
    route: tuple[Point, ...] = ()
    """Where he ran, if he fled."""


def reaches(ability: Ability, offset: complex, facing: float) -> bool:
    """D2, D3, D6. `offset` is from the head, in steps. Exactly on a limit is inside it."""
    ahead = (offset / _direction(facing)).real
    in_arc = ability is Ability.ROAR or ahead >= -TOLERANCE
    return in_arc and abs(offset) <= RANGE_STEPS[ability] + TOLERANCE


def targets(
    dragon: Dragon, ability: Ability, warriors: Iterable[Warrior], walls: Sequence[Wall]
) -> list[Target]:
    """Those for whom a die is rolled, in the order given."""
    reached = (
        Target(warrior, warrior.cover or cover_of(dragon.at, warrior.at, walls))
        for warrior in warriors
        if reaches(ability, _offset(dragon, warrior), dragon.facing)
        if ability is Ability.FIRE or warrior.side != dragon.side
    )
    return [one for one in reached if not is_immune(ability, one.warrior.kind, one.cover)]


def resolve(
    dragon: Dragon,
    ability: Ability,
    aimed: Iterable[Target],
    ground: Ground,
    die_for: Callable[[Warrior], int],
    *,
    wounded: bool,
) -> tuple[Outcome, ...]:
    def outcome(warrior: Warrior, cover: Cover) -> Outcome:
        roll = read_die(die_for(warrior), ability, warrior.armour, cover, wounded=wounded)
        if roll.fate is not Fate.FLEES:
            return Outcome(warrior, cover, roll)
        offset = _offset(dragon, warrior)
        # A warrior exactly under the head has no direction from it, so he runs the way it faces.
        away = offset / abs(offset) if abs(offset) > TOLERANCE else _direction(dragon.facing)
        route = ground.route(warrior.at, away, FLIGHT_STEPS + warrior.manoeuvre)
        return Outcome(warrior, cover, roll, route)

    return tuple(outcome(target.warrior, target.cover) for target in aimed)


def _offset(dragon: Dragon, warrior: Warrior) -> complex:
    return complex(*warrior.at) - complex(*dragon.at)


def _direction(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))
