"""Choosing an army and deploying it."""

from random import Random

from server.rules.battle import armies
from server.rules.battle.commands import Army, Muster
from server.rules.battle.events import Opened
from server.rules.battle.terms import Kind, Side
from server.rules.battle.view import View
from server.rules.cells import Cell

KINDS = tuple(kind for kind in Kind if kind is not Kind.COMMANDER)


def muster(setup: Opened, side: Side, random: Random, but: Army | None = None) -> Muster:
    while True:
        army = tuple(random.choices(KINDS, k=armies.REGIMENTS))
        if armies.is_lawful(army) and army != but:
            return Muster(army)


def deploy(view: View, side: Side, seat: str, random: Random) -> dict[str, Cell]:
    map_, troops = view.setup.map, view.setup.rulebook.troops
    places: dict[str, Cell] = {}
    for piece in view.camps[side].reserve.values():
        free = [
            cell
            for cell in map_.zones[side]
            if cell not in places.values() and map_[cell] not in troops[piece.kind].barred
        ]
        if free and piece.kind is not Kind.COMMANDER:
            places[piece.id] = random.choice(free)
    return places
