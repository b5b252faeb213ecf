"""The master's changes to the land."""

from dataclasses import replace
from typing import TypeVar

from server.rules.face import Refusal
from server.rules.faults import FaultError
from server.rules.realm import clashes, commands, conquest, effects
from server.rules.realm.applying import after
from server.rules.realm.building import category_of
from server.rules.realm.charter import (
    MAX_DISTRICTS,
    MAX_NOBLES,
    District,
    Noble,
    Settings,
    check_district,
    check_noble,
)
from server.rules.realm.effects import Effect
from server.rules.realm.events import Decreed, Event
from server.rules.realm.land import Land, Result
from server.rules.realm.terms import Site

Thing = TypeVar("Thing", District, Noble, Settings)


def amend(land: Land, amendment: commands.Amendment) -> Decreed | Refusal[Event]:
    if refusal := clashes.clash(land, amendment):
        return refusal
    try:
        effect = _effect(land, amendment)
    except FaultError as fault:
        return Refusal("bad_amendment", {**fault.params, "problem": str(fault)})
    # Only a district's or a noble's change can cause a conquest, so a secret one stays unseen.
    moves = isinstance(effect, effects.DistrictSet | effects.NobleSet)
    settled = conquest.settle(after(land, [effect])) if moves else ()
    return Decreed("amended", amendment.reason, (effect, *_purse_set(land, amendment), *settled))


def _purse_set(land: Land, amendment: commands.Amendment) -> list[Effect]:
    if not isinstance(amendment, commands.SetNoble) or amendment.purse is None:
        return []
    noble = _merged(land.nobles.get(amendment.noble.id), amendment.noble, amendment.only)
    was = land.purses.get(noble.id, 0)
    return [effects.MoneySet(noble.faction, noble.id, was, amendment.purse)]


def _effect(land: Land, amendment: commands.Amendment) -> Effect:
    match amendment:
        case commands.SetTreasury(faction=faction) if faction in land.factions:
            return effects.MoneySet(faction, None, land.treasuries[faction], amendment.amount)
        case commands.SetPurse(noble=noble) if noble in land.nobles:
            faction = land.nobles[noble].faction
            return effects.MoneySet(faction, noble, land.purses[noble], amendment.amount)
        case commands.SetDistrict(district=district, only=only):
            merged = _merged(land.districts.get(district.id), district, only)
            keeps_category = only is None or "category" in only
            return _set_district(land, merged if keeps_category else _recategorised(land, merged))
        case commands.SetNoble(noble=one, only=only):
            return _set_noble(land, _merged(land.nobles.get(one.id), one, only))
        case commands.SetSettings(settings=settings, was=was):
            changed = clashes.differing(was, settings) if was else None
            return effects.SettingsSet(land.settings, _merged(land.settings, settings, changed))
        case commands.End(winners=winners) if set(winners) <= land.factions.keys():
            return effects.Ended(Result(tuple(dict.fromkeys(winners))))
    raise FaultError("", "There is no such faction or noble", "no_such_holder")


def _merged(present: Thing | None, wanted: Thing, only: tuple[str, ...] | None) -> Thing:
    if present is None or only is None:
        return wanted
    return replace(present, **{field: getattr(wanted, field) for field in only})


def _recategorised(land: Land, district: District) -> District:
    """R15: a site that changes hands takes its new owner's category."""
    present, owner = land.districts.get(district.id), district.owner
    if present is None or present.owner == owner:
        return district
    if owner is None or owner not in land.factions or district.site is Site.VILLAGE:
        return replace(district, category=None)
    return replace(district, category=category_of(land, owner))


def _set_district(land: Land, district: District) -> Effect:
    districts = {*land.districts, district.id}
    if len(districts) > MAX_DISTRICTS:
        raise _too_many(MAX_DISTRICTS, "districts")
    check_district("district", district, land.factions, districts)
    district = replace(district, borders=tuple(dict.fromkeys(district.borders)))
    return effects.DistrictSet(land.districts.get(district.id), district)


def _set_noble(land: Land, noble: Noble) -> Effect:
    if len({*land.nobles, noble.id}) > MAX_NOBLES:
        raise _too_many(MAX_NOBLES, "nobles")
    check_noble("noble", noble, land.factions, land.districts)
    return effects.NobleSet(land.nobles.get(noble.id), noble)


def _too_many(most: int, things: str) -> FaultError:
    return FaultError("", f"A realm has at most {most} {things}", "entries", low=1, high=most)
