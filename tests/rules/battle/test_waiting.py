"""The limit on hidden orders, and half-turns that wait for the master (B25, B27, S2)."""

from dataclasses import replace
from random import Random

import pytest

from server import record_file, shapes
from server.balance import arena
from server.computer import think
from server.rules.battle import BATTLE
from server.rules.battle.checking import check
from server.rules.battle.commands import (
    Amend,
    Close,
    End,
    GoOn,
    JudgeHidden,
    JudgeOffer,
    Muster,
    Pause,
    Reopen,
    Resume,
    SeatComputer,
    SetClock,
    TakeBack,
)
from server.rules.battle.events import Wanted
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Rulebook, Settings
from server.rules.battle.terms import Fate, Side
from server.rules.cells import Cell
from server.rules.clock import Running
from server.rules.face import MASTER, SPECTATOR, Moment, Vacated
from server.scenarios import battle as scenario
from server.verify import UnsoundError, verify
from tests.rules.battle.random_commands import random_step
from tests.rules.battle.table import ARMY, fighting, order, orders

SNEAK = "hidden I2 move b2"


def wanted(table):
    return table.view(MASTER).inbox.wanted


def into_the_enemy(**settings):
    """Red's commander has walked into a regiment."""
    table = fighting(**settings)
    table.rule(Amend("IA", Cell.parse("a6")))
    table.send("red", orders(1, "IA move a8", done=True))
    return table


def test_b27_hidden_orders_over_the_limit_fail_and_requests_and_vetoed_ones_do_not_count():
    table = fighting(("red", "red-2", "blue"), hidden_limit=1)
    table.send("red", orders(1, "hidden I1 request dig", SNEAK, "hidden I3 move c2", "I4 move d2"))
    table.send("red-2", orders(1, "hidden I5 move e2"))
    table.rule(JudgeHidden(1, order(SNEAK), vetoed=True))
    table.rule(Close())
    assert table.outcomes == ["referred", "vetoed", "done", "done", "too_many_hidden"]
    assert (table.at("I5"), table.seen("I3")) == ("e1", "c1")


def test_s11_the_wait_for_the_masters_word_is_the_same_with_no_hidden_order():
    sly, plain = fighting(hidden_orders="wait"), fighting(hidden_orders="wait")
    sly.send("red", orders(1, SNEAK, done=True))
    plain.send("red", orders(1, done=True))
    for half_turn in (1, 2):
        assert sly.half_turn == half_turn
        for role in ("blue", SPECTATOR):
            assert shapes.to_json(sly.view(role)) == shapes.to_json(plain.view(role))
        if half_turn == 1:
            for table in (sly, plain):
                table.wait(1000)
                assert wanted(table) == Wanted("word")
                table.rule(GoOn())
    assert sly.at("I2") == "b2"
    assert sly.battle.clock == Running(sly.now_ms + 150_000)


def test_s2_waiting_plans_are_final_but_the_master_may_veto_or_admit():
    table = fighting(hidden_orders="wait")
    table.send("red", orders(1, SNEAK))
    table.wait(150)
    assert table.attempt("red", orders(1, SNEAK, "I3 move c2")) == "late"
    table.signal(Vacated("red", keeps_plans=False))
    assert table.battle.orders(1) == [("red", order(SNEAK))]
    assert table.attempt(MASTER, SetClock(60)) == "clock_stopped"
    table.rule(Close())
    table.rule(JudgeOffer(table.battle.offers[0].id, admitted=True))
    table.rule(JudgeHidden(1, order(SNEAK), vetoed=True))
    assert table.attempt(MASTER, GoOn(), written_at=Moment(0, 0)) == "moved_on"
    table.rule(GoOn())
    assert table.outcomes == ["vetoed", "done"]
    assert table.attempt(MASTER, GoOn()) == "not_in_inbox"


def test_s2_a_seat_is_told_that_its_plan_is_final_even_in_a_pause():
    table = fighting(hidden_orders="wait")
    table.rule(Pause())
    assert not table.view("red").plans_final
    table.rule(Close())
    seen = table.view("red")
    assert (seen.clock.cause, seen.plans_final, think(seen, "red")) == ("master", True, ())
    table.rule(GoOn())
    assert not table.view("red").plans_final


def test_s2_a_pause_outlasts_the_wait_and_resuming_does_not_end_it():
    table = into_the_enemy(coin="real")
    table.rule(Pause())
    table.rule(Resume())
    assert (table.battle.clock.cause, table.half_turn) == ("dice", 1)
    table.rule(Pause())
    table.rule(GoOn("IA"))
    assert (table.battle.clock.cause, table.half_turn) == ("master", 2)


@pytest.mark.parametrize("fate", Fate)
def test_b25_the_half_turn_waits_for_the_real_coin_and_asks_again_once_taken_back(fate):
    table = into_the_enemy(coin="real")
    assert (wanted(table), table.at("IA")) == (Wanted("coin", "IA"), "a6")
    assert table.attempt("red", GoOn("IA", fate)) == "master_only"
    table.rule(GoOn("IA", fate))
    fell = table.battle.log[-1].deeds[0].effects[-1]
    assert (table.piece("IA").fate, fell.by) == (fate, "real_coin")

    table.rule(TakeBack())
    assert wanted(table) is None
    table.rule(Close())
    table.rule(GoOn("IA"))
    assert table.battle.log[-1] == into_the_enemy().battle.log[-1]


@pytest.mark.parametrize("rulings", [[TakeBack()], [End("cancelled"), Reopen()]])
def test_s2_taking_back_or_a_result_ends_the_wait(rulings):
    table = into_the_enemy(coin="real")
    for ruling in rulings:
        table.rule(ruling)
    assert wanted(table) is None


def test_s12_a_record_names_the_real_coin_and_holds_the_half_turn_to_it():
    table = into_the_enemy(coin="real", hidden_orders="wait")
    table.rule(GoOn())
    table.rule(GoOn("IA", Fate.CAPTURED))
    table.rule(End("cancelled"))
    text = shapes.to_json(record_file.make(table.dice, [table.first.setup, *table.events]))
    lines = verify(record_file.read(text.encode()), None)
    assert any("a real coin decided the fate of" in line for line in lines)
    forged = text.replace('"fate":"captured"', '"fate":"killed"', 1)
    with pytest.raises(UnsoundError, match="fate"):
        verify(record_file.read(forged.encode()), None)


def test_s2_the_computers_half_turn_needs_no_word():
    table = fighting(hidden_orders="wait")
    table.rule(SeatComputer(Side.INITIATOR, playing=True))
    table.rule(Close())
    table.rule(Close())
    assert (table.half_turn, wanted(table)) == (2, Wanted("word"))


def test_s2_a_practice_battle_waits_for_nothing():
    table = fighting(coin="real", hidden_orders="wait")
    table.rule(Amend("IA", Cell.parse("a6")))
    setup = replace(table.battle.setup, practice_for=Side.INITIATOR)
    table.battle = replace(table.battle, setup=setup)
    table.send("red", orders(1, "IA move a8", done=True))
    assert table.half_turn == 2
    assert table.piece("IA").fate


def test_s2_a_balance_run_waits_for_nothing():
    rulebook = Rulebook(Settings(rounds=1, hidden_orders="wait"))
    players = dict.fromkeys(Side, lambda seen, *_: [Muster(ARMY)] if seen.moment.turn < 0 else [])
    assert arena.play(FRONTS["dunes"], rulebook, players, "seed").position.result.by == "time"


def test_s2_a_scenario_waits_for_nothing():
    pieces = [
        {"id": side, "side": side, "kind": "mages", "at": at}
        for side, at in zip(Side, ("a1", "b1"), strict=True)
    ]
    given = {"system": "battle", "map": [".."], "pieces": pieces, "rounds": [{}]}
    given["settings"] = {"rounds": 1, "hidden_orders": "wait"}
    outcome = scenario.play(shapes.load(scenario.SHAPE, given))
    assert outcome["result"]["by"] == "time"


def test_s12_random_battles_with_waits_pass_the_audit():
    waits = 0
    for seed in range(8):
        rng, table = Random(seed), fighting(hidden_orders="wait", coin="real", hidden_limit=1)
        for _ in range(50):
            random_step(rng, table)
            if (awaited := wanted(table)) and rng.random() < 0.5:
                waits += 1
                table.rule(GoOn(awaited.piece, rng.choice([None, *Fate])))
        found = check([table.first.setup, *table.events], table.dice, BATTLE.begin)
        assert found.state == table.battle, seed
    assert waits > 10
