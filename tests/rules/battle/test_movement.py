"""B10–B14."""

import pytest

from tests.rules.battle.boards import board


def ends(drawing, text):
    table = board(drawing)
    table.turn(text)
    return table.at(text.split()[0])


@pytest.mark.parametrize(
    ("piece", "barred"),
    [("L", "H^"), ("K", "HS:~^"), ("Y", "S~^"), ("F", "^"), ("M", "^"), ("A", "^"), ("C", "^")],
)
def test_b10_each_kind_has_its_barred_terrain(piece, barred):
    for terrain in ".HS:~=^PT":
        expected = "terrain_barred" if terrain in barred else "done"
        assert board(f"{piece} {terrain}").turn(f"{piece} move b1") == [expected], terrain


@pytest.mark.parametrize(
    ("piece", "men", "force", "guard"),
    [
        ("L", 60, 120, 180),
        ("K", 60, 180, 240),
        ("Y", 50, 150, 150),
        ("F", 70, 140, 140),
        ("M", 30, 30, 30),
        ("A", 100, 200, 100),
    ],
)
def test_b10_each_kind_has_its_men_attack_and_defence(piece, men, force, guard):
    table = board(f"{piece} {piece.lower()}")
    table.turn(f"{piece} melee {piece.lower()}")
    [blow] = table.battle.log[-1].deeds[0].effects
    assert (table.men(piece), blow.force, blow.guard) == (men, force, guard)


def test_b11_a_route_turns_freely():
    drawing = """
        L ^ .
        . ^ .
        . . .
    """
    assert ends(drawing, "L move c1") == "c1"


@pytest.mark.parametrize(
    ("corner", "end"), [("^", "a1"), ("S", "a1"), ("f", "a1"), ("F", "b2"), ("c", "b2")]
)
def test_b11_no_step_goes_between_two_closed_cells(corner, end):
    assert ends(f"Y {corner} \n ^ .", "Y move b2") == end


def test_b11_smoke_closes_a_corner_too():
    table = board("F . . \n ^ . M")
    assert table.turn("M smoke b1", "F move b2") == ["done", "blocked"]


def test_b11_a_regiment_cannot_stop_on_a_friend():
    assert ends("L . F", "L move c1") == "b1"


def test_b11_a_commander_blocks_nobody_and_is_not_harmed_in_passing():
    table = board("L c .")
    assert table.turn("L move c1") == ["done"]
    assert table.at("c") == "b1"


@pytest.mark.parametrize(
    ("drawing", "end"),
    [(":L . . . .", "c1"), ("L . : . .", "c1"), ("L . . : .", "c1"), ("L . . . :", "d1")],
)
def test_b12_a_route_that_touches_sand_has_two_steps(drawing, end):
    assert ends(drawing, "L move e1") == end


def test_b12_a_longer_route_round_the_sand_goes_further():
    drawing = """
        L : . . .
        . ^ . ^ ^
        . . . ^ ^
    """
    assert ends(drawing, "L move e1") == "e1"


@pytest.mark.parametrize("water", "~=")
def test_b13_each_cell_of_water_takes_two_turns(water):
    table = board(f"L {water} {water} .")
    cells = []
    for _ in range(5):
        table.turn("L move d1")
        table.skip()
        cells.append(table.at("L"))
    assert cells == ["b1", "b1", "c1", "c1", "d1"]


def test_b13_a_piece_that_starts_the_battle_in_water_may_leave():
    assert ends("~F . .", "F move c1") == "c1"


def test_b13_waders_fight_and_cast():
    table = board("F ~ f ~ M")
    table.turn("F move b1", "M move d1")
    table.skip()
    assert table.turn("F melee f", "M root f") == ["done", "done"]


def test_b13_a_piece_pushed_in_loses_its_next_half_turn():
    table = board("M f ~ .")
    table.turn("M smoke b1")
    assert table.turn("f move d1") == ["wading"]
    table.skip()
    assert table.turn("f move d1") == ["done"]


def test_b13_a_commander_carried_in_wades_too():
    table = board("FC ~ .")
    table.turn("F move b1")
    table.skip()
    assert table.turn("C move c1") == ["wading"]


def test_b14_nearest_is_by_the_ruler():
    drawing = """
        F . . . .
        . . . . .
        . . . . .
    """
    assert ends(drawing, "F move e2") == "c2"


def test_b14_ties_go_to_fewer_steps():
    drawing = """
        . . .
        . f .
        . . .
        . L .
    """
    assert ends(drawing, "L move b2") == "b3"


def test_b14_then_to_reading_order():
    drawing = """
        . . .
        . f .
        . . L
    """
    assert ends(drawing, "L move b2") == "c2"


@pytest.mark.parametrize("cell", ["a1", "b1"])
def test_b14_a_move_that_goes_nowhere_is_blocked(cell):
    assert board("L f \n . .").turn(f"L move {cell}") == ["blocked"]


def test_b14_a_cut_off_destination_is_approached():
    table = board("L . ^ .")
    assert table.turn("L move d1") == ["stopped_short"]
    assert table.at("L") == "b1"


def test_b14_whoever_moves_first_has_the_cell():
    table = board("F1 . . . F2")
    assert table.turn("F2 move c1", "F1 move c1") == ["done", "stopped_short"]
