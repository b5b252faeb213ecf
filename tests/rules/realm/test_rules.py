"""R1–R17, played as scenarios."""

import json
from pathlib import Path

import pytest

from server import scenarios
from tests.rules.realm.rig import FACTIONS

CASES = json.loads((Path(__file__).parents[2] / "cases" / "realm.json").read_bytes())
PEOPLE_OF = FACTIONS | {"east": "league"}
MISS, HIT = 1, 6


def resolve(scenario):
    return scenarios.resolve(json.dumps(scenario).encode())


class Played:
    """Districts `a` and `b` border each other. A noble is named after his faction."""

    def __init__(self, a, nobles, *impulses, b=None, dice=(), **settings):
        self.outcome = resolve(
            {
                "system": "realm",
                "settings": {"spend_limit_base": 20, **settings},
                "factions": [
                    {"id": id_, "people": people, "treasury": 20, "empire": id_ == "empire"}
                    for id_, people in PEOPLE_OF.items()
                ],
                "districts": [{"id": "a", **a, "borders": ["b"]}, {"id": "b", **(b or village())}],
                "nobles": nobles,
                "impulses": [
                    {"faction": faction, "orders": [_order(faction, one) for one in orders]}
                    for faction, *orders in impulses
                ],
                "dice": list(dice),
            }
        ).outcome
        self.a, self.b = self.outcome["districts"].values()
        self.nobles = self.outcome["nobles"]
        self.whys = [order.get("why") for order in self.outcome["orders"]]

    def treasury(self, faction):
        return self.outcome["factions"][faction]["treasury"]


def _order(faction, order):
    order = {"do": order} if isinstance(order, str) else order
    to = {"district": "a"} if order["do"] in ("recruit", "sortie") else {"noble": faction}
    return to | order


def site(kind):
    return lambda owner=None, garrison=0, **rest: dict(
        site=kind, owner=owner, garrison=garrison, **rest
    )


village, fortress, city, ruin = map(site, ("village", "fortress", "city", "damaged_fortress"))


def noble(faction, units=0, at="a", **rest):
    return {"id": faction, "faction": faction, "at": at, "units": units, "purse": 12, **rest}


def build(what, **rest):
    return {"do": "build", "what": what, **rest}


def march(to):
    return {"do": "march", "to": to}


@pytest.mark.parametrize(
    "case", CASES, ids=lambda case: f"{'-'.join(case['rules'])} {case['title']}"
)
def test_acceptance_case(case):
    assert resolve(case).differences == []


def test_r1_a_city_built_in_the_impulse_does_not_raise_its_limit():
    orders = ("house", build("city"), "recruit")
    played = Played(
        village("house"), [noble("house")], orders, ("house", "recruit"), spend_limit_base=10
    )
    assert played.whys == [None, "over_limit", None]


def test_r1_what_a_purse_pays_counts_and_loading_does_not():
    orders = ("house", {"do": "load", "amount": 9}, march("b"), march("a"))
    played = Played(village("house"), [noble("house")], orders, spend_limit_base=1)
    assert played.whys == [None, None, "over_limit"]


def test_r2_a_besieged_fortress_and_a_damaged_one_pay_nothing():
    besieged = fortress("house", 1, besieged_by="west")
    played = Played(besieged, [noble("west", 1)], ("house", "recruit"), b=ruin("house"))
    assert (played.treasury("house"), played.whys) == (20, ["besieged"])


@pytest.mark.parametrize(
    ("faction", "owner", "purse"),
    [("house", "empire", 12), ("west", "east", 11), ("west", "west", 12)],
)
def test_r3_only_rudern_shares_its_home(faction, owner, purse):
    played = Played(village(owner), [noble(faction)], (faction, march("b")), b=village(faction))
    assert played.nobles[faction]["purse"] == purse


def test_r3_a_purse_is_loaded_at_home_and_within_the_means():
    load = [{"do": "load", "amount": amount} for amount in (21, -13, -12)]
    played = Played(village("house"), [noble("house")], ("house", *load))
    assert (played.whys, played.treasury("house")) == (["cannot_pay", "cannot_pay", None], 32)
    assert Played(village("west"), [noble("house")], ("house", load[2])).whys == ["abroad"]


def test_r3_units_are_taken_only_at_the_factions_own_site():
    take = [{"do": "take", "units": units} for units in (3, -2, 2)]
    played = Played(city("house", 2), [noble("house", 1)], ("house", *take))
    assert (played.whys, played.a["garrison"]) == (["too_few_units", "too_few_units", None], 0)
    assert Played(city("empire", 2), [noble("house")], ("house", take[2])).whys == ["not_yours"]


def test_r4_the_besieged_stay_and_the_besieger_may_leave():
    nobles = [noble("empire"), noble("west", 1)]
    impulses = ("empire", march("b")), ("west", march("b"))
    played = Played(city("house", 1, besieged_by="west"), nobles, *impulses)
    assert (played.whys, played.a["besieged_by"]) == (["besieged", None], None)


def test_r4_an_order_for_a_place_that_he_did_not_reach_fails():
    orders = ("house", march("a"), build("city", at="b"))
    assert Played(village("house"), [noble("house")], orders).whys == ["no_border", "not_there"]


@pytest.mark.parametrize(
    ("a", "others", "why"),
    [
        (village("west", 1), [], "enemy_units"),
        (village("house"), [noble("khan", 1)], "enemy_units"),
        (village("empire"), [], "friends_village"),
        (village("west"), [noble("west")], None),
        (ruin("west"), [], None),
        (fortress("empire", 1), [], "wrong_site"),
    ],
)
def test_r5_where_a_city_can_be_built(a, others, why):
    played = Played(a, [noble("house"), *others], ("house", build("city")))
    assert (played.whys, played.a["owner"]) == ([why], a["owner"] if why else "house")


def test_r6_a_fortress_goes_only_on_a_village():
    assert Played(ruin("khan"), [noble("khan")], ("khan", build("fortress"))).whys == ["wrong_site"]
    assert Played(village(), [noble("khan")], ("khan", build("fortress"))).a["category"] == "noble"


def test_r7_only_the_empire_has_church_cities():
    order = ("house", build("city", category="church"))
    assert Played(village("house"), [noble("house")], order).whys == ["wrong_category"]


def test_r7_a_stronghold_given_no_category_has_its_owners():
    played = Played(city("empire"), [], b=fortress("house"))
    assert (played.a["category"], played.b["category"]) == ("imperial", "noble")


def test_r8_the_setting_lets_a_city_become_a_fortress():
    order = ("house", build("fortress"))
    played = Played(city("house"), [noble("house")], order, city_to_fortress=True)
    assert played.a["site"] == "fortress"


def test_r9_all_of_a_factions_units_attack_and_the_garrison_dies_first():
    nobles = [noble("west", 1), noble("west", 2, id="other"), noble("east", 5), noble("empire", 2)]
    dice = [HIT, 5, 4] + [MISS] * 3
    played = Played(village("house", 1), nobles, ("west", "attack"), dice=dice)
    assert (played.a["garrison"], played.nobles["empire"]["units"]) == (0, 1)


def test_r9_of_two_enemies_in_the_field_one_must_be_named():
    nobles = [noble("house", 1), noble("west", 2), noble("khan", 2)]
    orders = ("house", "attack", *({"do": "attack", "against": one} for one in ("empire", "khan")))
    played = Played(village("house"), nobles, orders, dice=[4, MISS, MISS], hit_on=4)
    assert (played.whys, played.nobles["khan"]["units"]) == (["which_enemy", "no_enemy", None], 1)


@pytest.mark.parametrize(
    ("against", "left"), [("empire", (1, 0)), ("house", (0, 2)), (None, (0, 1))]
)
def test_r9_a_defender_in_the_field_who_is_named_fights_alone(against, left):
    order = ("west", {"do": "attack", "against": against})
    nobles, dice = [noble("west", 2), noble("empire", 2)], [HIT] * 2 + [MISS] * 3
    played = Played(village("house", 1), nobles, order, dice=dice)
    assert (played.a["garrison"], played.nobles["empire"]["units"]) == left


def test_r10_naming_a_sheltered_defender_does_not_get_round_the_walls():
    order = ("west", {"do": "attack", "against": "empire"})
    played = Played(city("house"), [noble("west", 9), noble("empire", 1)], order)
    assert played.whys == ["needs_siege"]


def test_r11_a_stronghold_has_one_besieger_and_only_he_may_assault():
    a = city("house", 1, besieged_by="west")
    played = Played(a, [noble("west", 1), noble("east", 4)], ("east", "siege", "attack"))
    assert played.whys == ["already_besieged", "needs_siege"]


def test_r11_a_siege_needs_a_unit_and_sheltered_defenders():
    assert Played(city("house", 1), [noble("west")], ("west", "siege")).whys == ["no_units"]
    assert Played(city("house", 6), [noble("west", 1)], ("west", "siege")).whys == ["not_sheltered"]


def test_r11_relief_that_makes_six_defenders_ends_the_siege():
    nobles = [noble("west", 3), noble("empire", 1, at="b")]
    played = Played(city("house", 5, besieged_by="west"), nobles, ("empire", march("a")))
    assert played.a["besieged_by"] is None


def test_r12_two_at_a_fortress_roll_no_dice():
    a = fortress("house", 1, besieged_by="west")
    played = Played(a, [noble("west", 2)], ("west", "attack"), dice=[HIT])
    assert (played.a["garrison"], played.nobles["west"]["units"]) == (1, 1)


def test_r12_an_attack_on_the_besieger_from_inside_is_a_sortie():
    a, nobles = city("house", 1, besieged_by="west"), [noble("west", 3), noble("house")]
    played = Played(a, nobles, ("house", "attack"), dice=[HIT, MISS])
    assert (played.nobles["west"]["units"], played.treasury("house")) == (2, 19)


def test_r13_only_the_besieged_make_a_sortie():
    assert Played(city("house", 1), [noble("west", 1)], ("house", "sortie")).whys == [
        "not_besieged"
    ]


@pytest.mark.parametrize(
    ("a", "intruder"),
    [
        (fortress("house", 2), noble("west", 3, at="b")),
        (city("house", 2, ambush=True), noble("west", 3, at="b")),
        (fortress("house", 2, ambush=True), noble("west", 0, at="b")),
        (fortress("house", 2, ambush=True), noble("empire", 3, at="b")),
    ],
)
def test_r14_only_a_fortress_with_the_order_ambushes_and_only_an_enemy_army(a, intruder):
    assert Played(a, [intruder], (intruder["id"], march("a")), dice=[]).whys == [None]


def test_r14_a_fortress_that_loses_all_in_its_ambush_falls():
    a = fortress("house", 1, ambush=True)
    played = Played(a, [noble("khan", 3, at="b")], ("khan", march("a")), dice=[MISS, HIT])
    assert played.a["owner"] == "khan"


def test_r15_the_beaten_are_captured_and_their_purses_taken():
    a, nobles = city("west", 1, besieged_by="empire"), [noble("empire", 2), noble("east")]
    played = Played(a, nobles, ("empire", "attack"), dice=[HIT, MISS])
    assert played.nobles["east"] == {"at": None, "units": 0, "purse": 0}
    assert (played.a["category"], played.treasury("empire")) == ("imperial", 32)


def test_r15_when_both_sides_die_nobody_is_captured():
    played = Played(
        village("house", 1), [noble("west", 1), noble("house")], ("west", "attack"), dice=[HIT, HIT]
    )
    assert [one["at"] for one in played.nobles.values()] == ["a", "a"]


def test_r15_a_stronghold_falls_when_its_last_defender_marches_out():
    played = Played(city("house"), [noble("house", 1), noble("khan", 1)], ("house", march("b")))
    assert played.a["owner"] == "khan"


def test_r15_a_noble_alone_takes_nothing_and_a_village_is_not_taken():
    assert (
        Played(city("house"), [noble("west", at="b")], ("west", march("a"))).a["owner"] == "house"
    )
    played = Played(village("house"), [noble("west", 5, at="b")], ("west", march("a")))
    assert played.a["owner"] == "house"


@pytest.mark.parametrize(("taker", "left"), [("west", "damaged_fortress"), ("house", "fortress")])
def test_r16_only_the_league_damages_a_fortress(taker, left):
    assert (
        Played(fortress("khan"), [noble(taker, 1, at="b")], (taker, march("a"))).a["site"] == left
    )


@pytest.mark.parametrize(
    ("a", "others", "why"),
    [
        (ruin("west", 1), [], "enemy_units"),
        (ruin("west"), [noble("east", 1)], "enemy_units"),
        (ruin("west", buildable=False), [noble("east"), noble("khan", 1)], None),
        (village("west"), [], "wrong_site"),
    ],
)
def test_r17_what_stands_in_the_way_of_a_repair(a, others, why):
    played = Played(a, [noble("empire", 1), *others], ("empire", "repair"))
    assert (played.whys, played.a["category"]) == ([why], None if why else "imperial")


@pytest.mark.parametrize(
    ("nobles", "impulse", "message"),
    [
        ([noble("west", at="c")], ("west",), "nobles[0].at: There is no 'c'"),
        ([noble("west"), noble("west")], ("west",), "nobles[1].id: 'west' is used twice"),
        ([], ("north",), "impulses[0].faction: There is no 'north'"),
        ([noble("west")], ("west", march("c")), "impulses[0].orders[0].to: There is no 'c'"),
    ],
)
def test_a_slip_in_a_scenario_is_named(nobles, impulse, message):
    with pytest.raises(scenarios.ScenarioError) as raised:
        Played(village(), nobles, impulse)
    assert str(raised.value) == message
