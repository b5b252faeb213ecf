"""Orders that travel on someone else's phone."""

import pytest
from cryptography.exceptions import InvalidTag

from server.sync.limits import MAX_MESSAGE_BYTES
from server.sync.messages import RefusedError
from tests.sync.carrying import carry, deliver
from tests.sync.parcels import seal, to_bytes, to_text, unseal
from tests.sync.rig import HALF_TURN_MS, codes, orders


@pytest.fixture
def red(red):
    red.disconnect()
    return red


def test_a_parcel_delivers_orders_and_its_reply_brings_the_receipts_and_the_board(red, blue):
    assert codes(carry(red, red.write(orders(defend="I1", done=True)))) == [None]
    assert red.turn == blue.turn == 2


def test_a_reply_names_the_view_that_it_is_for_and_only_its_owner_opens_it(world, red, blue):
    reply = deliver(world.hub, seal(red.credential, red.greeting()))
    opened = unseal(red.credential, reply)
    assert (opened["game"], opened["seen"]) == (red.game, red.seen)
    with pytest.raises(InvalidTag):
        unseal(blue.credential, reply)


def test_no_two_replies_share_a_nonce(world, red):
    parcel = seal(red.credential, red.greeting())
    assert len({to_bytes(deliver(world.hub, parcel))[9:21] for _ in range(3)}) == 3


@pytest.mark.parametrize("courier_first", [True, False])
def test_s8_delivery_by_courier_and_by_socket_counts_once(world, red, courier_first):
    envelope = red.write(orders(defend="I1", done=True))
    ways = [lambda: carry(red, envelope), lambda: red.connect(envelope)]
    first, second = ways if courier_first else reversed(ways)
    receipts = first()["receipts"]
    red.disconnect()
    pages = world.pages()
    assert second()["receipts"] == receipts
    assert world.pages() == pages


def test_a_parcel_that_is_altered_or_cut_anywhere_is_refused(world, red):
    sealed = to_bytes(seal(red.credential, red.greeting(red.write(orders(done=True)))))
    pages = world.pages()
    for at in range(len(sealed)):
        for damaged in (sealed[:at], sealed[:at] + bytes([sealed[at] ^ 1]) + sealed[at + 1 :]):
            with pytest.raises(RefusedError, match="bad_parcel"):
                deliver(world.hub, to_text(damaged))
    assert world.pages() == pages


def test_a_foreign_parcel_is_refused(world, red, blue):
    for parcel in (
        seal(red.credential | {"key": blue.credential["key"]}, red.greeting()),
        seal(red.credential | {"device": "00" * 8}, red.greeting()),
        deliver(world.hub, seal(red.credential, red.greeting())),
        "a",
        "приказ",
    ):
        with pytest.raises(RefusedError, match="bad_parcel"):
            deliver(world.hub, parcel)


def test_a_parcel_is_held_to_the_size_limit_once_unpacked(world, red):
    parcel = seal(red.credential, red.greeting(" " * MAX_MESSAGE_BYTES))
    with pytest.raises(RefusedError, match="too_large"):
        deliver(world.hub, parcel)


def test_s4_new_orders_by_courier_end_the_wait(world, red):
    world.run(HALF_TURN_MS)
    carry(red, red.write(orders(defend="I1")))
    assert red.turn == 2


def test_s4_a_parcel_handed_in_again_is_not_heard(world, red, blue):
    parcel = seal(red.credential, red.greeting(red.write(orders(defend="I1"))))
    deliver(world.hub, parcel)
    world.run(HALF_TURN_MS)
    deliver(world.hub, parcel)
    assert (blue.turn, blue.view["clock"]["state"]) == (1, "expired")


def test_s10_the_masters_parcel_does_not_run_on_a_server_that_went_back_in_time(world, master):
    backup = world.back_up()
    master.do({"type": "close"})
    world.put_back(backup)
    with pytest.raises(RefusedError, match="server_behind"):
        carry(master, master.write({"type": "resume"}))
