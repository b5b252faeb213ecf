"""`macromap resolve`, and the acceptance cases of the battle."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from server.cli import main
from server.scenarios.common import differences

CASES = json.loads((Path(__file__).parents[1] / "cases" / "battle.json").read_bytes())

FOOT = {"id": "пехота", "side": "initiator", "kind": "infantry", "at": "a1"}
CHIEF = {"id": "chief", "side": "defender", "kind": "commander", "at": "b1"}
MARCH = {"piece": "пехота", "do": "move", "to": "b1"}
SCENARIO = {
    "system": "battle",
    "title": "Přepad",
    "map": ["..."],
    "pieces": [FOOT, CHIEF],
    "rounds": [{"initiator": [MARCH]}],
    "dice": [2],
}


def resolve(document, *options):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    return CliRunner().invoke(main, ["resolve", *options, "-"], input=content)


def complaint(result):
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rules'][0]} {case['title']}")
def test_acceptance_case(case):
    result = resolve(case, "--check")
    assert (result.exit_code, result.stderr) == (0, "")


def test_one_scenario_gives_one_outcome_and_a_list_gives_a_list():
    outcome = json.loads(resolve(SCENARIO).stdout)
    assert outcome["pieces"] == {
        "пехота": {"at": "b1", "men": 70},
        "chief": {"at": None, "fate": "captured"},
    }
    assert outcome["seen_by"] == {"initiator": {"chief": None}, "defender": {"пехота": "b1"}}
    assert outcome["result"] is None
    assert json.loads(resolve([SCENARIO, SCENARIO]).stdout) == [outcome, outcome]
    assert json.loads(resolve([]).stdout) == []


def test_the_program_reads_a_file_and_writes_utf_8(tmp_path):
    file = tmp_path / "битва 1.json"
    file.write_text(json.dumps(SCENARIO), encoding="utf-8")
    command = [sys.executable, "-m", "server", "resolve", str(file)]
    run = subprocess.run(command, capture_output=True, check=True, cwd=Path(__file__).parents[2])
    assert '"пехота"' in run.stdout.decode("utf-8")


def test_play_stops_at_a_result():
    scenario = SCENARIO | {"settings": {"rounds": 1}, "rounds": [{}, {"initiator": [MARCH]}]}
    outcome = json.loads(resolve(scenario).stdout)
    assert outcome["orders"] == []
    assert outcome["result"] == {"winner": None, "by": "time", "round": 1}


def test_with_no_dice_the_coin_is_tossed():
    scenario = {key: value for key, value in SCENARIO.items() if key != "dice"}
    outcomes = json.loads(resolve([scenario] * 50).stdout)
    assert {outcome["pieces"]["chief"]["fate"] for outcome in outcomes} == {"killed", "captured"}


def test_check_names_what_differs_and_exits_with_1():
    wrong = SCENARIO | {"expect": {"pieces": {"chief": {"fate": "killed"}}}}
    result = resolve([SCENARIO, wrong], "--check")
    assert result.exit_code == 1
    assert result.stderr.splitlines() == [
        'scenario 2: Přepad: pieces.chief.fate: expected "killed", got "captured"'
    ]
    assert len(json.loads(result.stdout)) == 2
    assert resolve(wrong).exit_code == 0


@pytest.mark.parametrize(
    ("expected", "actual", "found"),
    [
        ({"a": 1}, {"a": 1.005, "b": 2}, []),
        ({"a": 1}, {"a": 1.02}, ["a: expected 1, got 1.02"]),
        ({"a": None}, {}, ["outcome: has no 'a'"]),
        ({"a": True}, {"a": 1}, ["a: expected true, got 1"]),
        ({"a": {}}, {"a": None}, ["a: expected {}, got null"]),
        ([1], [1, 2], ["outcome: expected 1 items, got 2"]),
        ([1, 2], [1, 3], ["[1]: expected 2, got 3"]),
    ],
)
def test_an_expectation_is_a_subset_of_the_outcome(expected, actual, found):
    assert list(differences(expected, actual)) == found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    text = json.dumps(SCENARIO, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    result = resolve(text.encode(encoding))
    assert (result.exit_code, result.stdout) == (0, resolve(SCENARIO).stdout)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "line 1, column 1"),
        (b'{\n"system" "battle"}', "line 2, column 10"),
        ('{\n"title": "Битва"}'.encode("cp1251"), "line 2: not UTF-8"),
        (b'{"map": [], "map": []}', "'map' appears twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[7]", "scenario 1: a scenario must be an object"),
        (b"{}", "system: Must be one of"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_scenario_gets_one_line(content, words):
    assert words in complaint(resolve(content))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"dice": []}, "dice: ran out"),
        ({"dice": [3]}, "dice[0]: Must be from 1 to 2"),
        ({"map": []}, "a map has 1 to"),
        ({"map": ["...", ".."]}, "map row 2 has 2 cells"),
        ({"map": ["..x"]}, "map cell c1"),
        ({"points": ["d1"]}, "point d1 is off the map"),
        ({"settings": {"damage": "pol"}}, "settings.damage: Must be one of: pool, flat"),
        ({"settings": {"round": 3}}, "settings.round: Unknown field"),
        ({"pieces": [FOOT | {"at": "a2"}]}, "pieces[0].at: a2 is off the map"),
        ({"pieces": [FOOT | {"men": 0}]}, "pieces[0].men"),
        ({"pieces": [FOOT, FOOT]}, "pieces[1].id"),
        ({"pieces": [FOOT, FOOT | {"id": "twin"}]}, "pieces[1].at"),
        ({"rounds": [{"attacker": []}]}, "rounds[0].attacker"),
        ({"rounds": [{"initiator": [MARCH | {"to": "1b"}]}]}, "rounds[0].initiator[0].to"),
        ({"rounds": [{"initiator": [MARCH | {"do": "swim"}]}]}, "rounds[0].initiator[0].do"),
    ],
)
def test_a_faulty_scenario_gets_one_line_with_the_place(change, words):
    line = complaint(resolve([SCENARIO, SCENARIO | change]))
    assert line.startswith("Error: standard input: scenario 2: ")
    assert words in line


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_path_that_cannot_be_read_gets_one_line(tmp_path, name):
    path = str(tmp_path / name)
    assert path in complaint(CliRunner().invoke(main, ["resolve", path]))
