"""B15–B20."""

import pytest

from tests.rules.battle.boards import board
from tests.rules.battle.table import order


def guards(table, *texts):
    """The guard that each attack met."""
    deeds = table.play(map(order, texts))
    return [deed.effects[0].guard for deed in deeds if deed.order.do in ("melee", "shoot")]


def test_b15_melee_reaches_only_a_neighbour_even_between_mountains():
    table = board("K1 ^ . \n ^ f . \n . . . \n . K2 .")
    assert table.turn("K1 melee f", "K2 melee f") == ["done", "out_of_range"]


def test_b15_there_is_no_counter_blow():
    table = board("M k")
    assert table.turn("M melee k") == ["done"]
    assert (table.men("M"), table.men("k")) == (30, 60)


@pytest.mark.parametrize("between", [*"H^PT", *".S:~=", "F", "k"])
def test_b16_what_blocks_a_shot(between):
    expected = "no_line" if between in "H^PT" else "done"
    assert board(f"A {between} f").turn("A shoot f") == [expected]


def test_b16_smoke_does_not_block_a_shot():
    assert board("M A . f").turn("M smoke c1", "A shoot f") == ["done", "done"]


@pytest.mark.parametrize(
    ("drawing", "outcome"),
    [
        ("A T . \n . . f", "no_line"),
        ("A . . \n . T f", "no_line"),
        ("A . T \n T . f", "done"),
        ("A . T . \n . T . f", "done"),
        ("A . . . \n . . T f", "no_line"),
    ],
)
def test_b16_the_line_must_cross_the_inside_of_a_cell(drawing, outcome):
    assert board(drawing).turn("A shoot f") == [outcome]


@pytest.mark.parametrize(
    ("drawing", "outcome"),
    [
        ("PA ^ P f", "done"),
        ("PA ^ T f", "no_line"),
        ("PA H . f", "no_line"),
        ("PA Pf", "target_on_mountain"),
        ("HA . f", "done"),
    ],
)
def test_b16_archers_on_a_pass_shoot_over_mountains_only(drawing, outcome):
    assert board(drawing).turn("A shoot f") == [outcome]


@pytest.mark.parametrize(
    ("drawing", "outcome"),
    [
        ("A ^ \n T f", "no_line"),
        ("H f \n A P", "no_line"),
        ("A . T . \n . T . f", "no_line"),
        (". T . A \n f . T .", "no_line"),
        ("f . . \n . . ^ \n . ^ A", "no_line"),
        ("A ^ . \n . . . \n . ^ f", "done"),
        ("A . T . \n . . . f", "done"),
        ("PA ^ \n T f", "done"),
        ("PA T \n T f", "no_line"),
    ],
)
def test_b16_closed_corners_block_between_two_obstacles(drawing, outcome):
    assert board(drawing, corners="closed").turn("A shoot f") == [outcome]


def test_b16_a_pass_is_no_shelter_from_melee():
    assert board("A Pf").turn("A melee f") == ["done"]


@pytest.mark.parametrize("piece", "LKAYFM")
def test_b17_a_house_keeps_out_cavalry_and_archers(piece):
    expected = "target_in_house" if piece in "LKA" else "done"
    assert board(f"{piece} Hf").turn(f"{piece} melee f") == [expected]


@pytest.mark.parametrize(("damage", "routs"), [("pool", 7), ("flat", 30)])
def test_b18_how_many_match_ups_end_in_one_blow(damage, routs):
    def destroys(one, other):
        table = board(f"{one} {other}", damage=damage)
        table.turn(f"{one} melee {other}")
        return table.at(other) is None

    assert sum(destroys(one, other) for one in "LKYFMA" for other in "lkyfma") == routs


def test_b18_force_and_guard_come_from_the_men_alive():
    table = board("K f", men={"K": 25, "f": 30})
    table.turn("K melee f")
    assert table.men("f") == 30 - (25 * 3 - 30 * 2)


def test_b18_under_flat_damage_every_attack_meets_the_bare_coefficient():
    table = board("M1 kg M2", men={"M1": 10}, damage="flat", commander_bonus_percent=50)
    assert guards(table, "M1 melee k", "M2 melee k") == [4, 4]


@pytest.mark.parametrize(
    ("guard", "met"), [("shared", [140, 110, 0]), ("per_attack", [140, 140, 120])]
)
def test_b19_later_attacks_meet_what_is_left(guard, met):
    table = board("M1 f Y \n . M2 .", guard=guard)
    assert guards(table, "M1 melee f", "Y melee f", "M2 melee f") == met


def test_b19_the_guard_is_reckoned_anew_in_the_next_half_turn():
    table = board("Y f")
    table.turn("Y melee f")
    table.skip()
    assert guards(table, "Y melee f") == [60 * 2]


@pytest.mark.parametrize(
    ("defence", "attack", "guard"),
    [
        ("always", "melee", 240),
        ("always", "shoot", 240),
        ("melee_always", "melee", 240),
        ("melee_always", "shoot", 0),
        ("ordered", "melee", 0),
        ("ordered", "shoot", 0),
    ],
)
def test_b20_the_guard_of_a_regiment_that_has_moved(defence, attack, guard):
    table = board("K . a", defence=defence)
    table.turn("K move b1")
    assert guards(table, f"a {attack} K") == [guard]


@pytest.mark.parametrize(
    ("given", "guard"),
    [([], 240), (["K defend"], 240), (["K melee a"], 240), (["K request dig"], 0)],
)
def test_b20_only_an_order_carried_out_ends_defending(given, guard):
    table = board("K . a", defence="ordered")
    table.turn(*given)
    assert guards(table, "a shoot K") == [guard]


def test_b20_only_the_latest_half_turn_counts():
    table = board("K . a", defence="ordered")
    table.turn("K move b1")
    table.skip(2)
    assert guards(table, "a shoot K") == [240]


def test_b20_an_attack_that_meets_no_guard_uses_none_up():
    table = board("a f . K", men={"a": 5}, defence="melee_always")
    table.turn("K move c1")
    assert guards(table, "a shoot K", "f melee K") == [0, 240]
