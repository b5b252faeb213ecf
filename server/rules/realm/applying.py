"""How each effect changes the land."""

from dataclasses import replace
from functools import reduce, singledispatch
from typing import Any

from server.rules.realm import effects
from server.rules.realm.land import Impulse, Land


def after(land: Land, happened: effects.Effects) -> Land:
    return reduce(lambda so_far, effect: _apply(effect, so_far), happened, land)


def _district(land: Land, id_: str, **changes: Any) -> Land:
    return replace(land, districts={**land.districts, id_: replace(land.districts[id_], **changes)})


def _noble(land: Land, id_: str, **changes: Any) -> Land:
    return replace(land, nobles={**land.nobles, id_: replace(land.nobles[id_], **changes)})


def _garrison_gains(land: Land, district: str, units: int) -> Land:
    return _district(land, district, garrison=land.districts[district].garrison + units)


def _noble_gains(land: Land, noble: str, units: int) -> Land:
    return _noble(land, noble, units=land.nobles[noble].units + units)


def _treasury_gains(land: Land, faction: str, amount: int) -> Land:
    return replace(land, treasuries={**land.treasuries, faction: land.treasuries[faction] + amount})


def _purse_gains(land: Land, noble: str, amount: int) -> Land:
    return replace(land, purses={**land.purses, noble: land.purses[noble] + amount})


def _gains(land: Land, faction: str, purse: str | None, amount: int) -> Land:
    return _purse_gains(land, purse, amount) if purse else _treasury_gains(land, faction, amount)


def _open(land: Land) -> Impulse:
    assert land.impulse is not None
    return land.impulse


def _impulse(land: Land, **changes: Any) -> Land:
    return replace(land, impulse=replace(_open(land), **changes))


@singledispatch
def _apply(effect: object, land: Land) -> Land:
    raise TypeError(f"{type(effect).__name__} is not an effect")


@_apply.register
def _began(effect: effects.Began, land: Land) -> Land:
    land = replace(land, impulse=effect.impulse)
    return _treasury_gains(land, effect.impulse.faction, effect.income)


@_apply.register
def _paid(effect: effects.Paid, land: Land) -> Land:
    land = _gains(land, effect.faction, effect.purse, -effect.amount)
    return _impulse(land, spent=_open(land).spent + effect.amount)


@_apply.register
def _loaded(effect: effects.Loaded, land: Land) -> Land:
    land = _treasury_gains(land, effect.faction, -effect.amount)
    return _purse_gains(land, effect.noble, effect.amount)


@_apply.register
def _took(effect: effects.Took, land: Land) -> Land:
    land = _garrison_gains(land, effect.district, -effect.units)
    return _noble_gains(land, effect.noble, effect.units)


@_apply.register
def _recruited(effect: effects.Recruited, land: Land) -> Land:
    land = _garrison_gains(land, effect.district, 1)
    return _impulse(land, recruited=(*_open(land).recruited, effect.district))


@_apply.register
def _marched(effect: effects.Marched, land: Land) -> Land:
    return _noble(land, effect.noble, at=effect.to)


@_apply.register
def _changed(effect: effects.Changed, land: Land) -> Land:
    changes = {"site": effect.site, "owner": effect.owner, "category": effect.category}
    return _district(land, effect.district, besieged_by=None, **changes)


@_apply.register
def _siege_laid(effect: effects.SiegeLaid, land: Land) -> Land:
    land = _district(land, effect.district, besieged_by=effect.faction)
    return _impulse(land, sieges=(*_open(land).sieges, effect.district))


@_apply.register
def _siege_ended(effect: effects.SiegeEnded, land: Land) -> Land:
    return _district(land, effect.district, besieged_by=None)


@_apply.register
def _fought(effect: effects.Fought, land: Land) -> Land:
    return _impulse(land, fights=(*_open(land).fights, effect.district))


@_apply.register
def _lost(effect: effects.Lost, land: Land) -> Land:
    for noble, units in effect.force.nobles.items():
        land = _noble_gains(land, noble, -units)
    return _garrison_gains(land, effect.district, -effect.force.garrison)


@_apply.register
def _captured(effect: effects.Captured, land: Land) -> Land:
    return _noble(land, effect.noble, at=None)


@_apply.register
def _plundered(effect: effects.Plundered, land: Land) -> Land:
    land = _purse_gains(land, effect.noble, -effect.amount)
    return _treasury_gains(land, effect.by, effect.amount)


@_apply.register
def _locked(effect: effects.Locked, land: Land) -> Land:
    others = {battle: lock for battle, lock in land.locks.items() if battle != effect.battle}
    return replace(land, locks=others | ({effect.battle: effect.lock} if effect.lock else {}))


@_apply.register
def _money_set(effect: effects.MoneySet, land: Land) -> Land:
    return _gains(land, effect.faction, effect.purse, effect.amount - effect.was)


@_apply.register
def _district_set(effect: effects.DistrictSet, land: Land) -> Land:
    new = effect.district
    land = replace(land, districts={**land.districts, new.id: new})
    was = effect.was.borders if effect.was else ()
    for neighbour in set(was) ^ set(new.borders):
        others = tuple(one for one in land.districts[neighbour].borders if one != new.id)
        land = _district(land, neighbour, borders=others if neighbour in was else (*others, new.id))
    return land


@_apply.register
def _noble_set(effect: effects.NobleSet, land: Land) -> Land:
    id_ = effect.noble.id
    purses = {**land.purses, id_: land.purses.get(id_, 0)}
    return replace(land, nobles={**land.nobles, id_: effect.noble}, purses=purses)


@_apply.register
def _settings_set(effect: effects.SettingsSet, land: Land) -> Land:
    return replace(land, settings=effect.settings)


@_apply.register
def _ended(effect: effects.Ended, land: Land) -> Land:
    return replace(land, result=effect.result)
