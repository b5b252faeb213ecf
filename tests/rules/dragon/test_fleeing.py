"""Where those who flee end. Unless a test says otherwise, he runs 6 steps towards +x."""

import math
import random
from itertools import pairwise, product

import pytest

from server.rules.dragon.fleeing import Ground
from tests.rules.dragon.tables import (
    box,
    direction,
    ends,
    meet,
    random_point,
    random_walls,
    walls,
    xy,
)


def route(among, start=0j, *, away=1, steps=6, size=None):
    """The two turns round the tip of one wall are given as one."""
    points = [complex(*at) for at in Ground(among, size).route(xy(start), complex(away), steps)]
    return [at for at, after in pairwise([*points, math.inf]) if abs(after - at) > 0.005]


def near(*points):
    return pytest.approx(list(points), abs=0.01)


def towards(start, goal, steps):
    return start + (goal - start) / abs(goal - start) * steps


def length(points):
    return sum(abs(b - a) for a, b in pairwise(points))


def test_d4_with_nothing_in_the_way_he_runs_exactly_straight():
    assert route(walls(3 + 1j, 3 + 5j), steps=7.5) == [7.5]


@pytest.mark.parametrize("kind", ["solid", "holed"])
def test_d4_he_runs_round_the_nearer_end_and_the_way_round_costs_steps(kind):
    assert route(walls(3 - 9j, 3 + 4j, kind=kind)) == near(3 + 4j, towards(3 + 4j, 6, 1))


def test_d4_he_may_run_out_of_steps_before_the_end_of_the_wall():
    assert route(walls(3 - 20j, 3 + 9j)) == near(towards(0, 3 + 9j, 6))


def test_d4_he_runs_back_out_of_a_dead_end():
    assert route(walls(-1 + 1j, 1 + 1j, 1 - 2j, -1 - 2j))[:2] == near(-1 + 1j, 1 + 1j)


def test_d4_he_runs_over_the_top_of_a_t():
    among = walls(2 + 1j, 4 + 1j) + walls(3 + 1j, 3 - 9j)
    assert route(among)[:2] == near(2 + 1j, 4 + 1j)


def test_d4_he_slips_through_a_narrow_gap():
    assert route(walls(3 - 9j, 3 + 1j) + walls(3 + 1.01j, 3 + 9j))[:1] == near(3 + 1j)


JOINTS = {
    "end to end": walls(3 - 9j, 3, 3 + 4j),
    "pointing at him": walls(4 - 9j, 2, 3 + 4j),
    "pointing away": walls(2 - 9j, 4, 3 + 4j),
    "a T": walls(3 - 9j, 3 + 4j) + walls(3, 5),
    "a cross": walls(3 - 9j, 3 + 4j) + walls(2 - 1j, 4 + 1j),
}


@pytest.mark.parametrize("among", JOINTS.values(), ids=JOINTS)
def test_d4_he_does_not_pass_through_a_joint(among):
    assert route(among)[:1] == near(3 + 4j)


@pytest.mark.parametrize("degrees", range(0, 360, 35))
def test_d4_of_two_equal_ways_he_takes_the_one_at_the_lower_angle(degrees):
    turn = direction(degrees)
    assert route(walls((3 - 4j) * turn, (3 + 4j) * turn), away=turn)[:1] == near((3 - 4j) * turn)


def test_d4_walled_in_he_stops_just_short_of_the_wall():
    [end] = route(box(0, 2))
    assert 1.99 < end.real < 2
    assert route(box(0, 2), end) == near(2)


def test_d4_with_his_goal_walled_in_he_gets_as_far_along_his_line_as_he_can():
    assert route(box(6, 1) + walls(2 - 1j, 2 + 2j)) == near(2 - 1j, 5)


def test_d4_he_never_ends_on_a_wall():
    [end] = route(walls(6 - 1j, 6 + 1j))
    assert 5.99 < end.real < 6


def test_d4_a_wall_that_he_stands_on_does_not_hold_him():
    assert route(walls(-9j, 9j)) == [6]


@pytest.mark.parametrize("among", [walls(1, 4), walls(3, 3)], ids=["edge on", "of no length"])
def test_d4_a_wall_with_no_width_is_not_in_his_way(among):
    assert route(among) == [6]


def test_d4_he_stops_at_the_edge_and_does_not_slide_along_it():
    assert route([], 7 + 1j, away=0.6 + 0.8j, size=(10, 10)) == near(10 + 5j)
    assert route([], 10 + 1j, size=(10, 10)) == [10 + 1j]


def test_d4_he_may_run_along_the_edge():
    assert route([], 10 + 1j, away=direction(90), size=(10, 10)) == [10 + 7j]


@pytest.mark.parametrize("foot", [3, 3 - 1j], ids=["on", "off"])
@pytest.mark.parametrize("start", [0j, 1j])
def test_d4_there_is_no_way_round_an_end_on_or_off_the_edge(foot, start):
    assert route(walls(foot, 3 + 4j), start, size=(10, 10))[:1] == near(3 + 4j)


def test_d4_a_wall_from_edge_to_edge_stops_him():
    assert route(walls(3, 3 + 10j), 1j, size=(10, 10)) == near(3 + 1j)


@pytest.mark.parametrize("on_grid", [True, False])
def test_d4_nobody_flees_through_a_wall_off_the_table_or_too_far(on_grid):
    middle, turned = 8 + 8j, 0
    for seed in range(40):
        rng = random.Random(seed)
        lines = [ends(wall) for wall in random_walls(rng, 10, on_grid=on_grid)]
        lines = [(a + middle, b + middle) for a, b in lines if a != b]
        ground = Ground([wall for line in lines for wall in walls(*line)], (16, 16))
        for _ in range(20):
            start = middle + (random_point(rng, 6, on_grid=on_grid) or 1)
            away = towards(0, start - middle, 1)
            run = [start, *(complex(*at) for at in ground.route(xy(start), away, 9))]
            not_under_him = [(a, b) for a, b in lines if length([a, start, b]) > abs(b - a) + 1e-9]
            for leg, line in product(pairwise(run), not_under_him):
                assert not meet(*leg, *line), (seed, start)
            assert all(0 <= value <= 16 for at in run for value in xy(at))
            assert length(run) <= 9 + 1e-6
            turned += len(run) > 2
    assert turned > 100


def shortest_by_trying_all(goal, lines):
    """From zero, by way of points all round each wall's end."""
    rounds = [
        end + direction(45 + 90 * n) / 1000 for line in lines for end in line for n in range(4)
    ]
    left = dict.fromkeys((*rounds, goal), math.inf) | {0j: 0}
    while (here := min(left, key=left.get)) != goal:
        so_far = left.pop(here)
        for point, best in left.items():
            is_shorter = so_far + abs(point - here) < best
            if is_shorter and not any(meet(here, point, *line) for line in lines):
                left[point] = so_far + abs(point - here)
    return left[goal]


def test_d4_his_way_is_the_shortest():
    # The edge fixes his goal, and he has steps enough to get there.
    start, goal, detours = 20 + 20j, 32 + 20j, 0
    for seed in range(40):
        drawn = random_walls(random.Random(seed), 4, on_grid=False)
        lines = [(a / 2 + 6, b / 2 + 6) for a, b in map(ends, drawn)]
        lines = [line for line in lines if max(end.real for end in line) < 11.9]
        among = [wall for a, b in lines for wall in walls(a + start, b + start)]
        run = [start, *route(among, start, steps=99, size=(32, 40))]
        assert length(run) == pytest.approx(shortest_by_trying_all(goal - start, lines), abs=0.02)
        detours += len(run) > 2
    assert detours > 10
