"""The master's changes to the land."""

from dataclasses import replace
from typing import TypeVar

from server.rules.face import Refusal
from server.rules.realm import commands, conquest, effects
from server.rules.realm.applying import after
from server.rules.realm.charter import (
    MAX_DISTRICTS,
    MAX_NOBLES,
    District,
    Noble,
    check_district,
    check_noble,
)
from server.rules.realm.effects import Effect
from server.rules.realm.events import Decreed, Event
from server.rules.realm.land import Land, Result

Thing = TypeVar("Thing", District, Noble)


def amend(land: Land, amendment: commands.Amendment) -> Decreed | Refusal[Event]:
    try:
        effect = _effect(land, amendment)
    except ValueError as error:
        return Refusal("bad_amendment", {"problem": str(error)})
    # Only what he moved can set anything off, so a secret change shows no trace.
    moves = isinstance(effect, effects.DistrictSet | effects.NobleSet)
    settled = conquest.settle(after(land, [effect])) if moves else ()
    return Decreed("amended", amendment.reason, (effect, *settled))


def _effect(land: Land, amendment: commands.Amendment) -> Effect:
    match amendment:
        case commands.SetTreasury(faction=faction) if faction in land.factions:
            return effects.MoneySet(faction, None, land.treasuries[faction], amendment.amount)
        case commands.SetPurse(noble=noble) if noble in land.nobles:
            faction = land.nobles[noble].faction
            return effects.MoneySet(faction, noble, land.purses[noble], amendment.amount)
        case commands.SetDistrict(district=district, only=only):
            return _set_district(land, _merged(land.districts.get(district.id), district, only))
        case commands.SetNoble(noble=one, only=only):
            return _set_noble(land, _merged(land.nobles.get(one.id), one, only))
        case commands.SetSettings():
            return effects.SettingsSet(land.settings, amendment.settings)
        case commands.End(winners=winners) if set(winners) <= land.factions.keys():
            return effects.Ended(Result(tuple(dict.fromkeys(winners))))
    raise ValueError("There is no such faction or noble")


def _merged(present: Thing | None, wanted: Thing, only: tuple[str, ...] | None) -> Thing:
    if present is None or only is None:
        return wanted
    return replace(present, **{field: getattr(wanted, field) for field in only})


def _set_district(land: Land, district: District) -> Effect:
    districts = {*land.districts, district.id}
    if len(districts) > MAX_DISTRICTS:
        raise ValueError(f"A realm has at most {MAX_DISTRICTS} districts")
    check_district("district", district, land.factions, districts)
    district = replace(district, borders=tuple(dict.fromkeys(district.borders)))
    return effects.DistrictSet(land.districts.get(district.id), district)


def _set_noble(land: Land, noble: Noble) -> Effect:
    if len({*land.nobles, noble.id}) > MAX_NOBLES:
        raise ValueError(f"A realm has at most {MAX_NOBLES} nobles")
    check_noble("noble", noble, land.factions, land.districts)
    return effects.NobleSet(land.nobles.get(noble.id), noble)
