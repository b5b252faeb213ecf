"""Income, the limit, and who pays (R1–R3)."""

from server.rules.realm.charter import Noble
from server.rules.realm.effects import Began, Paid
from server.rules.realm.land import Impulse, Land
from server.rules.realm.terms import Site, Why, require


def begin_impulse(land: Land, round_: int, faction: str) -> Began:
    own = [district for district in land.districts.values() if district.owner == faction]
    cities = sum(district.site is Site.CITY for district in own)
    income = sum(district.site.is_stronghold and not district.besieged_by for district in own)
    return Began(Impulse(round_, faction, cities + land.settings.spend_limit_base), income)


def pay(land: Land, amount: int, purse: str | None = None) -> Paid:
    impulse = land.impulse
    assert impulse is not None
    means = land.purses[purse] if purse else land.treasuries[impulse.faction]
    require(amount <= means, Why.CANNOT_PAY)
    require(impulse.spent + amount <= impulse.limit, Why.OVER_LIMIT)
    return Paid(impulse.faction, amount, purse)


def pay_for(land: Land, noble: Noble, amount: int, *districts: str) -> Paid:
    """The treasury pays only if he is at home in all of the districts."""
    at_home = all(land.is_home(noble.faction, district) for district in districts)
    return pay(land, amount, None if at_home else noble.id)
