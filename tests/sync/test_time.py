"""When a half-turn closes, and who is charged for time (S2, S4, S7)."""

import pytest

from server.sync.hub import KEEP_ALIVE_MS, UNLOAD_AFTER_MS
from tests.sync.rig import HALF_TURN_MS, orders

HOUR_MS = 3_600_000


def test_s2_is_tested_only_after_the_whole_batch(red):
    red.send(red.write(orders(done=True)), red.write(orders(defend="I1")))
    assert (red.turn, red.plan(1)["done"]) == (1, False)


def test_s2_plans_written_ahead_close_one_half_turn_after_another(red, blue):
    blue.send(*(blue.write(orders(round_, done=True)) for round_ in (1, 2)))
    assert blue.turn == 1
    red.send(*(red.write(orders(round_, done=True)) for round_ in (1, 2)))
    assert red.turn == blue.turn == 5


def test_s2_the_clock_closes_the_half_turn_of_a_phone_that_is_heard(world, red):
    world.run(HALF_TURN_MS - 1)
    assert red.ping() == {"type": "pong", "now_ms": world.now_ms}
    assert red.turn == 1
    world.run(1)
    assert red.turn == 2


@pytest.mark.parametrize(("silence_ms", "turn"), [(14_999, 2), (15_000, 1)])
def test_s4_a_seat_is_silent_after_15_seconds(world, red, silence_ms, turn):
    world.run(HALF_TURN_MS - silence_ms)
    red.ping()
    world.run(silence_ms)
    assert red.turn == turn


def test_s4_the_battle_waits_for_a_silent_phone_and_runs_the_orders_it_brings(world, red, blue):
    red.disconnect()
    world.run(HALF_TURN_MS + UNLOAD_AFTER_MS)
    blue.ping()
    assert (blue.turn, blue.view["clock"]["state"]) == (1, "expired")
    red.connect(red.write(orders(defend="I1")))
    assert blue.turn == 2
    assert red.view["log"]["0"]["lines"][0]["status"] == "done"


def test_s4_a_ping_ends_the_wait_and_its_news_comes_before_the_pong(world, red):
    world.run(HALF_TURN_MS)
    red.ping()
    assert [message["type"] for message in red.heard[-2:]] == ["news", "pong"]
    assert red.turn == 2


def test_s4_a_replaced_phone_is_not_heard_for_its_seat(world, red, blue):
    world.join("red-1")
    world.run(HALF_TURN_MS)
    red.ping()
    assert blue.turn == 1


def test_s4_the_clock_runs_with_nobody_connected(world, battle, red):
    red.do(orders(done=True))
    ends_ms = red.view["clock"]["ends_ms"]
    for phone in battle:
        phone.disconnect()
    world.run(3 * UNLOAD_AFTER_MS)
    red.connect()
    assert red.view["clock"] == {"state": "expired", "since_ms": ends_ms, "silent": []}


def assert_paused_with(phone, left_ms):
    clock = phone.view["clock"]
    assert (phone.turn, clock["state"], clock["cause"]) == (1, "paused", "outage")
    assert left_ms <= clock["left_ms"] <= left_ms + KEEP_ALIVE_MS


@pytest.mark.parametrize("down_ms", [1, HOUR_MS, -HOUR_MS])
def test_s7_after_a_crash_the_battle_comes_back_paused(world, red, down_ms):
    world.run(11_000)
    world.now_ms += down_ms
    world.restart()
    red.connect()
    assert_paused_with(red, HALF_TURN_MS - 11_000)


@pytest.mark.parametrize("noticed_by", ["tick", "message"])
@pytest.mark.parametrize("jump_ms", [HOUR_MS, -HOUR_MS])
def test_s7_a_sleep_or_a_clock_that_is_set_pauses_the_battle(world, red, jump_ms, noticed_by):
    world.run(11_000)
    world.now_ms += jump_ms
    {"tick": world.hub.tick, "message": red.ping}[noticed_by]()
    assert_paused_with(red, HALF_TURN_MS - 11_000)


def test_s7_time_with_a_full_disk_is_charged_to_nobody(world, red):
    world.run(11_000)
    world.fill_disk()
    red.send(red.write(orders()))
    world.run(2 * HALF_TURN_MS)
    world.free_disk()
    world.hub.tick()
    assert_paused_with(red, HALF_TURN_MS - 11_000)


def test_s7_the_master_resumes_with_the_time_that_was_left(world, master):
    world.run(10_000)
    world.now_ms += HOUR_MS
    master.do({"type": "resume"})
    assert master.view["clock"]["ends_ms"] == world.now_ms + HALF_TURN_MS - 10_000


@pytest.mark.parametrize(("idle_ms", "state"), [(0, "running"), (HOUR_MS, "paused")])
def test_s7_the_servers_own_work_is_no_sleep(world, red, idle_ms, state):
    world.now_ms += 20_000 + idle_ms
    world.hub.clock.worked_ms = lambda: 20_000
    world.hub.tick()
    assert red.view["clock"]["state"] == state
