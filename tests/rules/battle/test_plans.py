"""Which plans run (S1, S3, S5)."""

from itertools import permutations

import pytest

from server.rules.battle.commands import Close, JudgeArmy, JudgeOffer, Muster, Orders, TakeBack
from server.rules.battle.orders import Request
from server.rules.battle.terms import Side
from server.rules.clock import Paused
from server.rules.face import MASTER
from tests.rules.battle.table import ARMY, fighting, mustering, orders

THREE_SEATS = ("red", "red-2", "blue")


def offers(table):
    return table.view(MASTER).inbox.offers


def test_s1_a_plan_can_be_replaced_until_its_half_turn_closes():
    table = fighting()
    table.attempt("red", orders(1, "I1 move a2", done=True))
    table.send("red", orders(1, "I2 move b2"))
    assert table.half_turn == 1
    table.skip()
    assert (table.at("I1"), table.at("I2")) == ("a1", "b2")


def test_s1_plans_for_later_rounds_run_when_their_turn_comes():
    table = fighting()
    for round_ in (2, 1):
        table.send("blue", orders(round_, f"D1 move a{8 - round_}", done=True))
    table.send("red", orders(2, done=True))
    assert table.half_turn == 1
    table.send("red", orders(1, done=True))
    assert (table.half_turn, table.at("D1")) == (5, "a6")


def test_s1_there_is_no_plan_beyond_the_last_round():
    table = fighting(rounds=3)
    assert [table.attempt("red", orders(n)) for n in (3, 4)] == [None, "no_such_round"]


def test_s3_the_seniors_orders_run_first_whoever_was_heard_first():
    plans = [
        ("red", orders(1, "I1 move a3", "IB move a2", done=True)),
        ("red-2", orders(1, "I1 move b2", "I2 move a3", "IA defend", "IB defend", done=True)),
        ("blue", orders(1, "D4 move a3")),
    ]
    positions = []
    for arrivals in permutations(plans):
        table = fighting(THREE_SEATS)
        for seat, plan in arrivals:
            table.send(seat, plan)
        seniors, seconds = table.outcomes[:2], table.outcomes[2:]
        assert seniors == ["done", "not_your_piece"]
        assert seconds == ["overridden", "stopped_short", "not_your_piece", "done"]
        table.skip()
        positions.append(table.battle.position)
    assert positions == positions[:1] * 6


def test_s3_allies_see_each_others_plans():
    table = fighting(THREE_SEATS)
    plan = orders(1, "hidden I1 move a2")
    table.send("red-2", plan)
    assert table.view("red").camps[Side.INITIATOR].plans["red-2"][1].plan == plan


@pytest.mark.parametrize("arrivals", [(2, 3), (3, 2)])
def test_s3_the_highest_sequence_number_counts(arrivals):
    table = fighting()
    for seq in arrivals:
        table.attempt("red", orders(1, f"I1 move a{seq}"), seq=seq)
    table.skip()
    assert table.at("I1") == "a3"


@pytest.mark.parametrize("arrivals", [(2, 3), (3, 2)])
def test_s3_it_counts_among_late_plans_too(arrivals):
    table = fighting()
    table.skip()
    for seq in arrivals:
        table.attempt("red", orders(1, f"I1 move a{seq}"), seq=seq)
    assert [offer.plan for offer in offers(table)] == [orders(1, "I1 move a3")]


def test_s3_a_new_phone_starts_its_own_count():
    table = fighting()
    table.send("red", orders(1, "I1 move a2"), seq=900)
    table.send("red", orders(1, "I1 move a3", done=True), device="new", seq=1)
    assert table.at("I1") == "a3"


@pytest.mark.parametrize(("admitted", "cell"), [(True, "a2"), (False, "a1")])
def test_s3_a_replaced_phones_plan_is_only_offered(admitted, cell):
    table = fighting()
    assert table.attempt("red", orders(1, "I1 move a2"), replaced=True) == "replaced"
    [offer] = offers(table)
    assert offer.cause == "replaced"
    table.rule(JudgeOffer(offer.id, admitted))
    table.skip()
    assert (table.at("I1"), offers(table)) == (cell, [])
    assert table.attempt(MASTER, JudgeOffer(offer.id, admitted)) == "not_in_inbox"


def test_s5_a_late_plan_changes_nothing_until_the_master_admits_it():
    table = fighting()
    table.skip()
    table.send("blue", orders(1, "D1 move a7", done=True))
    before = table.battle.position
    assert table.attempt("red", orders(1, "I1 move a2")) == "late"
    assert table.battle.position == before
    table.rule(JudgeOffer(offers(table)[0].id, admitted=True))
    assert (table.half_turn, table.at("D1")) == (1, "a8")
    table.skip(2)
    assert (table.at("I1"), table.at("D1")) == ("a2", "a7")


def test_s5_a_late_done_mark_on_the_orders_that_ran_troubles_nobody():
    table = fighting()
    table.send("red", orders(1, "I1 move a2"))
    table.skip()
    assert table.attempt("red", orders(1, "I1 move a2", done=True)) is None
    assert offers(table) == []


@pytest.mark.parametrize("replaced", [False, True])
def test_s5_an_empty_late_plan_is_never_offered(replaced):
    table = fighting()
    table.send("red", orders(1, "I1 move a2"))
    table.skip()
    assert table.attempt("red", orders(1, done=True), replaced=replaced) in ("late", "replaced")
    assert offers(table) == []
    assert table.attempt(MASTER, JudgeOffer(f"c{table.seq}", admitted=True)) == "not_in_inbox"


@pytest.mark.parametrize("text", ["", "  ", "\n\u00a0"])
def test_b27_a_request_needs_words(text):
    assert fighting().attempt("red", Orders(1, (Request("I1", text),))) == "empty_request"


def test_b27_the_orders_beside_a_request_with_no_words_still_run():
    table = fighting()
    table.send("red", Orders(1, (Request("I2", "  "), *orders(1, "I1 move a2").orders), done=True))
    assert (table.half_turn, table.at("I1")) == (2, "a2")
    assert [line.piece for line in table.view("red").log[0].lines] == ["I1"]


def test_b4_an_approval_can_be_withdrawn_until_the_muster_closes():
    table = mustering()
    for side, seat in zip(Side, ("red", "blue"), strict=True):
        table.send(seat, Muster(ARMY))
        table.rule(JudgeArmy(side, ARMY, approved=True))
    table.rule(JudgeArmy(Side.INITIATOR, ARMY, approved=False, overrule=True))
    assert not table.view("red").camps[Side.INITIATOR].verdict.approved
    assert table.attempt(MASTER, Close()) == "armies_not_approved"


def test_s5_taking_back_pauses_and_clears_done_marks_but_keeps_the_orders():
    table = fighting()
    before = table.battle.position
    table.send("red", orders(2, "I1 move a3", done=True))
    table.send("red", orders(1, "I1 move a2", done=True))
    table.rule(TakeBack())
    assert (table.battle.position, table.battle.clock) == (before, Paused(150_000, "take_back"))
    held = table.view("red").camps[Side.INITIATOR].plans["red"]
    assert (held[1].plan, held[3].plan) == (orders(1, "I1 move a2"), orders(2, "I1 move a3"))


def test_s5_a_result_can_be_taken_back():
    table = fighting(rounds=1)
    table.skip(2)
    table.rule(TakeBack())
    assert (table.half_turn, table.result) == (2, None)


def test_s5_there_is_nothing_to_take_back_at_the_muster():
    assert mustering().attempt(MASTER, TakeBack()) == "nothing_to_take_back"


def test_s5_a_plan_that_builds_on_a_refused_one_is_not_done():
    table = fighting()
    table.send("red", orders(1, done=True), unfounded=True)
    assert table.half_turn == 1


def test_s5_nor_is_one_written_before_a_taking_back():
    table = fighting()
    table.skip()
    moment = table.battle.moment
    table.rule(TakeBack())
    table.send("red", orders(2, done=True), written_at=moment)
    assert table.battle.plan("red", 3) == orders(2, done=False)
