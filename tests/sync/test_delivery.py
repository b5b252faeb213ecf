"""Receipts, repeats, bad messages, and who may say what (S3, S5, S8)."""

import json
from dataclasses import replace

import pytest

from server import wars
from server.rules.battle import BATTLE
from server.rules.face import Sent
from server.sync import greeting
from server.sync.messages import Hello, read
from tests.sync.rig import BUILD, codes, orders, refusal


def test_s8_a_receipt_comes_with_what_its_command_changed(red):
    envelope = red.write(orders(defend="I1"))
    answer = red.send(envelope)
    assert answer["receipts"] == [{"id": envelope["id"], "params": {}, "unfounded": False}]
    assert answer["update"]
    assert red.plan(1)["orders"][0]["piece"] == "I1"


def test_s8_a_repeat_gets_the_same_receipt_and_writes_nothing(world, red):
    outbox = red.write(orders(done=True)), red.write(orders(99))
    first = red.send(*outbox)["receipts"]
    pages = world.pages()
    assert red.send(*outbox) == {"type": "news", "receipts": first}
    assert world.pages() == pages


def test_s8_receipts_outlive_a_crash(world, red):
    outbox = red.write(orders(done=True)), red.write(orders(99))
    first = red.send(*outbox)["receipts"]
    world.restart()
    assert red.connect(*outbox)["receipts"] == first
    assert red.turn == 2


def test_s8_a_command_counts_once_within_a_batch(master, red):
    close = master.write({"type": "close"})
    assert codes(master.send(close, close)) == [None, None]
    assert red.turn == 2


def test_s8_the_http_twin_and_the_socket_share_their_receipts(world, red):
    envelope = red.write(orders(done=True))
    welcome = greeting.exchange(world.hub, read(Hello, json.dumps(red.hello(envelope))))
    assert [receipt.code for receipt in welcome.receipts] == [None]
    assert red.turn == 2
    assert codes(red.send(envelope)) == [None]


def test_s8_one_seat_cannot_use_up_anothers_id(red, blue):
    envelope = red.write(orders(defend="I1"))
    assert codes(blue.send(envelope | {"command": orders(99)})) == ["no_such_round"]
    assert codes(red.send(envelope)) == [None]


def test_s8_nobody_is_told_before_the_commit(world, red, blue, monkeypatch):
    written_when_told = []
    monkeypatch.setattr(blue, "hear", lambda _: written_when_told.append(len(world.pages())))
    before = len(world.pages())
    red.do(orders(done=True))
    assert written_when_told == [before + 1]


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"command": orders(99)}, "no_such_round"),
        ({"command": {"type": "parley"}}, "bad_command"),
        ({"command": None}, "bad_command"),
        ({"seq": "first"}, "bad_command"),
        ({"role": "master"}, "bad_command"),
    ],
)
def test_s8_a_refused_command_does_not_block_the_queue(red, fault, code):
    assert codes(red.send(red.write(orders()) | fault, red.write(orders(2)))) == [code, None]


def test_s8_a_command_that_breaks_the_rules_code_gets_a_receipt_too(world, red, monkeypatch):
    def decide(state, message, context):
        if isinstance(message, Sent) and message.command.round == 1:
            raise ZeroDivisionError
        return BATTLE.decide(state, message, context)

    monkeypatch.setitem(wars.SYSTEMS, BATTLE.name, replace(BATTLE, decide=decide))
    world.restart()
    assert codes(red.connect(red.write(orders(1)), red.write(orders(2)))) == ["server_error", None]


def test_s8_a_full_disk_acknowledges_nothing_and_tells_nobody(world, red, blue, caplog):
    envelope = red.write(orders(done=True))
    pages, heard = world.pages(), len(blue.heard)
    world.fill_disk()
    assert red.send(envelope) == refusal("storage_failed")
    assert (world.pages(), len(blue.heard)) == (pages, heard)
    assert "database or disk is full" in caplog.text

    world.free_disk()
    assert codes(red.send(envelope)) == [None]
    assert red.plan(1)["done"]


@pytest.mark.parametrize(
    ("message", "place"),
    [
        ("", ""),
        ("{", ""),
        (b"\xff\xfe\xfd", ""),
        pytest.param("[" * 100_000, "", id="deep"),
        ("[]", ""),
        ({"type": "shout"}, "type"),
        ({"type": "ping", "\ud800": 1}, "?"),
        ({"type": "batch"}, "outbox"),
        ({"type": "batch", "outbox": [{"seq": 1}]}, "outbox"),
        ({"type": "hello", "protocol": 1, "game": "g"}, "token"),
    ],
)
def test_a_bad_message_is_refused_and_the_session_lives_on(red, message, place):
    answer = red.say(message)
    assert (answer["code"], answer["params"]["place"]) == ("bad_message", place)
    assert red.do(orders()) is None


def test_an_envelope_with_no_id_takes_nothing_of_its_batch(world, red):
    pages = world.pages()
    assert red.send(red.write(orders()), "junk")["code"] == "bad_message"
    assert world.pages() == pages


def test_nothing_is_taken_before_a_greeting(red):
    red.open()
    assert red.ping() == red.send(red.write(orders())) == refusal("hello_first")


@pytest.mark.parametrize(
    ("fault", "answer"),
    [
        ({"token": "made up"}, refusal("unknown_device")),
        ({"game": "made up"}, refusal("no_such_game")),
        ({"protocol": 2}, refusal("wrong_protocol", protocol=1, build=BUILD)),
    ],
)
def test_a_bad_greeting_can_be_followed_by_a_good_one(red, fault, answer):
    assert red.connect(**fault) == answer
    assert red.say(red.hello())["type"] == "welcome"


def test_a_seat_cannot_see_another_war(world, red):
    assert red.connect(game=world.found("another").games[0]) == refusal("no_such_game")


def test_the_seat_comes_from_the_credential(red):
    as_blue = {"type": "enter_plan", "seat": "blue-1", "plan": orders()}
    assert red.do(as_blue) == red.do({"type": "close"}) == "master_only"
    assert red.do(orders() | {"seat": "blue-1"}) == "bad_command"
    assert red.connect(role="master")["code"] == "bad_message"


def test_a_spectator_watches_and_changes_nothing(world, red):
    spectators = [world.join("spectator") for _ in range(2)]
    pages = world.pages()
    for spectator in spectators:
        assert not spectator.connect()["replaced"]
        assert spectator.do({"type": "close"}) == spectator.do(orders()) == "read_only"
    assert world.pages() == pages
    red.do(orders(done=True))
    assert [(one.turn, one.view["camps"]) for one in spectators] == [(2, {})] * 2


def test_s3_joining_a_seat_replaces_its_phone(world, master, red):
    successor = world.join("red-1")
    assert red.heard[-1] == refusal("replaced")
    successor.connect()
    successor.do(orders(defend="I2"))
    assert red.heard[-1] == refusal("replaced")

    answer = red.send(red.write(orders(defend="I1", done=True)))
    assert (codes(answer), "update" in answer) == (["replaced"], False)
    assert [offer["cause"] for offer in master.view["inbox"]["offers"]] == ["replaced"]
    assert successor.plan(1)["orders"][0]["piece"] == "I2"


def test_s3_a_replaced_phone_is_told_so_in_its_welcome_and_sees_no_more(world, red):
    red.disconnect()
    world.join("red-1")
    welcome = red.new_tab().connect()
    assert (welcome["replaced"], "update" in welcome) == (True, False)


def test_s3_the_masters_devices_do_not_replace_each_other(world, master):
    assert not world.join("master").connect()["replaced"]
    assert master.do({"type": "pause"}) is None


def test_s3_the_highest_sequence_number_counts_whichever_arrives_first(red):
    older, newer = red.write(orders(defend="I1")), red.write(orders(defend="I2"))
    assert codes(red.send(newer)) + codes(red.send(older)) == [None, "superseded"]
    assert red.plan(1)["orders"][0]["piece"] == "I2"


@pytest.mark.parametrize("in_one_batch", [True, False])
def test_s5_plans_that_build_on_a_late_one_arrive_as_not_done(master, red, in_one_batch):
    first = red.write(orders(1, defend="I1", done=True))
    second = red.write(orders(2, done=True), after=first)
    third = red.write(orders(3, done=True), after=second)
    master.do({"type": "close"})
    batches = [[first, second, third]] if in_one_batch else [[first], [second], [third]]
    receipts = [receipt for batch in batches for receipt in red.send(*batch)["receipts"]]
    assert [(one.get("code"), one["unfounded"]) for one in receipts] == [
        ("late", False),
        (None, True),
        (None, True),
    ]
    assert (red.plan(3)["done"], red.plan(5)["done"]) == (False, False)


def test_s5_a_plan_that_builds_on_an_accepted_one_stays_done(red):
    first = red.write(orders(1, done=True))
    red.send(first, red.write(orders(2, done=True), after=first))
    assert red.plan(3)["done"]
