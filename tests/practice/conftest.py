"""A server under a fake clock, whose computer thinks in the test's own process."""

from contextlib import closing

import pytest

from tests.practice.rig import Arena


@pytest.fixture
def world():
    with closing(Arena()) as world:
        yield world
