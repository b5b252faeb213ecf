"""Seeded random commands for a live battle, from seats and from the master, sound or not."""

from server.rules.battle import commands
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Bonus, Side, Terrain, round_of, side_of
from server.rules.cells import Cell
from server.rules.face import MASTER, Joined, Outage, Vacated
from tests.rules.battle.random_battles import REGIMENT_KINDS, random_order
from tests.rules.battle.table import SEATS


def random_plan(rng, battle, side):
    """Mostly for the open stage, and sometimes for an earlier or a later one."""
    stage = battle.half_turn + rng.choice([0, 0, 0, 0, 1, 2, -2])
    if stage <= MUSTER:
        army = tuple(rng.choices(REGIMENT_KINDS, k=5))
        return commands.Muster(army, rng.choice(list(Bonus)))
    done = rng.random() < 0.5
    if stage == DEPLOYMENT:
        ids = [side[0].upper() + slot for slot in "12345AB" if rng.random() < 0.9]
        cells = rng.sample(battle.setup.map.zones[side], len(ids))
        return commands.Deploy(dict(zip(ids, cells, strict=True)), done)
    own = [piece for piece in battle.position.pieces.values() if piece.side is side]
    orders = (random_order(rng, battle, piece, hidden=rng.random() < 0.3) for piece in own)
    return commands.Orders(round_of(stage), tuple(orders), done)


def random_verdicts(rng, table, side):
    """What the master could say, in private, of all that waits on him from one side."""
    seen = table.view(MASTER)
    for matter in seen.inbox.hidden:
        if side_of(matter.half_turn) is side:
            vetoed = matter.half_turn >= table.half_turn and rng.random() < 0.5
            yield commands.JudgeHidden(matter.half_turn, matter.order, vetoed, "Hush")
    for matter in seen.inbox.referrals:
        if side_of(matter.half_turn) is side:
            yield commands.Answer(matter.half_turn, matter.order.piece, "Hush")
    for offer in seen.inbox.offers:
        if offer.seat in SEATS[side]:
            yield commands.JudgeOffer(offer.id, admitted=False)
    if table.half_turn == MUSTER and (army := seen.camps[side].army):
        yield commands.JudgeArmy(side, army, approved=rng.random() < 0.9)


def random_step(rng, table):
    """Something happens at the table: a command, a signal, or time."""
    side = rng.choice(list(Side))
    seat = rng.choice(SEATS[side])
    chance = rng.random()
    if chance < 0.45:
        table.attempt(seat, random_plan(rng, table.battle, side), replaced=rng.random() < 0.05)
    elif chance < 0.65:
        table.attempt(MASTER, commands.Close())
    elif chance < 0.95:
        table.attempt(MASTER, rng.choice(_rulings(rng, table, side)))
    else:
        table.signal(rng.choice([Joined(seat), Outage(table.now_ms), Vacated(seat, chance < 0.97)]))
    table.silent = {seat} if rng.random() < 0.3 else set()
    table.wait(rng.choice([0, 0, 5, 200]))


def _rulings(rng, table, side):
    battle, inbox = table.battle, table.view(MASTER).inbox
    rows = battle.setup.map.rows
    cell = Cell(rng.randrange(len(rows)), rng.randrange(len(rows[0])))
    piece = side[0].upper() + rng.choice("12345AB")
    only_for = rng.choice([None, *Side])
    men, spells = rng.choice([None, 0, 20]), {"root": rng.randrange(3)}
    amendment = commands.Amend(piece, cell, men, spells, only_for=only_for)
    return [
        *(commands.Pause(), commands.Resume(), commands.Resume(), commands.TakeBack()),
        *[amendment] * 3,
        commands.SetFate(piece, only_for=only_for),
        commands.SetTerrain(cell, rng.choice(list(Terrain)), only_for=only_for),
        commands.SetClock(60, only_for=only_for),
        commands.SeatComputer(side, playing=side not in battle.computer),
        *([commands.Reopen()] * 20 if battle.position.result else [commands.End("cancelled")]),
        commands.EnterPlan(SEATS[side][0], random_plan(rng, battle, side)),
        *list(random_verdicts(rng, table, side))[:3],
        *(commands.JudgeHidden(one.half_turn, one.order, vetoed=True) for one in inbox.hidden[-1:]),
        *(commands.SettleDuel(one.half_turn, one.order.piece) for one in inbox.referrals[-2:]),
        *(commands.JudgeOffer(offer.id, admitted=True) for offer in inbox.offers[-1:]),
    ]
