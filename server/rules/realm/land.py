"""The map with everything on it: the state that a taking back restores."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from server.rules.realm.charter import Charter, District, Faction, Noble, People, Settings


@dataclass(frozen=True)
class Impulse:
    round: int
    faction: str
    limit: int
    spent: int = 0
    recruited: tuple[str, ...] = ()
    sieges: tuple[str, ...] = ()
    """The districts where one was laid in this impulse (R11)."""
    fights: tuple[str, ...] = ()
    """The district of each fight in this impulse, so that a second one there rolls other dice."""


@dataclass(frozen=True)
class Force:
    """Units in one district that fight together. Hits fall on them in this order (R9)."""

    faction: str
    garrison: int = 0
    nobles: Mapping[str, int] = field(default_factory=dict)

    @property
    def units(self) -> int:
        return self.garrison + sum(self.nobles.values())

    def first(self, count: int) -> "Force":
        garrison = min(count, self.garrison)
        left, nobles = count - garrison, {}
        for noble, units in self.nobles.items():
            nobles[noble] = min(left, units)
            left -= nobles[noble]
        return Force(self.faction, garrison, nobles)

    def among(self, present: "Force") -> "Force":
        """Those of its units that are in the other force."""
        nobles = {one: min(units, self.nobles.get(one, 0)) for one, units in present.nobles.items()}
        return Force(present.faction, min(self.garrison, present.garrison), nobles)


@dataclass(frozen=True)
class Lock:
    """R18: two forces that wait for their battle on the macro-map, the attacker's first."""

    district: str
    forces: tuple[Force, ...]


@dataclass(frozen=True)
class Result:
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Land:
    settings: Settings
    peoples: Mapping[str, People]
    factions: Mapping[str, Faction]
    districts: Mapping[str, District]
    nobles: Mapping[str, Noble]
    treasuries: Mapping[str, int]
    purses: Mapping[str, int]
    impulse: Impulse | None = None
    """None until the master starts the game."""
    locks: Mapping[int, Lock] = field(default_factory=dict)
    """By the battle's number."""
    result: Result | None = None

    def people_of(self, faction: str) -> People:
        return self.peoples[self.factions[faction].people]

    def are_friends(self, faction: str, other: str | None) -> bool:
        return other is not None and self.factions[faction].people == self.factions[other].people

    def is_home(self, faction: str, district: str) -> bool:
        """R3."""
        owner = self.districts[district].owner
        shares = self.people_of(faction).shares_home and self.are_friends(faction, owner)
        return shares or owner == faction

    def is_out(self, faction: str) -> bool:
        """R1: it has no district and no free noble, so it can give no order."""
        has_land = any(district.owner == faction for district in self.districts.values())
        return not has_land and not any(
            noble.faction == faction and noble.at for noble in self.nobles.values()
        )

    def nobles_in(self, district: str) -> Iterator[Noble]:
        return (noble for noble in self.nobles.values() if noble.at == district)

    def force(self, faction: str, district: str) -> Force:
        """A faction's own units there."""
        site = self.districts[district]
        nobles = {one.id: one.units for one in self.nobles_in(district) if one.faction == faction}
        return Force(faction, site.garrison if site.owner == faction else 0, nobles)

    def defenders(self, district: str) -> Force:
        site = self.districts[district]
        friends = (
            one for one in self.nobles_in(district) if self.are_friends(one.faction, site.owner)
        )
        return Force(site.owner or "", site.garrison, {one.id: one.units for one in friends})

    def side_of(self, faction: str, district: str) -> Force:
        """The units there that fight on the side of a faction's nobles."""
        defends = self.are_friends(faction, self.districts[district].owner)
        return self.defenders(district) if defends else self.force(faction, district)

    def factions_in(self, district: str) -> list[str]:
        """Those with a unit there, in turn order."""
        return [faction for faction in self.factions if self.force(faction, district).units]

    def enemies_in(self, district: str, of: str) -> list[str]:
        return [other for other in self.factions_in(district) if not self.are_friends(of, other)]

    def is_locked(self, force: Force, district: str) -> bool:
        """R18: whether any of the force is locked for a battle on the macro-map."""
        return any(
            (force.garrison and locked.garrison) or force.nobles.keys() & locked.nobles.keys()
            for lock in self.locks.values()
            if lock.district == district
            for locked in lock.forces
        )


def land_of(charter: Charter) -> Land:
    def with_all_borders(district: District) -> District:
        """Naming a border on either side is enough."""
        borders = (
            other.id
            for other in charter.districts
            if other.id in district.borders or district.id in other.borders
        )
        return replace(district, borders=tuple(borders))

    return Land(
        settings=charter.settings,
        peoples={people.id: people for people in charter.peoples},
        factions={faction.id: faction for faction in charter.factions},
        districts={district.id: with_all_borders(district) for district in charter.districts},
        nobles={noble.id: noble for noble in charter.nobles},
        treasuries={one.id: charter.treasuries.get(one.id, 0) for one in charter.factions},
        purses={one.id: charter.purses.get(one.id, 0) for one in charter.nobles},
    )
