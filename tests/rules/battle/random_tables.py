"""Seeded random troop tables, often at their bounds. Each function takes a `random.Random`."""

from typing import get_args, get_type_hints

from server.rules.battle.rulebook import Troop
from server.rules.battle.terms import Kind, Terrain
from server.rules.limits import Between
from tests.rules.battle.boards import table_for
from tests.rules.battle.random_battles import REGIMENT_KINDS, random_orders, random_setup

REGIMENT_BOUNDS = {
    name: Between(1, limit.high) if name == "men" else limit
    for name, shape in get_type_hints(Troop, include_extras=True).items()
    for limit in get_args(shape)
    if isinstance(limit, Between)
}
_BARRABLE = [terrain.value for terrain in Terrain if terrain is not Terrain.PLAIN]


def random_troops(rng):
    """A scenario's `troops`."""

    def number(name):
        low, high = REGIMENT_BOUNDS[name].low, REGIMENT_BOUNDS[name].high
        return rng.choice([low, high, rng.randint(low, high), rng.randint(1, 5), rng.randint(1, 5)])

    def barred():
        return rng.sample(_BARRABLE, rng.choice([0, 0, 2, 4, len(_BARRABLE)]))

    troops = {
        kind.value: {name: number(name) for name in REGIMENT_BOUNDS}
        | {"barred": barred(), "storms_houses": rng.random() < 0.5}
        for kind in REGIMENT_KINDS
    }
    return troops | {Kind.COMMANDER.value: {"speed": number("speed"), "barred": barred()}}


def random_house_position(rng, hidden=0.25):
    """As `random_position`, by a random table. A piece may start on barred terrain."""
    while True:
        setup = random_setup(rng) | {"troops": random_troops(rng)}
        for piece in setup["pieces"]:
            piece.pop("men", None)
        table = table_for(setup)
        for _ in range(rng.randint(0, 3)):
            if not table.result:
                table.play(random_orders(rng, table.battle, hidden))
        if not table.result:
            return table
