"""How good a position is for the side that has just given its orders, in regiments' worth."""

from collections.abc import Collection, Iterable

from server.computer import blows
from server.computer.aims import Aims
from server.computer.grid import Spot
from server.computer.scene import Scene
from server.computer.units import Unit

VICTORY = 100
CAUTION = 0.7
"""The weight of the enemy's best reply at the start of the battle.

It falls to zero by the end, since a battle that runs out of rounds is not won.
"""
PROMISE = 0.4
"""How much of a threat counts, since the enemy moves first."""
HASTE = 0.3
"""For each round that a regiment still has to march."""
HASTE_TO_A_POINT = 0.45
POINT = 0.4
HOLD = 1.0
"""For holding every point, and as much again for each round of the count."""


def appraise(scene: Scene, aims: Aims, wary: bool = True) -> float:
    """It looks at the enemy's best answer, and at what the survivors then threaten."""
    if not scene.enemy:
        return 2 * VICTORY
    settings, turn = scene.settings, scene.turn
    own, enemy = list(scene.own.values()), list(scene.enemy.values())
    answer = blows.onslaught(settings, enemy, own, turn + 1) if wary else []
    burnt = aims.dragon.harm(own) if aims.dragon else 0
    struck = scene.own | {toll.target.id: toll.target for toll in answer}
    left = [unit for unit in struck.values() if unit.men]
    threats = blows.onslaught(settings, left, enemy, turn + 2)
    return (
        PROMISE * sum(toll.harm for toll in threats)
        - CAUTION * (1 - aims.lateness) * (sum(toll.harm for toll in answer) + burnt)
        - sum(_strength(unit, turn) for unit in enemy)
        - sum(_way_to_go(unit, aims) for unit in own)
        + (_hold(scene, own, aims.to_take, aims.own_count) / 4)
        + (_hold(scene, left, aims.to_take, aims.own_count) * 3 / 4)
        - _hold(scene, enemy, aims.to_deny, aims.enemy_count)
        - (0 if left else VICTORY)
    )


def _strength(enemy: Unit, turn: int) -> float:
    turns_lost = min(blows.BLINDNESS.rounds, max(0, enemy.blind_until - turn + 1) // 2)
    return enemy.worth(enemy.men) * (1 - blows.BLINDED * turns_lost)


def _way_to_go(unit: Unit, aims: Aims) -> float:
    rounds = aims.marches[unit.id].rounds(unit.at)
    if rounds and not unit.defending and unit.arm.wades(unit.at):
        rounds += 1
    return rounds * (HASTE_TO_A_POINT if unit.id in aims.holders else HASTE)


def _hold(scene: Scene, units: Iterable[Unit], points: Collection[Spot], count: int) -> float:
    held = sum(unit.at in points and not scene.smoke >> unit.at & 1 for unit in units)
    if not points or held < len(points):
        return POINT * held
    is_decisive = count + 1 >= scene.settings.hold_rounds
    return POINT * held + (VICTORY if is_decisive else HOLD * (1 + count))
