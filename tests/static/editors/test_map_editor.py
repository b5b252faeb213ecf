"""The editor's edits, and its warnings, which must agree with the server's rules."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from server import shapes
from server.rules.battle.armies import lack_of_room
from server.rules.battle.fronts import FRONTS
from server.rules.battle.maps import Map
from server.rules.battle.movement import reach
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.battle.terms import Kind, Side, Terrain
from server.rules.cells import Cell
from tests.node import ask_node
from tests.rules.battle.boards import board as drawn

DRIVER = Path(__file__).with_name("map_editor_driver.mjs")
SMALL = {
    "rows": ["T..", ".~.", "~.H"],
    "points": ["b2"],
    "zones": {"initiator": ["a3", "b3"], "defender": ["a1"]},
}


def ask(*calls):
    return ask_node(DRIVER, calls)


def warnings_of(*cases):
    return ask(*(["warnings", *(json.loads(shapes.to_json(x)) for x in case)] for case in cases))


def random_case(rng):
    rows = tuple("".join(rng.choices("....HS::~~=^^PT", k=6)) for _ in range(9))
    zones = {
        side: tuple(Cell(row, col) for col in range(rng.choice([4, 6, 6, 6])))
        for side, row in zip(Side, (8, 0), strict=True)
    }
    points = rng.sample([Cell(row, col) for row in range(1, 8) for col in range(6)], 3)
    closable = [terrain for terrain in Terrain if terrain is not Terrain.PLAIN]
    troops = {
        kind: replace(troop, speed=rng.randrange(4), barred=tuple(rng.sample(closable, 3)))
        for kind, troop in TROOPS.items()
    }
    return Map(rows, tuple(points), zones), Rulebook(Settings(rounds=rng.randint(6, 8)), troops)


def within_reach(map_, rulebook, side, rounds):
    """Round by round, by the server's own moves."""
    empty = drawn("F f").battle.board
    [piece, _] = empty.position.regiments()
    field = replace(empty, map=map_, rulebook=rulebook, position=replace(empty.position, pieces={}))
    found = set()
    for kind in set(Kind) - {Kind.COMMANDER}:
        ready_in = {cell: 1 for cell in map_.zones[side] if not field.bars(kind, cell)}
        for round_ in range(1, rounds + 1):
            for cell in [cell for cell, ready in ready_in.items() if ready == round_]:
                marcher = replace(piece, kind=kind, at=cell)
                for to in reach(field, marcher, field.troop(marcher).speed):
                    ready_in.setdefault(to, round_ + 1 + field.ground(to).waded)
        found |= ready_in.keys()
    return found


def test_b30_a_point_is_too_far_exactly_when_the_server_cannot_march_there_in_time():
    rng = random.Random(7)
    cases = [random_case(rng) for _ in range(40)]
    too_far = 0
    for (map_, rulebook), warnings in zip(cases, warnings_of(*cases), strict=True):
        expected = set()
        for side in Side:
            rounds = rulebook.settings.rounds - 5 + (side is Side.INITIATOR)
            reached = within_reach(map_, rulebook, side, rounds)
            expected |= {(side, str(point)) for point in map_.points if point not in reached}
        far = {(one["side"], one["cell"]) for one in warnings if one["about"] == "point_too_far"}
        assert far == expected, map_
        too_far += len(far)
        no_room = any(one["about"].startswith("zone_") for one in warnings)
        assert no_room == (lack_of_room(map_, rulebook) is not None), map_
    assert 40 < too_far < 200


@pytest.mark.parametrize(("side", "order"), [("initiator", "F move b1"), ("defender", "f move b1")])
def test_b30_the_last_round_to_arrive_is_the_last_that_wins(side, order):
    settings = {"rounds": 6, "hold_rounds": 3}
    [last] = ask(["lastRoundToArrive", settings, side])
    for round_, winner in ((last, side), (last + 1, None)):
        table = drawn("F * f", **settings)
        for _ in range(2 * round_ - (2 if side == "initiator" else 1)):
            table.turn()
        table.turn(order)
        while not table.battle.position.result:
            table.turn()
        assert table.battle.position.result.winner == winner


def test_the_ready_maps_have_no_warnings_until_they_are_spoilt():
    fords = FRONTS["fords"]
    spoilt = replace(fords, points=(Cell.parse("l2"), Cell.parse("d10")))
    crowded = replace(fords, points=tuple(Cell(5, col) for col in range(6)))
    *ready, misplaced, none, many, brief = warnings_of(
        *((map_, Rulebook()) for map_ in FRONTS.values()),
        *((map_, Rulebook()) for map_ in (spoilt, replace(fords, points=()), crowded)),
        (fords, Rulebook(Settings(rounds=5))),
    )
    assert ready == [[]] * len(FRONTS)
    assert misplaced == [
        {"about": "point_in_house", "cell": "l2"},
        {"about": "point_in_zone", "cell": "d10", "side": "initiator"},
    ]
    assert [one["about"] for one in none + many] == ["no_points", "many_points"]
    assert {"about": "few_rounds", "side": "defender"} in brief


def test_points_and_zones_keep_to_their_ground_when_an_edge_moves():
    grown, cut = ask(["resize", SMALL, {"top": 1, "left": 1}], ["resize", SMALL, {"left": -1}])
    assert grown == {
        "rows": ["....", ".T..", "..~.", ".~.H"],
        "points": ["c3"],
        "zones": {"initiator": ["b4", "c4"], "defender": ["b2"]},
    }
    assert cut == {
        "rows": ["..", "~.", ".H"],
        "points": ["a2"],
        "zones": {"initiator": ["a3"], "defender": []},
    }


@pytest.mark.parametrize(
    ("growth", "initiator", "defender"),
    [
        ({"bottom": -2}, ["b3", "c3"], ["b1", "c1"]),
        ({"top": -1}, ["b4", "c4"], ["b1", "c1"]),
        ({"right": -2}, ["a5", "b5"], ["a1", "b1"]),
        ({"right": -3}, ["a5"], ["a1"]),
        ({"bottom": -4}, [], ["b1", "c1"]),
    ],
)
def test_a_cut_edge_pushes_a_zone_in_as_far_as_there_is_room(growth, initiator, defender):
    zones = {"initiator": ["b5", "c5"], "defender": ["b1", "c1"]}
    [cut] = ask(["resizeWithZones", {"rows": ["...."] * 5, "points": [], "zones": zones}, growth])
    assert cut["map"]["zones"] == {"initiator": initiator, "defender": defender}


def test_a_slanting_river_holds_a_fill_and_a_cell_is_in_one_zone():
    filled, taken, undone = ask(
        ["region", SMALL, "c1"], ["paint", SMALL, ["a3"], "defender"], ["dab", SMALL, "b2", "point"]
    )
    assert sorted(filled) == ["b1", "c1", "c2"]
    assert taken["zones"] == {"initiator": ["b3"], "defender": ["a1", "a3"]}
    assert undone["points"] == []


def test_the_middle_of_a_slanted_sheet_is_where_its_diagonals_cross():
    corners = [{"x": x, "y": y} for x, y in ((0.25, 0), (0.75, 0), (1, 1), (0, 1))]
    places = ((0, 0), (1, 0), (1, 1), (0, 1), (0.5, 0.5))
    found = ask(*(["project", corners, *place] for place in places))
    assert found == [pytest.approx(one) for one in (*corners, {"x": 0.5, "y": 1 / 3})]
