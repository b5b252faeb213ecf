"""B29–B31."""

from server.rules.battle import BATTLE
from server.rules.battle.commands import Close
from server.rules.battle.terms import Side
from server.rules.face import MASTER
from tests.rules.battle.boards import board
from tests.rules.battle.table import orders


def count(table):
    return table.battle.position.holds[Side.INITIATOR].count


def test_b29_the_last_regiment_ends_the_battle_at_once():
    table = board("C M k f .")
    table.skip()
    assert table.turn("k melee M", "f move e1") == ["done"]
    assert table.result == {"winner": "defender", "by": "destruction", "round": 1}


def test_b29_nothing_runs_after_the_result():
    table = board("K m")
    table.turn("K melee m")
    assert BATTLE.due(table.battle) is None
    assert table.attempt(MASTER, Close()) == "battle_over"
    assert table.attempt("initiator", orders(2, "K defend")) == "battle_over"


def test_b30_only_enemy_half_turns_are_counted():
    table = board("F * . f")
    table.turn("F move b1")
    counts = []
    for _ in range(4):
        counts.append(count(table))
        table.skip()
    assert counts == [0, 1, 1, 2]


def test_b30_the_defender_wins_on_the_initiators_half_turn():
    table = board("F . * f", hold_rounds=2)
    table.skip()
    table.turn("f move c1")
    table.skip(3)
    assert table.result == {"winner": "defender", "by": "points", "round": 3}


def test_b30_every_point_needs_a_regiment():
    table = board("*F *C . f", hold_rounds=1)
    table.skip(4)
    assert table.result is None


def test_b30_a_relief_within_one_half_turn_keeps_the_count():
    table = board("F1 *F2 . . f")
    table.skip(2)
    table.turn("F2 move c1", "F1 move b1")
    assert count(table) == 1


def test_b30_leaving_a_point_loses_the_count():
    table = board("*F . . f")
    table.skip(2)
    table.turn("F move b1")
    assert count(table) == 0


def test_b30_being_pushed_onto_the_point_counts_only_from_then():
    table = board("* F m")
    table.skip()
    table.turn("m smoke b1")
    assert (table.at("F"), count(table)) == ("a1", 0)


def test_b30_the_points_are_checked_before_smoke_runs_out():
    table = board("*F ^ m")
    table.skip()
    table.turn("m smoke a1")
    table.skip(4)
    assert count(table) == 0
    table.skip(2)
    assert count(table) == 1


def test_b31_the_battle_ends_after_the_defenders_last_half_turn():
    table = board("F . f", rounds=12)
    table.skip(23)
    assert table.result is None
    table.skip()
    assert table.result == {"by": "time", "round": 12}


def test_b31_points_won_in_the_last_half_turn_still_win():
    table = board("*F . f", rounds=5)
    table.skip(10)
    assert table.result == {"winner": "initiator", "by": "points", "round": 5}


def test_b30_the_count_is_public_even_when_a_hidden_move_loses_it():
    table = board(". *F . . f")
    table.skip(2)
    table.turn("hidden F move a1")
    assert table.seen("F") == "b1"
    assert table.view("defender").holds[Side.INITIATOR].count == 0
