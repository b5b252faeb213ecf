"""The whole war, with its fronts and its calendar: how one is founded."""

from dataclasses import dataclass, field
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.calendar import Minutes
from server.rules.limits import Id, Length, Name
from server.rules.war import WAR
from server.rules.war.events import Founded, Front
from server.rules.war.terms import FRONTS_IN_A_WAR, Party
from server.sync.hub import Hub
from server.systems.description import Description, Start
from server.systems.maps import playable_map
from server.systems.wishes import PARTY_SEATS, SEATS, PartyNames, Troops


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
    names: PartyNames
    fronts: Annotated[tuple[WantedFront, ...], Length(FRONTS_IN_A_WAR, FRONTS_IN_A_WAR)]
    settings: Settings = field(default_factory=Settings)
    notice_minutes: Minutes = 120
    gap_minutes: Minutes = 240
    troops: Troops = field(default_factory=TROOPS.copy)

    def __post_init__(self) -> None:
        Rulebook(self.settings, self.troops)
        try:
            ZoneInfo(self.time_zone)
        except (ZoneInfoNotFoundError, OSError, ValueError):
            raise ValueError("time_zone: Must be a name such as Europe/Prague") from None


def _start(hub: Hub, wish: WholeWar) -> Start:
    rulebook = Rulebook(wish.settings, wish.troops)
    fronts = {
        str(number): Front(one.name, playable_map(hub, one.map, rulebook, one.name), one.owner)
        for number, one in enumerate(wish.fronts, start=1)
    }
    opening = Founded(
        name=wish.name,
        time_zone=wish.time_zone,
        names=wish.names,
        seats=PARTY_SEATS,
        fronts=fronts,
        rulebook=rulebook,
        notice_minutes=wish.notice_minutes,
        gap_minutes=wish.gap_minutes,
    )
    return Start(SEATS, opening)


DESCRIPTION = Description(WAR, route="/whole", wish=WholeWar, start=_start)
