"""The master's changes to the land."""

from dataclasses import replace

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
        case commands.SetDistrict():
            return _set_district(land, amendment.district)
        case commands.SetNoble():
            return _set_noble(land, amendment.noble)
        case commands.SetSettings():
            return effects.SettingsSet(land.settings, amendment.settings)
        case commands.End(winners=winners) if set(winners) <= land.factions.keys():
            return effects.Ended(Result(tuple(dict.fromkeys(winners))))
    raise ValueError("There is no such faction or noble")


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
