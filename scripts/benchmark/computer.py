"""Measures the computer's strength and speed: `python -m scripts.benchmark.computer [SEED]`.

It plays each sparring player on the ready maps, half of the battles on each side. Then each level
plays the one below, and the best plays itself on the largest maps.
Times are CPU time, for one plan.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean

from scripts import sparring
from server.balance import arena
from server.balance.report import wilson
from server.computer import think
from server.computer.units import KINDS
from server.rules.battle.commands import Plan
from server.rules.battle.fronts import FRONTS
from server.rules.battle.maps import LETTERS, MAX_CELLS_A_SIDE, Map
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.battle.terms import Level, Side
from server.rules.battle.view import View
from server.rules.cells import Cell

GAMES = 200
LARGE_GAMES = 3
SIZE = MAX_CELLS_A_SIDE
RIVALS = {"random orders": sparring.random_orders, "the charger": sparring.charger}


class Timed:
    """The computer, with a stopwatch."""

    def __init__(self) -> None:
        self.seconds: list[float] = []

    def __call__(self, view: View, seat: str, luck: str) -> Sequence[Plan]:
        started = time.process_time()
        plans = think(view, seat, luck)
        self.seconds.append(time.process_time() - started)
        return plans

    def __str__(self) -> str:
        return f"mean {1000 * fmean(self.seconds):.1f} ms, most {1000 * max(self.seconds):.0f} ms"


def spar(computer: arena.Player, rival: arena.Player, games: int, seed: str) -> Counter[str]:
    maps = list(FRONTS.values())
    results: Counter[str] = Counter()
    for number in range(games):
        side = list(Side)[number // len(maps) % 2]
        players = {side: computer, side.enemy: rival}
        battle = arena.play(maps[number % len(maps)], Rulebook(), players, f"{seed}/{number}")
        assert battle.position.result
        winner = battle.position.result.winner
        results["undecided" if winner is None else "won" if winner is side else "lost"] += 1
    return results


def large_map(middle_rows: Sequence[str]) -> Map:
    """Each zone is two plain rows, and the points are in the middle of the map."""
    edge = ("." * SIZE,) * 2
    rows = {Side.INITIATOR: (SIZE - 2, SIZE - 1), Side.DEFENDER: (0, 1)}
    zones = {side: tuple(Cell(r, col) for r in rows[side] for col in range(SIZE)) for side in Side}
    return Map((*edge, *middle_rows, *edge), (Cell(31, 20), Cell(32, 43)), zones)


def large_battles() -> Iterator[tuple[str, Map, Rulebook]]:
    random, middle = Random(0), range(SIZE - 4)
    mixed = large_map(["".join(random.choices([*LETTERS, *"." * 20], k=SIZE)) for _ in middle])
    turns = ["." + "^" * (SIZE - 1), "." * SIZE, "^" * (SIZE - 1) + ".", "." * SIZE]
    long = Rulebook(Settings(rounds=40))
    extreme = {
        kind: replace(TROOPS[kind], speed=12, shot_range=20, spell_range=20) for kind in KINDS
    }
    yield "mixed terrain", mixed, long
    yield "a winding road", large_map([turns[row % 4] for row in middle]), long
    yield "the greatest speeds and ranges", mixed, replace(long, troops=TROOPS | extreme)


def main(seed: str = "bench") -> None:
    for name, rival in RIVALS.items():
        computer = Timed()
        results = spar(computer, rival, GAMES, seed)
        low, high = wilson(results["won"], GAMES)
        print(
            f"against {name}: won {results['won']} of {GAMES} ({low:.0%} to {high:.0%}), "
            f"lost {results['lost']}, undecided {results['undecided']}; {computer}"
        )
    for lower, higher in pairwise(Level):
        results = spar(partial(think, level=higher), partial(think, level=lower), GAMES, seed)
        decided = results["won"] + results["lost"]
        low, high = wilson(results["won"], decided)
        print(
            f"{higher} against {lower}: won {results['won']} of {decided} decided "
            f"({low:.0%} to {high:.0%}), undecided {results['undecided']}"
        )
    for name, map_, rulebook in large_battles():
        computer = Timed()
        for number in range(LARGE_GAMES):
            arena.play(map_, rulebook, dict.fromkeys(Side, computer), f"{seed}/{number}")
        print(f"{SIZE}×{SIZE}, {name}: {computer}")


if __name__ == "__main__":
    main(*sys.argv[1:])
