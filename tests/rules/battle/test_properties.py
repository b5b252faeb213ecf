"""What holds in every game."""

from functools import reduce
from random import Random
from typing import get_args

from hypothesis import given

from server import scenarios, shapes
from server.rules.battle import BATTLE
from server.rules.battle.commands import TakeBack
from server.rules.battle.events import Opened
from server.rules.battle.fronts import FRONTS
from server.rules.face import MASTER, SPECTATOR
from tests.rules.battle.properties import rngs, stored
from tests.rules.battle.random_battles import random_orders, random_position, random_scenario
from tests.rules.battle.random_commands import random_step
from tests.rules.battle.table import MEADOW, deploying


def assert_lawful(battle):
    position = battle.position
    cells = [regiment.at for regiment in position.regiments()]
    shown = [regiment.seen_at for regiment in position.regiments()]
    assert len(set(cells)) == len(set(shown)) == len(cells)
    for piece in position.pieces.values():
        alive = piece.men > 0 if piece.is_regiment else piece.fate is None
        assert alive == (piece.at is not None)
    for piece in position.standing():
        assert piece.at in battle.setup.map
        assert not battle.board.bars(piece.kind, piece.at)
        assert (position.regiment_at(piece.at) or piece).side is piece.side


@given(rngs)
def test_orders_keep_the_board_lawful_and_men_never_grow(rng):
    table = random_position(rng)
    while table.half_turn < 12 and not table.result:
        before = table.battle.position.pieces
        table.play(random_orders(rng, table.battle))
        assert_lawful(table.battle)
        for id_, was in before.items():
            assert 0 <= table.men(id_) <= was.men
            assert was.at or not table.at(id_)


@given(rngs)
def test_every_deed_survives_storage(rng):
    table = random_position(rng)
    assert reduce(BATTLE.evolve, map(stored, table.events), table.first) == table.battle


@given(rngs)
def test_s12_a_half_turn_taken_back_and_closed_again_ends_the_same(rng):
    table = random_position(rng)
    before = table.battle.position
    table.play(random_orders(rng, table.battle))
    after = table.battle.position
    table.rule(TakeBack())
    assert table.battle.position == before
    table.skip()
    assert table.battle.position == after


@given(rngs)
def test_a_scenario_runs_no_more_orders_than_it_was_given(rng):
    scenario = random_scenario(rng, rounds=2)
    outcome = scenarios.resolve(shapes.to_json(scenario).encode()).outcome
    given = [one["piece"] for turn in scenario["rounds"] for side in turn.values() for one in side]
    ran = [one["piece"] for one in outcome["orders"]]
    assert ran == (given[: len(ran)] if outcome["result"] else given)


def test_a_live_battle_stays_lawful_and_replays_from_its_stored_events():
    kinds = {Opened}
    for seed, map_ in enumerate([MEADOW, *FRONTS.values()] * 3):
        rng, table = Random(seed), deploying(map_=map_)
        for _ in range(80):
            random_step(rng, table)
            assert_lawful(table.battle)
        events = list(map(stored, table.events))
        assert events == table.events
        replayed = reduce(BATTLE.evolve, events, BATTLE.begin(stored(table.first.setup)))
        assert replayed == table.battle
        for role in (MASTER, SPECTATOR, "red", "blue"):
            assert shapes.to_json(BATTLE.view(replayed, role)) == shapes.to_json(table.view(role))
        kinds.update(map(type, events))
    # Random commanders seldom meet, and these rules never wait. Other tests store those events.
    unmet = {kind.__name__ for kind in set(get_args(BATTLE.events)) - kinds}
    assert unmet <= {"DuelSettled", "Awaited", "Supplied"}
