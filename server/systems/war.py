"""The whole war, with its fronts and its calendar: how one is founded."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from server.rules.battle.naming import Colour
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.battle.terms import Kind, Reveal
from server.rules.calendar import Closures, Minutes
from server.rules.limits import Id, Length, Name
from server.rules.war import WAR
from server.rules.war.events import COLOURS, Founded, Front
from server.rules.war.state import War
from server.rules.war.terms import FRONTS_IN_A_WAR, Party, Recovery
from server.sync.hub import Hub
from server.systems.description import Description, Start
from server.systems.maps import playable_map
from server.systems.wishes import PARTY_SEATS, SEATS, PartyNames, Troops


@dataclass(frozen=True)
class WantedFront:
    name: Name
    map: Id
    owner: Party


@dataclass(frozen=True, kw_only=True)
class CalendarLimits:
    notice_minutes: Minutes = 120
    gap_minutes: Minutes = 240


@dataclass(frozen=True, kw_only=True)
class WarOptions:
    reveal: Reveal = "after_battle"
    losses_carry_over: bool = False
    recovery_percent: Recovery = 50
    commanders_sit_out: bool = False


@dataclass(frozen=True)
class WholeWar(CalendarLimits, WarOptions):
    id: Id
    name: Name
    time_zone: Id
    names: PartyNames
    fronts: Annotated[tuple[WantedFront, ...], Length(FRONTS_IN_A_WAR, FRONTS_IN_A_WAR)]
    settings: Settings = field(default_factory=Settings)
    troops: Troops = field(default_factory=TROOPS.copy)
    closures: Closures = field(default_factory=Closures)
    colours: Annotated[Mapping[Party, Colour], Length(2, 2)] = field(default_factory=COLOURS.copy)
    realms: Mapping[Party, Name] = field(default_factory=dict)
    generals: Mapping[Id, Name] = field(default_factory=dict)
    kinds: Mapping[Kind, Name] = field(default_factory=dict)

    def __post_init__(self) -> None:
        Rulebook(self.settings, self.troops)
        if len(set(self.colours.values())) < len(Party):
            raise ValueError("colours: Must differ")
        if not set(self.generals) <= set(SEATS):
            raise ValueError(f"generals: Must be among {', '.join(SEATS)}")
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
        reveal=wish.reveal,
        closures=wish.closures,
        losses_carry_over=wish.losses_carry_over,
        recovery_percent=wish.recovery_percent,
        commanders_sit_out=wish.commanders_sit_out,
        colours=wish.colours,
        realms=wish.realms,
        generals=wish.generals,
        kinds=wish.kinds,
    )
    return Start(SEATS, opening)


def zone_offset_ms(time_zone: str, at_ms: int) -> int:
    offset = datetime.fromtimestamp(at_ms // 1000, ZoneInfo(time_zone)).utcoffset()
    assert offset is not None
    return offset // timedelta(milliseconds=1)


_WAR_WITH_ZONES = replace(WAR, begin=partial(War, zone_offset_ms=zone_offset_ms))

DESCRIPTION = Description(
    _WAR_WITH_ZONES,
    route="/whole",
    wish=WholeWar,
    start=_start,
    seals=lambda war, battle: war.battles[battle].sealed,
)
