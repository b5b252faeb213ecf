"""Building and repairing (R5–R8, R17)."""

from server.rules.realm.charter import District, Noble
from server.rules.realm.effects import Changed, Effect
from server.rules.realm.land import Land
from server.rules.realm.money import pay_for
from server.rules.realm.orders import Build
from server.rules.realm.terms import Category, Site, Why, require


def category_of(land: Land, faction: str) -> Category:
    return Category.IMPERIAL if land.factions[faction].empire else Category.NOBLE


def build(land: Land, noble: Noble, district: District, order: Build) -> list[Effect]:
    faction, site = noble.faction, Site(order.what)
    if site is Site.FORTRESS:
        require(land.people_of(faction).builds_fortresses, Why.PEOPLE_CANNOT)
        require(noble.office or not land.factions[faction].empire, Why.NEEDS_OFFICE)
    require(_suits(land, faction, district, site), Why.WRONG_SITE)
    require(district.buildable, Why.NOT_BUILDABLE)
    require(not land.enemies_in(district.id, of=faction), Why.ENEMY_UNITS)
    is_friends = district.owner != faction and land.are_friends(faction, district.owner)
    require(not (is_friends and district.site is Site.VILLAGE), Why.FRIENDS_VILLAGE)
    category = _category(land, faction, district, order)
    cost = land.settings.city_cost if site is Site.CITY else land.settings.fortress_cost
    paid = pay_for(land, noble, cost, district.id)
    return [paid, Changed("built", district.id, site, faction, category)]


def repair(land: Land, noble: Noble, district: District) -> list[Effect]:
    faction = noble.faction
    require(land.people_of(faction).repairs_fortresses, Why.PEOPLE_CANNOT)
    require(district.site is Site.DAMAGED_FORTRESS, Why.WRONG_SITE)
    enemies = land.enemies_in(district.id, of=faction)
    is_held = district.garrison and district.owner in enemies
    has_wreckers = any(land.people_of(enemy).damages_fortresses for enemy in enemies)
    require(not (is_held or has_wreckers), Why.ENEMY_UNITS)
    paid = pay_for(land, noble, land.settings.repair_cost, district.id)
    category = category_of(land, faction)
    return [paid, Changed("repaired", district.id, Site.FORTRESS, faction, category)]


def _suits(land: Land, faction: str, district: District, site: Site) -> bool:
    match district.site:
        case Site.VILLAGE:
            return True
        case Site.DAMAGED_FORTRESS:
            return site is Site.CITY
        case Site.FORTRESS:
            return site is Site.CITY and district.owner == faction
        case Site.CITY:
            is_allowed = land.settings.city_to_fortress and district.owner == faction
            return site is Site.FORTRESS and is_allowed


def _category(land: Land, faction: str, district: District, order: Build) -> Category:
    usual = category_of(land, faction)
    if district.site is Site.FORTRESS:
        usual = district.category or usual
    on_village = order.what == "city" and district.site is Site.VILLAGE
    may_be_church = on_village and land.factions[faction].empire
    asked = order.category or usual
    require(asked is usual or (asked is Category.CHURCH and may_be_church), Why.WRONG_CATEGORY)
    return asked
