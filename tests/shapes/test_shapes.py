"""Dataclasses to JSON and back, and what is said of input that does not fit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from server import shapes
from server.rules.battle import BATTLE
from server.rules.battle.terms import Side
from server.rules.cells import Cell
from server.rules.limits import Between, Id


@dataclass(frozen=True)
class Halt:
    type: Literal["halt"] = "halt"


@dataclass(frozen=True)
class March:
    to: Cell
    type: Literal["march"] = "march"


@dataclass(frozen=True)
class Host:
    name: Id
    camp: Cell | None
    men: Annotated[int, Between(1, 9)] = 1
    gold: int = 0
    ready: bool = False
    steps: tuple[Halt | March, ...] = ()
    spies: Mapping[Side, int] = field(default_factory=dict)

    def __post_init__(self):
        if self.ready and self.camp is None:
            raise ValueError("A ready host needs a camp")


def test_a_value_is_dumped_as_plain_json_and_loaded_back():
    host = Host("Ряд", Cell(1, 2), steps=(March(Cell(0, 26)), Halt()), spies={Side.DEFENDER: 2})
    assert shapes.dump(host) == {
        "name": "Ряд",
        "camp": "c2",
        "men": 1,
        "gold": 0,
        "ready": False,
        "steps": [{"to": "aa1", "type": "march"}, {"type": "halt"}],
        "spies": {"defender": 2},
    }
    assert shapes.from_json(Host, shapes.to_json(host)) == host


def test_none_is_left_out_and_comes_back():
    assert "camp" not in shapes.dump(Host("a", None))
    for data in ({"name": "a"}, {"name": "a", "camp": None}):
        assert shapes.load(Host, data) == Host("a", None)


@given(st.builds(Cell, st.integers(0, 998), st.integers(0, 701)))
def test_every_cell_is_read_back_from_its_name_in_either_case(cell):
    assert shapes.load(March, {"to": shapes.dump(cell).upper()}).to == cell


@pytest.mark.parametrize(
    ("change", "place", "problem"),
    [
        ({"name": None}, "name", "null"),
        ({"name": 7}, "name", "string"),
        ({"name": ""}, "name", "between 1 and 64"),
        ({"camp": "a0"}, "camp", "a cell such as"),
        ({"men": 10}, "men", "from 1 to 9"),
        ({"men": "3"}, "men", "integer"),
        ({"men": 2.5}, "men", "integer"),
        ({"men": True}, "men", "integer"),
        ({"gold": 2**53}, "gold", "to 9007199254740991"),
        ({"ready": "false"}, "ready", "true or false"),
        ({"ready": True}, "", "needs a camp"),
        ({"steps": "halt"}, "steps", "list"),
        ({"steps": [7]}, "steps[0]", "an object"),
        ({"steps": [{"type": ["halt"]}]}, "steps[0].type", "one of: halt, march"),
        ({"steps": [{"type": "halt"}, {"type": "march"}]}, "steps[1].to", "required"),
        ({"spies": {"nobody": 1}}, "spies.nobody", "one of: initiator, defender"),
        ({"spies": {"defender": "x"}}, "spies.defender", "integer"),
        ({"colour": "red"}, "colour", "Unknown field"),
    ],
)
def test_a_fault_is_named_with_its_place(change, place, problem):
    with pytest.raises(shapes.ShapeError) as caught:
        shapes.load(Host, {"name": "a"} | change)
    assert caught.value.place == place
    assert problem in caught.value.problem


@pytest.mark.parametrize("text", ["", "{", b"\xff\xfe{", pytest.param("[" * 100_000, id="deep")])
def test_text_that_is_not_json_is_a_fault_too(text):
    with pytest.raises(shapes.ShapeError, match="Not JSON"):
        shapes.from_json(Host, text)


def test_half_a_character_does_not_get_in():
    assert shapes.from_json(str, r'"a\ud800"') == "a?"
    with pytest.raises(shapes.ShapeError, match="name: Not a valid string"):
        shapes.from_json(Host, r'{"name": "a\ud800"}')


KEYS = st.sampled_from(["round", "orders", "places", "army", "plan", "seat", "piece", "at", "do"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "a1", "move"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(st.sampled_from(["muster", "deploy", "orders", "enter_plan", "amend"]), KEYS, JSON)
def test_any_json_is_either_a_command_or_a_fault(type_, key, value):
    try:
        command = shapes.load(BATTLE.commands, {"type": type_, key: value})
    except shapes.ShapeError:
        return
    assert shapes.load(BATTLE.commands, shapes.dump(command)) == command


def test_long_json_is_the_same_text():
    value = {'a"': [{"b": [[1, None], {"c": "ž\n"}]}, [], {}], "d": {"e": {"f": {"g": 1.5}}}}
    assert "".join(shapes.to_long_json(value)) == shapes.to_json(value)
