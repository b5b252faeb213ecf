"""A realm's replay keeps secrets until the end, and its record proves how the game went."""

import copy
import json
from contextlib import closing
from functools import reduce

import pytest
from click.testing import CliRunner

from server import shapes, wars
from server.app import create_app
from server.cli import main
from server.web.site import Site
from tests.sync.rig import WAR, World, merge
from tests.web.builds import shared_build

CHARTER = {
    "name": "Марка",
    "peoples": [{"id": "rudern", "name": "Rudern"}, {"id": "league", "name": "League"}],
    "factions": [
        {"id": "empire", "name": "Empire", "people": "rudern"},
        {"id": "horde", "name": "Horde", "people": "league"},
        {"id": "house", "name": "House", "people": "rudern"},
    ],
    "districts": [{"id": "ford", "name": "Ford", "x": 500, "y": 500, "owner": "empire"}],
    "nobles": [
        {"id": "duke", "name": "Duke", "faction": "empire", "at": "ford", "units": 9},
        {"id": "khan", "name": "Khan", "faction": "horde", "at": "ford", "units": 8},
    ],
    "treasuries": {"empire": 20},
    "settings": {"impulse_seconds": 30, "silent_side": "hold"},
}
ATTACK = {"do": "attack", "noble": "duke"}
EYES = ["public", "all", "empire", "horde", "house"]


class Served:
    """A realm in the Empire's first impulse, and the routes of its server."""

    def __init__(self, world):
        self.world = world
        wars.found(world.hub, shapes.load(wars.WholeRealm, {"id": WAR, "charter": CHARTER}))
        self.master, self.empire, self.horde, self.spectator = map(
            world.join, ("master", "empire", "horde", "spectator")
        )
        self.dice_hash = self.master.connect()["dice_hash"]
        self.empire.connect()
        self.horde.connect()
        self.rule("resume")
        self.http = create_app(world.hub, shared_build(), Site("http://localhost")).test_client()

    def rule(self, type_, **fields):
        assert self.master.do({"type": type_, **fields}) is None

    def order(self, order):
        assert (
            self.empire.do({"type": "give", "faction": "empire", "round": 1, "order": order})
            is None
        )

    def get(self, phone, path):
        headers = {"Authorization": f"Bearer {phone.credential['token']}"}
        return self.http.get(f"/api/games/{self.empire.game}/{path}", headers=headers).json

    def eyes_of(self, phone):
        return [eyes for eyes in EYES if "patches" in self.get(phone, f"replay/{eyes}")]


@pytest.fixture
def served():
    with closing(World()) as world:
        yield Served(world)


def test_s11_until_the_end_each_device_has_only_its_peoples_eyes(served):
    assert served.eyes_of(served.empire) == ["public", "empire", "house"]
    assert served.eyes_of(served.horde) == ["public", "horde"]
    assert served.eyes_of(served.spectator) == ["public"]
    assert served.eyes_of(served.master) == EYES
    assert served.get(served.horde, "replay/master")["code"] == "not_your_eyes"
    served.rule("end", winners=[])
    assert served.eyes_of(served.horde) == served.eyes_of(served.spectator) == EYES
    served.rule("take_back", entry=1)
    assert served.eyes_of(served.horde) == ["public", "horde"]


def test_s11_a_secret_changes_no_frame_of_the_enemy_or_the_public(served):
    def replays():
        return [served.get(served.master, f"replay/{eyes}") for eyes in ("horde", "public", "all")]

    *outside, inside = replays()
    served.order({"do": "load", "noble": "duke", "amount": 3})
    served.order({"do": "load", "noble": "duke", "amount": 99})
    served.rule("set_treasury", faction="empire", amount=50, reason="A gift")
    *outside_now, inside_now = replays()
    assert outside_now == outside
    assert len(inside_now["patches"]) == len(inside["patches"]) + 3


def test_s5_the_replay_follows_the_history_that_stands(served):
    served.order(ATTACK)
    served.rule("take_back", entry=1)
    served.rule("set_purse", noble="khan", amount=2)
    patches = served.get(served.horde, "replay/horde")["patches"]
    view = served.horde.view
    last = {"land": view["land"], "entry": view["log"]["2"], "at_ms": view["history"]["3"]["at_ms"]}
    assert reduce(merge, patches) == last
    assert len(patches) == 1 + len(view["log"])
    assert "fought" not in json.dumps(patches)


def test_s12_the_seed_waits_for_the_end_of_the_realm_and_of_its_battles(served):
    def is_revealed():
        has_seed = "seed" in served.get(served.master, "replay/all")
        assert has_seed == ("seed" in served.get(served.master, "record"))
        return has_seed

    served.rule("declare", attack=ATTACK, front="fords", reason="Now")
    assert not is_revealed()
    served.rule("end", winners=["empire"])
    assert not is_revealed()
    at_battle = served.world.join("master")
    at_battle.game += ".1"
    at_battle.connect()
    assert at_battle.do({"type": "end", "by": "cancelled"}) is None
    assert is_revealed()


@pytest.fixture(scope="module")
def played():
    """The record of a game with a bit of everything, and the hash published at its start."""
    with closing(World()) as world:
        served = Served(world)
        served.order(ATTACK)
        served.rule("take_back", entry=1)
        served.rule("resume")
        served.rule("choose_dice", real=True)
        served.order(ATTACK)
        wanted = served.master.view["dice_wanted"]["given"]["id"]
        served.rule("roll", order=wanted, dice=[6] + [1] * 16)
        served.order({"do": "end"})
        world.run(31_000)
        served.rule("end", winners=["empire", "house"])
        return served.get(served.spectator, "record"), served.dice_hash


@pytest.fixture
def verify(tmp_path):
    def run(record, *options):
        path = tmp_path / "realm.json"
        path.write_text(record if isinstance(record, str) else json.dumps(record))
        return CliRunner().invoke(main, ["verify", str(path), *options])

    return run


def test_s12_a_record_holds_and_lists_what_is_taken_on_trust(played, verify):
    record, published = played
    result = verify(record, "--hash", published)
    lines = result.output.splitlines()
    assert result.exit_code == 0
    assert lines[0] == 'Realm "Марка": "Empire", "House" won.'
    assert "Orders run again, with the same outcomes: 3." in lines
    assert "Rolls that match the seed: 17." in lines
    assert [line.partition(", ")[2] for line in lines if line.startswith("  ")] == [
        'round 1, "empire": the master took the realm back to here',
        'round 1, "empire": a fight was rolled with real dice',
        'round 2, "empire": the master\'s ruling changed the realm',
    ]


def of_type(record, type_):
    return [event for event in record["events"] if event["type"] == type_]


def first_throw(record, fight):
    return of_type(record, "ran")[fight]["effects"][1]["throws"][0]


@pytest.mark.parametrize(
    ("forge", "fault"),
    [
        (lambda r: first_throw(r, 0)["dice"].insert(0, 7), "throws[0].dice[0] is 7"),
        (lambda r: first_throw(r, 1).update(hits=5), "hits is 5, but the rules"),
        (lambda r: first_throw(r, 1).update(dice=[7] + [1] * 8), "cannot happen"),
        (lambda r: of_type(r, "ran")[0].update(real_dice=True), "cannot happen"),
        (lambda r: r["events"].remove(of_type(r, "held")[0]), "cannot happen"),
        (lambda r: of_type(r, "impulse_passed")[2]["effects"][0].update(income=9), "income is 9"),
        (lambda r: r["events"].remove(of_type(r, "decreed")[0]), "the events stop before"),
    ],
)
def test_s12_a_forged_record_does_not_hold(played, verify, forge, fault):
    record = copy.deepcopy(played[0])
    forge(record)
    result = verify(record)
    assert (result.exit_code, fault in result.output) == (1, True), result.output


def test_a_record_that_is_cut_off_says_so(played, verify):
    result = verify(json.dumps(played[0])[:500])
    assert (result.exit_code, "cut off" in result.output) == (2, True)
