"""The walls' shadow on a warrior."""

import random
from collections import Counter

import pytest

from server.rules.dragon.cover import cover_of
from server.rules.dragon.terms import Cover
from tests.rules.dragon.tables import ends, meet, random_point, random_walls, walls, xy

RAYS = 100


def ruin(*corners):
    return walls(*corners, kind="holed")


# He stands at 4, so a wall at 2 hides twice its own length.
CASES = {
    "exactly half": (walls(2, 2 + 3j), Cover.OPEN),
    "just over half": (walls(2 - 0.001j, 2 + 3j), Cover.PARTIAL),
    "all but a sliver": (walls(2 - 0.249j, 2 + 3j), Cover.PARTIAL),
    "exactly all": (walls(2 - 0.25j, 2 + 0.25j), Cover.SOLID),
    "two walls that meet": (walls(2 - 1j, 3, 2 + 1j), Cover.SOLID),
    "two walls far apart": (walls(1 - 1j, 1) + walls(3, 3 + 1j), Cover.SOLID),
    "one stretch twice": (walls(2, 2 + 1j) + walls(3, 3 + 1j), Cover.OPEN),
    "half wall, half ruin": (walls(2 - 1j, 2) + ruin(2, 2 + 1j), Cover.HIDDEN),
    "a wall and a ruin behind it": (walls(2 - 1j, 2 + 1j) + ruin(3 - 1j, 3 + 1j), Cover.SOLID),
    "a sliver of ruin": (ruin(2 + 0.24j, 2 + 3j), Cover.PARTIAL),
    "a ruin beside him": (ruin(2 + 0.25j, 2 + 3j), Cover.OPEN),
    "a slanting wall up to his elbow": (walls(3.9 - 3j, 4 + 0.5j), Cover.SOLID),
    "behind him": (walls(4.1 - 3j, 4.1 + 3j), Cover.OPEN),
    "through him": (walls(4 - 3j, 4 + 3j), Cover.OPEN),
    "behind the head": (walls(-1 - 3j, -1 + 3j), Cover.OPEN),
    "through the head": (ruin(-3 - 0.1j, 3 + 0.1j), Cover.OPEN),
    "right before the head": (walls(1e-5 - 1j, 1e-5 + 1j), Cover.SOLID),
    "edge on": (ruin(1, 3), Cover.OPEN),
    "of no length": (ruin(2, 2), Cover.OPEN),
}


@pytest.mark.parametrize(("between", "cover"), CASES.values(), ids=CASES)
def test_d11_cover_is_the_share_of_his_width_in_shadow(between, cover):
    assert cover_of((0, 0), (4, 0), between) is cover


def test_d11_nothing_hides_a_warrior_on_the_dragons_head():
    assert cover_of((2, 0), (2, 0), walls(2 - 1j, 2 + 1j)) is Cover.OPEN


def cover_by_rays(at, between):
    """None where the rays are too few to tell."""
    across = at / abs(at) * 1j
    stopped_by = [
        {wall.kind for wall in between if meet(0j, at + across * (n / RAYS - 0.5), *ends(wall))}
        for n in range(RAYS + 1)
    ]
    hidden = sum(map(bool, stopped_by)) / len(stopped_by)
    if hidden == 1:
        return Cover.SOLID if all("solid" in kinds for kinds in stopped_by) else Cover.HIDDEN
    if any("holed" in kinds for kinds in stopped_by):
        return Cover.PARTIAL
    if abs(hidden - 0.5) < 2 / RAYS:
        return None
    return Cover.PARTIAL if hidden > 0.5 else Cover.OPEN


def test_d11_cover_agrees_with_casting_rays():
    met = Counter()
    for seed in range(250):
        rng = random.Random(seed)
        at, between = random_point(rng, 6, on_grid=False), random_walls(rng, 4, on_grid=False)
        if expected := cover_by_rays(at, between):
            assert cover_of((0, 0), xy(at), between) is expected, seed
            met[expected] += 1
    assert min(met[cover] for cover in Cover) >= 10
