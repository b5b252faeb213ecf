"""`macromap balance`, and the arithmetic of its report."""

import json

import pytest
from click.testing import CliRunner

from server import house_rules, shapes
from server.balance import trial as trials
from server.balance.report import Flaw, report, wilson
from server.balance.trial import Outcome, Trial, outcomes
from server.cli import main
from server.rules.battle.fronts import FRONTS
from server.rules.battle.position import Piece, Result
from server.rules.battle.rulebook import Rulebook, Settings
from server.rules.battle.terms import Kind, Side

RESULTS = ("initiator", "defender", "undecided")


def balance(*options):
    return CliRunner().invoke(main, ["balance", *map(str, options)], catch_exceptions=False)


@pytest.fixture
def rules(tmp_path):
    def write(**fields):
        path = tmp_path / "rules.json"
        path.write_text(json.dumps({"format": "macromap-rules", "version": 1, **fields}))
        return path

    return write


def test_it_goes_round_the_ready_maps_and_its_counts_add_up():
    result = balance("--games", 5, "--seed", 3, "--json")
    found = json.loads(result.stdout)
    assert sum(found[name] for name in RESULTS) == found["games"] == 5
    assert [(name, one["games"]) for name, one in found["maps"].items()] == list(
        zip(FRONTS, (2, 1, 1, 1), strict=True)
    )
    for name in RESULTS:
        low, high = found["intervals"][name]
        assert low <= found[name] / 5 <= high
    careers = found["troops"].values()
    assert sum(one["regiments"] for one in careers) == 50
    assert sum(one["men_killed"] for one in careers) == sum(one["men_lost"] for one in careers) > 0
    assert result.stderr.endswith("[##########]  5/5\n")


def test_a_map_that_had_no_battle_is_not_printed():
    first, second, *_ = FRONTS
    printed = balance("--games", 1).stdout
    assert first in printed
    assert second not in printed


def test_it_plays_a_map_file_by_a_rules_file(tmp_path, rules):
    (tmp_path / "field.csv").write_text("\n".join([",".join("." * 9)] * 9))
    peace = rules(settings={"rounds": 1})
    printed = balance("--games", 3, "--map", tmp_path / "field.csv", "--rules", peace).stdout
    assert "undecided        3   100%   44% to 100%" in printed
    assert "Warning: on field.csv, over 50% of the battles are undecided. That may" in printed


def test_it_plays_by_a_ready_set_unless_a_file_has_its_name(rules, tmp_path, monkeypatch):
    def played(wanted):
        return balance("--games", 2, "--json", "--rules", wanted).stdout

    monkeypatch.chdir(tmp_path)
    even = shapes.dump(house_rules.READY["even"])
    assert played("even") == played(rules(settings=even["settings"], troops=even["troops"]))
    rules(settings={"rounds": 1}).rename("even")
    assert json.loads(played("even"))["undecided"] == 2


def test_a_seed_gives_the_same_battles_in_any_number_of_processes(monkeypatch):
    monkeypatch.setattr(trials, "_LEAST_GAMES_A_PROCESS", 1)
    short = Rulebook(Settings(rounds=3))
    alone = list(outcomes(Trial(FRONTS, short, 4, seed=1)))
    assert list(outcomes(Trial(FRONTS, short, 4, seed=1), processes=2)) == alone
    assert list(outcomes(Trial(FRONTS, short, 4, seed=2))) != alone


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--games", 0], "--games must be from 1 to 100000"),
        (["--seed", "x"], "'x' is not a valid integer"),
        (["--map", "fjords"], "fjords: no such file, and not a ready map (fords, "),
        (["--map", "typo.csv"], "typo.csv: cell b1 (line 1): 'swmap' is not a terrain"),
        (["--map", "tiny.csv"], "tiny.csv: the initiator"),
        (["--rules", "none.json"], "none.json: no such file, and not a ready set (default, "),
        (["--rules", "tiny.csv"], "tiny.csv: not a file of house rules"),
    ],
)
def test_bad_input_is_refused_in_one_line(options, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "typo.csv").write_text("plain,swmap\nplain,plain")
    (tmp_path / "tiny.csv").write_text("plain,plain\nplain,plain")
    result = balance(*options)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(0, 0, (0, 1)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))],
)
def test_wilsons_interval(count, total, interval):
    assert wilson(count, total) == interval


@pytest.mark.parametrize(
    ("counts", "flaws"),
    [
        ((65, 35, 100), []),
        ((66, 34, 0), [Flaw("initiator", certain=False)]),
        ((10, 90, 101), [Flaw("defender", certain=True), Flaw("undecided", certain=False)]),
        ((0, 0, 20), [Flaw("undecided", certain=True)]),
    ],
)
def test_a_map_is_flawed_only_beyond_the_limits(counts, flaws):
    winners = [one for one, count in zip((*Side, None), counts, strict=True) for _ in range(count)]
    played = [Outcome("fords", Result(winner, "time", 1), (), {}) for winner in winners]
    assert list(report(Trial(FRONTS, Rulebook(), len(played), 1), played).flaws) == flaws


def test_a_kinds_career_adds_up_its_regiments():
    regiments = (
        Piece("I1", Side.INITIATOR, Kind.ARCHERS, None, 40),
        Piece("D1", Side.DEFENDER, Kind.ARCHERS, None, 0),
    )
    played = [
        Outcome("fords", Result(winner, "time", 1), regiments, {"I1": 100, "D1": 60})
        for winner in (Side.INITIATOR, None)
    ]
    career = report(Trial(FRONTS, Rulebook(), 2, 1), played).troops[Kind.ARCHERS]
    assert vars(career) == {
        "regiments": 4,
        "won": 1,
        "lost": 1,
        "survived": 2,
        "men_killed": 320,
        "men_lost": 320,
    }
