"""What a side brings to a battle: grants, losses and fallen commanders (W2–W6, W11)."""

import pytest

from server import records, shapes
from server.record_file import read
from server.verify import verify
from tests.rules.war.rig import (
    DRAGON,
    bonus,
    end,
    field_army,
    kind,
    men,
    muster,
    regiments,
    wound,
)
from tests.sync.rig import take_the_field


def strengths(phone, letter):
    pieces = phone.view["pieces"].values()
    return [one["men"] for one in pieces if one["id"][0] == letter and "seat" not in one]


def test_w2_a_grant_lasts_one_battle_or_until_changed(war):
    assert war.grant("red", regiments(1), "until_changed") is None
    assert war.grant("red", regiments(2)) is None
    assert (war.size("red"), war.size("red", "lasting")) == (8, 6)
    end(war.open_muster())
    assert war.size("red") == 6
    second = war.open_muster("blue")
    assert len(second.view["setup"]["rosters"]["defender"]["regiments"]) == 6


def test_w2_a_grant_does_not_reach_a_battle_that_has_opened(war):
    first = war.open_muster()
    war.grant("red", regiments(-1))
    war.restart()
    war.reconnect()
    first.connect()
    assert len(first.view["setup"]["rosters"]["initiator"]["regiments"]) == 5
    assert war.size("red") == 4


def test_w2_a_cancelled_battle_gives_its_grants_back_within_the_limits(war):
    war.grant("red", regiments(3))
    first = war.open_muster()
    war.grant("red", regiments(1))
    assert war.size("red") == 6
    first.do({"type": "end", "by": "cancelled"})
    assert war.size("red") == 8
    end(war.open_muster())
    assert war.size("red") == 5


def test_w2_of_two_battles_that_are_due_together_the_earlier_takes_the_grant(war):
    war.declare(war.red, 9)
    war.declare(war.blue, 3)
    war.grant("red", regiments(1))
    war.skip_to(10)
    rosters = [war.enter(war.red, number).view["setup"]["rosters"] for number in (1, 2)]
    assert [len(one["regiments"]) for own in rosters for one in own.values()] == [5, 6]


def test_w2_the_log_has_each_change_once_and_the_moment_stays(war):
    moment = war.master.view["moment"]
    assert [war.grant("red", DRAGON), war.grant("red", DRAGON)] == [None, None]
    [line] = war.red.view["decrees"].values()
    assert line["decree"]["word"] == {"reason": "Won in the forest", "only_for": "red"}
    assert (war.master.view["moment"], war.master.view["log"]) == (moment, {})


@pytest.mark.parametrize(
    ("earlier", "grant", "code"),
    [
        ([], regiments(4), "army_size"),
        ([], regiments(-4), "army_size"),
        ([regiments(3)], regiments(1), "army_size"),
        ([], men(6, 10), "no_such_regiment"),
        ([bonus("attack", 100)], bonus("attack", 1), "bonus_limit"),
        ([bonus("attack", 10)], bonus("attack", -10), "bonus_limit"),
        ([], kind("commander", granted=False), "bad_command"),
        (
            [
                kind(one, granted=False)
                for one in ("light_cavalry", "heavy_cavalry", "pikemen", "mages", "archers")
            ],
            kind("infantry", granted=False),
            "last_kind",
        ),
    ],
)
def test_w2_a_lasting_grant_must_hold_in_the_next_battle_and_after_it(war, earlier, grant, code):
    assert [war.grant("red", one) for one in earlier] == [None] * len(earlier)
    assert war.grant("red", grant, "until_changed") == code


def test_w3_four_regiments_meet_six(war):
    war.grant("red", regiments(-1))
    war.grant("blue", regiments(1))
    war.grant("blue", men(6, 30))
    war.grant("red", men(1, -500))
    master = war.open_muster()
    red = war.enter(war.red)
    [receipt] = red.send(red.write(muster(5)))["receipts"]
    assert (receipt["code"], receipt["params"]["regiments"]) == ("bad_army", 4)
    assert red.do({"type": "deploy", "places": {"I5": "c10"}}) == "no_such_piece"
    field_army(master, red=4, blue=6)
    assert (strengths(red, "I"), strengths(red, "D")) == ([1, 70, 70, 70], [70] * 5 + [100])
    assert red.view["camps"]["initiator"]["reserve"] == {}


def test_w3_a_kind_that_was_taken_cannot_be_mustered_until_it_is_given_back(war):
    war.grant("red", kind("infantry", granted=False), "until_changed")
    end_of = war.open_muster()
    assert war.enter(war.red).do(muster(5)) == "kind_barred"
    assert war.enter(war.blue).do(muster(5)) is None
    end(end_of)
    war.grant("red", kind("infantry", granted=True))
    war.open_muster()
    assert war.enter(war.red, 2).do(muster(5)) is None


def test_w3_no_army_outgrows_a_front(war):
    narrow = {"rows": ["." * 6] * 4, "zones": {}}
    for side, row in (("initiator", 4), ("defender", 1)):
        narrow["zones"][side] = [f"{column}{row}" for column in "abcdef"]
    war.grant("blue", regiments(2))
    assert war.change(maps={"1": narrow}) == "zone_too_small"
    war.grant("blue", regiments(-1))
    assert war.change(maps={"1": narrow}) is None
    assert war.grant("blue", regiments(1)) == "zone_too_small"


def test_w4_a_bonus_adds_to_the_commanders_in_force_and_guard(war):
    war.grant("red", bonus("attack", 40))
    war.grant("blue", bonus("defence", 20))
    master = war.open_battle()
    master.do({"type": "amend", "piece": "I1", "at": "c7"})
    master.do({"type": "amend", "piece": "D2", "at": "c6"})
    orders = [{"piece": "I1", "do": "melee", "target": "D2"}]
    plan = {"type": "orders", "round": 1, "orders": orders}
    master.do({"type": "enter_plan", "seat": "red-1", "plan": plan})
    master.do({"type": "close"})
    [blow] = list(master.view["log"].values())[-1]["lines"][0]["sights"]
    assert (blow["force"], blow["guard"]) == (140 * 150 // 100, 140 * 120 // 100)


def test_w4_the_dragon_takes_the_field_with_one_side(war):
    assert war.grant("blue", DRAGON) is None
    assert war.grant("red", DRAGON, "until_changed") == "dragon_taken"
    master = war.open_battle()
    at = master.view["pieces"]["D1"]["at"]
    flier = master.view["flier"]
    assert (flier["side"], flier["at"], flier["uses"]) == ("defender", at, 3)
    master.do({"type": "take_back"})
    assert "flier" not in master.view
    assert war.grant("red", DRAGON, "until_changed") is None


def test_s12_a_record_with_rosters_holds(war):
    for grant in (regiments(3), men(8, 5), bonus("attack", 25), DRAGON):
        war.grant("red", grant)
    master = war.open_muster()
    field_army(master, red=8, names=["Wolves"])
    master.do({"type": "close"})
    end(master)
    record = records.record_for(war.hub, master.credential["token"], master.game)
    said = verify(read(shapes.to_json(record).encode()), None)
    assert {"The war gave a side a roster of its own.", "The record holds."} <= set(said)


def test_w5_losses_carry_over_as_a_share_and_recover_with_each_battle(war):
    assert war.change(losses_carry_over=True, recovery_percent=50) is None
    first = war.open_battle()
    wound(first, I1=14, I2=0, I3=200)
    assert war.percents("red") == [100] * 5
    end(first)
    assert war.percents("red") == [60, 50, 100, 100, 100]
    second = war.open_muster()
    field_army(second, troops="archers")
    assert strengths(second, "I") == [60, 50, 100, 100, 100]
    wound(second, I1=30)
    end(second)
    assert war.percents("red") == [65, 75, 100, 100, 100]


def test_w5_losses_count_once_and_only_while_the_result_stands(war):
    master = war.open_battle()
    wound(master, D1=0)
    end(master)
    assert war.percents("blue") == [100] * 5
    war.change(losses_carry_over=True, recovery_percent=0)
    war.restart()
    war.reconnect()
    master.connect()
    assert war.percents("blue")[0] == 0
    [toll, *_] = war.red.view["battles"]["1"]["tolls"]["blue"]
    assert toll == {"regiment": {"kind": "infantry", "men": 70}, "left": 0}
    assert war.red.view["forces"]["blue"] == {"fought": 1}
    master.do({"type": "reopen"})
    assert (war.percents("blue")[0], "tolls" in war.red.view["battles"]["1"]) == (100, False)
    master.do({"type": "end", "by": "cancelled"})
    assert war.percents("blue")[0] == 100


@pytest.mark.parametrize("sit_out", [True, False])
def test_w6_a_fallen_commander_sits_out_until_he_is_released(war, sit_out):
    war.change(commanders_sit_out=sit_out)
    first = war.open_battle()
    first.do({"type": "set_fate", "piece": "DA", "fate": "captured"})
    end(first)
    second = war.open_battle()
    blue = war.enter(war.blue, 2)
    assert ("DA" in blue.view["pieces"]) is not sit_out
    assert blue.view["camps"]["defender"]["reserve"] == {}
    second.do({"type": "close"})
    orders = [{"piece": "D1", "do": "defend"}]
    assert blue.do({"type": "orders", "round": 1, "orders": orders, "done": True}) is None
    assert blue.turn == 3
    war.master.do({"type": "release", "battle": 1, "seat": "blue-1"})
    assert "DA" in war.open_battle().view["pieces"]


def test_w11_a_side_names_its_regiments_and_they_keep_their_names(war):
    first = war.open_muster()
    red = war.enter(war.red)
    red.do(muster(5, names=["Wolves", "", " Crows "]))
    first.do(
        {"type": "judge_army", "side": "initiator", "army": muster(5)["army"], "approved": True}
    )
    first.do({"type": "enter_plan", "seat": "blue-1", "plan": muster(5)})
    first.do({"type": "close"})
    assert red.do({"type": "muster", "bonus": "defence"}) is None
    first.do({"type": "close"})
    end(first)
    second = war.open_muster("blue")
    take_the_field(second)
    for battle, letter in ((first, "I"), (second, "D")):
        names = [battle.view["pieces"][f"{letter}{slot}"].get("name") for slot in (1, 2, 3)]
        assert names == ["Wolves", None, "Crows"]
