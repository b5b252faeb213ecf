"""The shared file of house rules, as the command line and the page read it."""

import json
from dataclasses import replace

import pytest

from server import house_rules, shapes
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.battle.terms import Kind, Terrain
from server.sync import credentials

ROUTE = "/api/house-rules/read"
HEAD = {"format": "macromap-rules", "version": 1}
SPEARS = HEAD | {
    "name": "Длинные копья",
    "settings": {"rounds": 12},
    "troops": {"pikemen": {"attack": 4, "barred": ["water", "house", "water"]}},
}
PIKEMEN = replace(TROOPS[Kind.PIKEMEN], attack=4, barred=(Terrain.HOUSE, Terrain.WATER))
READ = house_rules.HouseRules(
    "Длинные копья", Rulebook(Settings(rounds=12), TROOPS | {Kind.PIKEMEN: PIKEMEN})
)


def file(**fields):
    return json.dumps(HEAD | fields).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_lists_only_what_differs_from_the_defaults(encoding):
    text = json.dumps(SPEARS, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert house_rules.read(text.encode(encoding)) == READ


@pytest.mark.parametrize(
    ("given", "name"),
    [("", ""), (" Long\r\n\0spears ", "Long spears"), ("👩\u200d🌾", "👩\u200d🌾")],
)
def test_a_name_is_one_line(given, name):
    assert house_rules.read(file(name=given)).name == name


@pytest.mark.parametrize("rulebook", house_rules.READY.values())
def test_a_file_may_list_everything(rulebook):
    whole = file(settings=shapes.dump(rulebook.settings), troops=shapes.dump(rulebook.troops))
    assert house_rules.read(whole).rulebook == rulebook


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        (b"", "not_rules", '"format": "macromap-rules"'),
        (b"\x89PNG\xff\xfe", "not_rules", "not a file of house rules"),
        (b"[" * 50_000, "not_rules", "not a file of house rules"),
        (file(format="macromap-battle"), "not_rules", "not a file of house rules"),
        (file(version=2, spells={}), "rules_newer", "format 2"),
        (file()[:-4], "rules_damaged", "line 1, column"),
        (json.dumps(SPEARS, ensure_ascii=False).encode("cp1251"), "rules_encoding", "UTF-8"),
        (file(version=0), "rules_wrong", "version: Must be 1"),
        (file(settings={"round": 3}), "rules_wrong", "settings.round: Unknown field"),
        (file(settings={"\x1b": 3}), "rules_wrong", r"settings.\x1b"),
        (file(troops={"elves": {}}), "rules_wrong", "troops.elves: Must be one of"),
        (file(troops={"mages": {"speed": 13}}), "rules_wrong", "mages.speed: Must be from 0 to 12"),
        (file(troops={"mages": {"men": 0}}), "rules_wrong", "troops.mages.men"),
        (file(troops={"mages": {"barred": ["plain"]}}), "rules_wrong", "troops.mages.barred"),
        (file(troops={"commander": {"spell_range": 1}}), "rules_wrong", "commander.spell_range"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, code, words):
    with pytest.raises(house_rules.UnreadableError) as caught:
        house_rules.read(content)
    assert caught.value.refusal.code == code
    assert words in str(caught.value)


def test_the_master_alone_has_a_file_read(world, http):
    token = world.hub.join(credentials.master_code(world.storage)).token

    def post(content):
        return http.post(ROUTE, data=content, headers={"Authorization": f"Bearer {token}"}).json

    assert post(json.dumps(SPEARS).encode("utf-16")) == shapes.dump(READ)
    assert post(file(troops={"mages": {"speed": -1}}))["params"] == {
        "place": "troops.mages.speed",
        "problem": "Must be from 0 to 12",
        "fault": "range",
        "low": 0,
        "high": 12,
    }
    assert post(b" " * 2 * house_rules.MAX_BYTES)["code"] == "too_large"
    assert http.post(ROUTE, data=file()).status_code == 401
