"""One order a piece, in sequence (B8, B9), and which reason a failed one gives."""

import pytest

from tests.rules.battle.boards import board


def test_b8_the_initiator_moves_first_in_every_round():
    table = board("F . . . f")
    for _ in range(2):
        assert table.turn("f defend", "F defend") == ["not_your_piece", "done"]
        assert table.turn("f defend", "F defend") == ["done", "not_your_piece"]


@pytest.mark.parametrize(
    ("given", "ends"),
    [(["F2 move c1", "F1 move b1"], "b1"), (["F1 move b1", "F2 move c1"], "a1")],
)
def test_b9_each_order_meets_the_board_that_the_last_one_left(given, ends):
    table = board("F1 F2 . . f")
    table.turn(*given)
    assert table.at("F1") == ends


def test_b9_a_failed_order_is_still_the_order_for_the_round():
    table = board("F . . f")
    assert table.turn("F melee f", "F move b1") == ["out_of_range", "already_acted"]
    table.skip()
    assert table.turn("F move b1") == ["done"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("nobody defend", "not_your_piece"),
        ("f shoot nobody", "not_your_piece"),
        ("F shoot nobody", "wrong_kind"),
        ("F root F", "wrong_kind"),
        ("F duel c", "wrong_kind"),
        ("C melee f", "wrong_kind"),
        ("F melee nobody", "bad_target"),
        ("F melee F", "bad_target"),
        ("F melee M", "bad_target"),
        ("F move z9", "bad_target"),
        ("M smoke z9", "bad_target"),
        ("M smoke", "bad_target"),
        ("M root", "bad_target"),
        ("M root c", "bad_target"),
        ("A shoot f", "out_of_range"),
    ],
)
def test_b9_a_senseless_order_fails_with_its_first_fault(text, reason):
    assert board("F A M C . . . Hf c").turn(text) == [reason]


def test_b9_gone_comes_before_already_acted():
    assert board("F m f").turn("F melee m", "F melee m") == ["done", "gone"]


@pytest.mark.parametrize(
    ("spells", "text", "reason"),
    [
        (["blindness"], "m melee c", "bad_target"),
        (["blindness", "silence"], "m root M1", "blind"),
        (["blindness", "root"], "m move a1", "blind"),
        (["silence"], "m smoke j1", "silenced"),
        (["root"], "m move d1", "rooted"),
    ],
)
def test_b9_a_spell_comes_before_range_and_terrain(spells, text, reason):
    table = board("M1 M2 m ^ . . . . . c")
    table.turn(*(f"M{n} {spell} m" for n, spell in enumerate(spells, start=1)))
    assert table.turn(text) == [reason]


@pytest.mark.parametrize(("reply", "reason"), [("m defend", "wading"), ("m root F", "rooted")])
def test_b9_rooted_comes_before_wading_and_wading_before_terrain(reply, reason):
    table = board("F ~ ^ m")
    table.turn("F move b1")
    table.turn(reply)
    assert table.turn("F move c1") == [reason]


@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("M A T Hf", "target_in_house"),
        ("M A T Pf", "target_on_mountain"),
        ("M A T f", "no_line"),
        ("M A . f", "protected"),
    ],
)
def test_b9_the_ground_comes_before_protection(drawing, reason):
    assert board(drawing).turn("M protection f", "A shoot f") == ["done", reason]
