"""What the master asks for when he founds a war."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings, Troop
from server.rules.battle.terms import Kind
from server.rules.calendar import Minutes
from server.rules.limits import Between, Id, Length, Name
from server.rules.realm.charter import Charter
from server.rules.war.terms import FRONTS_IN_A_WAR, Party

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
