"""Finds the map that a request names, and checks that a battle can be played on it."""

from server import library
from server.rules.battle import armies
from server.rules.battle.fronts import FRONTS
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook
from server.sync.hub import Hub
from server.sync.messages import RefusedError


def map_named(hub: Hub, name: str) -> Map:
    """A ready map by its name, or a saved one by its id. It may be unfinished."""
    return FRONTS.get(name) or library.saved_map(hub, name).map


def require_playable(map_: Map, rulebook: Rulebook, name: str) -> Map:
    """`name` is that of the battle or front, for the refusal."""
    if refusal := armies.lack_of_room(map_, rulebook):
        raise RefusedError(refusal.code, name=name, **refusal.params)
    return map_


def playable_map(hub: Hub, map_: str, rulebook: Rulebook, name: str) -> Map:
    return require_playable(map_named(hub, map_), rulebook, name)
