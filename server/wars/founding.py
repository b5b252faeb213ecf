"""Turns a wish into the first page of a war's journal."""

import secrets
from typing import Any

from server import library
from server.rules.battle import BATTLE
from server.rules.battle.events import Opened
from server.rules.battle.fronts import FRONTS
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.terms import Side
from server.rules.dragon import DRAGON
from server.rules.dragon import events as dragon_events
from server.rules.face import SPECTATOR, System
from server.rules.war import WAR, realm
from server.rules.war.events import Founded, Front
from server.rules.war.realm import REALM_WITH_BATTLES
from server.rules.war.terms import Party
from server.sync import credentials
from server.sync.hub import Hub
from server.sync.journal import GameOpened, WarFounded
from server.sync.storage import War
from server.wars.maps import map_named, require_playable
from server.wars.wishes import DragonTable, QuickBattle, WholeRealm, Wish

_SEATS = {Party.RED: ("red-1", "red-2"), Party.BLUE: ("blue-1", "blue-2")}


def found(hub: Hub, wish: Wish) -> War:
    with hub.turn():
        if hub.storage.war(wish.id) is None:
            roles = (*_seats(wish), SPECTATOR)
            codes = {role: credentials.new_code(credentials.SEAT_CODE_DIGITS) for role in roles}
            system, opening = _first_game(hub, wish)
            # A device can tell from a game's id which screen it needs, before it has any view.
            game = f"{system.name}-{secrets.token_hex(6)}"
            hub.write(
                wish.id,
                WarFounded(wish.id, wish.name, codes),
                GameOpened(game, system.name, secrets.token_hex(32), opening),
            )
        war = hub.storage.war(wish.id)
    assert war is not None
    return war


def _seats(wish: Wish) -> tuple[str, ...]:
    if isinstance(wish, WholeRealm):
        return tuple(faction.id for faction in wish.charter.factions)
    return (*_SEATS[Party.RED], *_SEATS[Party.BLUE])


def _first_game(hub: Hub, wish: Wish) -> tuple[System[Any, Any, Any], object]:
    if isinstance(wish, DragonTable):
        sides = {str(party): seats for party, seats in _SEATS.items()}
        names = {str(party): name for party, name in wish.names.items()}
        return DRAGON, dragon_events.Opened(wish.name, wish.size, wish.wounded, sides, names)
    rulebook = Rulebook(wish.settings, wish.troops)

    def playable(map_: str, name: str) -> Map:
        return require_playable(map_named(hub, map_), rulebook, name)

    if isinstance(wish, QuickBattle):
        seats = {Side.INITIATOR: _SEATS[Party.RED], Side.DEFENDER: _SEATS[Party.BLUE]}
        return BATTLE, Opened(wish.name, playable(wish.front, wish.name), rulebook, seats)
    if isinstance(wish, WholeRealm):
        # Each device has its own words for a ready map.
        names = {
            one: "" if one in FRONTS else library.saved_map(hub, one).name for one in wish.fronts
        }
        maps = {one: playable(one, name or one) for one, name in names.items()}
        return REALM_WITH_BATTLES, realm.Opened(wish.charter, names, maps=maps, rulebook=rulebook)
    return WAR, Founded(
        name=wish.name,
        time_zone=wish.time_zone,
        names=wish.names,
        seats=_SEATS,
        fronts={
            str(number): Front(front.name, playable(front.map, front.name), front.owner)
            for number, front in enumerate(wish.fronts, start=1)
        },
        rulebook=rulebook,
        notice_minutes=wish.notice_minutes,
        gap_minutes=wish.gap_minutes,
    )
