"""The master's last word."""

import pytest

from tests.rules.realm.rig import AMBUSH, END, RECRUIT, drafts_of, give, log_of, march
from tests.sync.rig import codes


@pytest.fixture
def ambush_awaited(realm):
    """Five defenders against three dice of the intruder's."""
    realm.house.do(AMBUSH)
    realm.rule("choose_dice", real=True)
    realm.pass_to("west")
    realm.west.do(give("west", march("kard", "keep")))
    return realm.master.view["dice_wanted"]["given"]["id"]


def take_back(realm, entries=1):
    realm.rule("take_back", entry=len(log_of(realm.master)) - entries, reason="A slip")


def test_a_pause_holds_back_the_factions_orders_but_not_the_masters(realm):
    realm.rule("pause")
    realm.house.do(give("house", RECRUIT))
    realm.master.do(give("house", march("lord", "keep")))
    assert (realm.units("town"), realm.land["nobles"]["lord"]["at"]) == (2, "keep")
    realm.rule("resume")
    assert realm.units("town") == 3


def test_s6_what_he_queues_runs_in_his_order_and_does_not_outdate_itself(realm):
    treasury = {"type": "set_treasury", "faction": "house", "amount": 7}
    queued = give("house", RECRUIT), give("house", END), treasury
    assert codes(realm.master.send(*map(realm.master.write, queued))) == [None] * 3
    assert (realm.units("town"), realm.land["treasuries"]["house"]) == (3, 7)


def test_s6_a_change_to_a_position_that_he_has_not_seen_is_sent_back(realm):
    stale = realm.master.write({"type": "set_treasury", "faction": "house", "amount": 7})
    realm.house.do(give("house", RECRUIT))
    assert codes(realm.master.send(stale)) == ["moved_on"]


def test_s6_a_confirmed_change_keeps_what_happened_meanwhile(realm):
    town = realm.land["districts"]["town"] | {"name": "Burgh"}
    lord = realm.land["nobles"]["lord"] | {"units": 5}
    realm.house.do(give("house", RECRUIT))
    realm.house.do(give("house", march("lord", "keep")))
    realm.rule("set_district", district=town, only=["name"])
    realm.rule("set_noble", noble=lord, only=["units"])
    assert realm.land["districts"]["town"] == town | {"garrison": 3}
    assert realm.land["nobles"]["lord"] == lord | {"at": "keep"}


def test_an_edit_is_logged_with_its_reason_and_the_rules_follow_it(realm):
    realm.rule("set_noble", noble=realm.land["nobles"]["rider"] | {"at": "camp"})
    camp = realm.land["districts"]["camp"] | {"garrison": 0, "borders": ["town"]}
    realm.rule("set_district", district=camp, reason="Plague")
    districts = realm.land["districts"]
    assert (districts["camp"]["owner"], log_of(realm.empire)[-1]["reason"]) == ("khan", "Plague")
    assert (districts["town"]["borders"], districts["steppe"]["borders"]) == (["keep", "camp"], [])


def test_an_army_that_outgrew_what_he_may_type_can_be_edited_and_read_back(realm):
    town, lord = realm.land["districts"]["town"], realm.land["nobles"]["lord"]
    realm.rule("set_district", district=town | {"garrison": 999})
    realm.house.do(give("house", {"do": "take", "noble": "lord", "units": 999}))
    realm.rule("set_district", district=town | {"garrison": 999})
    realm.house.do(give("house", RECRUIT))
    assert (realm.units("town"), realm.units("lord")) == (1000, 1002)
    realm.rule("set_district", district=town)
    realm.rule("set_noble", noble=lord)
    realm.restart()
    realm.reconnect()
    assert realm.house.do(give("house", END)) is None
    assert (realm.units("town"), realm.units("lord")) == (2, 3)


@pytest.mark.parametrize("units", [-1, 1000])
def test_an_edit_with_too_few_or_too_many_units_is_refused(realm, units):
    town = realm.land["districts"]["town"] | {"garrison": units}
    lord = realm.land["nobles"]["lord"] | {"units": units}
    assert realm.master.do({"type": "set_district", "district": town}) == "bad_amendment"
    assert realm.master.do({"type": "set_noble", "noble": lord}) == "bad_amendment"


@pytest.mark.parametrize(
    "edit",
    [
        {"type": "set_treasury", "faction": "nobody", "amount": 1},
        {"type": "set_purse", "noble": "nobody", "amount": 1},
        {"type": "set_noble", "noble": {"id": "x", "name": "X", "faction": "west", "at": "sea"}},
        {"type": "end", "winners": ["nobody"]},
    ],
)
def test_an_edit_that_names_what_is_not_there_is_refused(realm, edit):
    assert realm.master.do(edit) == "bad_amendment"


def test_s5_taking_back_restores_the_land_pauses_and_returns_the_orders(realm):
    before = realm.land
    realm.house.do(give("house", RECRUIT))
    realm.house.do(give("house", END))
    written_before = realm.house.write(give("house", march("lord", "keep"), round_=2))
    take_back(realm, entries=2)
    realm.house.send(written_before)
    assert (realm.land, realm.west.view["clock"]["cause"]) == (before, "take_back")
    assert drafts_of(realm.house) == [("recruit", "taken_back"), ("march", "taken_back")]


def test_s12_a_fight_that_is_taken_back_rolls_the_same_dice(realm):
    realm.house.do(AMBUSH)
    realm.pass_to("west")
    realm.master.do(give("west", march("kard", "keep")))
    first = log_of(realm.master)[-1]["effects"]
    take_back(realm)
    realm.master.do(give("west", march("kard", "keep")))
    assert log_of(realm.master)[-1]["effects"] == first


def test_s12_real_dice_are_waited_for_used_and_named_in_the_log(realm, ambush_awaited):
    assert realm.west.view["clock"]["cause"] == "dice"
    assert realm.master.do({"type": "roll", "order": ambush_awaited, "dice": [6]}) == "other_dice"
    realm.rule("roll", order=ambush_awaited, dice=[6, 5, 1, 1, 1, 6, 1, 1])
    assert (realm.units("kard"), realm.units("keep")) == (7, 6)
    assert (log_of(realm.khan)[-1]["real_dice"], realm.west.view["clock"]["state"]) == (
        True,
        "stopped",
    )


def test_s12_an_order_that_awaits_dice_cannot_be_withdrawn_by_its_faction(realm, ambush_awaited):
    assert (
        realm.west.do({"type": "withdraw", "faction": "west", "order": ambush_awaited})
        == "not_held"
    )
    realm.rule("roll", order=ambush_awaited)
    assert "real_dice" not in log_of(realm.khan)[-1]
    assert realm.land["nobles"]["kard"]["at"] == "keep"


def test_no_dice_are_wanted_once_the_game_is_over(realm, ambush_awaited):
    realm.rule("end", winners=[])
    assert "dice_wanted" not in realm.master.view


def test_he_ends_the_game_and_can_take_that_back(realm):
    realm.rule("end", winners=["house", "empire"], reason="Dawn")
    assert realm.west.view["land"]["result"] == {"winners": ["house", "empire"]}
    assert realm.house.do(give("house", RECRUIT)) == "realm_over"
    take_back(realm)
    realm.rule("resume")
    realm.house.do(give("house", RECRUIT))
    assert realm.units("town") == 3
