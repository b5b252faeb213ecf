"""Founds wars. A quick battle is a war of one battle, with no fronts and no calendar."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from server import library
from server.rules.battle import BATTLE, armies
from server.rules.battle.events import Opened
from server.rules.battle.fronts import FRONTS
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings, Troop
from server.rules.battle.terms import Kind, Side
from server.rules.calendar import Minutes
from server.rules.dragon import DRAGON
from server.rules.dragon import events as dragon_events
from server.rules.face import SPECTATOR, System
from server.rules.limits import Between, Id, Length, Name
from server.rules.realm.charter import Charter
from server.rules.war import WAR, realm
from server.rules.war.dragon import BATTLE_WITH_DRAGON
from server.rules.war.events import Founded, Front
from server.rules.war.realm import REALM_WITH_BATTLES
from server.rules.war.terms import FRONTS_IN_A_WAR, Party
from server.sync import credentials
from server.sync.hub import Hub
from server.sync.journal import GameOpened, WarFounded
from server.sync.messages import RefusedError
from server.sync.referee import Systems
from server.sync.storage import War

SYSTEMS: Systems = {one.name: one for one in (BATTLE_WITH_DRAGON, DRAGON, REALM_WITH_BATTLES, WAR)}

_SEATS = {Party.RED: ("red-1", "red-2"), Party.BLUE: ("blue-1", "blue-2")}
# A seat is named in addresses, beside the other roles and the eyes of a replay.
_SEAT = re.compile(r"(?!(master|spectator|public|all)$)[a-z][a-z0-9-]*")
_Troops = Annotated[Mapping[Kind, Troop], Length(len(Kind), len(Kind))]


@dataclass(frozen=True)
class QuickBattle:
    id: Id
    """Chosen by the device, so that asking twice founds one war."""
    name: Name
    front: Id
    """The name of a ready map, or the id of a saved one."""
    settings: Settings = field(default_factory=Settings)
    troops: _Troops = field(default_factory=TROOPS.copy)

    def __post_init__(self) -> None:
        # A table that the rules reject is refused as the wish is read.
        Rulebook(self.settings, self.troops)


@dataclass(frozen=True)
class WantedFront:
    name: Name
    map: Id
    owner: Party


@dataclass(frozen=True)
class WholeWar:
    id: Id
    name: Name
    time_zone: Id
    names: Annotated[Mapping[Party, Name], Length(len(Party), len(Party))]
    fronts: Annotated[tuple[WantedFront, ...], Length(FRONTS_IN_A_WAR, FRONTS_IN_A_WAR)]
    settings: Settings = field(default_factory=Settings)
    notice_minutes: Minutes = 120
    gap_minutes: Minutes = 240
    troops: _Troops = field(default_factory=TROOPS.copy)

    def __post_init__(self) -> None:
        Rulebook(self.settings, self.troops)
        try:
            ZoneInfo(self.time_zone)
        except (ZoneInfoNotFoundError, OSError, ValueError):
            raise ValueError("time_zone: Must be a name such as Europe/Prague") from None


@dataclass(frozen=True)
class DragonTable:
    id: Id
    name: Name
    names: Annotated[Mapping[Party, Name], Length(len(Party), len(Party))]
    size: Annotated[tuple[Annotated[int, Between(10, 200)], ...], Length(2, 2)] | None = None
    """In steps. With none, it is played beside real miniatures."""
    wounded: bool = True


@dataclass(frozen=True)
class WholeRealm:
    id: Id
    charter: Charter
    fronts: Annotated[tuple[Id, ...], Length(1, 12)] = tuple(FRONTS)
    """R18: the maps of its battles on the macro-map. `settings` and `troops` are theirs too."""
    settings: Settings = field(default_factory=Settings)
    troops: _Troops = field(default_factory=TROOPS.copy)

    def __post_init__(self) -> None:
        Rulebook(self.settings, self.troops)
        for index, faction in enumerate(self.charter.factions):
            if not _SEAT.fullmatch(faction.id):
                raise ValueError(
                    f"charter.factions[{index}].id: Must be small Latin letters, digits and "
                    "hyphens, a letter first, and not master, spectator, public or all"
                )

    @property
    def name(self) -> str:
        return self.charter.name


Wish = QuickBattle | WholeWar | DragonTable | WholeRealm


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


def map_named(hub: Hub, name: str) -> Map:
    """A ready map by its name, or a saved one by its id. It may be unfinished."""
    return FRONTS.get(name) or library.saved_map(hub, name).map


def require_playable(map_: Map, rulebook: Rulebook, name: str) -> Map:
    """`name` is that of the battle or front, for the refusal."""
    if refusal := armies.lack_of_room(map_, rulebook):
        raise RefusedError(refusal.code, name=name, **refusal.params)
    return map_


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
