"""What one device may ask, and how it is told that it has asked too much."""

import json

import pytest

from server.sync.limits import (
    MAX_BATCH,
    MAX_MESSAGE_BYTES,
    MAX_SOCKETS_A_DEVICE,
    MESSAGES_A_SOCKET,
    NEW_COMMANDS_A_ROLE,
    Allowance,
    Rate,
)
from tests.sync.rig import codes, orders, refusal


def use_up_commands(phone):
    for _ in range(NEW_COMMANDS_A_ROLE.burst // MAX_BATCH):
        assert phone.send(*(phone.write(None) for _ in range(MAX_BATCH)))["type"] == "news"


def test_a_message_has_a_size_limit_in_bytes(red):
    too_large = refusal("too_large", bytes=MAX_MESSAGE_BYTES)
    longest = json.dumps({"type": "ping"}).ljust(MAX_MESSAGE_BYTES)
    assert red.say(longest + " ") == red.say("ж" * (MAX_MESSAGE_BYTES // 2 + 1)) == too_large
    assert red.say(longest)["type"] == "pong"


def test_a_batch_has_a_length_limit(red):
    outbox = [red.write(orders())] * MAX_BATCH
    assert red.send(*outbox, outbox[0])["params"]["place"] == "outbox"
    assert codes(red.send(*outbox)) == [None] * MAX_BATCH


@pytest.mark.parametrize(("length", "place"), [(500, None), (501, "orders[0].text")])
def test_a_text_has_a_length_limit(red, length, place):
    request = {"do": "request", "piece": "I1", "text": "ж" * length}
    (receipt,) = red.send(red.write(orders() | {"orders": [request]}))["receipts"]
    assert receipt["params"].get("place") == place


def test_a_socket_has_a_rate_limit(world, red, blue):
    red.connect()
    answers = [red.ping() for _ in range(MESSAGES_A_SOCKET.burst)]
    assert (answers[-2]["type"], answers[-1]) == ("pong", refusal("too_fast", seconds=1))
    assert blue.ping()["type"] == "pong"
    world.run(1000)
    assert red.ping()["type"] == "pong"


def test_a_role_has_a_limit_on_new_commands_whatever_the_socket(world, red, blue):
    use_up_commands(red)
    assert red.connect(red.write(orders())) == refusal("too_fast", seconds=1)
    assert blue.do(orders()) is None
    world.run(1000)
    assert codes(red.connect(red.write(orders()))) == [None]


def test_repeats_are_free(red):
    outbox = [red.write(orders())] * MAX_BATCH
    for _ in range(NEW_COMMANDS_A_ROLE.burst // MAX_BATCH):
        red.send(*outbox)
    assert red.do(orders()) is None


def test_a_replaced_phone_cannot_use_up_its_successors_allowance(world, red):
    successor = world.join("red-1")
    use_up_commands(red)
    assert codes(successor.connect(successor.write(orders()))) == [None]


def test_a_device_has_a_limit_on_sockets(red):
    *allowed, extra = (red.new_tab() for _ in range(MAX_SOCKETS_A_DEVICE))
    assert {tab.connect()["type"] for tab in allowed} == {"welcome"}
    assert extra.connect() == refusal("too_many_sockets")
    assert red.say(red.hello())["type"] == "welcome"
    red.disconnect()
    assert extra.connect()["type"] == "welcome"


def test_a_clock_that_is_set_back_shuts_nobody_out():
    allowance = Allowance(Rate(burst=1, per_second=0.1))
    allowance.spend(now_ms=7_200_000)
    assert allowance.seconds_to_wait(now_ms=7_200_000) == 10
    assert allowance.seconds_to_wait(now_ms=3_600_000) == 0
