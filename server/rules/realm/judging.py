"""Judges an order on the land as it stands, and carries it out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from server.rules.dice import Dice
from server.rules.realm import building, conquest, effects, fighting, orders
from server.rules.realm.applying import after
from server.rules.realm.charter import District, Noble
from server.rules.realm.effects import Effect
from server.rules.realm.fighting import Clash
from server.rules.realm.land import Force, Land
from server.rules.realm.money import pay, pay_for
from server.rules.realm.terms import FailedError, Fight, Why, require

Ambushes = Collection[tuple[str | None, str]]
"""The standing orders of R14: each is a faction and a district."""


@dataclass(frozen=True)
class Course:
    """What an order does before any die is rolled."""

    effects: Sequence[Effect]
    clash: Clash | None = None


def judge(land: Land, faction: str, order: orders.Order, ambushes: Ambushes) -> Course:
    """Raises `FailedError`."""
    if isinstance(order, orders.Recruit | orders.Sortie):
        district = land.districts.get(order.district)
        if district is None or district.owner != faction:
            raise FailedError(Why.NOT_YOURS)
        if isinstance(order, orders.Recruit):
            return Course(_recruit(land, faction, district))
        clash = _unlocked(land, fighting.sortie(land, district))
        return Course([pay(land, land.settings.fight_cost)], clash)
    noble = land.nobles.get(order.noble)
    if noble is None or noble.faction != faction:
        raise FailedError(Why.NOT_YOURS)
    if noble.at is None:
        raise FailedError(Why.CAPTURED)
    require(order.at in (None, noble.at), Why.NOT_THERE)
    require(not land.is_locked(Force(faction, nobles={noble.id: 0}), noble.at), Why.LOCKED)
    return _command(land, noble, land.districts[noble.at], order, ambushes)


def carry_out(land: Land, faction: str, course: Course, dice: Dice) -> tuple[Effect, ...]:
    land = after(land, course.effects)
    if course.clash is None:
        return (*course.effects, *conquest.settle(land, faction))
    fought, *losses = fighting.fight(land, course.clash, dice)
    return (*course.effects, fought, *conquest.aftermath(land, losses))


def _command(
    land: Land, noble: Noble, district: District, order: orders.NobleOrder, ambushes: Ambushes
) -> Course:
    match order:
        case orders.March():
            return _march(land, noble, district, order.to, ambushes)
        case orders.Attack():
            return _attack(land, noble, district, order.against)
        case orders.Siege():
            return Course([_siege(land, noble, district)])
        case orders.Load():
            return Course([_load(land, noble, district, order.amount)])
        case orders.Take():
            return Course([_take(land, noble, district, order.units)])
        case orders.Build():
            return Course(building.build(land, noble, district, order))
        case orders.Repair():
            return Course(building.repair(land, noble, district))


def _recruit(land: Land, faction: str, district: District) -> list[Effect]:
    """R2."""
    require(district.site.is_stronghold, Why.NO_STRONGHOLD)
    require(not district.besieged_by, Why.BESIEGED)
    require(land.impulse and district.id not in land.impulse.recruited, Why.RECRUITED)
    require(not land.is_locked(Force(faction, district.garrison), district.id), Why.LOCKED)
    return [pay(land, land.settings.recruit_cost), effects.Recruited(district.id)]


def _load(land: Land, noble: Noble, district: District, amount: int) -> Effect:
    """R3."""
    require(land.is_home(noble.faction, district.id), Why.ABROAD)
    require(-land.purses[noble.id] <= amount <= land.treasuries[noble.faction], Why.CANNOT_PAY)
    return effects.Loaded(noble.faction, noble.id, amount)


def _take(land: Land, noble: Noble, district: District, units: int) -> Effect:
    """R3."""
    require(district.owner == noble.faction, Why.NOT_YOURS)
    require(not land.is_locked(Force(noble.faction, district.garrison), district.id), Why.LOCKED)
    require(-noble.units <= units <= district.garrison, Why.TOO_FEW_UNITS)
    return effects.Took(noble.id, district.id, units)


def _march(land: Land, noble: Noble, start: District, to: str, ambushes: Ambushes) -> Course:
    """R4."""
    require(to in start.borders, Why.NO_BORDER)
    require(not (start.besieged_by and land.are_friends(noble.faction, start.owner)), Why.BESIEGED)
    paid = pay_for(land, noble, land.settings.march_cost, start.id, to)
    goal = land.districts[to]
    clash = fighting.ambush(land, noble, goal) if (goal.owner, to) in ambushes else None
    return Course([paid, effects.Marched(noble.id, start.id, to)], clash)


def _siege(land: Land, noble: Noble, district: District) -> Effect:
    """R11."""
    require(district.site.is_stronghold, Why.NO_STRONGHOLD)
    require(not land.are_friends(noble.faction, district.owner), Why.NO_ENEMY)
    require(noble.units, Why.NO_UNITS)
    require(fighting.is_sheltered(land, district), Why.NOT_SHELTERED)
    require(not district.besieged_by, Why.ALREADY_BESIEGED)
    return effects.SiegeLaid(district.id, noble.faction)


def _attack(land: Land, noble: Noble, district: District, against: str | None) -> Course:
    """R13."""
    clash = _unlocked(land, fighting.attack(land, noble.faction, district, against))
    cost = land.settings.fight_cost
    is_sortie = clash.fight is Fight.SORTIE
    paid = pay(land, cost) if is_sortie else pay_for(land, noble, cost, district.id)
    return Course([paid], clash)


def _unlocked(land: Land, clash: Clash) -> Clash:
    require(not clash.is_locked(land), Why.LOCKED)
    return clash
