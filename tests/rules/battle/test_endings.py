"""Surrender, and the master's word on the result (B32)."""

import pytest

from server import shapes
from server.rules.battle import BATTLE
from server.rules.battle.commands import End, Reopen, Surrender, TakeBack
from server.rules.battle.terms import Side
from server.rules.face import MASTER, SPECTATOR
from tests.rules.battle.table import deploying, fighting, mustering, orders

STAGES = [mustering, deploying, fighting]


@pytest.mark.parametrize("stage", STAGES)
def test_b32_a_seat_surrenders_for_its_side(stage):
    table = stage()
    table.send("blue", Surrender())
    assert (table.result["winner"], table.result["by"]) == ("initiator", "surrender")
    assert BATTLE.due(table.battle) is None
    assert table.attempt("red", Surrender()) == "battle_over"


def test_b32_only_the_seats_own_phone_surrenders():
    assert fighting().attempt("red", Surrender(), replaced=True) == "seat_lost"
    assert fighting().attempt(MASTER, Surrender()) == "no_such_seat"


def test_b32_a_surrender_does_not_outlive_a_taking_back():
    table = fighting()
    table.skip()
    moment = table.battle.moment
    table.rule(TakeBack())
    assert table.attempt("red", Surrender(), written_at=moment) == "moved_on"


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize(
    ("by", "winner"), [("no_show", Side.DEFENDER), ("cancelled", None), ("ruling", None)]
)
def test_b32_the_master_ends_a_battle_at_any_stage_and_reopens_it(stage, by, winner):
    table = stage()
    before = table.battle.position
    table.rule(End(by, winner, reason="Rain"))
    seen = table.view(SPECTATOR)
    assert (seen.result.by, seen.result.winner, seen.log[0].reason) == (by, winner, "Rain")
    assert table.attempt("red", orders(1)) == "battle_over"
    table.rule(Reopen())
    assert (table.battle.position, BATTLE.due(table.battle)) == (before, None)
    assert table.attempt("red", orders(1)) is None
    assert table.attempt(MASTER, Reopen()) == "no_result"


@pytest.mark.parametrize("fields", [{"by": "no_show"}, {"by": "cancelled", "winner": "defender"}])
def test_b32_a_no_show_has_a_winner_and_a_cancelled_battle_none(fields):
    with pytest.raises(shapes.ShapeError, match="has a winner"):
        shapes.load(BATTLE.commands, {"type": "end", **fields})


def test_b32_after_the_last_round_a_result_can_be_changed_but_not_withdrawn():
    table = fighting(rounds=1)
    table.skip(2)
    assert table.attempt(MASTER, Reopen()) == "no_rounds_left"
    assert table.attempt(MASTER, End("ruling", Side.DEFENDER)) == "decided_otherwise"
    table.rule(End("ruling", Side.DEFENDER, overrule=True))
    assert table.result == {"winner": "defender", "by": "ruling", "round": 1}
