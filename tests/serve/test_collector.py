"""No collection visits the whole heap while many games are in it."""

import gc
import weakref

import pytest

from server.serve.collector import EVERY_MS, FEW_GAMES, WHOLE_EVERY_MS, Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    thresholds = gc.get_threshold()
    yield Collector(0)
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_what_has_survived_is_visited_again_only_among_few_games(collector):
    survivor = Cycle()
    old, new = weakref.ref(survivor), weakref.ref(Cycle())
    collector.tick(EVERY_MS, games=100)
    assert new() is None
    del survivor
    collector.tick(WHOLE_EVERY_MS, games=100)
    assert old() is not None
    collector.tick(WHOLE_EVERY_MS + EVERY_MS, games=FEW_GAMES)
    assert old() is None
