"""When a hidden piece is revealed (B28)."""

import pytest

from server.rules.battle.commands import Amend
from server.rules.cells import Cell
from tests.rules.battle.boards import board


@pytest.fixture
def table():
    """L and its commander are on f1, and are shown on a1. It is the defender's half-turn."""
    table = board("""
        LC . . . . . .
        F  . . . . . .
        .  . . . . . *
        .  . m a . . .
    """)
    table.turn("hidden L move f1")
    return table


def test_b28_it_is_shown_where_it_was_last_seen_however_often_it_moves(table):
    table.skip()
    table.turn("hidden L move d1")
    assert (table.at("L"), table.seen("L"), table.seen("C")) == ("d1", "a1", "a1")
    assert table.view("initiator").pieces["L"].shown_at == Cell.parse("a1")


@pytest.mark.parametrize(
    "text",
    [
        "a shoot L",
        "a melee L",
        "hidden m root L",
        "m move e2",
        "m move b2",
        "m smoke a1",
    ],
)
def test_b28_what_the_enemy_does_to_reveal_it(table, text):
    table.turn(text)
    assert (table.seen("L"), table.seen("C")) == ("f1", "f1")


@pytest.mark.parametrize("text", ["m move d2", "m smoke b1", "a shoot F"])
def test_b28_what_the_enemy_does_in_vain(table, text):
    assert table.turn(text) == ["done"]
    assert table.seen("L") == "a1"


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("L move g1", "g1"),
        ("L request dig", "f1"),
        ("F move a1", "f1"),
        ("hidden F move a1", "f1"),
        ("hidden L move g3", "g3"),
        ("hidden L move e3", "e3"),
        ("L defend", "a1"),
        ("L melee a", "a1"),
        ("hidden L request dig", "a1"),
    ],
)
def test_b28_what_its_own_side_does(table, text, seen):
    table.skip()
    table.turn(text)
    assert (table.seen("L"), table.seen("C")) == (seen, seen)


def test_b28_smoke_on_its_real_cell_reveals_and_pushes_it(table):
    table.turn("m smoke f1")
    assert table.seen("L") == table.at("L") == "g1"


def test_b28_a_shot_is_judged_on_the_real_cell():
    table = board("a . . L . . .")
    table.turn("hidden L move g1")
    assert table.turn("a shoot L") == ["out_of_range"]
    assert table.seen("L") == "g1"


def test_b28_nobody_slips_away_from_an_enemy_next_to_him():
    table = board("c L . . .")
    table.turn("hidden L move e1")
    assert table.seen("L") == "e1"


def test_b28_a_regiment_that_the_master_puts_on_the_shown_cell_reveals_it(table):
    table.rule(Amend("F", Cell.parse("a1")))
    assert (table.seen("L"), table.seen("C")) == ("f1", "f1")


def test_b28_a_commander_who_slips_away_still_seems_to_ride_with_his_regiment():
    table = board(". . FC . . . . . f")
    table.turn("hidden C move a1", "F move e1")
    assert (table.at("C"), table.seen("C")) == ("a1", "e1")


def test_b28_a_hidden_commander_who_joins_a_regiment_in_plain_sight_is_revealed():
    table = board("C . F . . f")
    table.turn("hidden C move c1")
    assert table.seen("C") == "c1"
