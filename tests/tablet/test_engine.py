"""The tablet's engine on CPython, with a war that it has taken over."""

import json
from types import SimpleNamespace

import pytest

from server import shapes
from server.sync import war_file
from server.sync.clock import ASLEEP_AFTER_MS
from server.sync.journal import Mark, Page, page_after
from server.tablet import bridge
from server.tablet.engine import IDLE_MS
from tests.practice.rig import hand
from tests.sync.parcels import seal, unseal
from tests.sync.rig import HALF_TURN_MS, WAR, MemoryWorld, codes, orders
from tests.tablet.rig import Worker


@pytest.fixture
def battle():
    return MemoryWorld().start_battle()


@pytest.fixture
def worker(battle):
    """It has taken the war over from its copy, and the master has set the clock going."""
    master = battle[0]
    worker = Worker(master.credential, {WAR: list(master.copy)})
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


@pytest.mark.parametrize("change", [{"text": "{}"}, {"hash": "0"}, {"position": 9}])
def test_a_damaged_copy_is_named_and_not_refereed(worker, battle, change):
    pages = [page | change if page["position"] == 3 else page for page in worker.stored]
    refusal = json.loads(worker.call("load", war=WAR, pages=pages)["answer"]["text"])
    assert refusal == {"type": "refused", "code": "copy_damaged", "params": {"page": 3}}
    red = battle[1]
    worker.say(red, red.hello())
    assert red.heard[-1]["type"] == "refused"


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
    other = worker.restarted()
    other.fetch("sync", **master.hello(master.write({"type": "pause"})))
    worker.do(master, {"type": "close"})
    file = war_file.write([Page(**page) for page in other.stored])
    assert worker.fetch("wars/restore", file)["code"] == "histories_differ"
    assert worker.fetch("wars/restore?replace", file)["war"] == WAR
    assert worker.stored[: len(other.stored)] == other.stored


def test_a_copy_that_cannot_be_read_says_why(worker):
    unknown = vars(page_after(Mark(), '{"at_ms":0,"record":{"type":"newer"}}'))
    with pytest.raises(shapes.ShapeError, match=r"record\.type"):
        worker.call("load", war="other", pages=[unknown])
    assert [war["id"] for war in worker.fetch("wars")["wars"]] == [WAR]


def test_the_socket_of_a_killed_tab_is_closed(worker, battle):
    worker.run(IDLE_MS + 1000)
    assert worker.closed == [battle[0].credential["device"]]
