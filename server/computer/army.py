"""Choosing an army and deploying it."""

from itertools import cycle
from random import Random

from server.computer import grid, units
from server.computer.arms import Arm, arms_on
from server.computer.grid import Area, Spot
from server.computer.units import KINDS
from server.rules.battle import armies
from server.rules.battle.commands import Army, Muster
from server.rules.battle.events import Opened
from server.rules.battle.maps import Map
from server.rules.battle.terms import Kind, Side
from server.rules.battle.view import SeenPiece, View
from server.rules.cells import Cell

TASTE = 2
"""A kind is drawn as often as its worth to this power: the strong most, but every kind at times."""
STRANDED = 0.02
"""How much rarer a kind is if it cannot get from the zone to the points and the enemy."""
SLACK_ROUNDS = 0.5
"""A regiment may be deployed this far behind the best cell, so that battles differ."""


def muster(setup: Opened, side: Side, random: Random, but: Army | None = None) -> Muster:
    arms, a_man = arms_on(setup.map, setup.rulebook), units.worth_of_a_man(setup.rulebook)
    zone, goals = _zone(setup.map, side), _goals(setup.map, side)

    def appeal(kind: Kind) -> float:
        arm = arms[kind]
        worth = units.worth_alive(arm.troop) + a_man[kind] * arm.troop.men
        march = arm.march(sum(goals))
        gets_there = arm.troop.speed and march.reaches(next(grid.spots_in(march.nearest(zone))))
        return worth**TASTE * (1 if gets_there else STRANDED)

    roster = setup.roster(side)
    kinds = [kind for kind in KINDS if kind not in roster.barred]
    weights = list(map(appeal, kinds))
    while True:
        army = tuple(random.choices(kinds, weights, k=len(roster.regiments)))
        # With one kind left there is no other army.
        if armies.is_lawful(army, roster) and (army != but or len(kinds) == 1):
            return Muster(army)


def deploy(view: View, side: Side, seat: str, random: Random) -> dict[str, Cell]:
    """Those that fight hand to hand start nearest the points, and the rest in what room is left."""
    map_ = view.setup.map
    arms = arms_on(map_, view.setup.rulebook)
    reserve = view.camps[side].reserve.values()
    regiments = [piece for piece in reserve if piece.kind is not Kind.COMMANDER]
    free, goals = _zone(map_, side), _goals(map_, side)
    random.shuffle(goals)

    def precedence(piece: SeenPiece) -> tuple[int, int]:
        troop = arms[piece.kind].troop
        return troop.shot_range + troop.spell_range, -troop.speed

    places: dict[str, Cell] = {}
    for piece, goal in zip(sorted(regiments, key=precedence), cycle(goals)):
        spot = _start(arms[piece.kind], free, goal, random)
        free ^= 1 << spot
        places[piece.id] = grid.cell_of(spot)
    # The commander's bonus is to attack, so it adds most to the greatest force.
    escort = max(regiments, key=lambda piece: piece.men * arms[piece.kind].troop.attack)
    return places | {piece.id: places[escort.id] for piece in reserve if piece.seat == seat}


def _start(arm: Arm, free: Area, goal: Area, random: Random) -> Spot:
    march = arm.march(goal)
    rounds = {spot: march.rounds(spot) for spot in grid.spots_in(free & arm.open)}
    latest = min(rounds.values()) + SLACK_ROUNDS
    return random.choice([spot for spot in rounds if rounds[spot] < latest])


def _zone(map_: Map, side: Side) -> Area:
    return grid.area_of(map(grid.spot_of, map_.zones[side]))


def _goals(map_: Map, side: Side) -> list[Area]:
    points = dict.fromkeys(map_.points)
    return [1 << grid.spot_of(point) for point in points] or [_zone(map_, side.enemy)]
