"""The actions that are worth weighing for a regiment."""

from collections.abc import Iterator
from random import Random

from server.computer import grid
from server.computer.aims import Aims
from server.computer.grid import Area
from server.computer.scene import Action, Bewitch, Go, Hit, Scene
from server.computer.units import Unit
from server.rules.battle import magic
from server.rules.battle.board import Board
from server.rules.battle.orders import Cast, Reason
from server.rules.battle.terms import Spell

MOST_MOVES = 12


def options(board: Board, scene: Scene, aims: Aims, unit: Unit, random: Random) -> list[Action]:
    if unit.blind_until >= scene.turn:
        return []
    hits = [
        Hit(enemy.id)
        for enemy in scene.enemy.values()
        if enemy.protected_until < scene.turn and unit.arm.hits(unit.at, enemy.at)
    ]
    moves = _moves(scene, aims, unit, random) if unit.mobile else []
    return [*hits, *_spells(board, scene, aims, unit), *moves]


def _spells(board: Board, scene: Scene, aims: Aims, mage: Unit) -> Iterator[Bewitch]:
    """Blindness does all that Root and Silence do, for as long, so they are never cast."""
    if not mage.arm.troop.spell_range:
        return
    # Mages who only protect themselves can never be hurt, which drags a lost battle out to no end.
    wards = [id_ for id_ in scene.own if id_ != mage.id or mage.at in aims.to_take]
    casts = [
        *(Cast(mage.id, Spell.BLINDNESS, id_) for id_ in scene.enemy),
        *(Cast(mage.id, Spell.PROTECTION, id_) for id_ in wards),
        *(
            Cast(mage.id, Spell.SMOKE, cell=grid.cell_of(enemy.at))
            for enemy in scene.enemy.values()
            if enemy.at in aims.to_deny
        ),
    ]
    for order in casts:
        effects = magic.cast(board, board.position.pieces[mage.id], order)
        if not isinstance(effects, Reason):
            yield Bewitch(order, tuple(effects))


def _moves(scene: Scene, aims: Aims, unit: Unit, random: Random) -> list[Go]:
    """Of the cells with the same threats, given and taken, only the best placed is tried.

    The nearest to the regiment's goal comes first.
    """
    march, closed = aims.marches[unit.id], scene.closed
    friends = grid.area_of(friend.at for friend in scene.own.values())
    points = [point for point in aims.to_take or aims.to_deny if point != unit.at]
    parts = [unit.arm.reach(unit.at, closed) & ~friends & ~grid.area_of(points)]
    for enemy in scene.enemy.values():
        parts = _split(_split(parts, enemy.arm.cover(enemy.at)), unit.arm.posts(enemy.at))
    if aims.dragon:
        others = (friend for friend in scene.own.values() if friend is not unit)
        parts = _split(_split(parts, aims.dragon.exposed), aims.dragon.beside(others))
    spots = [random.choice(list(grid.spots_in(march.nearest(part)))) for part in parts if part]
    # Whoever stands on a point now may be gone by the time that this regiment moves.
    taken = [at for at in points if unit.arm.reach(unit.at, closed & ~(1 << at)) >> at & 1]
    spots.sort(key=march.rounds)
    if len(spots) > MOST_MOVES:
        spots = spots[: MOST_MOVES // 2] + random.sample(spots[MOST_MOVES // 2 :], MOST_MOVES // 2)
    return [Go(spot) for spot in sorted(taken + spots, key=march.rounds)]


def _split(parts: list[Area], by: Area) -> list[Area]:
    return [half for part in parts for half in (part & by, part & ~by) if half]
