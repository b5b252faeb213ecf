"""Whom an ability reaches, and that it does not matter how the table lies."""

import random
from dataclasses import replace

import pytest

from server.rules.dragon import phase
from server.rules.dragon.figures import Dragon, Warrior
from server.rules.dragon.fleeing import Ground
from server.rules.dragon.terms import Ability, Fate
from tests.rules.dragon.tables import direction, ends, random_point, random_walls, xy

DRAGON = Dragon("dragon", "red", (0, 0))


def unleash(ability, warriors, among=(), dragon=DRAGON, die_for=lambda warrior: 6):
    aimed = phase.targets(dragon, ability, warriors, among)
    return phase.resolve(dragon, ability, aimed, Ground(among, None), die_for, wounded=True)


@pytest.mark.parametrize("facing", [0, 37, 90, 180, -45, 400])
@pytest.mark.parametrize(
    ("ability", "inside", "outside"),
    [
        (Ability.ROAR, [0, 8, -8, 8j], [8.001, -8.001j]),
        (Ability.FIRE, [0, 5, 5j, -5j, 3 + 4j], [5.001, -0.001, -0.001 + 2j, 5.001j]),
    ],
)
def test_d2_exactly_on_a_limit_is_inside_it(ability, inside, outside, facing):
    reached = [
        at for at in inside + outside if phase.reaches(ability, at * direction(facing), facing)
    ]
    assert reached == inside


def test_d4_from_under_the_head_he_flees_the_way_that_it_faces():
    dragon = replace(DRAGON, facing=90)
    [outcome] = unleash(Ability.ROAR, [Warrior("w", "blue", (0, 0), manoeuvre=2)], dragon=dragon)
    assert outcome.route[-1] == pytest.approx((0, 8))


def test_d6_a_warrior_under_the_head_burns():
    [outcome] = unleash(Ability.FIRE, [Warrior("w", "blue", (0, 0))])
    assert outcome.roll.fate is Fate.DEAD


def play_moved(seed, ability, on_grid, degrees=0, shift=0j):
    """Each warrior's cover and roll, and where each ends on the table as it first lay."""
    rng, turn = random.Random(seed), direction(degrees)

    def moved(point):
        return tuple(xy(point * turn + shift))

    dragon = replace(DRAGON, at=moved(0), facing=45 * rng.randrange(8) + degrees)
    among = [
        replace(wall, start=moved(ends(wall)[0]), end=moved(ends(wall)[1]))
        for wall in random_walls(rng, 8, on_grid=on_grid)
    ]
    warriors = [
        Warrior(str(n), "blue", moved(random_point(rng, 6, on_grid=on_grid)), armour=n % 4)
        for n in range(30)
    ]
    dice = {warrior.id: rng.randint(3, 6) for warrior in warriors}
    outcomes = unleash(ability, warriors, among, dragon, lambda warrior: dice[warrior.id])
    return (
        {one.warrior.id: (one.cover, one.roll) for one in outcomes},
        {one.warrior.id: (complex(*one.route[-1]) - shift) / turn for one in outcomes if one.route},
    )


@pytest.mark.parametrize("on_grid", [True, False])
@pytest.mark.parametrize("ability", Ability)
def test_turning_or_shifting_the_table_changes_no_fate_and_no_flight(ability, on_grid):
    for seed in range(20):
        rng = random.Random(f"move {seed}")
        degrees, shift = rng.uniform(0, 360), random_point(rng, 5000, on_grid=False)
        fates, places = play_moved(seed, ability, on_grid)
        moved_fates, moved_places = play_moved(seed, ability, on_grid, degrees, shift)
        assert moved_fates == fates, seed
        assert moved_places == pytest.approx(places, abs=1e-4), seed
