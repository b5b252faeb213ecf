"""Tables for tests. Points are complex numbers, and the dragon's head is at zero unless moved."""

import cmath
import math
from itertools import pairwise

from server.rules.dragon.figures import Wall


def xy(point):
    return [complex(point).real, complex(point).imag]


def walls(*corners, kind="solid"):
    """A wall from each corner to the next."""
    return [Wall("wall", tuple(xy(a)), tuple(xy(b)), kind) for a, b in pairwise(corners)]


def box(middle, half):
    return walls(*(middle + half * corner for corner in (1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j, 1 + 1j)))


def ends(wall):
    return complex(*wall.start), complex(*wall.end)


def cross(one, other):
    return (one.conjugate() * other).imag


def meet(a, b, c, d):
    """Whether two stretches that are not parallel cross or touch."""
    turn = cross(b - a, d - c)
    return abs(turn) > 1e-12 and all(
        -1e-9 <= cross(c - a, line) / turn <= 1 + 1e-9 for line in (d - c, b - a)
    )


def random_point(rng, reach, *, on_grid):
    """Whole numbers give what chance never does: joints, ties, and men exactly on a limit."""
    pick = rng.randint if on_grid else rng.uniform
    return complex(pick(-reach, reach), pick(-reach, reach))


def random_walls(rng, chains, *, on_grid):
    found = []
    for _ in range(chains):
        corners = [random_point(rng, 7, on_grid=on_grid)]
        for _ in range(rng.randint(1, 3)):
            corners.append(corners[-1] + random_point(rng, 4, on_grid=on_grid))
        found += walls(*corners, kind=rng.choice(["solid", "holed"]))
    return found


def direction(degrees):
    return cmath.rect(1, math.radians(degrees))
