"""Whatever is wrong with a rules file or a realm's file has a code, and words in each language."""

import copy
import json
import re
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from server import house_rules, realm_file, shapes
from server.sync.messages import RefusedError

LOCALES = Path(__file__).parents[2] / "static/locales"
CATALOGUES = [json.loads(path.read_bytes()) for path in LOCALES.glob("*/files.json")]
ABSENT = object()
RULES = {
    "format": house_rules.FORMAT,
    "version": 1,
    "name": "Ours",
    "settings": shapes.dump(house_rules.DEFAULT.settings),
    "troops": shapes.dump(house_rules.DEFAULT.troops),
}
REALM = {
    "format": realm_file.FORMAT,
    "version": 1,
    "charter": {
        "name": "Vale",
        "peoples": [{"id": "folk", "name": "Folk", "shares_home": True}],
        "factions": [{"id": "stag", "name": "Stag", "people": "folk"}],
        "districts": [
            {"id": "a", "name": "A", "x": 1, "y": 1, "owner": "stag", "garrison": 1},
            {"id": "b", "name": "B", "x": 9, "y": 9, "site": "city", "borders": ["a"]},
        ],
        "nobles": [{"id": "n", "name": "N", "faction": "stag", "at": "a", "units": 1}],
        "settings": {"silent_side": "wait"},
        "treasuries": {"stag": 1},
    },
}


def refusal(document, path, value):
    """The parameters of the refusal, if any, of the document with one value changed."""
    changed = copy.deepcopy(document)
    holder = reduce(getitem, path[:-1], changed)
    holder[path[-1]] = value
    if value is ABSENT:
        del holder[path[-1]]
    reader = house_rules if document is RULES else realm_file
    try:
        reader.read(json.dumps(changed).encode())
    except house_rules.UnreadableError as error:
        return error.refusal.params
    except RefusedError as error:
        return error.refused.params
    return None


def paths(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (key,)
            yield from ((key, *rest) for rest in paths(value[key]))


@pytest.mark.parametrize("document", [RULES, REALM], ids=["rules", "realm"])
def test_any_wrong_value_anywhere_can_be_told_in_every_language(document):
    values = [ABSENT, None, True, -1, 0, 1.5, 2**60, "", "x" * 99, "plain", [], [1], {}, {"?": 1}]
    found = (refusal(document, path, value) for path in paths(document) for value in values)
    faults = list(filter(None, found))
    assert len(faults) > 400
    for params in faults:
        for catalogue in CATALOGUES:
            holes = re.findall(r"\{(\w+)\}", catalogue[f"fault.{params['fault']}"])
            assert params.keys() >= {"place", "problem", *holes}


@pytest.mark.parametrize(
    ("place", "value", "fault", "details"),
    [
        ("version", 0, "version", {"version": 1}),
        ("settings.round", 3, "unknown_field", {}),
        ("settings.rounds", "3", "integer", {}),
        ("settings.damage", "x", "choice", {"choices": "pool, flat"}),
        ("troops.mages.men", 0, "no_men", {}),
        ("troops.mages.barred", ["plain"], "plain_barred", {}),
        ("troops.commander.attack", 1, "armed_commander", {}),
        ("charter.name", ABSENT, "missing", {}),
        ("charter.name", "", "characters", {"low": 1, "high": 60}),
        ("charter.factions", [], "entries", {"low": 1, "high": 12}),
        ("charter.districts[1].id", "a", "id_twice", {"id": "a"}),
        ("charter.districts[1].borders", ["b"], "own_border", {}),
        ("charter.districts[1].garrison", 1, "ownerless_garrison", {}),
        ("charter.nobles[0].units", 1000, "range", {"low": 0, "high": 999}),
        ("charter.nobles[0].at", "z", "unknown_id", {"id": "z"}),
    ],
)
def test_a_fault_has_its_place_code_and_details(place, value, fault, details):
    path = [int(key) if key.isdigit() else key for key in re.findall(r"\w+", place)]
    params = dict(refusal(REALM if path[0] == "charter" else RULES, path, value))
    assert params.pop("problem")
    assert params == {"place": place, "fault": fault, **details}


def test_a_faction_whose_id_cannot_name_a_seat_is_told_so():
    factions = [*REALM["charter"]["factions"], {"id": "master", "name": "M", "people": "folk"}]
    params = refusal(REALM, ["charter", "factions"], factions)
    assert (params["place"], params["fault"]) == ("charter.factions[1].id", "faction_id")
