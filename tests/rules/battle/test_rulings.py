"""The master's last word (S6), vetoes and requests (B27), and his edits of the board."""

import pytest

from server.rules.battle import BATTLE
from server.rules.battle.commands import (
    Amend,
    Answer,
    Close,
    End,
    EnterPlan,
    JudgeArmy,
    JudgeHidden,
    Muster,
    Pause,
    Resume,
    SetClock,
    SetFate,
    SetTerrain,
    TakeBack,
)
from server.rules.battle.inbox import Matter
from server.rules.battle.terms import Side, Terrain
from server.rules.cells import Cell
from server.rules.face import MASTER, SPECTATOR
from tests.rules.battle.boards import board
from tests.rules.battle.table import ARMY, deploying, fighting, mustering, order, orders

SNEAK = "hidden I1 move a3"


def amend(piece, at, **changes):
    return Amend(piece, Cell.parse(at), **changes)


@pytest.mark.parametrize("role", ["red", SPECTATOR])
@pytest.mark.parametrize(
    "command",
    [Close(), Pause(), Resume(), TakeBack(), amend("I1", "a2"), EnterPlan("blue", orders(1))],
)
def test_s6_only_the_master_rules(role, command):
    assert fighting().attempt(role, command) == "master_only"


def test_s6_the_masters_plan_stands_until_he_empties_it():
    table = fighting()
    table.send("red", orders(1, "I1 move a2"))
    table.rule(EnterPlan("red", orders(1, "I1 move a3")))
    assert table.attempt("red", orders(1, "I1 move b2")) == "master_planned"
    assert table.battle.plan("red", 1) == orders(1, "I1 move a3")
    table.rule(EnterPlan("red", orders(1)))
    assert table.attempt("red", orders(1, "I1 move b2")) is None


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Close(), "moved_on"),
        (TakeBack(), "moved_on"),
        (amend("I2", "b2"), "moved_on"),
        (SetClock(60), "moved_on"),
        (SetFate("IA"), "moved_on"),
        (SetTerrain(Cell(4, 4), Terrain.SAND), "moved_on"),
        (End("cancelled"), "moved_on"),
        (JudgeHidden(1, order(SNEAK), vetoed=True), "moved_on"),
        (JudgeHidden(1, order(SNEAK), vetoed=False), None),
        (Pause(), None),
    ],
)
def test_s6_a_ruling_for_a_moment_that_has_passed_must_be_confirmed(command, code):
    table = fighting()
    moment = table.battle.moment
    table.turn(SNEAK)
    assert table.attempt(MASTER, command, written_at=moment) == code
    assert table.at("I1") == "a3"


def test_s6_the_same_half_turn_after_a_taking_back_is_another_moment():
    table = fighting()
    moment = table.battle.moment
    table.skip()
    table.rule(TakeBack())
    assert table.attempt(MASTER, Close(), written_at=moment) == "moved_on"


def test_s6_a_verdict_from_another_device_is_not_reversed_unawares():
    table = mustering()
    table.send("red", Muster(ARMY))
    table.send("red", orders(1, SNEAK))
    for one, other in (
        (JudgeArmy(Side.INITIATOR, ARMY, True), JudgeArmy(Side.INITIATOR, ARMY, False)),
        (JudgeHidden(1, order(SNEAK), False), JudgeHidden(1, order(SNEAK), True)),
    ):
        table.rule(one, device="tablet")
        assert table.attempt(MASTER, other, device="phone") == "decided_otherwise"


def test_s5_several_half_turns_are_taken_back_and_their_plans_returned():
    def returned():
        plans = table.view("red").camps[Side.INITIATOR].plans["red"]
        return [turn for turn, seen in plans.items() if seen.returned]

    table = fighting()
    table.send("red", orders(1, "I1 move a2"))
    table.send("red", orders(2, "I1 move a3"))
    table.send("red", orders(3, done=True))
    table.send("red", orders(4))
    table.skip(4)
    assert table.attempt(MASTER, TakeBack(to=6)) == "nothing_to_take_back"
    table.rule(TakeBack(to=2, reason="A misheard order"))
    assert (table.half_turn, table.at("I1"), returned()) == (2, "a2", [3, 5])
    assert table.view(SPECTATOR).log[1].reason == "A misheard order"
    table.send("red", orders(2, "I1 move a3", done=True))
    assert returned() == [5]


def test_b27_an_allowed_order_stays_within_reach_while_it_stands():
    table = fighting()
    table.send("red", orders(1, SNEAK))
    table.rule(JudgeHidden(1, order(SNEAK), vetoed=False))
    assert [one.order for one in table.view(MASTER).inbox.judged] == [order(SNEAK)]
    table.send("red", orders(1))
    assert table.view(MASTER).inbox.judged == []


def test_b27_a_vetoed_order_fails_and_is_still_the_order_for_the_round():
    table = fighting()
    table.send("red", orders(1, SNEAK, "I1 move b2"))
    assert table.view(MASTER).inbox.hidden == [Matter(1, order(SNEAK))]
    table.rule(JudgeHidden(1, order(SNEAK), vetoed=True))
    assert table.view(MASTER).inbox.hidden == []
    table.skip()
    assert table.outcomes == ["vetoed", "already_acted"]


def test_b27_a_veto_is_for_one_half_turn():
    table = fighting()
    table.send("red", orders(1, SNEAK))
    table.rule(JudgeHidden(1, order(SNEAK), vetoed=True))
    table.skip(2)
    assert table.turn(SNEAK) == ["done"]


def test_b27_a_veto_afterwards_takes_the_battle_back():
    table = fighting()
    table.turn(SNEAK, "I2 move b2")
    table.skip(2)
    table.rule(JudgeHidden(1, order(SNEAK), vetoed=True))
    assert (table.half_turn, table.at("I1")) == (1, "a1")
    table.skip()
    assert table.outcomes == ["vetoed", "done"]


@pytest.mark.parametrize(("at_first", "cell"), [(True, "a3"), (False, "a1")])
def test_b27_the_master_can_change_his_mind(at_first, cell):
    table = fighting()
    table.send("red", orders(1, SNEAK))
    verdict = JudgeHidden(1, order(SNEAK), vetoed=at_first)
    table.rule(verdict)
    table.skip()
    assert table.attempt(MASTER, verdict) == "not_in_inbox"
    table.rule(JudgeHidden(1, order(SNEAK), vetoed=not at_first, overrule=True))
    table.skip()
    assert (table.half_turn, table.at("I1")) == (2, cell)


def test_b27_an_open_order_cannot_be_vetoed():
    table = fighting()
    table.send("red", orders(1, "I1 move a3"))
    assert table.attempt(MASTER, JudgeHidden(1, order("I1 move a3"), True)) == "not_in_inbox"


def test_b27_a_request_stays_in_the_inbox_until_it_is_answered():
    table = fighting()
    table.turn("I1 request dig a pit")
    table.skip(3)
    assert table.view(MASTER).inbox.referrals == [Matter(1, order("I1 request dig a pit"))]
    table.rule(Answer(1, "I1", "It is dug"))
    assert table.attempt(MASTER, Answer(1, "I1")) == "not_in_inbox"
    table.rule(TakeBack())
    assert table.view(MASTER).inbox.referrals == []
    assert "It is dug" in repr(table.view("red").log)


def test_b27_an_amendment_moves_a_regiment_with_its_commander():
    table = board("FC . . f")
    table.rule(amend("F", "b1", men=12))
    assert (table.at("F"), table.at("C"), table.men("F")) == ("b1", "b1", 12)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (amend("X", "b1"), "no_such_piece"),
        (amend("K", "z9"), "cell_barred"),
        (amend("K", "b1"), "cell_barred"),
        (amend("K", "c1"), "cell_taken"),
    ],
)
def test_b27_an_amendment_keeps_the_board_lawful(command, code):
    assert board("K S f").attempt(MASTER, command) == code


def test_b27_there_is_no_board_to_amend_before_round_one():
    assert deploying().attempt(MASTER, amend("I1", "a1")) == "no_such_piece"


def test_b27_an_amendment_can_destroy_a_regiment_and_bring_it_back():
    table = board("F1C F2 . f", dice=[1])
    table.rule(amend("F1", "a1", men=0))
    assert (table.at("F1"), table.piece("C").fate) == (None, "killed")
    table.rule(amend("F1", "a1", men=5))
    table.rule(amend("C", "a1"))
    assert (table.at("F1"), table.at("C"), table.piece("C").fate) == ("a1", "a1", None)


def test_b29_an_amendment_can_end_the_battle():
    table = board("F . f")
    table.rule(amend("f", "c1", men=0))
    assert (table.result["winner"], BATTLE.due(table.battle)) == ("initiator", None)


def test_s5_taking_back_undoes_only_the_amendments_made_since_the_close():
    table = board("F . f")
    table.rule(amend("F", "a1", men=10))
    table.skip()
    table.rule(amend("f", "c1", men=10))
    table.rule(TakeBack())
    assert (table.men("F"), table.men("f")) == (10, 70)
