"""The master's changes to pieces, terrain and the clock (B33), and real coins (S12)."""

import pytest

from server.rules.battle.commands import (
    Amend,
    Pause,
    SetClock,
    SetFate,
    SetTerrain,
    SettleDuel,
    TakeBack,
)
from server.rules.battle.effects import Fell, Recounted, Revealed
from server.rules.battle.terms import Fate, Side, Terrain
from server.rules.cells import Cell
from server.rules.clock import Paused, Running
from server.rules.face import MASTER, SPECTATOR
from tests.rules.battle.boards import board
from tests.rules.battle.table import deploying, fighting, mustering


def terrain(cell, to):
    return SetTerrain(Cell.parse(cell), Terrain(to))


def test_b33_a_public_ruling_tells_everyone_its_reason():
    table = board("F . f")
    table.rule(Amend("F", men=12, reason="Plague"))
    [entry] = table.view(SPECTATOR).log.values()
    assert (entry.sights, entry.reason) == ((Recounted("F", 70, 12),), "Plague")


@pytest.mark.parametrize("side", Side)
def test_b33_a_ruling_for_one_side_is_in_no_other_log(side):
    table = board("F . f")
    table.rule(Amend("F", men=12, only_for=side))
    logs = [len(table.view(role).log) for role in (side, MASTER, side.enemy, SPECTATOR)]
    assert logs == [1, 1, 0, 0]
    assert table.view(SPECTATOR).pieces["F"].men == 12


def test_b33_a_public_move_shows_a_hidden_piece_but_not_where_it_hid():
    table = board("L . . . . . . f")
    table.turn("hidden L move c1")
    table.rule(Amend("L", Cell.parse("e1")))
    assert table.view(SPECTATOR).log[1].sights == (Revealed("L", Cell.parse("e1")),)


def test_b33_a_secret_move_is_revealed_as_any_hidden_move_is():
    table = board("L . . . f")
    table.rule(Amend("L", Cell.parse("d1"), only_for=Side.INITIATOR))
    assert table.seen("L") == "d1"


def test_b33_spells_are_laid_for_some_half_turns_and_lifted():
    table = board("F . . . f")
    table.rule(Amend("F", spells={"root": 2, "blindness": 9}))
    table.rule(Amend("F", spells={"blindness": 0}))
    assert table.turn("F move b1") == ["rooted"]
    table.skip()
    assert table.turn("F move b1") == ["done"]


@pytest.mark.parametrize("command", [Amend("F1", men=5), Amend("F1", Cell.parse("a1"))])
def test_b33_a_destroyed_regiment_needs_both_a_cell_and_men(command):
    table = board("F1 F2 f")
    table.rule(Amend("F1", men=0))
    assert table.attempt(MASTER, command) == "off_the_map"


def test_b33_new_terrain_rules_the_orders_and_is_taken_back():
    table = board("F . . f")
    table.skip(2)
    table.rule(terrain("b1", "mountain"))
    assert table.view(SPECTATOR).setup.map.rows == (".^..",)
    assert table.turn("F move b1") == ["terrain_barred"]
    table.rule(TakeBack(to=2))
    assert table.view(SPECTATOR).setup.map.rows == ("....",)


@pytest.mark.parametrize(
    ("cell", "to", "code"),
    [
        ("c1", "house", "terrain_bars_piece"),
        ("a1", "house", "terrain_bars_piece"),
        ("c1", "swamp", None),
        ("z9", "swamp", "cell_barred"),
    ],
)
def test_b33_terrain_must_suit_whoever_stands_or_seems_to_stand_there(cell, to, code):
    table = board("L . . . . f")
    table.turn("hidden L move c1")
    assert table.attempt(MASTER, terrain(cell, to)) == code


def test_b33_the_zones_keep_their_terrain_until_round_one():
    assert deploying().attempt(MASTER, terrain("a1", "water")) == "zone_fixed"
    assert deploying().attempt(MASTER, terrain("a2", "water")) is None


def test_b33_more_time_ends_the_wait_for_a_silent_phone_and_survives_a_pause():
    table = fighting()
    table.silent = {"red"}
    table.wait(150)
    table.rule(SetClock(600))
    assert table.battle.clock == Running(750_000)
    table.rule(Pause())
    assert table.battle.clock == Paused(600_000, "master")
    table.rule(SetClock(5))
    assert table.battle.clock == Paused(5000, "master")


def test_b33_the_muster_has_no_clock_to_set():
    assert mustering().attempt(MASTER, SetClock(60)) == "clock_stopped"


@pytest.mark.parametrize(
    ("command", "fell"),
    [
        (SetFate("C"), Fell("C", Fate.KILLED, "coin")),
        (SetFate("C", Fate.CAPTURED), Fell("C", Fate.CAPTURED, "master")),
        (SetFate("C", Fate.CAPTURED, tossed=True), Fell("C", Fate.CAPTURED, "real_coin")),
    ],
)
def test_s12_the_log_says_what_decided_a_fate(command, fell):
    table = board("F C . f", dice=[1])
    table.rule(command)
    assert table.view(SPECTATOR).log[0].sights == (fell,)
    assert (table.at("C"), table.piece("C").fate) == (None, fell.fate)


def test_s12_a_real_coin_replaces_the_games_own():
    table = board("F C f", dice=[1])
    table.turn("C move c1")
    table.rule(SetFate("C", Fate.CAPTURED, tossed=True))
    assert table.piece("C").fate == "captured"
    assert table.attempt(MASTER, SetFate("F", Fate.KILLED)) == "no_such_piece"


@pytest.mark.parametrize(
    ("given", "deciders"),
    [
        ({}, ("coin", "coin")),
        ({"loser": "c"}, ("master", "coin")),
        ({"loser": "c", "fate": Fate.KILLED, "fate_tossed": True}, ("master", "real_coin")),
        ({"loser": "c", "fate": Fate.KILLED, "loser_tossed": True}, ("real_coin", "master")),
    ],
)
def test_s12_the_log_says_what_decided_a_duel(given, deciders):
    table = board("F C c f")
    table.turn("C duel c")
    table.rule(SettleDuel(1, "C", **given))
    entry = table.view(SPECTATOR).log[1]
    assert (entry.by, entry.sights[0].by) == deciders
