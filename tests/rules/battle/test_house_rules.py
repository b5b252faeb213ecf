"""The battle follows its own troop table, whatever is in it."""

from functools import reduce
from random import Random

import pytest
from hypothesis import given, settings

from server import scenarios, shapes
from server.rules.battle import BATTLE
from server.rules.battle.commands import JudgeArmy, Muster
from server.rules.battle.events import Opened
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Rulebook, Settings, TroopChanges
from server.rules.face import MASTER, SPECTATOR, Joined
from server.scenarios.common import ScenarioError
from tests.rules.battle.properties import rngs, stored
from tests.rules.battle.random_battles import REGIMENT_KINDS, random_orders
from tests.rules.battle.random_commands import random_step
from tests.rules.battle.random_tables import random_house_position, random_troops
from tests.rules.battle.table import SEATS, Table


def resolve(troops, order, row="..."):
    scenario = {
        "system": "battle",
        "map": [row],
        "troops": troops,
        "pieces": [
            {"id": "F", "side": "initiator", "kind": "infantry", "at": "a1"},
            {"id": "y", "side": "defender", "kind": "pikemen", "at": "c1"},
        ],
        "rounds": [{"initiator": [{"piece": "F", **order}]}],
    }
    return scenarios.resolve(shapes.to_json(scenario).encode()).outcome


def test_b16_any_kind_with_a_range_shoots_with_its_own_men_and_attack():
    troops = {"infantry": {"men": 40, "attack": 3, "shot_range": 2}, "pikemen": {"defence": 2}}
    pieces = resolve(troops, {"do": "shoot", "target": "y"})["pieces"]
    assert (pieces["F"]["men"], pieces["y"]["men"]) == (40, 50 - (40 * 3 - 50 * 2))


@pytest.mark.parametrize(
    ("infantry", "row", "reason"),
    [
        ({"barred": []}, ".^.", None),
        ({"barred": ["copse"]}, ".T.", "terrain_barred"),
        ({"speed": 0}, "...", "blocked"),
    ],
)
def test_b11_a_move_follows_the_table(infantry, row, reason):
    outcome = resolve({"infantry": infantry}, {"do": "move", "to": "b1"}, row)
    assert outcome["orders"][0]["reason"] == reason


def test_b10_a_scenario_with_an_unplayable_table_is_refused():
    with pytest.raises(ScenarioError, match=r"troops\.mages\.men: Must be at least 1"):
        resolve({"mages": {"men": 0}}, {"do": "defend"})


def assert_sound(battle):
    position = battle.position
    cells = [regiment.at for regiment in position.regiments()]
    assert len(set(cells)) == len(cells)
    assert all(regiment.men > 0 for regiment in position.regiments())
    assert all(piece.at in battle.setup.map for piece in position.standing())


@given(rngs)
@settings(max_examples=25)
def test_any_table_plays_on_and_no_regiment_enters_barred_terrain(rng):
    table = random_house_position(rng)
    while table.half_turn < 10 and not table.result:
        before = table.battle.position.pieces
        table.play(random_orders(rng, table.battle))
        assert_sound(table.battle)
        for now in table.battle.position.regiments():
            assert now.men <= before[now.id].men
            assert now.at == before[now.id].at or not table.battle.board.bars(now.kind, now.at)
    assert reduce(BATTLE.evolve, map(stored, table.events), table.first) == table.battle


@pytest.mark.parametrize("front", FRONTS)
def test_any_table_deploys_on_a_ready_map_and_bears_the_masters_rulings(front):
    rng = Random(front)
    rulebook = Rulebook.of(Settings(), shapes.load(TroopChanges, random_troops(rng)))
    table = Table(BATTLE.begin(stored(Opened("Test", FRONTS[front], rulebook, SEATS))))
    for side, (senior, _) in SEATS.items():
        army = tuple(rng.choices(rng.sample(REGIMENT_KINDS, 4), k=5))
        table.signal(Joined(senior))
        table.send(senior, Muster(army))
        table.rule(JudgeArmy(side, army, approved=True))
    table.skip(2)
    regiments = list(table.battle.position.regiments())
    assert len(regiments) == 10
    assert all(one.men == rulebook.troops[one.kind].men for one in regiments)
    for _ in range(60):
        random_step(rng, table)
        assert_sound(table.battle)
    for role in (MASTER, SPECTATOR, "red"):
        assert table.view(role).setup.rulebook == rulebook
