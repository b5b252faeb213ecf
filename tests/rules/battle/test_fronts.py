"""The ready maps are fair, and can be won on points."""

from collections import defaultdict
from functools import cache

import pytest

from server.rules.battle.board import Board
from server.rules.battle.fronts import FRONTS
from server.rules.battle.movement import reach
from server.rules.battle.position import Piece, Position
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.battle.terms import Kind, Side, Terrain
from server.rules.cells import Cell
from tests.rules.battle.random_battles import REGIMENT_KINDS

CELLS = [Cell(row, col) for row in range(11) for col in range(12)]
# The defender must be in place before the initiator's last five half-turns.
ROUNDS_TO_SPARE = Settings().rounds - Settings().hold_rounds

each_front = pytest.mark.parametrize("name", FRONTS)


def turned(cell):
    return Cell(10 - cell.row, 11 - cell.col)


@cache
def one_move(name, kind, cell):
    board = Board(Rulebook(), FRONTS[name], Position())
    return reach(board, Piece("one", Side.INITIATOR, kind, cell), TROOPS[kind].speed)


def rounds_to_points(name, kind, starts):
    """How soon a regiment alone on the map can stand on each point, if it can in time."""
    front, arrivals = FRONTS[name], {}
    ready = defaultdict(set, {1: set(starts)})
    for round_ in range(1, ROUNDS_TO_SPARE + 1):
        for cell in {to for start in ready[round_] for to in one_move(name, kind, start)}:
            if arrivals.setdefault(cell, round_) == round_:
                ready[round_ + 1 + Rulebook().ground[front[cell]].waded].add(cell)
    return {point: arrivals.get(point) for point in front.points}


def test_the_four_fronts_have_every_terrain_and_two_or_three_points():
    assert list(FRONTS) == ["fords", "passes", "village", "dunes"]
    assert {front[cell] for front in FRONTS.values() for cell in CELLS} == set(Terrain)
    assert {len(set(front.points)) for front in FRONTS.values()} <= {2, 3}


@each_front
def test_a_front_is_the_same_when_turned_half_round(name):
    front = FRONTS[name]
    assert [len(row) for row in front.rows] == [12] * 11
    assert all(front[cell] is front[turned(cell)] for cell in CELLS)
    assert set(map(turned, front.zones[Side.INITIATOR])) == set(front.zones[Side.DEFENDER])
    assert set(map(turned, front.points)) == set(front.points)


@each_front
def test_b6_every_kind_can_stand_anywhere_in_a_zone(name):
    front = FRONTS[name]
    for zone in front.zones.values():
        assert len(set(zone)) >= 10
        assert not {front[cell] for cell in zone} & {t for k in Kind for t in TROOPS[k].barred}


@each_front
def test_b30_no_point_is_in_a_house_or_a_zone(name):
    front = FRONTS[name]
    assert Terrain.HOUSE not in {front[point] for point in front.points}
    assert not any(point in zone for point in front.points for zone in front.zones.values())


@each_front
@pytest.mark.parametrize("kind", REGIMENT_KINDS)
def test_b30_every_point_can_be_reached_in_time_from_most_of_either_zone(name, kind):
    for zone in FRONTS[name].zones.values():
        in_time = [cell for cell in zone if all(rounds_to_points(name, kind, [cell]).values())]
        assert len(in_time) > len(zone) / 2
