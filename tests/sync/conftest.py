"""A battle at the start of red's first half-turn, with everyone connected."""

from contextlib import closing

import pytest

from tests.sync.rig import MemoryWorld, World


@pytest.fixture(params=[World, MemoryWorld], ids=["sqlite", "memory"])
def world(request):
    with closing(request.param()) as world:
        yield world


@pytest.fixture
def battle(world):
    return world.start_battle()


@pytest.fixture
def master(battle):
    return battle[0]


@pytest.fixture
def red(battle):
    return battle[1]


@pytest.fixture
def blue(battle):
    return battle[2]
