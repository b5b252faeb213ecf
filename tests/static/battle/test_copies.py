"""The browser's copies of the server's constants, and its forms of rules, agree with the server."""

import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from server import house_rules, shapes
from server.rules.battle import armies, terms
from server.rules.battle.flier import Flier
from server.rules.battle.maps import LETTERS
from server.rules.battle.rulebook import Settings
from server.rules.battle.terms import Side, Spell
from server.rules.limits import Between, Text
from server.sync.messages import MAX_BATCH, PROTOCOL
from tests.node import ask_node
from tests.rules.battle.boards import board as drawn
from tests.rules.battle.random_tables import REGIMENT_BOUNDS

DRIVER = Path(__file__).with_name("copies_driver.mjs")
STATIC = Path(__file__).parents[3] / "static"


@pytest.fixture(scope="module")
def browser():
    return ask_node(DRIVER, Settings())


def test_the_terms_are_the_servers(browser):
    assert browser["terms"] == {
        "FLIER": Flier.id,
        "SIDES": list(Side),
        "SPELLS": list(Spell),
        "TERRAIN": LETTERS,
        "REGIMENTS": armies.REGIMENTS,
        "MOST_KINDS": armies.MOST_KINDS,
        "MUSTER": terms.MUSTER,
        "DEPLOYMENT": terms.DEPLOYMENT,
    }


def test_the_settings_form_offers_what_the_server_takes(browser):
    inputs = re.findall(r"<input name=(\w+) [^>]*min=([\d.]+) max=(\d+)", browser["form"])
    selects = re.findall(r"<select name=(\w+)[^>]*>(.*?)</select>", browser["form"], re.DOTALL)

    def stored(name, shown):
        return round(float(shown) * (60 if name.endswith("_seconds") else 1))

    offered = {
        name: (int, Between(stored(name, low), stored(name, high))) for name, low, high in inputs
    }
    offered |= {name: tuple(re.findall(r"value=(\w+)", options)) for name, options in selects}
    taken = get_type_hints(Settings, include_extras=True)
    assert offered == {name: get_args(shape) or ("true", "false") for name, shape in taken.items()}


def test_the_form_marks_each_setting_as_the_manual_does(browser):
    manual = (Path(__file__).parents[3] / "docs/rules/battle.md").read_text(encoding="utf-8")
    marks = re.findall(r"(?m)^\| `(\w+)` .*\| (Original|Interpretation|House)( rule)? \|", manual)
    assert browser["house"]["origins"] == {name: mark.lower() for name, mark, _ in marks}


def test_the_ready_sets_are_the_servers(browser):
    assert browser["house"]["ready"] == {
        name: shapes.dump({"settings": rulebook.settings, "troops": rulebook.troops})
        for name, rulebook in house_rules.READY.items()
    }


def test_the_form_of_house_rules_offers_what_the_server_takes(browser):
    numbers = {name: one for name, one in browser["house"]["fields"].items() if "min" in one}
    offered = {name: Between(one["min"], one["max"]) for name, one in numbers.items()}
    assert offered == REGIMENT_BOUNDS


def test_b18_the_table_of_losses_is_what_the_server_would_do(browser):
    def dead(attacker, target):
        table = drawn(f"{attacker} {target.lower()}")
        before = table.men(target.lower())
        table.turn(f"{attacker} {'shoot' if attacker == 'A' else 'melee'} {target.lower()}")
        return before - table.men(target.lower())

    kinds = "LKYFMA"
    assert browser["house"]["losses"] == [[dead(one, other) for other in kinds] for one in kinds]


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        ("ui/controls.js", "MAX_TEXT", get_args(Text)[1].high),
        ("sync/batches.js", "MOST_ENVELOPES", MAX_BATCH),
        ("sync/replica.js", "PROTOCOL", PROTOCOL),
    ],
)
def test_a_copied_number_is_the_servers(module, name, value):
    source = (STATIC / module).read_text(encoding="utf-8")
    assert re.findall(rf"const {name} = (\d+);", source) == [str(value)]
