"""What the battle's property tests share."""

from random import Random

from hypothesis import strategies as st

from server import shapes
from server.rules.battle import BATTLE

rngs = st.integers(0, 2**32).map(Random)


def stored(event):
    return shapes.from_json(BATTLE.events, shapes.to_json(event))
