"""A server for the dragon's live games. Each test founds its own game on it."""

from contextlib import closing

import pytest

from tests.sync.rig import World


@pytest.fixture(scope="module")
def world():
    with closing(World()) as world:
        yield world
