"""The threats, help and history that a phone works out from its view agree with the server."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from server import shapes
from server.rules.battle import fighting, half_turn
from server.rules.battle.commands import Amend, SetFlier
from server.rules.battle.effects import Moved, apply_deed
from server.rules.battle.events import HalfTurnClosed
from server.rules.battle.orders import Cast, Fly, Melee, Move, Order, Reason, Shoot, Status
from server.rules.battle.terms import Bonus, Side, Spell, side_of
from server.rules.cells import Cell
from server.rules.dice import SeededDice
from server.rules.face import MASTER
from server.rules.war.dragon import sortie
from tests.node import ask_node
from tests.rules.battle.boards import board as drawn
from tests.rules.battle.boards import table_for
from tests.rules.battle.random_battles import (
    random_order,
    random_orders,
    random_position,
    random_setup,
)
from tests.rules.battle.table import order

DRIVER = Path(__file__).with_name("advice_driver.mjs")
POSITIONS = 60
# The defender's threat to the first regiment named, its dead, and who takes part.
DRAWN = [
    ("F . . . . . a", "F", 0, ""),  # Out of range: nobody moves and strikes in one round.
    ("K l . . a", "K", 60, "al"),  # Neither could alone.
    ("K l . . m", "K", 60, "lm"),  # Blindness first.
    ("F . a . c", "F", 70, "ac"),  # A commander brings his bonus.
    ("m HF . . a", "F", 60, "am"),  # Smoke drives it out of the house,
    ("A . y m", "A", 50, "my"),  # or drives the pikemen up to it.
]


def is_open(table):
    """Even with no hidden order the enemy may have a secret: a request leaves him off guard."""
    return table.view(side_of(table.half_turn)).pieces == table.view(MASTER).pieces


def own_orders(rng, battle):
    own = [one for one in battle.position.standing() if one.side is side_of(battle.half_turn)]
    return [random_order(rng, battle, piece) for piece in own if rng.random() < 0.6]


@pytest.fixture(scope="module")
def threats():
    """The board that the enemy's half-turn finds, and what the phone foresaw of it."""
    rngs = map(random.Random, range(POSITIONS))
    tables = [(rng, random_position(rng, hidden=0)) for rng in rngs]
    cases = [(table, own_orders(rng, table.battle)) for rng, table in tables if is_open(table)]
    cases += [(drawn(drawing), []) for drawing, *_ in DRAWN]
    questions = []
    for table, orders in cases:
        view = table.view(side_of(table.half_turn))
        questions.append({"ask": "threats", "view": view, "orders": orders})
        table.play(orders)
    answers = zip(cases, ask_node(DRIVER, questions), strict=True)
    return [(table.battle.board, answer) for (table, _), answer in answers if not table.result]


def after(board, given):
    """None unless the order is carried out in full."""
    piece = board.position.pieces[given.piece]
    [deed] = half_turn.play(board, [(piece.seat or piece.side, given)], (), SeededDice("")).deeds
    if deed.status is Status.DONE:
        return replace(board, position=apply_deed(board.position, deed))
    return None


def tries(board, piece, target, may_smoke):
    friends = [one.at for one in board.position.regiments() if one.side is piece.side]
    if not piece.is_regiment:
        return [Move(piece.id, cell) for cell in friends if piece.bonus is Bonus.ATTACK]
    orders = [Melee(piece.id, target=target.id), Shoot(piece.id, target=target.id)]
    if board.troop(piece).spell_range:
        orders.append(Cast(piece.id, spell=Spell.BLINDNESS, target=target.id))
        cells = [target.at, *friends] if may_smoke else []
        orders += [Cast(piece.id, spell=Spell.SMOKE, cell=cell) for cell in cells]
    return orders


def fewest_left(start, target_id):
    """By trying every sequence of attacks, Blindness, commanders' moves and one Smoke."""
    side = side_of(start.position.half_turn)
    fewest = start.position.pieces[target_id].men
    waiting, seen = [(start, frozenset(), True)], set()
    while waiting and fewest:
        board, used, may_smoke = waiting.pop()
        target = board.position.pieces[target_id]
        idle = [one for one in board.position.standing() if one.side is side and one.id not in used]
        for given in (one for piece in idle for one in tries(board, piece, target, may_smoke)):
            if not (then := after(board, given)):
                continue
            hit = then.position.pieces[target_id]
            fewest = min(fewest, hit.men)
            state = (used | {given.piece}, may_smoke and not getattr(given, "cell", None))
            cells = tuple(one.at for one in then.position.pieces.values())
            key = (state, cells, hit.men, hit.guard_left, *hit.spells, *then.position.smoke)
            if hit.men and key not in seen:
                seen.add(key)
                waiting.append((then, *state))
    return fewest


def dead_after(board, orders, target_id):
    men = board.position.pieces[target_id].men
    for given in orders:
        board = after(board, shapes.load(Order, given))
    return men - board.position.pieces[target_id].men


def test_a_threats_orders_kill_as_many_as_it_says(threats):
    for number, (board, answer) in enumerate(threats):
        for id_, worst in answer["worst"].items():
            assert dead_after(board, worst["orders"], id_) == worst["dead"], (number, id_)


def test_no_orders_kill_more_than_the_threat(threats):
    for number, (board, answer) in enumerate(threats):
        side = side_of(board.position.half_turn).enemy
        own = [one for one in board.position.regiments() if one.side is side]
        worst = {one.id: one.men - fewest_left(board, one.id) for one in own}
        assert {id_: one["dead"] for id_, one in answer["worst"].items()} == worst, number


def test_a_threat_joins_attacks_spells_and_commanders(threats):
    for (_, answer), (drawing, id_, dead, authors) in zip(
        threats[-len(DRAWN) :], DRAWN, strict=True
    ):
        worst = answer["worst"][id_]
        named = "".join(sorted(one["piece"] for one in worst["orders"]))
        assert (worst["dead"], named) == (dead, authors), drawing


def test_an_enemy_strikes_the_cells_that_are_marked(threats):
    for number, (board, answer) in enumerate(threats[:20]):
        rows = board.map.rows
        for id_, marked in answer["strikes"].items():
            piece = board.position.pieces[id_]
            victim = next(one for one in board.position.regiments() if one.side is not piece.side)

            cells = [Cell(row, col) for row in range(len(rows)) for col in range(len(rows[0]))]
            struck = []
            for at in cells:
                moved = board.position.with_pieces(replace(victim, at=at, spells={}))
                attacks = (do(id_, target=victim.id) for do in (Melee, Shoot))
                there = replace(board, position=moved)
                outcomes = [fighting.attack(there, piece, one) for one in attacks]
                if at != piece.at and not all(isinstance(one, Reason) for one in outcomes):
                    struck.append(str(at))
            assert marked == struck, (number, id_)


def test_an_attack_that_kills_nobody_is_told_the_least_help_that_works():
    cases = {
        "L l . A": (["A"], 60),
        "L k . . M": (["M"], 60),
        "F k L1 \n . L2 .": (["L1"], 20),
        "L k . . . . . A": None,
    }
    tables = [drawn(drawing) for drawing in cases]
    attacks = [order(f"{drawing[0]} melee {drawing[2]}") for drawing in cases]
    questions = [
        {"ask": "help", "view": table.view(Side.INITIATOR), "attack": attack}
        for table, attack in zip(tables, attacks, strict=True)
    ]
    answers = ask_node(DRIVER, questions)
    told = [one and ([given["piece"] for given in one["orders"]], one["dead"]) for one in answers]
    assert told == list(cases.values())
    for table, attack, help_ in zip(tables[:-1], attacks, answers, strict=False):
        orders = [*help_["orders"], shapes.dump(attack)]
        assert dead_after(table.battle.board, orders, attack.target) == help_["dead"]


def test_the_last_half_turn_is_worked_back_to_the_regiments_that_it_found():
    befores, questions = [], []
    for rng in map(random.Random, range(POSITIONS)):
        table = random_position(rng, hidden=0)
        side = side_of(table.half_turn).enemy
        befores.append(table.view(side).pieces)
        table.play(random_orders(rng, table.battle, hidden=0))
        questions.append({"ask": "past", "view": table.view(side), "side": side})
    answers = ask_node(DRIVER, questions)
    for before, question, answer in zip(befores, questions, answers, strict=True):
        now = question["view"].pieces
        regiments = [one for one in before.values() if one.men]
        found = {one.id: answer["before"][one.id] for one in regiments}
        assert {id_: (one["at"], one["men"]) for id_, one in found.items()} == {
            one.id: (str(one.at), one.men) for one in regiments
        }
        own = [one for one in regiments if one.side is question["side"]]
        assert {one["piece"]["id"]: one["dead"] for one in answer["losses"] if one["dead"]} == {
            one.id: one.men - now[one.id].men for one in own if one.men != now[one.id].men
        }
    assert any(loss["fell"] for answer in answers for loss in answer["losses"])


def test_the_fallen_lie_where_the_dragon_or_the_master_found_them():
    # A six burns the one man of each regiment, and then a coin is tossed for each commander.
    drawing = ". . f1c . . . y \n . . . f2g . . . \n . . . . . . F"
    table = drawn(drawing, men={"f1": 1, "f2": 1}, dice=[6, 6, 1, 2])
    table.battle = replace(table.battle, sortie=sortie)
    table.rule(SetFlier(side=Side.INITIATOR, at=Cell.parse("a2")))
    table.skip()
    table.turn("f2 move c2")
    table.play([Fly("flier", to=Cell.parse("a2"), facing="e", ability="fire")])
    table.rule(Amend("F", men=0))
    questions = [{"ask": "fallen", "view": table.view(side)} for side in Side]
    cells = {"F": "g3", "f1": "c1", "c": "c1", "f2": "c2", "g": "c2"}
    assert ask_node(DRIVER, questions) == [cells, cells]


def test_the_fallen_lie_where_they_fell_whatever_was_hidden():
    tables, expected = [], []
    for rng in map(random.Random, range(POSITIONS)):
        table = table_for(random_setup(rng))
        position = table.battle.position
        for _ in range(6):
            if not table.result:
                table.play(random_orders(rng, table.battle))
        closes = (one for one in table.battle.log if isinstance(one, HalfTurnClosed))
        last_at = {one.id: one.at for one in position.standing()}
        for effect in (one for close in closes for deed in close.deeds for one in deed.effects):
            if isinstance(effect, Moved):
                last_at |= dict.fromkeys((effect.piece, *effect.riders), effect.to)
        fallen = (one for one in table.battle.position.pieces.values() if one.at is None)
        tables.append(table)
        expected.append({one.id: str(last_at[one.id]) for one in fallen})
    assert sum(map(len, expected)) > POSITIONS / 2
    questions = [{"ask": "fallen", "view": one.view(side)} for side in Side for one in tables]
    assert ask_node(DRIVER, questions) == expected * len(Side)
