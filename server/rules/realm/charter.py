"""A realm as it is drawn up before play. These shapes are a stored format."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from server.rules.calendar import Minutes
from server.rules.faults import FaultError, out_of_range
from server.rules.limits import Between, Id, Length, Name
from server.rules.realm.terms import DIE, Category, Office, Site

MAX_FACTIONS = 12
MAX_DISTRICTS = 100
MAX_NOBLES = 100
MAX_UNITS = 999
MAX_MONEY = 99_999
MAP_SIZE = 1000

Units = Annotated[int, Between(0, MAX_UNITS)]
Money = Annotated[int, Between(0, MAX_MONEY)]
_Price = Annotated[int, Between(0, 999)]
_Coordinate = Annotated[int, Between(0, MAP_SIZE)]


@dataclass(frozen=True)
class Settings:
    spend_limit_base: _Price = 4
    march_cost: _Price = 1
    recruit_cost: _Price = 1
    fight_cost: _Price = 1
    fortress_cost: _Price = 10
    city_cost: _Price = 10
    repair_cost: _Price = 5
    hit_on: Annotated[int, Between(1, DIE)] = 5
    city_to_fortress: bool = False
    impulse_seconds: Annotated[int, Between(0, 86_400)] = 0
    """With 0 there is no clock."""
    silent_side: Literal["wait", "hold"] = "wait"
    notice_minutes: Minutes = 120
    gap_minutes: Minutes = 240
    ambush_seconds: Annotated[int, Between(0, 3600)] = 0
    """R14: how long a fortress's owner has to answer. With 0 nobody is asked."""


@dataclass(frozen=True)
class People:
    """The rules depend on these traits, never on a people's name."""

    id: Id
    name: Name
    shares_home: bool = False
    """R3: its nobles are at home in the districts of any of its factions."""
    builds_fortresses: bool = True
    repairs_fortresses: bool = True
    damages_fortresses: bool = False
    """R16, R17: a fortress that it takes is damaged, and none is repaired near its units."""


@dataclass(frozen=True)
class Faction:
    id: Id
    name: Name
    people: Id
    empire: bool = False
    colour: Annotated[int, Between(0, MAX_FACTIONS - 1)] = 0


@dataclass(frozen=True)
class District:
    id: Id
    name: Name
    x: _Coordinate
    y: _Coordinate
    site: Site = Site.VILLAGE
    owner: Id | None = None
    borders: Annotated[tuple[Id, ...], Length(0, MAX_DISTRICTS)] = ()
    category: Category | None = None
    garrison: int = 0
    """Bounded by `check_district`, not by its shape: play may raise it, and the log stores it."""
    buildable: bool = True
    besieged_by: Id | None = None


@dataclass(frozen=True)
class Noble:
    id: Id
    name: Name
    faction: Id
    at: Id | None
    """None once he is captured."""
    units: int = 0
    """Bounded as a garrison is."""
    office: Office | None = None


@dataclass(frozen=True)
class Charter:
    """Raises `FaultError` unless its parts fit together."""

    name: Name
    peoples: Annotated[tuple[People, ...], Length(1, MAX_FACTIONS)]
    factions: Annotated[tuple[Faction, ...], Length(1, MAX_FACTIONS)]
    """In turn order."""
    districts: Annotated[tuple[District, ...], Length(1, MAX_DISTRICTS)]
    nobles: Annotated[tuple[Noble, ...], Length(0, MAX_NOBLES)] = ()
    settings: Settings = field(default_factory=Settings)
    treasuries: Mapping[str, Money] = field(default_factory=dict)
    purses: Mapping[str, Money] = field(default_factory=dict)
    ambushes: tuple[Id, ...] = ()
    """The districts that begin with the standing order of R14."""

    def __post_init__(self) -> None:
        peoples = _ids("peoples", self.peoples)
        factions = _ids("factions", self.factions)
        districts = _ids("districts", self.districts)
        nobles = _ids("nobles", self.nobles)
        for index, faction in enumerate(self.factions):
            _require_known(f"factions[{index}].people", [faction.people], peoples)
        for index, district in enumerate(self.districts):
            check_district(f"districts[{index}]", district, factions, districts)
        for index, noble in enumerate(self.nobles):
            check_noble(f"nobles[{index}]", noble, factions, districts)
        _require_known("treasuries", self.treasuries, factions)
        _require_known("purses", self.purses, nobles)
        _require_known("ambushes", self.ambushes, districts)


def check_district(
    place: str, district: District, factions: Collection[str], districts: Collection[str]
) -> None:
    _require_known(f"{place}.owner", [district.owner], factions)
    _require_known(f"{place}.besieged_by", [district.besieged_by], factions)
    _require_known(f"{place}.borders", district.borders, districts)
    _require_units(f"{place}.garrison", district.garrison)
    if district.id in district.borders:
        raise FaultError(f"{place}.borders", "A district cannot border itself", "own_border")
    if district.garrison and district.owner is None:
        problem = "A district with no owner has no garrison"
        raise FaultError(f"{place}.garrison", problem, "ownerless_garrison")


def check_noble(
    place: str, noble: Noble, factions: Collection[str], districts: Collection[str]
) -> None:
    _require_known(f"{place}.faction", [noble.faction], factions)
    _require_known(f"{place}.at", [noble.at], districts)
    _require_units(f"{place}.units", noble.units)
    if noble.units and noble.at is None:
        raise FaultError(f"{place}.units", "A captured noble has no units", "captive_units")


def _ids(place: str, things: Iterable[People | Faction | District | Noble]) -> set[str]:
    ids: set[str] = set()
    for index, thing in enumerate(things):
        if thing.id in ids:
            problem = f"{thing.id!r} is used twice"
            raise FaultError(f"{place}[{index}].id", problem, "id_twice", id=thing.id)
        ids.add(thing.id)
    return ids


def _require_units(place: str, units: int) -> None:
    if not 0 <= units <= MAX_UNITS:
        raise out_of_range(0, MAX_UNITS, place)


def _require_known(place: str, named: Iterable[str | None], known: Collection[str]) -> None:
    for id_ in named:
        if id_ is not None and id_ not in known:
            raise FaultError(place, f"There is no {id_!r}", "unknown_id", id=id_)
