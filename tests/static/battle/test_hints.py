"""The browser's hints agree with the server."""

import random
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

import pytest

from server import shapes
from server.rules.battle import BATTLE, movement
from server.rules.battle.effects import Deed, Enchanted, Fell, Moved, Struck, apply_deed
from server.rules.battle.orders import Cast, Move, Reason, Status
from server.rules.battle.roster import Boost
from server.rules.battle.state import Battle
from server.rules.battle.terms import Side, Spell, Terrain, side_of
from server.rules.face import MASTER
from tests.node import ask_node
from tests.rules.battle.boards import board as drawn
from tests.rules.battle.random_battles import random_order, random_position
from tests.rules.battle.random_tables import random_house_position
from tests.rules.battle.table import order

DRIVER = Path(__file__).with_name("hints_driver.mjs")
POSITIONS = 300
POSITIONS_BY_HOUSE_RULES = 40
ROUNDS_AHEAD = 3
# Too rare to leave to chance.
DRAWN = [
    ("PA ^ f", "A shoot f"),  # From high ground arrows clear a mountain,
    ("PA T f", "A shoot f"),  # but not a copse.
    ("M F c f", "M smoke b1"),  # Smoke pushes a regiment onto a lone commander.
]

# These depend on who gave an order and on what else was ordered, not on the board.
NOT_FORECAST = {Reason.NOT_YOUR_PIECE, Reason.OVERRIDDEN, Reason.ALREADY_ACTED, Reason.VETOED}


@dataclass(frozen=True)
class Turn:
    """A half-turn as the server played it."""

    start: Battle
    deeds: tuple[Deed, ...]

    def battles_after_each_deed(self):
        _, *positions = accumulate(self.deeds, apply_deed, initial=self.start.position)
        return [replace(self.start, position=position) for position in positions]


@dataclass(frozen=True)
class Sample:
    """One side's view, and its next half-turns against an enemy who does nothing."""

    view: dict
    turns: list[Turn]

    def question(self):
        plans = [
            {"half_turn": turn.start.half_turn, "orders": [deed.order for deed in turn.deeds]}
            for turn in self.turns
        ]
        return {"view": self.view, "plans": shapes.dump(plans)}


def random_sample(rng, position=random_position):
    side = rng.choice(list(Side))
    table = position(rng, hidden=0.1)
    while table.view(side).pieces != table.view(MASTER).pieces:  # The enemy has a secret.
        table = position(rng, hidden=0.1)
    sample = Sample(shapes.dump(table.view(side)), [])
    while len(sample.turns) < ROUNDS_AHEAD and not table.result:
        battle = table.battle
        if side_of(battle.half_turn) is side:
            own = [piece for piece in battle.position.pieces.values() if piece.side is side]
            rng.shuffle(own)
            orders = [random_order(rng, battle, piece, rng.random() < 0.1) for piece in own]
            sample.turns.append(Turn(battle, table.play(orders)))
        else:
            table.skip()
    return sample


def drawn_sample(drawing, text):
    table = drawn(drawing)
    start, view = table.battle, table.view(Side.INITIATOR)
    return Sample(shapes.dump(view), [Turn(start, table.play([order(text)]))])


def boosted_sample():
    table = drawn("A . f")
    position = table.battle.position
    boosted = (replace(one, boost=Boost(35, 15)) for one in position.pieces.values())
    table.battle = start = replace(table.battle, position=position.with_pieces(*boosted))
    view = shapes.dump(table.view(Side.INITIATOR))
    return Sample(view, [Turn(start, table.play([order("A shoot f")]))])


@pytest.fixture(scope="module")
def usual_samples():
    seeded = [random_sample(random.Random(seed)) for seed in range(POSITIONS)]
    return seeded + [drawn_sample(*case) for case in DRAWN]


@pytest.fixture(scope="module")
def samples(usual_samples):
    seeds = range(POSITIONS_BY_HOUSE_RULES)
    by_house_rules = [random_sample(random.Random(n), random_house_position) for n in seeds]
    return [*usual_samples, *by_house_rules, boosted_sample()]


@pytest.fixture(scope="module")
def turns(samples):
    """Each half-turn, with the browser's hints for it and words by which to find it again."""
    hinted = ask_node(DRIVER, [sample.question() for sample in samples])
    return [
        (turn, hints, f"sample {number}, half-turn {turn.start.half_turn}")
        for number, (sample, answers) in enumerate(zip(samples, hinted, strict=True))
        for turn, hints in zip(sample.turns, answers, strict=True)
    ]


def board_of(battle):
    """In the browser's form, as the side whose half-turn it is sees it."""
    view = BATTLE.view(replace(battle, log=()), side_of(battle.half_turn))
    return shapes.dump({"halfTurn": battle.half_turn, "pieces": view.pieces, "smoke": view.smoke})


def essentials(board):
    """What a hint can know and must get right. A commander's fate, for one, is up to a coin."""
    now = board["halfTurn"]

    def of_piece(piece):
        if "at" not in piece:
            return {"men": piece["men"]}
        return {
            **{name: piece[name] for name in ("at", "men", "spells")},
            "wading": {half_turn for half_turn in piece["wading"] if half_turn >= now},
            # Only the enemy can be attacked in this half-turn.
            "defending": piece["side"] != side_of(now) and piece["defending"],
        }

    pieces = {id_: of_piece(piece) for id_, piece in board["pieces"].items()}
    return {"half-turn": now, "smoke": board["smoke"], **pieces}


def moves_of(board, piece):
    reason = movement.move(board, piece, Move(piece.id, piece.at))
    if reason in (Reason.BLIND, Reason.ROOTED, Reason.WADING):
        return {"stuck": reason, "cells": []}
    cells = movement.reach(board, piece, board.troop(piece).speed).keys() - {piece.at}
    return {"cells": shapes.dump(sorted(cells))}


def outcome_of(deed):
    if deed.reason:
        return {"reason": deed.reason}
    for effect in deed.effects:
        if isinstance(effect, Moved) and isinstance(deed.order, Move):
            return {"end": str(effect.to)}
        if isinstance(effect, Struck):
            return {"blow": {"force": effect.force, "guard": effect.guard, "dead": effect.dead}}
    return {}


def test_destinations_are_the_cells_that_a_piece_can_reach(turns):
    for turn, hints, where in turns:
        board = turn.start.board
        moves = {piece.id: moves_of(board, piece) for piece in board.position.standing()}
        assert hints["moves"] == moves, where


def test_a_forecast_tells_what_becomes_of_an_order(turns):
    for turn, hints, where in turns:
        for deed, forecast in zip(turn.deeds, hints["outcomes"], strict=True):
            told = {name: value for name, value in forecast.items() if name != "board"}
            assert told == outcome_of(deed), f"{where}, {deed.order}"


def test_a_forecast_shows_the_board_that_an_order_leaves(turns):
    for turn, hints, where in turns:
        steps = zip(turn.deeds, turn.battles_after_each_deed(), hints["outcomes"], strict=True)
        for deed, after, forecast in steps:
            expected = essentials(board_of(after))
            assert essentials(forecast["board"]) == expected, f"{where}, {deed.order}"


def test_later_shows_the_board_that_a_half_turn_starts_with(turns):
    for turn, hints, where in turns:
        assert essentials(hints["start"]) == essentials(board_of(turn.start)), where


def test_the_sample_meets_every_reason_terrain_and_spell(usual_samples):
    turns = [turn for sample in usual_samples for turn in sample.turns]
    deeds = [(turn.start.board.map, deed) for turn in turns for deed in turn.deeds]
    effects = [(map_, deed, effect) for map_, deed in deeds for effect in deed.effects]
    moves = [(map_, deed, move) for map_, deed, move in effects if isinstance(move, Moved)]
    pushes = [move for _, deed, move in moves if isinstance(deed.order, Cast)]
    falls = {deed.order.do for _, deed, effect in effects if isinstance(effect, Fell)}
    spells = {effect.spell for _, _, effect in effects if isinstance(effect, Enchanted)}
    aimed_at = {map_[deed.order.to] for map_, deed in deeds if isinstance(deed.order, Move)}

    assert {deed.status for _, deed in deeds} == set(Status)
    # The dragon has a sample of its own, in tests/rules/war/test_dragon.py. The limit on hidden
    # orders concerns a whole plan, and e2e/test_master.py has its forecast.
    expected = set(Reason) - NOT_FORECAST - {Reason.NO_USES_LEFT, Reason.TOO_MANY_HIDDEN}
    assert {deed.reason for _, deed in deeds if deed.reason} == expected
    assert aimed_at == set(Terrain)
    assert {map_[move.to] for map_, _, move in moves} == set(Terrain) - {Terrain.MOUNTAIN}
    assert spells == set(Spell) - {Spell.SMOKE}
    assert any(push.wades_in for push in pushes)
    assert any(push.riders for push in pushes)
    assert falls == {"move", "melee", "shoot", "cast"}
