"""What a player writes. He knows nothing but the view on his own phone, however old."""

from server.rules.battle.commands import Deploy, Muster, Orders
from server.rules.battle.orders import Cast, Defend, Melee, Move, Request, Shoot
from server.rules.battle.roster import USUAL_REGIMENTS
from server.rules.battle.rulebook import TROOPS
from server.rules.battle.terms import (
    DEPLOYMENT,
    MUSTER,
    Bonus,
    Kind,
    Side,
    Spell,
    round_of,
    side_of,
)
from server.rules.cells import Cell

# The quick and the far-shooting, so that a short battle draws blood.
_KINDS = (Kind.LIGHT_CAVALRY, Kind.HEAVY_CAVALRY, Kind.ARCHERS, Kind.MAGES)


def side_of_phone(phone):
    return next(side for side in Side if phone.role in phone.view["setup"]["seats"][side])


def next_turn(phone):
    """The open stage, or the one after it if the enemy is to move."""
    turn = phone.view["moment"]["turn"]
    return turn + (turn > DEPLOYMENT and side_of(turn) is not side_of_phone(phone))


def play(rng, phone, disguise=lambda plan: plan):
    """A glance at the phone. Mostly he plans his next turn, and sometimes the one after."""
    turn = next_turn(phone)
    if rng.random() < 0.15:
        turn = turn + 2 if turn > DEPLOYMENT else turn + 1
    held = phone.view["camps"][side_of_phone(phone)]["plans"][phone.role].get(str(turn))
    is_settled = held and held["plan"].get("done", True)
    if rng.random() < (0.1 if is_settled else 0.9):
        submit(phone, turn, disguise(random_plan(rng, phone, turn, done=rng.random() < 0.75)))


def submit(phone, turn, plan, moment=None):
    phone.send(plan, slot=f"turn {turn}", builds_on=f"turn {turn - 2}", moment=moment)


def random_plan(rng, phone, turn, done):
    view, side = phone.view, side_of_phone(phone)
    rosters = view["setup"].get("rosters")
    count = len(rosters[side]["regiments"]) if rosters else USUAL_REGIMENTS
    if turn == MUSTER:
        return Muster(tuple(rng.choices(_KINDS, k=count)), rng.choice(list(Bonus)))
    if turn == DEPLOYMENT:
        cells = map(Cell.parse, rng.sample(view["setup"]["map"]["zones"][side], count))
        return Deploy({f"{side[0].upper()}{n}": cell for n, cell in enumerate(cells, 1)}, done)
    # Sorted, since the order of a patched object's keys depends on the patches it came in.
    regiments = [
        piece
        for _, piece in sorted(view["pieces"].items())
        if piece["kind"] != Kind.COMMANDER and "at" in piece
    ]
    own = [piece for piece in regiments if piece["side"] == side]
    enemies = [piece for piece in regiments if piece["side"] != side]
    ordered = rng.sample(own, min(3, len(own))) if enemies else []
    return Orders(round_of(turn), tuple(_order(rng, piece, enemies) for piece in ordered), done)


def _order(rng, piece, enemies):
    id_, here, troop = piece["id"], Cell.parse(piece["at"]), TROOPS[piece["kind"]]
    enemy = min(enemies, key=lambda one: here.distance(Cell.parse(one["at"])))
    there = Cell.parse(enemy["at"])
    hidden, whim = rng.random() < 0.15, rng.random()
    if whim < 0.1:
        return Defend(id_) if whim < 0.05 else Request(id_, "dig a pit", hidden=hidden)
    if here.distance(there) <= troop.shot_range:
        return Shoot(id_, enemy["id"], hidden=hidden)
    if here.distance(there) <= troop.spell_range:
        return Cast(id_, Spell.ROOT, enemy["id"], hidden=hidden)
    if here.distance(there) <= troop.speed:
        return Melee(id_, enemy["id"], hidden=hidden)
    rows = max(-troop.speed, min(troop.speed, there.row - here.row))
    return Move(id_, Cell(here.row + rows, here.col), hidden=hidden)
