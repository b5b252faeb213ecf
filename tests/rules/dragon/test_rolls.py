"""Every face of the die, against the rules' own tables."""

import json
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from server import scenarios, shapes
from server.rules.dragon.rolls import is_immune, read_die
from server.rules.dragon.terms import Ability, Cover, Kind
from tests.node import ask_node

FACES = range(1, 7)
ARMOURS = range(8)
FATES = {"s": "stands", "f": "flees", "u": "unharmed", "h": "hospital", "d": "dead"}
# The fate on each face, by how much the roll is lowered.
ROAR = ["sssfff", "ssssff"]
FIRE = ["uuuhdd", "uuuuhd", "uuuuuh", "uuuuuu", "uuuuuu"]
LESS_FOR_ARMOUR = [0, 0, 1, 1, 2, 2, 3, 3]
# Walls that give a warrior at (4, 0) each cover.
WALLS = {
    "open": [],
    "partial": [{"from": [2, -0.1], "to": [2, 3], "kind": "solid"}],
    "hidden": [{"from": [2, -3], "to": [2, 3], "kind": "holed"}],
    "solid": [{"from": [2, -3], "to": [2, 3], "kind": "solid"}],
}
ODDS_JS = (Path(__file__).parents[3] / "static" / "dragon" / "odds.js").as_uri()


def fates(ability, cover="open", *, wounded=True, **warrior):
    """What becomes of six like warriors who roll 1 to 6."""
    scenario = {
        "system": "dragon",
        "settings": {"wounded": wounded},
        "dragon": {"side": "red", "at": [0, 0]},
        "walls": WALLS[cover],
        "warriors": [{"id": str(die), "side": "blue", "at": [4, 0], **warrior} for die in FACES],
        "ability": ability,
        "dice": list(FACES),
    }
    outcome = scenarios.resolve(json.dumps(scenario).encode()).outcome
    return [one["fate"] for one in outcome["warriors"].values()]


def spelt(row):
    return [FATES[letter] for letter in row]


@pytest.mark.parametrize(
    ("cover", "less"), [("open", 0), ("partial", 0), ("hidden", 1), ("solid", 1)]
)
def test_d4_d5_only_being_wholly_hidden_lowers_the_roar(cover, less):
    for armour, wounded in product(ARMOURS, (True, False)):
        assert fates("roar", cover, armour=armour, wounded=wounded) == spelt(ROAR[less])


@pytest.mark.parametrize("armour", ARMOURS)
@pytest.mark.parametrize(("cover", "less"), [("open", 0), ("partial", 1), ("hidden", 1)])
def test_d7_to_d10_armour_and_cover_lower_the_fire(armour, cover, less):
    row = FIRE[LESS_FOR_ARMOUR[armour] + less]
    assert fates("fire", cover, armour=armour) == spelt(row)
    assert fates("fire", cover, armour=armour, wounded=False) == spelt(row.replace("h", "d"))


def test_d9_solid_walls_make_him_immune_to_fire():
    for armour, wounded in product(ARMOURS, (True, False)):
        assert fates("fire", "solid", armour=armour, wounded=wounded) == ["unaffected"] * 6


@pytest.mark.parametrize(
    ("ability", "side", "affected"),
    [
        ("roar", "blue", {"warrior"}),
        ("roar", "red", set()),
        ("fire", "blue", {"warrior", "special"}),
        ("fire", "red", {"warrior", "special"}),
    ],
)
def test_d3_d6_who_is_affected(ability, side, affected):
    rolled = {kind for kind in Kind if "unaffected" not in fates(ability, side=side, kind=kind)}
    assert rolled == affected


def test_the_browsers_odds_are_the_servers():
    immunities = list(product(Ability, Kind, Cover))
    chances = list(product(Ability, ARMOURS, Cover, (True, False)))
    script = f"""
        import {{ COVERS, FACES, isImmune, oddsOf, readDie }} from {json.dumps(ODDS_JS)};
        const [immunities, chances] = {json.dumps([immunities, chances])};
        console.log(JSON.stringify({{
          covers: COVERS,
          immune: immunities.map((one) => isImmune(...one)),
          rolls: chances.map((one) => FACES.map((die) => readDie(die, ...one))),
          odds: chances.map((one) => oddsOf(...one).map(({{ fate, faces }}) => [fate, faces])),
        }}));
    """
    browser = ask_node(script)
    rolls = [[read_die(die, *one, wounded=wounded) for die in FACES] for *one, wounded in chances]
    assert browser["covers"] == list(Cover)
    assert browser["immune"] == [is_immune(*one) for one in immunities]
    assert browser["rolls"] == shapes.dump(rolls)
    assert list(map(dict, browser["odds"])) == [Counter(one.fate for one in six) for six in rolls]
