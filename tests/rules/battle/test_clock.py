"""When a half-turn closes (B7, S2, S4, S7)."""

import pytest

from server.rules.battle import BATTLE
from server.rules.battle.commands import EnterPlan, Pause, Resume
from server.rules.clock import Expired, Paused, Running
from server.rules.face import MASTER, Outage, Tick
from tests.rules.battle.table import fighting, mustering, orders


@pytest.mark.parametrize(("settings", "seconds"), [({}, 150), ({"half_turn_seconds": 40}, 40)])
def test_b7_each_half_turn_has_its_whole_time(settings, seconds):
    table = fighting(**settings)
    table.send("red", orders(1, "I1 move a2"))
    table.wait(seconds - 1)
    assert table.at("I1") == "a1"
    table.wait(1)
    assert table.at("I1") == "a2"
    assert BATTLE.due(table.battle) == 2 * seconds * 1000


def test_b7_a_pause_stops_the_clock_and_holds_even_a_side_that_is_done():
    table = fighting()
    table.wait(50)
    table.rule(Pause())
    table.send("red", orders(1, done=True))
    table.wait(1000)
    table.rule(Pause())
    assert (table.half_turn, table.battle.clock) == (1, Paused(100_000, "master"))
    assert BATTLE.due(table.battle) is None
    table.rule(Resume())
    assert table.half_turn == 2


def test_b7_resuming_gives_back_what_was_left_and_no_more():
    table = fighting()
    table.wait(50)
    table.rule(Pause())
    table.wait(1000)
    table.rule(Resume())
    table.wait(10)
    table.rule(Resume())
    assert table.battle.clock == Running(1_150_000)


def test_b7_closing_a_paused_half_turn_leaves_the_next_one_paused():
    table = fighting()
    table.wait(50)
    table.rule(Pause())
    table.skip()
    assert (table.half_turn, table.battle.clock) == (2, Paused(150_000, "master"))


def test_s2_a_half_turn_closes_when_every_taken_seat_is_done():
    table = fighting(("red", "red-2", "blue"))
    table.send("red", orders(1, done=True))
    assert table.half_turn == 1
    table.send("red-2", orders(1, done=True))
    assert table.half_turn == 2
    table.send("blue", orders(1, done=True))
    assert table.half_turn == 3


def test_s2_a_hidden_order_or_a_request_delays_nothing():
    table = fighting()
    table.send("red", orders(1, "hidden I1 move a2", "I2 request dig", done=True))
    assert table.outcomes == ["done", "referred"]


def test_s4_the_battle_waits_for_a_silent_seat_until_it_syncs():
    table = fighting()
    table.silent = {"red"}
    table.wait(500)
    assert table.view(MASTER).clock == Expired(500_000, ("red",))
    assert BATTLE.due(table.battle) is None
    table.silent = set()
    table.send("red", orders(1, "I1 move a2"))
    assert (table.at("I1"), BATTLE.due(table.battle)) == ("a2", 650_000)


@pytest.mark.parametrize(("unheard_ms", "half_turn"), [(14_999, 2), (15_000, 1)])
def test_s4_silence_is_fifteen_seconds(unheard_ms, half_turn):
    table = fighting()
    table.now_ms = 150_000
    table.signal(Tick({"red": table.now_ms - unheard_ms}))
    assert table.half_turn == half_turn


def test_s4_it_waits_for_every_silent_seat_but_for_each_only_once():
    table = fighting(("red", "red-2", "blue"))
    table.silent = {"red", "red-2"}
    table.wait(150)
    table.silent = {"red-2"}
    table.wait(1)
    assert table.battle.clock.silent == ("red-2",)
    table.silent = {"red"}
    table.wait(60)
    assert table.half_turn == 2


def test_s4_nobody_waits_for_the_enemy_or_for_a_seat_that_is_done():
    table = fighting(("red", "red-2", "blue"))
    table.send("red-2", orders(1, done=True))
    table.silent = {"red-2", "blue"}
    table.wait(150)
    assert table.half_turn == 2


def test_s4_the_master_ends_the_wait_by_entering_orders_or_closing():
    table = fighting()
    table.silent = {"red", "blue"}
    table.wait(150)
    table.rule(EnterPlan("red", orders(1, "I1 move a2", done=True)))
    table.wait(150)
    assert (table.half_turn, table.at("I1")) == (2, "a2")
    table.skip()
    assert table.half_turn == 3


def test_s4_under_hold_the_half_turn_closes_at_once():
    table = fighting(silent_side="hold")
    table.silent = {"red"}
    table.wait(150)
    assert table.half_turn == 2


def test_s7_an_outage_is_charged_to_nobody():
    table = fighting()
    table.now_ms = 9_000_000
    table.signal(Outage(since_ms=30_000))
    table.wait(0)
    assert (table.half_turn, table.battle.clock) == (1, Paused(120_000, "outage"))


def test_s7_an_outage_leaves_a_clock_that_is_not_running_alone():
    paused = fighting()
    paused.rule(Pause())
    assert [table.signal(Outage(0)) for table in (paused, mustering())] == [[], []]
