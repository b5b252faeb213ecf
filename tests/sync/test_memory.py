"""What the server lets go of, and that nobody can tell."""

import gc
import weakref

import pytest

from server.sync import streams
from server.sync.hub import UNLOAD_AFTER_MS
from tests.sync.rig import orders


def state_of(world):
    (table,) = world.hub.tables()
    return weakref.ref(table.referee.state)


def is_freed(state):
    gc.collect()
    return state() is None


def watch(world, phones):
    for _ in range(5):
        world.run(UNLOAD_AFTER_MS // 4)
        assert {phone.ping()["type"] for phone in phones} == {"pong"}


@pytest.fixture
def finished(world, red):
    assert red.do({"type": "surrender"}) is None
    return state_of(world)


def test_a_finished_game_leaves_memory_with_its_last_phone(world, battle, finished):
    for phone in battle:
        phone.disconnect()
    world.run(UNLOAD_AFTER_MS + 1000)
    assert is_freed(finished)
    assert world.hub._tables == {}


def test_a_finished_game_leaves_memory_though_phones_watch_it(world, battle, master, finished):
    watch(world, battle)
    assert is_freed(finished)
    assert master.ping()["heard_ms"] == {"red-1": world.now_ms, "blue-1": world.now_ms}
    assert world.hub.tables() == []
    for phone in battle:
        phone.disconnect()
    world.run(1000)
    assert world.hub._tables == {}


def test_its_watchers_hear_when_it_is_reopened(world, battle, master, red, blue, finished):
    watch(world, battle)
    assert "update" not in blue.connect()
    watch(world, battle)
    assert master.do({"type": "reopen"}) is None
    assert "result" not in red.view
    assert master.copy[-1]["hash"] == world.pages()[-1].hash
    assert red.do(orders(defend="I1")) is None


def test_a_paused_game_stays_for_its_watchers(world, battle, master):
    master.do({"type": "pause"})
    paused = state_of(world)
    watch(world, battle)
    assert state_of(world)() is paused()


def test_old_states_are_freed_and_a_phone_that_far_behind_gets_the_whole_view(
    world, red, monkeypatch
):
    monkeypatch.setattr(streams, "REMEMBERED_MARKS", 1)
    world.restart()
    red.connect()
    red.do(orders(defend="I1"))
    old, seen = state_of(world), red.seen
    red.do(orders(defend="I2"))
    assert is_freed(old)
    view, welcome = red.view, red.connect(seen=seen)
    assert (welcome["update"]["base"], welcome["rewound"], red.view) == (0, False, view)
