"""The replay keeps secrets until the end, and a record proves how the battle went."""

import json
from contextlib import closing
from functools import reduce
from itertools import accumulate

import pytest
from click.testing import CliRunner

from server import record_file, shapes
from server.app import create_app
from server.cli import main
from server.rules.battle.commands import Amend, JudgeHidden, SettleDuel, TakeBack
from server.rules.battle.replay import Eyes, frames
from server.rules.cells import Cell
from server.sync import war_file
from server.web.site import Site
from tests.rules.battle.table import fighting, order
from tests.sync.rig import World, merge, orders
from tests.web.builds import shared_build


def events_of(table):
    return [table.first.setup, *table.events]


def replay_of(table, eyes):
    return frames(events_of(table), eyes)


def test_s11_a_secret_changes_no_frame_of_the_enemy_or_the_public():
    sly, idle = fighting(), fighting()
    sly.turn("hidden I2 move b3")
    sly.rule(JudgeHidden(1, order("hidden I2 move b3"), vetoed=False, answer="A private word"))
    idle.turn()
    for eyes in (Eyes.DEFENDER, Eyes.PUBLIC):
        assert replay_of(sly, eyes) == replay_of(idle, eyes)
    for eyes in (Eyes.INITIATOR, Eyes.ALL):
        assert [str(frame.pieces["I2"].at) for frame in replay_of(sly, eyes)] == ["b1", "b3", "b3"]


def test_s5_the_replay_follows_the_history_that_stands():
    table = fighting()
    table.turn("I2 move b3")
    table.turn("D2 move b6")
    table.rule(TakeBack())
    table.rule(TakeBack())
    table.turn("I2 move b2")
    replay = replay_of(table, Eyes.PUBLIC)
    assert {str(frame.pieces["I2"].at) for frame in replay} == {"b1", "b2"}
    assert {str(frame.pieces["D2"].at) for frame in replay} == {"b8"}
    assert replay[-1].log == table.view("spectator").log


class Served:
    """A battle in round 1, and the routes of its server."""

    def __init__(self, world):
        self.world = world
        self.master, self.red, self.blue = world.start_battle()
        self.spectator = world.join("spectator")
        app = create_app(world.hub, shared_build(), Site("http://localhost"))
        self.http = app.test_client()

    def get(self, phone, path):
        headers = {"Authorization": f"Bearer {phone.credential['token']}"}
        return self.http.get(f"/api/games/{self.red.game}/{path}", headers=headers)

    def eyes_of(self, phone):
        return [eyes for eyes in Eyes if self.get(phone, f"replay/{eyes}").status_code == 200]

    def finish(self):
        while "result" not in self.master.view:
            self.master.do({"type": "close"})


@pytest.fixture
def served():
    with closing(World()) as world:
        yield Served(world)


def test_s11_until_the_end_each_device_has_only_its_own_eyes(served):
    assert served.eyes_of(served.red) == ["initiator"]
    assert served.eyes_of(served.blue) == ["defender"]
    assert served.eyes_of(served.spectator) == ["public"]
    assert served.eyes_of(served.master) == list(Eyes)
    assert served.get(served.red, "replay/all").json["code"] == "not_your_eyes"
    served.finish()
    assert served.eyes_of(served.red) == served.eyes_of(served.spectator) == list(Eyes)
    served.master.do({"type": "take_back"})
    assert served.eyes_of(served.red) == ["initiator"]


def test_s11_a_replaced_phone_another_war_and_a_stranger_get_nothing(served):
    served.finish()
    served.world.join("red-1")
    served.world.found("war-2")
    outsider = served.world.join("red-1", "war-2")
    for path in ("replay/initiator", "replay/public", "record"):
        assert served.get(served.red, path).json["code"] == "replaced"
        assert served.get(outsider, path).json["code"] == "no_such_game"
        assert served.http.get(f"/api/games/{served.red.game}/{path}").status_code == 401


def test_s11_the_last_frame_is_the_board_that_the_seat_has(served):
    served.finish()
    patches = served.get(served.blue, "replay/defender").json["patches"]
    assert [view["moment"]["turn"] for view in accumulate(patches, merge)] == list(range(1, 22))
    last = reduce(merge, patches)
    assert all(last[part] == served.blue.view[part] for part in ("pieces", "log", "result"))


def test_s12_the_seed_is_nobodys_until_the_end(served):
    assert "seed" not in served.get(served.master, "replay/all").json
    for phone in (served.master, served.red, served.spectator):
        assert served.get(phone, "record").json["code"] == "battle_not_over"
    served.finish()
    seed = served.get(served.spectator, "record").json["seed"]
    assert served.get(served.red, "replay/all").json["seed"] == seed


def test_s12_a_served_record_has_no_credentials_and_holds(served, verify):
    published = served.red.connect()["dice_hash"]
    served.red.do(orders(1, done=True, defend="I1"))
    assert served.red.do(orders(1, defend="I2")) == "late"
    served.finish()
    text = served.get(served.blue, "record").text
    phones = (served.master, served.red, served.blue, served.spectator)
    secrets = [phone.credential[part] for phone in phones for part in ("device", "token", "key")]
    secrets += served.world.storage.war("war-1").codes.values()
    assert [secret for secret in secrets if secret in text] == []
    result = verify(text.encode(), "--hash", published)
    assert result.exit_code == 0
    assert "Брод у Žďáru" in result.output
    assert "same outcomes: 20." in result.output
    assert "match the seed: 10." in result.output


@pytest.fixture
def verify(tmp_path):
    def run(record, *options):
        path = tmp_path / "battle.json"
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        return CliRunner().invoke(main, ["verify", str(path), *options], catch_exceptions=False)

    return run


@pytest.fixture
def record():
    """Archers kill a commander's regiment, and the master then kills the other commander's."""
    table = fighting(rounds=1)
    table.rule(Amend("D1", Cell.parse("c4"), men=10))
    table.turn("I3 shoot D1")
    table.rule(Amend("I1", Cell.parse("a1"), men=0))
    table.skip()
    table.rule(TakeBack())
    table.skip()
    return shapes.dump(record_file.make(table.dice, events_of(table)))


def first(record, type_):
    return next(event for event in record["events"] if event["type"] == type_)


def volley(record):
    return first(record, "half_turn_closed")["deeds"][0]["effects"]


def ruled_fall(record):
    return [event for event in record["events"] if event["type"] == "amended"][-1]["effects"][-1]


def other_fate(fell):
    fell["fate"] = "killed" if fell["fate"] == "captured" else "captured"


def test_s12_verify_says_what_it_checked_and_what_it_took_on_trust(record, verify):
    result = verify(record)
    assert result.exit_code == 0
    for words in ("outcomes: 3.", "match the seed: 2.", "on trust: 3.", "took the battle back"):
        assert words in result.output
    assert "--hash" in result.output


@pytest.mark.parametrize(("by", "words"), [("real_coin", "a real coin"), ("master", "'s word dec")])
def test_s12_a_fate_that_the_seed_did_not_decide_is_named(record, verify, by, words):
    other_fate(ruled_fall(record))
    ruled_fall(record)["by"] = by
    result = verify(record)
    assert result.exit_code == 0
    assert words in result.output


def test_s12_the_coin_for_a_duellists_fate_is_checked(verify):
    table = fighting(rounds=1)
    table.rule(Amend("IA", Cell.parse("d4")))
    table.rule(Amend("DA", Cell.parse("d5")))
    table.turn("IA duel DA")
    table.rule(SettleDuel(1, "IA"))
    table.skip()
    record = shapes.dump(record_file.make(table.dice, events_of(table)))
    assert verify(record).exit_code == 0
    other_fate(first(record, "duel_settled")["effects"][0])
    assert verify(record).exit_code == 1


def last_plan(record):
    return [event for event in record["events"] if event["type"] == "planned"][-1]["plan"]


FORGERIES = {
    "not the one in the file": lambda record: record.update(seed="luckier"),
    "dead is 9, but the rules and the seed give 10": lambda one: volley(one)[0].update(dead=9),
    "initiator: deeds[0].effects[1].fate is": lambda record: other_fate(volley(record)[1]),
    'effects[1].by is "master"': lambda record: volley(record)[1].update(by="master"),
    "defender: fate is": lambda record: other_fate(ruled_fall(record)),
    "deeds[0] is": lambda record: last_plan(record).update(orders=[]),
    "pieces[0].men is 700": lambda record: first(record, "deployed")["pieces"][0].update(men=700),
    "result.winner is": lambda record: record["events"][-2]["result"].update(winner="defender"),
    "stop before the battle has a result": lambda record: record["events"].pop(-2),
    "cannot happen": lambda record: volley(record)[0].update(piece="nobody"),
    "cannot happen at that point": lambda record: record["events"].append(record["events"][-2]),
}


@pytest.mark.parametrize("words", FORGERIES)
def test_s12_a_tampered_record_does_not_hold(record, verify, words):
    FORGERIES[words](record)
    result = verify(record)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr
    assert result.stderr.count("\n") == 1


def test_s12_the_seed_must_be_the_one_that_was_published(record, verify):
    in_groups = " ".join(record["hash"][start : start + 8] for start in range(0, 64, 8)).upper()
    assert verify(record, "--hash", in_groups).exit_code == 0
    assert verify(record, "--hash", "0" * 64).exit_code == 1
    assert verify(record, "--hash", record["hash"][:8]).exit_code == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_holds(record, verify, encoding):
    text = json.dumps(record, indent=2, sort_keys=True).replace("\n", "\r\n")
    assert verify(text.encode(encoding)).exit_code == 0


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda record: json.dumps(record).encode()[:-99], "cut off"),
        (lambda record: b"", "cut off"),
        (lambda record: record | {"version": 2}, "newer Macromap (format 2"),
        (lambda record: record | {"events": []}, "battle's opening"),
        (lambda record: record | {"events": [{"type": "miracle"}]}, "events[0].type"),
        (lambda record: record | {"two\nlines": 1}, "Unknown field"),
        (lambda record: [record], "not a battle's record"),
        (lambda record: b"\x89PNG\r\n\x1a\n\xff", "not a battle's record"),
        (lambda record: b'{"format":"%s"}\n{}' % war_file.FORMAT.encode(), "macromap import"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_line(record, verify, spoil, words):
    result = verify(spoil(record))
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
    assert result.stderr.count("\n") == 1
