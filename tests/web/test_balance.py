"""The balance check's routes, and the process behind them."""

import json
import subprocess
import sys

import pytest

from server import shapes
from server.balance.report import report
from server.balance.trial import Trial, outcomes
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Rulebook, Settings
from tests.web.rig import PATIENCE_SECONDS, wait_until


@pytest.fixture
def master(remote):
    token = remote.ask("/api/join", {"code": remote.master_code}).json["token"]

    def ask(route="", body=None, under="/api/balance"):
        return remote.ask(f"{under}{route}", body, {"Authorization": f"Bearer {token}"}).json

    yield ask
    ask("/stop", {})


def test_a_run_reports_what_the_command_would(master):
    master("", {"games": 2, "seed": 5, "map": "dunes", "settings": {"rounds": 3}})
    wait_until(lambda: master()["run"]["state"] != "running")
    trial = Trial({"dunes": FRONTS["dunes"]}, Rulebook(Settings(rounds=3)), 2, 5)
    assert master()["run"] == {
        "state": "done",
        "games": 2,
        "rulebook": shapes.dump(trial.rulebook),
        "report": shapes.dump(report(trial, list(outcomes(trial)))),
    }


def test_one_run_goes_on_at_a_time_until_it_is_stopped(master, remote):
    assert master("", {"games": 1000})["run"]["state"] == "running"
    assert master("", {"games": 1})["code"] == "balance_running"
    assert remote.greet(*remote.new_war("red-1"))
    assert master("/stop", {})["run"]["state"] == "stopped"
    assert master("", {"games": 999})["run"]["games"] == 999


def test_a_saved_map_is_played_if_it_has_room_for_the_armies(master):
    saved = {"id": "own", "name": "Our field", "map": {"rows": ["....."]}}
    master("/maps", saved, under="/api/library")
    refused = master("", {"games": 1, "map": "own"})
    assert (refused["code"], refused["params"]["name"]) == ("zone_missing", "Our field")
    master("/maps", saved | {"map": shapes.dump(FRONTS["fords"])}, under="/api/library")
    assert master("", {"games": 1000, "map": "own"})["run"]["state"] == "running"
    master("/discard", {"id": "own"}, under="/api/library")


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"games": 1001}, "bad_message"),
        ({"games": 1, "troops": {"mages": {"men": 0}}}, "bad_message"),
        ({"games": 1, "map": "fjords"}, "no_such_map"),
    ],
)
def test_a_bad_wish_is_refused(master, wish, code):
    assert master("", wish)["code"] == code


@pytest.mark.parametrize(("route", "body"), [("", None), ("", {"games": 1}), ("/stop", {})])
def test_only_the_master_may_ask(remote, route, body):
    (red,) = remote.new_war("red-1")
    player = {"Authorization": f"Bearer {red.credential['token']}"}
    assert remote.ask(f"/api/balance{route}", body, player).json["code"] == "master_only"
    assert remote.ask(f"/api/balance{route}", body).status == 401


def test_the_process_ends_with_its_input():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "server.balance"], **pipes) as process:
        trial = Trial(FRONTS, Rulebook(Settings(rounds=1)), 10**9, 1)
        process.stdin.write(f"{shapes.to_json(trial)}\n".encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["games"] == 1
        _, complaints = process.communicate(timeout=PATIENCE_SECONDS)
    assert (process.returncode, complaints) == (0, b"")
