"""S11 over random games."""

from copy import copy
from dataclasses import replace
from random import Random

from server import shapes
from server.rules.battle.commands import Amend, EnterPlan, SeatComputer, TakeBack
from server.rules.battle.effects import Moved, Revealed
from server.rules.battle.orders import Cast, Defend, Move, Request
from server.rules.battle.terms import Side, Spell, side_of
from server.rules.cells import Cell
from server.rules.face import MASTER, SPECTATOR, Vacated
from tests.rules.battle.boards import table_for
from tests.rules.battle.random_battles import random_orders, random_setup
from tests.rules.battle.random_commands import random_plan, random_step, random_verdicts
from tests.rules.battle.table import SEATS, deploying, mustering


def frames(table, side):
    """All that is sent to those who are not of this side."""
    enemy = table.battle.setup.seats[side.enemy][0]
    return [shapes.to_json(table.view(role)) for role in (enemy, SPECTATOR)]


def taken_back(table):
    table = copy(table)
    table.attempt(MASTER, TakeBack())
    return table


def test_s11_nothing_that_passes_between_a_side_and_the_master_shows():
    for seed in range(16):
        rng = Random(seed)
        table = rng.choice([mustering, deploying, deploying])(("red", "red-2", "blue", "blue-2"))
        for _ in range(25):
            random_step(rng, table)
            side = rng.choice(list(Side))
            # A plan would take the side back from the computer, which is no secret.
            table.attempt(MASTER, SeatComputer(side, playing=False))
            twin = copy(table)
            for seat in SEATS[side]:
                twin.attempt(seat, random_plan(rng, twin.battle, side), replaced=rng.random() < 0.2)
            twin.attempt(MASTER, EnterPlan(SEATS[side][0], random_plan(rng, twin.battle, side)))
            spells = {"protection": rng.randrange(3)}
            twin.attempt(MASTER, Amend(f"{side[0].upper()}1", spells=spells, only_for=side))
            for verdict in random_verdicts(rng, twin, side):
                twin.attempt(MASTER, verdict)
            twin.signal(Vacated(rng.choice(SEATS[side]), keeps_plans=True))
            assert frames(twin, side) == frames(table, side), seed
            assert frames(taken_back(twin), side) == frames(taken_back(table), side), seed

            enemy, plan = SEATS[side.enemy][0], random_plan(rng, table.battle, side.enemy)
            assert twin.attempt(enemy, plan) == table.attempt(enemy, plan), seed


def test_s11_hidden_orders_do_not_show_until_they_bear_on_the_open_game():
    with_someone_hidden = sum(compare_twins(seed) for seed in range(300))
    assert with_someone_hidden > 150


def compare_twins(seed):
    """Some pieces get secret orders in one game and none in its twin. Counts telling half-turns."""
    rng = Random(seed)
    setup = random_setup(rng, sizes=(9, 14))
    table, twin = table_for(setup), table_for(setup)
    side = rng.choice(list(Side))
    own = [piece for piece in table.battle.position.standing() if piece.side is side]
    sly = [piece.id for piece in own if not piece.is_regiment or rng.random() < 0.3]
    telling = 0
    while table.half_turn <= 8 and not table.result:
        shared = [one for one in random_orders(rng, twin.battle, hidden=0) if one.piece not in sly]
        given = list(shared)
        for id_ in sly if side_of(table.half_turn) is side else ():
            given.insert(rng.randint(0, len(given)), secret_order(rng, table, id_, own))
        deeds, twin_deeds = table.play(given), twin.play(shared)
        revealed = any(isinstance(effect, Revealed) for deed in deeds for effect in deed.effects)
        if revealed or open_game(deeds, sly) != open_game(twin_deeds, sly):
            break
        if table.battle.position.holds != twin.battle.position.holds:
            break  # B30's count is public, so slipping off a point shows.
        assert frames(table, side) == frames(twin, side), seed
        telling += any(piece.is_hidden for piece in table.battle.position.standing())
    return telling


def secret_order(rng, table, id_, own):
    here = table.piece(id_).at or Cell(0, 0)
    near = Cell(here.row + rng.randint(-2, 2), here.col + rng.randint(-2, 2))
    spell = rng.choice([spell for spell in Spell if spell is not Spell.SMOKE])
    return rng.choice(
        [
            *[Move(id_, near, hidden=True)] * 3,
            Cast(id_, spell, rng.choice(own).id, hidden=True),
            Request(id_, "dig a pit", hidden=True),
            Defend(id_),
        ]
    )


def open_game(deeds, sly):
    """What the open orders did. A secret may change it: a route is barred, a spell protects."""

    def plain(effect):
        return replace(effect, riders=(), shadows=()) if isinstance(effect, Moved) else effect

    return [
        (deed.status, deed.reason, list(map(plain, deed.effects)))
        for deed in deeds
        if deed.order.piece not in sly
    ]
