"""The briefing's examples follow the rules that they are given."""

from dataclasses import replace
from pathlib import Path

from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from tests.node import ask_node

EXAMPLES = Path(__file__).parents[3] / "static/battle/briefing/examples.js"
SCRIPT = f"""
import {{ json }} from "node:stream/consumers";
import {{ examples }} from "{EXAMPLES.as_uri()}";
console.log(JSON.stringify(examples(await json(process.stdin), "defender")));
"""


def blows_under(rulebook):
    """Each example's force, guard and dead, blow by blow."""
    return {
        name: [(blow["force"], blow["guard"], blow["dead"]) for blow in example["blows"]]
        for name, example in ask_node(SCRIPT, rulebook).items()
    }


def test_each_example_makes_its_point():
    assert blows_under(Rulebook()) == {
        "force": [(180, 140, 40)],
        "joining": [(140, 240, 0), (140, 100, 40)],
        "blindness": [(120, 0, 70)],
        "lines": [],
    }


def test_b19_joining_is_not_taught_where_each_attack_meets_a_whole_guard():
    assert "joining" not in blows_under(Rulebook(Settings(guard="per_attack")))


def test_b18_a_flat_guard_is_the_bare_figure():
    blows = blows_under(Rulebook(Settings(damage="flat")))
    assert (blows["force"], "joining" in blows) == ([(30, 2, 28)], False)


def test_spells_and_arrows_are_not_taught_where_nobody_has_them():
    troops = {kind: replace(one, shot_range=0, spell_range=0) for kind, one in TROOPS.items()}
    assert blows_under(Rulebook(troops=troops)).keys() == {"force", "joining"}
