"""Seeded random battles on small, crowded maps. Each function takes a `random.Random`."""

from server import shapes
from server.rules.battle.maps import LETTERS
from server.rules.battle.orders import Cast, Defend, Duel, Melee, Move, Request, Shoot
from server.rules.battle.rulebook import TROOPS
from server.rules.battle.terms import Bonus, Kind, Side, Spell, side_of
from server.rules.cells import Cell
from tests.rules.battle.boards import table_for

REGIMENT_KINDS = [kind for kind in Kind if kind is not Kind.COMMANDER]

_SETTINGS = {
    "damage": ["pool", "pool", "flat"],
    "guard": ["shared", "per_attack"],
    "defence": ["always", "melee_always", "ordered"],
    "spell_clock": ["from_cast", "by_round"],
    "commander_bonus_percent": [0, 10, 25],
    "hold_rounds": [2, 5],
    "corners": ["open", "closed"],
}
_USUAL_ORDERS = {Kind.MAGES: [Cast] * 8, Kind.ARCHERS: [Shoot] * 4, Kind.COMMANDER: [Duel]}


def random_setup(rng, sizes=(4, 9)):
    """A scenario's JSON, with no rounds."""
    width, height = rng.randint(*sizes), rng.randint(*sizes)
    letters = "." * rng.choice([4, 12, 30]) + "".join(LETTERS)
    terrain = {Cell(row, col): rng.choice(letters) for row in range(height) for col in range(width)}
    free = rng.sample(sorted(terrain), len(terrain))
    points = rng.sample(free, rng.randint(0, 2))

    def place(kind):
        cell = free.pop()
        if LETTERS[terrain[cell]] in TROOPS[kind].barred:
            terrain[cell] = "."
        return str(cell)

    pieces = [piece for side in Side for piece in _random_army(rng, side, place)]
    return {
        "system": "battle",
        "map": ["".join(terrain[row, col] for col in range(width)) for row in range(height)],
        "points": shapes.dump(points),
        "pieces": pieces,
        "settings": {name: rng.choice(values) for name, values in _SETTINGS.items()},
    }


def random_scenario(rng, rounds=4):
    """A scenario's JSON, with dice, whose orders mostly suit the board they will meet."""
    scenario = random_setup(rng) | {"dice": [rng.randint(1, 2) for _ in range(4)]}
    table = table_for(scenario)
    played = [{} for _ in range(rounds)]
    for round_ in played:
        for side in Side:
            if not table.result:
                orders = random_orders(rng, table.battle)
                table.play(orders)
                round_[side.value] = shapes.dump(orders)
    return scenario | {"rounds": played}


def random_position(rng, hidden=0.25):
    """A `Table` a few half-turns into a battle that is not over. Its seats are the sides' names."""
    while True:
        table = table_for(random_setup(rng))
        for _ in range(rng.randint(0, 5)):
            if not table.result:
                table.play(random_orders(rng, table.battle, hidden))
        if not table.result:
            return table


def random_orders(rng, battle, hidden=0.25):
    """Orders for the open half-turn. `hidden` is the share of them that is marked so."""
    position = battle.position
    own = [piece for piece in position.standing() if piece.side is side_of(battle.half_turn)]
    pieces = [piece for piece in own if rng.random() < 0.85]
    if rng.random() < 0.2:
        pieces.append(rng.choice(list(position.pieces.values())))
    rng.shuffle(pieces)
    return [random_order(rng, battle, piece, hidden=rng.random() < hidden) for piece in pieces]


def random_order(rng, battle, piece, hidden=False):
    """Usually one that a piece of its kind can carry out, and now and then nonsense."""
    usual = [Move] * 4 + [Defend, Request] + _USUAL_ORDERS.get(piece.kind, [Melee] * 3)
    do = rng.choice([Melee, Shoot, Cast, Duel] if rng.random() < 0.05 else usual)
    cell, target = _random_cell(rng, battle), _random_target(rng, battle, piece, do is Duel)
    spell = rng.choice([Spell.SMOKE, *Spell])
    details = {
        Move: {"to": cell},
        Cast: {"spell": spell, **({"cell": cell} if spell is Spell.SMOKE else {"target": target})},
        Defend: {},
        Request: {"text": "dig a pit"},
    }
    return do(piece.id, hidden=hidden, **details.get(do, {"target": target}))


def _random_army(rng, side, place):
    army = []
    for slot in range(1, rng.randint(2, 5) + 1):
        kind = rng.choice([*REGIMENT_KINDS, Kind.MAGES, Kind.ARCHERS])
        men = TROOPS[kind].men if rng.random() < 0.7 else rng.randint(1, TROOPS[kind].men)
        army.append({"id": f"{side[0]}{slot}", "kind": kind.value, "at": place(kind), "men": men})
    for letter in "ab"[: rng.randint(0, 2)]:
        at = rng.choice(army)["at"] if rng.random() < 0.6 else place(Kind.COMMANDER)
        bonus = rng.choice(list(Bonus)).value
        army.append({"id": f"{side[0]}{letter}", "kind": "commander", "at": at, "bonus": bonus})
    return [piece | {"side": side.value} for piece in army]


def _random_cell(rng, battle):
    if rng.random() < 0.3:
        return rng.choice(list(battle.position.standing())).at
    rows = battle.setup.map.rows
    return Cell(rng.randrange(len(rows)), rng.randrange(len(rows[0])))


def _random_target(rng, battle, piece, commander):
    enemies = [
        other
        for other in battle.position.standing()
        if other.side is not piece.side and other.is_regiment != commander
    ]
    if piece.at and enemies and rng.random() < 0.75:
        return min(enemies, key=lambda enemy: enemy.at.distance(piece.at)).id
    return rng.choice(list(battle.position.pieces))
