"""The tablet's engine on CPython, called as the worker calls it. A list stands in for IndexedDB."""

import json
from types import SimpleNamespace

import pytest

from server import shapes
from server.sync import war_file
from server.sync.clock import ASLEEP_AFTER_MS
from server.sync.journal import Page
from server.tablet import bridge
from server.tablet.bridge import Bridge
from server.tablet.engine import IDLE_MS
from server.web.cipher import NativeCipher
from server.web.site import Site
from tests.practice.rig import hand
from tests.sync.parcels import seal, unseal
from tests.sync.rig import BUILD, HALF_TURN_MS, START_MS, WAR, MemoryWorld, codes, orders


class Worker:
    def __init__(self, master, pages):
        self.now_ms = START_MS
        self.token = master.credential["token"]
        self.stored = pages
        self.clients = {}
        self.closed = []
        self._bridge = Bridge(NativeCipher(), Site("http://192.168.43.1:8000"))
        self.call("begin", master=master.credential, build=BUILD)
        self.call("load", war=WAR, pages=pages)

    def call(self, kind, body=b"", *, commits=True, **fields):
        call = {"kind": kind, "now_ms": self.now_ms, **fields}
        outcome = json.loads(self._bridge(json.dumps(call), body))
        if not commits:
            return outcome
        for change in outcome["changes"]:
            assert (change["war"], change["base"]["hash"]) == (WAR, self.stored[-1]["hash"])
            self.stored = self.stored[: change["pages"][0]["position"] - 1] + change["pages"]
        for sent in outcome["sent"]:
            if "text" in sent:
                self.clients[sent["socket"]].hear(json.loads(sent["text"]))
            else:
                self.closed.append(sent["socket"])
        return outcome

    def fetch(self, path, body=b"", **fields):
        body = body or (json.dumps(fields).encode() if fields else b"")
        where = {"method": "POST" if body else "GET", "path": f"/api/{path}"}
        headers = {"authorization": f"Bearer {self.token}"}
        return json.loads(self.call("fetch", body, headers=headers, **where)["answer"]["text"])

    def say(self, client, message, **how):
        socket = client.credential["device"]
        self.clients[socket] = client
        return self.call("say", socket=socket, text=json.dumps(message), **how)

    def do(self, client, command):
        self.say(client, {"type": "batch", "outbox": [client.write(command)]})
        assert codes(client.heard[-1]) == [None]

    def run(self, duration_ms):
        for _ in range(duration_ms // 1000):
            self.now_ms += 1000
            self.call("tick")


@pytest.fixture
def battle():
    return MemoryWorld().start_battle()


@pytest.fixture
def worker(battle):
    """It has taken the war over from its copy, and the master has set the clock going."""
    master = battle[0]
    worker = Worker(master, list(master.copy))
    worker.fetch("wars/take", war=WAR)
    worker.say(master, master.hello())
    worker.do(master, {"type": "resume"})
    return worker


def test_s15_a_receipt_comes_with_the_pages_that_it_stands_on(worker, battle):
    master, red, _ = battle
    envelope = red.write(orders(defend="I1", done=True))
    [change] = worker.say(red, red.hello(envelope))["changes"]
    assert any(envelope["id"] in page["text"] for page in change["pages"])
    assert (change["game"], change["name"]) == (red.game, "Брод у Žďáru")
    assert (red.heard[-1]["referee"], master.turn) == (master.credential["device"], 2)
    assert master.copy == worker.stored
    assert worker.say(red, red.hello(envelope))["changes"] == []


def test_s15_pages_that_were_not_committed_are_forgotten_and_the_order_runs_once(worker, battle):
    master, red, _ = battle
    envelope = red.write(orders(defend="I1", done=True))
    assert worker.say(red, red.hello(envelope), commits=False)["changes"]
    worker.call("load", war=WAR, pages=worker.stored, commits=False)
    worker.say(master, master.hello())
    assert master.turn == 1
    worker.say(red, red.hello(envelope))
    worker.do(master, {"type": "resume"})
    assert master.turn == 2
    assert sum(f'"receipts":[{{"id":"{envelope["id"]}"' in p["text"] for p in worker.stored) == 1


def test_s7_a_long_call_is_not_taken_for_a_locked_screen(worker, battle, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(bridge, "time", SimpleNamespace(monotonic=iter([0, 10]).__next__))
        worker.fetch("wars")
    worker.now_ms += 10_000
    worker.call("tick")
    assert battle[0].view["clock"]["state"] == "running"


def test_s7_the_clock_runs_and_a_locked_screen_pauses_it(worker, battle):
    master = battle[0]
    worker.run(2000)
    assert master.view["clock"]["state"] == "running"
    worker.now_ms += 2 * ASLEEP_AFTER_MS
    worker.call("tick")
    assert (master.view["clock"]["state"], master.view["clock"]["cause"]) == ("paused", "outage")
    worker.do(master, {"type": "resume"})
    worker.run(HALF_TURN_MS)
    assert master.view["clock"]["state"] == "expired"


def test_the_computer_plays_and_the_battle_has_its_replay_and_record(worker, battle):
    master, red, _ = battle
    for side in ("initiator", "defender"):
        worker.do(master, hand(side))
    for _ in range(200):
        worker.call("tick")
    assert "result" in master.view
    assert len(worker.fetch(f"games/{red.game}/replay/all")["patches"]) > 2
    assert worker.fetch(f"games/{red.game}/record")["format"] == "macromap-battle"


def test_a_seat_gets_a_new_code_joins_by_it_and_sends_orders_by_courier(worker, battle):
    master, red, _ = battle
    [war] = worker.fetch("wars")["wars"]
    old = war["codes"]["red-1"]
    worker.fetch("wars/codes", war=WAR, role="red-1", code="123456789", replaces=[old])
    assert worker.fetch("join", code=old)["code"] == "wrong_code"
    red.credential = worker.fetch("join", code="123456789")
    parcel = seal(red.credential, red.greeting(red.write(orders(done=True))))
    reply = unseal(red.credential, worker.fetch("courier", parcel=parcel)["parcel"])
    assert (codes(reply["welcome"]), master.turn) == ([None], 2)


def test_a_war_file_that_replaces_the_history_replaces_the_stored_pages(worker, battle):
    master = battle[0]
    other = Worker(master, worker.stored)
    other.fetch("sync", **master.hello(master.write({"type": "pause"})))
    worker.do(master, {"type": "close"})
    file = war_file.write([Page(**page) for page in other.stored])
    assert worker.fetch("wars/restore", file)["code"] == "histories_differ"
    assert worker.fetch("wars/restore?replace", file)["war"] == WAR
    assert worker.stored[: len(other.stored)] == other.stored


def test_a_copy_that_cannot_be_read_says_why(worker):
    unknown = {"position": 1, "hash": "", "text": '{"at_ms":0,"record":{"type":"newer"}}'}
    with pytest.raises(shapes.ShapeError, match=r"record\.type"):
        worker.call("load", war="other", pages=[unknown])
    assert [war["id"] for war in worker.fetch("wars")["wars"]] == [WAR]


def test_the_socket_of_a_killed_tab_is_closed(worker, battle):
    worker.run(IDLE_MS + 1000)
    assert worker.closed == [battle[0].credential["device"]]
