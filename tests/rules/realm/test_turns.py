"""Held orders, drafts, the clock and standing orders."""

from server.rules.realm.giving import MAX_HELD
from tests.rules.realm.rig import AMBUSH, END, RECRUIT, camp_of, drafts_of, give, log_of, march
from tests.sync.rig import codes


def withdrawal(envelope):
    return {"type": "withdraw", "faction": envelope["command"]["faction"], "order": envelope["id"]}


def test_nothing_runs_until_the_master_starts_the_game(found):
    realm = found()
    assert realm.house.do(give("house", RECRUIT)) is None
    assert realm.units("town") == 2
    realm.start()
    assert (realm.units("town"), realm.land["treasuries"]["house"]) == (3, 21)


def test_in_its_own_impulse_an_order_runs_as_it_arrives(realm):
    realm.house.do(give("house", RECRUIT))
    assert (realm.units("town"), camp_of(realm.house)["held"]) == (3, [])


def test_earlier_orders_are_held_and_run_in_their_sequence(realm):
    orders = march("kard", "camp"), {"do": "take", "noble": "kard", "units": 1}, END
    realm.west.send(*(realm.west.write(give("west", order)) for order in orders))
    realm.west.disconnect()
    assert realm.units("kard") == 9
    realm.house.do(give("house", END))
    assert (realm.units("kard"), realm.acting) == (10, (1, "khan"))


def test_r1_after_the_last_faction_the_first_acts_again(realm):
    realm.house.do(give("house", RECRUIT, round_=2))
    realm.pass_to("empire")
    realm.empire.do(give("empire", END))
    assert (realm.acting, realm.units("town")) == ((2, "house"), 3)


def test_s5_a_late_order_is_a_draft_and_so_is_one_that_builds_on_it(realm):
    late = realm.house.write(give("house", march("lord", "keep")))
    next_ = realm.house.write(give("house", march("lord", "moor"), round_=2), after=late)
    realm.pass_to("west")
    assert codes(realm.house.send(late, next_)) == ["returned", "returned"]
    assert drafts_of(realm.house) == [("march", "late"), ("march", "unfounded")]
    assert realm.house.do(withdrawal(late)) is None
    assert (len(drafts_of(realm.house)), realm.land["nobles"]["lord"]["at"]) == (1, "town")


def test_s5_an_order_behind_the_end_of_its_impulse_is_a_draft(realm):
    realm.house.send(*(realm.house.write(give("house", order)) for order in (END, RECRUIT)))
    assert (drafts_of(realm.house), realm.units("town")) == ([("recruit", "late")], 2)


def test_an_order_withdrawn_with_no_signal_never_runs(realm):
    order = realm.house.write(give("house", RECRUIT))
    assert codes(realm.house.send(order, realm.house.write(withdrawal(order)))) == [None, None]
    assert realm.units("town") == 2


def test_s8_an_order_sent_twice_across_a_crash_runs_once(realm):
    order = realm.house.write(give("house", march("lord", "keep")))
    realm.house.send(order)
    realm.restart()
    realm.master.connect()
    assert codes(realm.house.connect(order)) == [None]
    assert realm.land["treasuries"]["house"] == 21
    assert realm.house.do(withdrawal(order)) == "not_held"


def test_a_faction_orders_only_its_own(realm):
    assert realm.west.do(give("house", END)) == "no_such_seat"
    assert realm.west.do(AMBUSH) == "no_such_seat"
    assert realm.west.do({"type": "pause"}) == "master_only"
    realm.house.do(give("house", march("kard", "camp")))
    assert log_of(realm.house)[-1]["why"] == "not_yours"


def test_a_faction_holds_a_limited_number_of_orders(realm):
    realm.west.send(*(realm.west.write(give("west", END, 9)) for _ in range(MAX_HELD)))
    realm.run(60_000)
    assert realm.west.do(give("west", END)) == "too_many_held"


def test_s3_a_replaced_phones_order_is_offered_to_the_master_alone(realm):
    successor = realm.join("house")
    successor.connect()
    assert codes(realm.house.connect(realm.house.write(give("house", RECRUIT)))) == ["returned"]
    [draft] = realm.master.view["camps"]["house"]["drafts"]
    assert (draft["cause"], drafts_of(successor), realm.units("town")) == ("replaced", [], 2)


def test_r14_the_standing_order_runs_while_its_owner_is_away(realm):
    realm.pass_to("west")
    realm.house.do(AMBUSH)
    realm.house.disconnect()
    realm.west.do(give("west", march("kard", "keep")))
    realm.house.connect()
    [fought] = (one for one in log_of(realm.house)[-1]["effects"] if one["type"] == "fought")
    assert [len(throw["dice"]) for throw in fought["throws"]] == [5, 3]


def test_the_clock_passes_the_impulse_on(found):
    realm = found(impulse_seconds=5).start()
    realm.run(5_000)
    assert (realm.acting, log_of(realm.khan)[-1]["what"]) == ((1, "west"), "clock")


def test_s4_the_clock_waits_for_a_silent_phone_and_takes_its_orders(found):
    realm = found(impulse_seconds=20).start()
    realm.house.disconnect()
    realm.run(30_000)
    assert (realm.acting, realm.master.view["clock"]["silent"]) == ((1, "house"), ["house"])
    realm.house.connect(realm.house.write(give("house", RECRUIT)))
    assert (realm.acting, realm.units("town")) == ((1, "west"), 3)


def test_s4_the_setting_closes_at_once(found):
    realm = found(impulse_seconds=20, silent_side="hold").start()
    realm.run(20_000)
    assert realm.acting == (1, "west")


def test_s4_changing_the_setting_ends_a_wait(found):
    realm = found(impulse_seconds=30).start()
    realm.house.do(AMBUSH)
    realm.house.disconnect()
    realm.run(31_000)
    assert realm.master.view["clock"]["silent"] == ["house"]
    realm.rule("set_settings", settings=realm.land["settings"] | {"silent_side": "hold"})
    assert realm.acting == (1, "west")


def test_s7_after_an_outage_only_a_realm_with_a_clock_is_paused(found):
    clocks = []
    for realm in (found(impulse_seconds=20).start(), found().start()):
        realm.now_ms += 3_600_000
        realm.restart()
        realm.reconnect()
        clocks.append(realm.master.view["clock"])
    assert clocks == [
        {"state": "paused", "cause": "outage", "left_ms": 20_000},
        {"state": "stopped"},
    ]


def put_out(realm):
    """The khan loses his one district and his one noble."""
    realm.rule("set_district", district=realm.land["districts"]["steppe"] | {"owner": None})
    realm.rule("set_noble", noble=realm.land["nobles"]["rider"] | {"at": None, "units": 0})


def test_r1_a_faction_with_no_land_or_noble_is_skipped_until_it_has_one(realm):
    rider = realm.land["nobles"]["rider"]
    realm.khan.do(give("khan", march("rider", "camp")))
    put_out(realm)
    realm.pass_to("west")
    realm.west.do(give("west", END))
    assert (realm.acting, log_of(realm.house)[-1]["skipped"]) == ((1, "empire"), ["khan"])
    assert drafts_of(realm.khan) == [("march", "late")]
    realm.rule("set_noble", noble=rider)
    realm.pass_to("west")
    realm.west.do(give("west", END, 2))
    assert realm.acting == (2, "khan")


def test_r1_nor_is_one_waited_for_that_loses_all_in_its_own_impulse(realm):
    realm.pass_to("khan")
    put_out(realm)
    assert (realm.acting, log_of(realm.house)[-1]["skipped"]) == ((1, "empire"), ["khan"])
