"""Times a roar and a breath of fire on the fullest table: `python -m scripts.benchmark.dragon`.

Every warrior is within reach and rolls a six, so all who can flee do. Each figure is the least
CPU time of a few runs, and the baseline is the same crowd with no walls.
"""

import cmath
import math
import random
import time
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import islice, pairwise

from server.rules.dice import SeededDice
from server.rules.dragon import DRAGON, events
from server.rules.dragon.commands import Command, Unleash
from server.rules.dragon.figures import (
    MAX_WALLS,
    MAX_WARRIORS,
    Dragon,
    Figure,
    Point,
    Wall,
    Warrior,
)
from server.rules.dragon.phase import RANGE_STEPS, targets
from server.rules.dragon.state import Table
from server.rules.dragon.terms import Ability, Flight
from server.rules.face import MASTER, Context, Origin, Refusal, Sent

RUNS = 3
SIZE = (60, 60)
HEAD = 30 + 30j

Lines = Iterator[tuple[complex, complex]]
"""The ends of walls, measured from the dragon's head. The first `MAX_WALLS` are used."""


def scatter(rng: random.Random, radius: float, arc: float = math.pi) -> complex:
    return cmath.rect(radius * math.sqrt(rng.random()), rng.uniform(-arc, arc))


def strewn(rng: random.Random, length: float, radius: float) -> Lines:
    while True:
        middle, half = scatter(rng, radius), cmath.rect(length / 2, rng.uniform(0, math.pi))
        yield middle - half, middle + half


def ring(middle: complex, radius: float, sides: int) -> Lines:
    return pairwise(middle + cmath.rect(radius, math.tau * n / sides) for n in range(sides + 1))


def village(rng: random.Random) -> Lines:
    for n in range(25):
        yield from ring(complex(n % 5 - 2, n // 5 - 2) * 5 + 2.5, 2, 4)


def yard(rng: random.Random, gates: int) -> Lines:
    """Most goals are outside it, and the rubble inside is all in sight of itself."""
    yield from islice(ring(0, 9, 12), gates, None)
    yield from strewn(rng, 0.5, 8)


def maze(rng: random.Random) -> Lines:
    """Rings within rings, with their gates on opposite sides."""
    for n in range(10):
        yield from islice(ring(0, (4 + n) * (-1) ** n, 11), 1, None)


def keep(rng: random.Random) -> Lines:
    """Shut rings within rings, so that one goal after another proves to be walled off."""
    for n in range(5):
        yield from ring(0, 9 + n / 2, 8)
    yield from strewn(rng, 0.5, 8)


LAYOUTS: dict[str, Callable[[random.Random], Lines]] = {
    "rubble": lambda rng: strewn(rng, 1, 12),
    "fences": lambda rng: strewn(rng, 3, 12),
    "tangle": lambda rng: strewn(rng, 12, 12),
    "village": village,
    "maze": maze,
    "keep": keep,
    "shut yard": lambda rng: yard(rng, gates=0),
    "yard with a gate": lambda rng: yard(rng, gates=1),
}


def on_table(offset: complex) -> Point:
    return (HEAD + offset).real, (HEAD + offset).imag


def fullest(ability: Ability, lines: Lines) -> tuple[tuple[Figure, ...], Unleash]:
    """The table's figures, and the command."""
    rng = random.Random(0)
    arc = math.pi if ability is Ability.ROAR else math.pi / 2
    dragon = Dragon("dragon", "red", on_table(0))
    warriors = [
        Warrior(f"warrior {n}", "blue", on_table(scatter(rng, RANGE_STEPS[ability], arc)))
        for n in range(MAX_WARRIORS)
    ]
    walls = [
        Wall(f"wall {n}", on_table(start), on_table(end), "holed")
        for n, (start, end) in enumerate(islice(lines, MAX_WALLS))
    ]
    sixes = (6,) * len(targets(dragon, ability, warriors, walls))
    return (dragon, *walls, *warriors), Unleash(dragon.id, 0, Flight.GROUND, ability, sixes)


def seconds(ability: Ability, lines: Lines) -> float:
    figures, command = fullest(ability, lines)
    table = Table(events.Opened("Benchmark", SIZE, True, {"red": (), "blue": ()}, {}))
    table = DRAGON.evolve(table, events.Laid(figures))
    table = DRAGON.evolve(table, events.TurnOpened(1))
    origin = Origin(MASTER, device="benchmark", seq=0, id="", written_at=table.moment)
    sent = Sent[Command](command, origin)
    return min(time_once(table, sent) for _ in range(RUNS))


def time_once(table: Table, sent: Sent[Command]) -> float:
    started = time.process_time()
    decision = DRAGON.decide(table, sent, Context(0, SeededDice("")))
    assert not isinstance(decision, Refusal), decision
    reduce(DRAGON.evolve, decision, table)
    return time.process_time() - started


def main() -> None:
    for ability in Ability:
        baseline = seconds(ability, iter(()))
        print(f"{ability}  {'no walls':18}{baseline:.3f} s")
        for name, layout in LAYOUTS.items():
            taken = seconds(ability, layout(random.Random(1)))
            print(f"{ability}  {name:18}{taken:.3f} s {taken / baseline:5.0f} × the baseline")


if __name__ == "__main__":
    main()
