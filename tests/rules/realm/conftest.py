"""Realms under a fake clock."""

import pytest

from tests.rules.realm.rig import Marches


@pytest.fixture
def found():
    made = []

    def found_with(**settings):
        made.append(Marches(**settings))
        return made[-1]

    yield found_with
    for world in made:
        world.close()


@pytest.fixture
def realm(found):
    """In the first impulse, which is the house's."""
    return found().start()
