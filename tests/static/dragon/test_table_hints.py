"""The drawn table's preview names the same warriors, behind the same cover, as the referee."""

import random
from pathlib import Path

from server.rules.dragon import phase
from server.rules.dragon.figures import Dragon, Wall, Warrior
from server.rules.dragon.terms import Ability, Cover, Kind
from tests.node import ask_node

HINTS = Path(__file__).parents[3] / "static/dragon/table/hints.js"
SCRIPT = f"""
import {{ json }} from "node:stream/consumers";
import {{ reachedBy }} from "{HINTS.as_uri()}";
const affected = (table) => reachedBy(...table).filter((one) => !one.immunity);
const answer = (table) => affected(table).map((one) => [one.warrior.id, one.cover]);
console.log(JSON.stringify((await json(process.stdin)).map(answer)));
"""
# In the last two, a warrior stands on a slanting wall.
SEEDS = (*range(300), 335, 348)
SIDES = ("red", "blue")


def random_table(seed):
    """Two in three are on a grid, where warriors stand exactly on limits and on walls."""
    dice = random.Random(seed)
    grid = dice.choice((1, 0.5, 1e-6))

    def point(low=0, high=14):
        return tuple(round(dice.uniform(low, high) / grid) * grid for _ in range(2))

    def warrior(number):
        kind = dice.choice((*Kind, *[Kind.WARRIOR] * 4))
        cover = dice.choice((*Cover, *[None] * 30))
        return Warrior(f"w{number}", dice.choice(SIDES), point(), kind, cover=cover)

    facing = dice.choice((dice.randrange(-360, 720, 45), dice.uniform(0, 360)))
    dragon = Dragon("dragon", dice.choice(SIDES), point(4, 10), facing)
    walls = [
        Wall(f"wall{number}", point(), point(), dice.choice(("solid", "holed")))
        for number in range(dice.randrange(7))
    ]
    return dragon, dice.choice(list(Ability)), [warrior(number) for number in range(40)], walls


def test_the_preview_agrees_with_the_referee():
    tables = [random_table(seed) for seed in SEEDS]
    answers = ask_node(SCRIPT, tables)
    for seed, table, answer in zip(SEEDS, tables, answers, strict=True):
        assert answer == [[one.warrior.id, one.cover] for one in phase.targets(*table)], seed
    assert {cover for answer in answers for _, cover in answer} == set(Cover)
