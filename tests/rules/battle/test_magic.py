"""B21–B23."""

import pytest

from tests.rules.battle.boards import board


@pytest.mark.parametrize("target", ["M", "F", "f"])
def test_b21_one_mage_can_enchant_any_regiment(target):
    table = board("M F ^ T Hf", men={"M": 1})
    assert table.turn(f"M root {target}", "M root f") == ["done", "already_acted"]
    assert "root" in table.piece(target).spells


def test_b21_smoke_reaches_four_cells():
    assert board("M1 M2 . . . .").turn("M1 smoke f1", "M2 smoke f1") == ["out_of_range", "done"]


@pytest.mark.parametrize(
    ("spell_clock", "text", "half_turns"),
    [
        ("from_cast", "M root f", 4),
        ("from_cast", "m silence f", 4),
        ("from_cast", "m smoke d1", 4),
        ("from_cast", "M protection f", 2),
        ("from_cast", "m protection f", 2),
        ("by_round", "M blindness f", 4),
        ("by_round", "m root f", 3),
        ("by_round", "m smoke d1", 3),
        ("by_round", "M protection f", 2),
        ("by_round", "m protection f", 1),
    ],
)
def test_b22_how_many_half_turns_a_spell_lasts(spell_clock, text, half_turns):
    table = board("M m f .", spell_clock=spell_clock)
    table.skip(text.startswith("m"))
    assert table.turn(text) == ["done"]
    lasted = 1
    while table.piece("f").spells or table.battle.position.smoke:
        table.skip()
        lasted += 1
    assert lasted == half_turns


def test_b22_casting_again_restarts_the_count():
    table = board("M f .")
    for _ in range(2):
        table.turn("M root f")
        table.skip()
    table.skip()
    assert table.turn("f move c1") == ["rooted"]
    table.skip()
    assert table.turn("f move c1") == ["done"]


@pytest.mark.parametrize(
    ("drawing", "end"),
    [
        ("M . . \n . f . \n . . .", "c3"),
        ("M . . \n . f . \n . . ^", "c2"),
        ("M . . \n . f y \n . . k", "b3"),
        ("M . . \n . k S \n . : .", "c1"),
        ("^ M ^ \n ^ f ^", "b2"),
    ],
)
def test_b23_smoke_pushes_to_the_farthest_cell_that_one_step_could_reach(drawing, end):
    table = board(drawing)
    piece = table.battle.position.regiment_at((1, 1)).id
    assert table.turn("M smoke b2") == ["done"]
    assert table.at(piece) == end


def test_b23_smoke_pushes_the_caster_himself_in_reading_order():
    table = board(". . . \n . M . \n . . .")
    table.turn("M smoke b2")
    assert table.at("M") == "a1"


def test_b23_smoke_pushes_waders_and_the_protected():
    table = board("M ~ f . m")
    table.skip()
    table.turn("f move b1", "m protection f")
    table.turn("M smoke b1")
    assert table.at("f") == "c1"


def test_b23_smoke_pushes_commanders_alone_or_with_their_regiment():
    table = board("M1 fc . \n M2 g .")
    table.turn("M1 smoke b1", "M2 smoke b2")
    assert [table.at(piece) for piece in "fcg"] == ["c2", "c2", "c1"]


def test_b23_the_blind_stay_in_smoke_with_their_commander():
    table = board("M1 M2 fc .")
    table.turn("M1 blindness f", "M2 smoke c1")
    assert (table.at("f"), table.at("c")) == ("c1", "c1")


def test_b23_being_pushed_spends_no_order():
    assert board("M F . .").turn("M smoke b1", "F move d1") == ["done", "done"]


@pytest.mark.parametrize(
    ("spell", "outcomes"),
    [
        ("silence", ["done", "done", "silenced", "done"]),
        ("root", ["rooted", "done", "done", "done"]),
        ("blindness", ["blind", "blind", "blind", "done"]),
    ],
)
def test_b23_what_each_spell_forbids(spell, outcomes):
    def attempt(text):
        table = board("M m .")
        table.turn(f"M {spell} m")
        return table.turn(text)[0]

    assert list(map(attempt, ["m move c1", "m melee M", "m root M", "m defend"])) == outcomes


@pytest.mark.parametrize("harm", ["melee", "silence", "blindness", "root"])
def test_b23_protection_turns_harm_aside(harm):
    table = board("M m")
    table.turn("M protection M")
    assert table.turn(f"m {harm} M") == ["protected"]


def test_b23_protection_cures_nothing_and_can_be_renewed():
    table = board("M1 M2 M3 F .")
    given = ["M1 root F", "M2 protection F", "M3 protection F", "F move e1"]
    assert table.turn(*given) == ["done", "done", "done", "rooted"]
