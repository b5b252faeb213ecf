"""The puzzles, as scenarios and as battles against the computer."""

import json
from pathlib import Path
from typing import get_args

import pytest

from server import shapes
from server.practice.founding import Wish
from server.practice.puzzles import PUZZLES, PuzzleName
from server.scenarios import resolve

STATIC = Path(__file__).parents[2] / "static"
# What a newcomer tries first.
NAIVE = {
    "force": ["I1 melee D1", "I2 melee D2"],
    "joining": ["I1 melee D1", "I2 melee D1", "I3 melee D2"],
    "blindness": ["I1 melee D1", "I2 melee D2", "I3 blindness D1"],
    "lines": ["I1 shoot D3", "I2 shoot D2", "I3 melee D1"],
    "points": ["I2 melee D1", "I3 move e3", "I1 move b3"],
}


def order(text):
    piece, do, aim = text.split()
    if do == "blindness":
        return {"piece": piece, "do": "cast", "spell": do, "target": aim}
    return {"piece": piece, "do": do, "to" if do == "move" else "target": aim}


def winner(world, player, name, orders):
    phone = world.practise(player, puzzle=name)
    assert phone.turn == 1
    phone.do({"type": "orders", "round": 1, "orders": orders, "done": True})
    world.let_it_play()
    return phone.view["result"].get("winner")


@pytest.mark.parametrize("name", get_args(PuzzleName))
def test_a_puzzle_is_a_scenario_that_solves_itself(name):
    resolved = resolve(json.dumps(PUZZLES[name]).encode())
    assert resolved.differences == []
    assert {one["status"] for one in resolved.outcome["orders"]} == {"done"}


@pytest.mark.parametrize("name", get_args(PuzzleName))
def test_against_the_computer_it_takes_the_solution_to_win(world, name):
    world.found()
    player = world.arrive("red-1")
    solution = PUZZLES[name]["rounds"][0]["initiator"]
    assert winner(world, player, name, solution) == "initiator"
    assert winner(world, player, name, []) != "initiator"
    assert winner(world, player, name, list(map(order, NAIVE[name]))) != "initiator"


@pytest.mark.parametrize("name", get_args(PuzzleName))
def test_no_order_of_a_solution_can_be_left_out(name):
    solution = PUZZLES[name]["rounds"][0]["initiator"]
    for left_out in solution:
        rounds = [{"initiator": [one for one in solution if one is not left_out]}]
        assert resolve(json.dumps(PUZZLES[name] | {"rounds": rounds}).encode()).differences


@pytest.mark.parametrize(
    "wish", [{"puzzle": "chess"}, {"puzzle": "force", "side": "defender"}, {"level": "godlike"}]
)
def test_a_wish_for_what_there_is_not_is_refused(wish):
    with pytest.raises(shapes.ShapeError, match=next(iter(wish))):
        shapes.load(Wish, wish)


def test_the_browser_offers_every_puzzle():
    source = (STATIC / "practice/puzzles.js").read_text(encoding="utf-8")
    assert f"PUZZLES = {json.dumps(list(PUZZLES))}" in source
