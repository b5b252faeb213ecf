"""`macromap resolve` on the dragon's scenarios."""

import json
import math
import re
from pathlib import Path

import pytest

from server.scenarios import ScenarioError, resolve

ROOT = Path(__file__).parents[3]
CASES = json.loads((ROOT / "tests" / "cases" / "dragon.json").read_bytes())
DRAGON = {"side": "Драконы", "at": [0, 0]}
WARRIOR = {"id": "w", "side": "men", "at": [-3, 0]}
WALL = {"from": [1, 1], "to": [2, 2]}
ROAR = {"system": "dragon", "dragon": DRAGON, "warriors": [WARRIOR], "ability": "roar", "dice": [4]}


def play(scenario):
    return resolve(json.dumps(scenario).encode())


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rules'][0]} {case['title']}")
def test_case(case):
    assert play(case).differences == []


def test_the_manuals_example_is_right():
    manual = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    [example] = re.findall(r'```json\n(\{\n  "system": "dragon".*?)```', manual, re.DOTALL)
    assert resolve(example.encode()).differences == []


def test_the_outcome_shows_the_arithmetic_on_a_table_with_no_edge():
    roll = {"die": 4, "less_for_armour": 0, "less_for_cover": 0, "fate": "flees"}
    assert play(ROAR).outcome == {
        "status": "done",
        "reason": None,
        "warriors": {"w": {"at": [-9, 0], "cover": "open", "route": [[-9, 0]], **roll}},
    }


def test_a_wall_of_no_length_is_ignored():
    walls = [{"from": [x, 0], "to": [x, 0], "kind": "holed"} for x in (-1, -5)]
    assert play(ROAR | {"walls": walls}).outcome == play(ROAR).outcome


def test_a_warrior_may_be_called_what_he_likes():
    warriors = [WARRIOR | {"id": id_} for id_ in ("dragon", "wall 0")]
    outcome = play(ROAR | {"warriors": warriors, "walls": [WALL], "dice": [1, 1]}).outcome
    assert [one["fate"] for one in outcome["warriors"].values()] == ["stands", "stands"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"dice": []}, "dice: ran out"),
        ({"dice": [7]}, "dice[0]: Must be from 1 to 6"),
        ({"warriors": [WARRIOR] * 2}, "warriors[1].id: 'w' is used twice"),
        ({"warriors": [WARRIOR] * 501}, "warriors: Length must be between 0 and 500"),
        ({"warriors": [WARRIOR | {"armour": -1}]}, "warriors[0].armour: Must be from 0 to 99"),
        ({"warriors": [WARRIOR | {"at": [10_001, 0]}]}, "warriors[0].at[0]: Must be from -10000"),
        ({"walls": [WALL] * 101}, "walls: Length must be between 0 and 100"),
        ({"walls": [{"to": [1, 1]}]}, "walls[0].from: Missing"),
        ({"walls": [WALL | {"to": [1]}]}, "walls[0].to: Length must be"),
        ({"walls": [WALL | {"kind": "glass"}]}, "walls[0].kind: Must be one of: solid, holed"),
        ({"walls": [WALL | {"knid": "holed"}]}, "walls[0].knid: Must be one of: from, to, kind"),
    ],
)
def test_a_fault_is_named_with_its_place(change, message):
    with pytest.raises(ScenarioError, match=f"^{re.escape(message)}"):
        play(ROAR | change)


@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf, 10**400], ids=range(4))
def test_a_number_that_is_not_finite_is_refused(number):
    for place, change in {
        "dragon.facing": {"dragon": DRAGON | {"facing": number}},
        "dragon.at[1]": {"dragon": DRAGON | {"at": [0, number]}},
        "warriors[0].manoeuvre": {"warriors": [WARRIOR | {"manoeuvre": number}]},
        "walls[0].from[0]": {"walls": [WALL | {"from": [number, 0]}]},
    }.items():
        with pytest.raises(ScenarioError, match=f"^{re.escape(place)}: "):
            play(ROAR | change)
