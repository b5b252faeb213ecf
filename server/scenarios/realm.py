"""A realm scenario: impulses in any order, on a map that needs no drawing."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from server.rules.dice import Dice
from server.rules.limits import Id, Length
from server.rules.realm import charter, conquest, judging, money
from server.rules.realm.applying import after
from server.rules.realm.charter import Charter, Money, People, Settings, Units
from server.rules.realm.events import Opened
from server.rules.realm.land import Land
from server.rules.realm.orders import Order
from server.rules.realm.state import begin
from server.rules.realm.terms import Category, FailedError, Office, Site, Why
from server.scenarios.common import Scenario, ScenarioError

_PEOPLES = (
    People("rudern", "Rudern", shares_home=True),
    People(
        "league",
        "League",
        builds_fortresses=False,
        repairs_fortresses=False,
        damages_fortresses=True,
    ),
    People("gracuja", "Gracuja"),
)
# Every other cause is `not_allowed`.
_REASONS = (Why.CANNOT_PAY, Why.OVER_LIMIT, Why.NEEDS_SIEGE, Why.BESIEGED)


@dataclass(frozen=True)
class GivenFaction:
    id: Id
    people: Literal["rudern", "league", "gracuja"]
    treasury: Money = 0
    empire: bool = False


@dataclass(frozen=True)
class GivenDistrict:
    id: Id
    site: Site
    owner: Id | None = None
    borders: tuple[Id, ...] = ()
    category: Category | None = None
    garrison: Units = 0
    buildable: bool = True
    ambush: bool = False
    besieged_by: Id | None = None


@dataclass(frozen=True)
class GivenNoble:
    id: Id
    faction: Id
    at: Id
    units: Units = 0
    purse: Money = 0
    office: Office | None = None


@dataclass(frozen=True)
class GivenImpulse:
    faction: Id
    orders: tuple[Order, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RealmScenario(Scenario):
    factions: Annotated[tuple[GivenFaction, ...], Length(1, charter.MAX_FACTIONS)]
    districts: Annotated[tuple[GivenDistrict, ...], Length(1, charter.MAX_DISTRICTS)]
    nobles: Annotated[tuple[GivenNoble, ...], Length(0, charter.MAX_NOBLES)] = ()
    impulses: tuple[GivenImpulse, ...] = ()
    settings: Settings = field(default_factory=Settings)


SHAPE = RealmScenario


def play(scenario: RealmScenario) -> dict[str, Any]:
    realm = begin(Opened(_charter(scenario), fronts={}))
    land, dice, fates = realm.land, scenario.new_dice(), []
    for index, impulse in enumerate(scenario.impulses):
        _require_known(land, impulse, f"impulses[{index}]")
        land = after(land, conquest.settle(land))
        land = after(land, [money.begin_impulse(land, index + 1, impulse.faction)])
        for order in impulse.orders:
            land, why = _run(land, impulse.faction, order, realm.ambushes, dice)
            fates.append(_fate(why))
    return _outcome(land) | {"orders": fates}


def _run(
    land: Land, faction: str, order: Order, ambushes: judging.Ambushes, dice: Dice
) -> tuple[Land, Why | None]:
    try:
        course = judging.judge(land, faction, order, ambushes)
    except FailedError as failure:
        return land, failure.why
    return after(land, judging.carry_out(land, faction, course, dice)), None


def _charter(scenario: RealmScenario) -> Charter:
    empires = {one.id for one in scenario.factions if one.empire}

    def district(given: GivenDistrict) -> charter.District:
        shared = {key: value for key, value in vars(given).items() if key != "ambush"}
        if given.site.is_stronghold and given.owner and not given.category:
            shared["category"] = Category.IMPERIAL if given.owner in empires else Category.NOBLE
        return charter.District(name=given.id, x=0, y=0, **shared)

    try:
        return Charter(
            name=scenario.title,
            peoples=_PEOPLES,
            factions=tuple(
                charter.Faction(one.id, one.id, one.people, one.empire) for one in scenario.factions
            ),
            districts=tuple(map(district, scenario.districts)),
            nobles=tuple(
                charter.Noble(one.id, one.id, one.faction, one.at, one.units, one.office)
                for one in scenario.nobles
            ),
            settings=scenario.settings,
            treasuries={one.id: one.treasury for one in scenario.factions},
            purses={one.id: one.purse for one in scenario.nobles},
            ambushes=tuple(one.id for one in scenario.districts if one.ambush),
        )
    except ValueError as error:
        raise ScenarioError(str(error)) from None


def _require_known(land: Land, impulse: GivenImpulse, place: str) -> None:
    """A slip of the pen must not pass for a failed order."""
    if impulse.faction not in land.factions:
        raise ScenarioError(f"{place}.faction: There is no {impulse.faction!r}")
    known = {
        "noble": land.nobles,
        "against": land.factions,
        **dict.fromkeys(("district", "to", "at"), land.districts),
    }
    for index, order in enumerate(impulse.orders):
        for key, id_ in vars(order).items():
            if key in known and id_ is not None and id_ not in known[key]:
                raise ScenarioError(f"{place}.orders[{index}].{key}: There is no {id_!r}")


def _fate(why: Why | None) -> dict[str, str | None]:
    if why is None:
        return {"status": "done", "reason": None}
    reason = why.value if why in _REASONS else "not_allowed"
    return {"status": "failed", "reason": reason, "why": why.value}


def _outcome(land: Land) -> dict[str, Any]:
    return {
        "factions": {id_: {"treasury": amount} for id_, amount in land.treasuries.items()},
        "districts": {
            one.id: {
                "site": one.site.value,
                "owner": one.owner,
                "category": one.category and one.category.value,
                "garrison": one.garrison,
                "besieged_by": one.besieged_by,
            }
            for one in land.districts.values()
        },
        "nobles": {
            one.id: {"at": one.at, "units": one.units, "purse": land.purses[one.id]}
            for one in land.nobles.values()
        },
    }
