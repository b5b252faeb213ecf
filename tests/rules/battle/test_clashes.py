"""S6: of two edits made on the same position, the second overwrites nothing unasked."""

from dataclasses import replace

import pytest

from server import shapes
from server.rules.battle.commands import Command, SetFlier
from server.rules.battle.flier import Flier
from server.rules.battle.terms import Side
from server.rules.cells import Cell
from server.rules.face import MASTER
from tests.rules.battle.table import fighting

DRAGON = {"side": "initiator", "at": "e5", "facing": "s", "uses": 2}


def command(type_, **fields):
    return shapes.load(Command, {"type": type_, **fields})


@pytest.fixture
def table():
    table = fighting()
    table.rule(command("amend", piece="I1", at="b3", men=40, spells={"root": 2}))
    table.rule(command("amend", piece="IA", at="b4"))
    table.rule(command("set_flier", **DRAGON))
    return table


def regiment(**to):
    return command("amend", piece="I1", was={"at": "b3", "men": 40, "spells": {"root": 2}}, **to)


def commander(type_, **to):
    return command(type_, piece="IA", was={"at": "b4"}, **to)


def terrain(to):
    return command("set_terrain", cell="d4", terrain=to, was="plain")


def dragon(**to):
    return command("set_flier", was=DRAGON, only=list(to), **to)


CLASHING = [
    (regiment(at="c3"), regiment(at="c4")),
    (regiment(men=30), regiment(men=20)),
    (regiment(men=30), regiment(men=0)),
    (regiment(spells={"root": 0}), regiment(spells={"root": 4})),
    (regiment(spells={"silence": 1}), regiment(spells={"silence": 3})),
    (commander("set_fate", fate="killed"), commander("set_fate", fate="captured")),
    (commander("set_fate", fate="killed"), commander("set_fate")),
    (commander("set_fate", fate="killed"), commander("amend", at="c4")),
    (terrain("sand"), terrain("swamp")),
    (dragon(at="a1"), dragon(at="a2")),
    (dragon(at="a1"), dragon(at=None)),
    (dragon(facing="e"), dragon(facing="w")),
    (dragon(uses=0), dragon(uses=5)),
    (dragon(uses=2), command("set_flier", side="defender", at="a1", was={})),
]


@pytest.mark.parametrize(("first", "second"), CLASHING)
def test_s6_two_edits_of_one_field_clash_unless_the_second_says_nothing_of_what_was_seen(
    table, first, second
):
    table.rule(first)
    position = table.battle.position
    assert table.attempt(MASTER, second) == "edit_clashed"
    assert table.battle.position == position
    assert table.attempt(MASTER, replace(second, was=None)) is None


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (regiment(at="c3"), regiment(men=20, spells={"root": 3})),
        (regiment(spells={"root": 0}), regiment(spells={"silence": 4})),
        (regiment(men=30, spells={"root": 0}), regiment(men=30, spells={"root": 0})),
        (commander("amend", at="c4"), commander("set_fate", fate="killed")),
        (terrain("sand"), terrain("sand")),
    ],
)
def test_s6_edits_of_other_fields_or_to_the_same_value_do_not(table, first, second):
    assert [table.attempt(MASTER, one) for one in (first, second)] == [None, None]


def test_s6_an_edit_of_the_dragon_leaves_its_other_fields(table):
    for edit in (dragon(at="a1"), dragon(side="defender"), dragon(uses=0)):
        table.rule(edit)
    assert table.battle.position.flier == Flier(Side.DEFENDER, Cell.parse("a1"), "s", 0)


def test_s6_an_edit_does_not_bring_back_a_dragon_that_was_sent_away(table):
    table.rule(dragon(at=None))
    for edit in (dragon(facing="e"), dragon(at="a1")):
        assert table.attempt(MASTER, edit) == "no_such_piece"


def test_a_whole_dragon_needs_a_side():
    with pytest.raises(ValueError, match="Missing"):
        SetFlier(at=Cell.parse("a1"))
