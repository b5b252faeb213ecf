"""Who fights whom, with how many dice, and who dies (R9–R14)."""

from dataclasses import dataclass

from server.rules.dice import Dice
from server.rules.realm.charter import District, Noble
from server.rules.realm.effects import Fought, Lost, Throw
from server.rules.realm.land import Force, Land
from server.rules.realm.terms import DIE, SHELTERED_UNITS, Fight, Site, Why, require

_DIVISORS = {Site.CITY: 2, Site.FORTRESS: 3}


@dataclass(frozen=True)
class Fighter:
    force: Force
    divisor: int = 1

    @property
    def dice(self) -> int:
        return self.force.units // self.divisor


@dataclass(frozen=True)
class Clash:
    """A fight whose dice have not been rolled."""

    district: str
    fight: Fight
    starter: Fighter
    other: Fighter

    @property
    def fighters(self) -> tuple[Fighter, Fighter]:
        return self.starter, self.other

    def is_locked(self, land: Land) -> bool:
        return any(land.is_locked(fighter.force, self.district) for fighter in self.fighters)


def is_sheltered(land: Land, district: District) -> bool:
    """R10."""
    return district.site.is_stronghold and land.defenders(district.id).units <= SHELTERED_UNITS


def attack(land: Land, faction: str, district: District, against: str | None) -> Clash:
    own = land.force(faction, district.id)
    require(own.units, Why.NO_UNITS)
    enemy = against or _obvious_enemy(land, faction, district)
    require(enemy in land.factions and not land.are_friends(faction, enemy), Why.NO_ENEMY)
    target = land.side_of(enemy, district.id)
    require(target.units, Why.NO_ENEMY)
    if land.are_friends(enemy, district.owner) and is_sheltered(land, district):
        is_fresh = land.impulse is not None and district.id in land.impulse.sieges
        require(district.besieged_by == faction and not is_fresh, Why.NEEDS_SIEGE)
        return Clash(district.id, Fight.ASSAULT, _besieger(district, own), Fighter(target))
    if against:
        target = land.force(against, district.id)
        require(target.units, Why.NO_ENEMY)
    if land.are_friends(faction, district.owner) and district.besieged_by == enemy:
        return Clash(district.id, Fight.SORTIE, Fighter(own), _besieger(district, target))
    return Clash(district.id, Fight.FIELD, Fighter(own), Fighter(target))


def sortie(land: Land, district: District) -> Clash:
    require(district.besieged_by, Why.NOT_BESIEGED)
    besieger = _besieger(district, land.force(district.besieged_by or "", district.id))
    return Clash(district.id, Fight.SORTIE, Fighter(land.defenders(district.id)), besieger)


def ambush(land: Land, intruder: Noble, district: District) -> Clash | None:
    """R14: what a fortress with the standing order does as he enters."""
    if district.site is not Site.FORTRESS or district.besieged_by:
        return None
    party = land.defenders(district.id).first(SHELTERED_UNITS)
    army = Force(intruder.faction, nobles={intruder.id: intruder.units})
    clash = Clash(district.id, Fight.AMBUSH, Fighter(party), _besieger(district, army))
    is_enemy = not land.are_friends(intruder.faction, district.owner)
    return clash if is_enemy and party.units and army.units and not clash.is_locked(land) else None


def fight(land: Land, clash: Clash, dice: Dice) -> tuple[Fought, Lost, Lost]:
    impulse, hit_on = land.impulse, land.settings.hit_on
    assert impulse is not None
    nth = impulse.fights.count(clash.district)
    purpose = (impulse.round, impulse.faction, clash.district, nth)

    def throw(side: int, fighter: Fighter) -> Throw:
        rolls = tuple(dice.roll(DIE, *purpose, side, die) for die in range(fighter.dice))
        hits = sum(roll >= hit_on for roll in rolls)
        return Throw(fighter.force.faction, fighter.force.units, fighter.divisor, rolls, hits)

    first, second = throw(0, clash.starter), throw(1, clash.other)
    return (
        Fought(clash.district, clash.fight, (first, second), hit_on),
        Lost(clash.district, clash.starter.force.first(second.hits)),
        Lost(clash.district, clash.other.force.first(first.hits)),
    )


def _besieger(district: District, force: Force) -> Fighter:
    """R12."""
    return Fighter(force, _DIVISORS[district.site])


def _obvious_enemy(land: Land, faction: str, district: District) -> str:
    owner = district.owner
    if owner and not land.are_friends(faction, owner) and land.defenders(district.id).units:
        return owner
    enemies = land.enemies_in(district.id, of=faction)
    require(enemies, Why.NO_ENEMY)
    require(len(enemies) == 1, Why.WHICH_ENEMY)
    return enemies[0]
