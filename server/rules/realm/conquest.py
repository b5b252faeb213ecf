"""What follows by itself: nobles are captured, strongholds fall and sieges end (R11, R15, R16)."""

from collections.abc import Iterator, Sequence

from server.rules.realm.applying import after
from server.rules.realm.building import category_of
from server.rules.realm.charter import District
from server.rules.realm.effects import Captured, Changed, Effect, Lost, Plundered, SiegeEnded
from server.rules.realm.fighting import is_sheltered
from server.rules.realm.land import Land
from server.rules.realm.terms import Site


def aftermath(land: Land, losses: Sequence[Lost]) -> list[Effect]:
    """Both sides' losses, with all that follows from them."""
    land = after(land, losses)
    one, other = (lost.force.faction for lost in losses)
    district = losses[0].district
    captures = [*_captures(land, district, one, other), *_captures(land, district, other, one)]
    return [*losses, *captures, *settle(after(land, captures), one, other)]


def settle(land: Land, *first_claim: str) -> Iterator[Effect]:
    """Among several enemies in an empty stronghold, those named take it before the rest."""
    for district in land.districts.values():
        if taker := _taker(land, district, first_claim):
            is_damaged = district.site is Site.FORTRESS and land.people_of(taker).damages_fortresses
            site = Site.DAMAGED_FORTRESS if is_damaged else district.site
            yield Changed("fell", district.id, site, taker, category_of(land, taker))
        elif district.besieged_by and not _siege_holds(land, district, district.besieged_by):
            yield SiegeEnded(district.id, district.besieged_by)


def _captures(land: Land, district: str, loser: str, victor: str) -> Iterator[Effect]:
    beaten = land.side_of(loser, district)
    if beaten.units or not land.side_of(victor, district).units:
        return
    for noble in beaten.nobles:
        yield Captured(noble, victor)
        yield Plundered(land.nobles[noble].faction, noble, victor, land.purses[noble])


def _taker(land: Land, district: District, first_claim: Sequence[str]) -> str | None:
    if not district.site.is_stronghold or land.defenders(district.id).units:
        return None
    present = land.factions_in(district.id)
    claims = (*first_claim, district.besieged_by, *present)
    return next((faction for faction in claims if faction in present), None)


def _siege_holds(land: Land, district: District, besieger: str) -> bool:
    is_there = land.force(besieger, district.id).units > 0
    is_enemy = not land.are_friends(besieger, district.owner)
    return is_there and is_enemy and is_sheltered(land, district)
