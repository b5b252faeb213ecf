"""Seats, armies and deployment (B4–B6)."""

from dataclasses import replace

import pytest

from server.rules.battle import BATTLE
from server.rules.battle.commands import Amend, Close, EnterPlan, JudgeArmy, Muster, TakeBack
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Bonus, Kind, Side
from server.rules.cells import Cell
from server.rules.face import MASTER, SPECTATOR, Joined
from tests.rules.battle.table import (
    ARMY,
    BLUE_LINE,
    MEADOW,
    OTHER_ARMY,
    RED_LINE,
    deploying,
    fighting,
    mustering,
    orders,
    places,
)

THREE_SEATS = ("red", "red-2", "blue")


def test_b4_each_taken_seat_has_a_commander():
    table = fighting(THREE_SEATS)
    pieces = table.view(SPECTATOR).pieces.values()
    seats = {piece.id: piece.seat for piece in pieces if piece.kind is Kind.COMMANDER}
    assert seats == {"IA": "red", "IB": "red-2", "DA": "blue"}


def test_b4_joining_twice_or_as_a_stranger_changes_nothing():
    table = mustering()
    assert [table.signal(Joined(seat)) for seat in ("red", "green", SPECTATOR)] == [[], [], []]
    assert table.attempt(SPECTATOR, Muster(ARMY)) == "no_such_seat"


def test_b4_a_latecomer_has_a_piece_only_once_the_master_places_it():
    table = fighting()
    assert table.attempt(MASTER, Amend("IB", Cell.parse("g2"))) == "no_such_piece"
    table.signal(Joined("red-2"))
    assert "IB" not in table.view("red-2").pieces
    assert list(table.view("red-2").camps[Side.INITIATOR].reserve) == ["IB"]
    table.rule(Amend("IB", Cell.parse("g2")))
    table.send("red-2", orders(1, "IB move g3"))
    table.skip()
    assert table.seen("IB") == "g3"


@pytest.mark.parametrize(
    "army",
    [(), ARMY[:4], (*ARMY, Kind.MAGES), (Kind.PIKEMEN, *ARMY[1:]), (Kind.COMMANDER,) * 5],
)
def test_b5_an_army_is_five_regiments_of_at_most_four_kinds(army):
    assert mustering().attempt("red", Muster(army)) == "bad_army"


def test_b5_the_muster_closes_only_on_two_approved_armies():
    table = mustering()
    table.send("red", Muster(ARMY))
    table.send("blue", Muster(ARMY))
    table.rule(JudgeArmy(Side.INITIATOR, ARMY, approved=True))
    table.rule(JudgeArmy(Side.DEFENDER, ARMY, approved=False, answer="No horses came"))
    assert table.view("blue").camps[Side.DEFENDER].verdict.answer == "No horses came"
    assert table.attempt(MASTER, Close()) == "armies_not_approved"
    table.rule(JudgeArmy(Side.DEFENDER, ARMY, approved=True, overrule=True))
    table.wait(9999)
    assert table.half_turn == MUSTER
    table.rule(Close())
    assert table.half_turn == DEPLOYMENT


def test_b5_a_changed_army_must_be_approved_again():
    table = mustering()
    for seat in ("red", "blue"):
        table.rule(EnterPlan(seat, Muster(ARMY)))
    table.send("red", Muster(OTHER_ARMY))
    assert table.attempt(MASTER, Close()) == "armies_not_approved"
    assert table.attempt(MASTER, JudgeArmy(Side.INITIATOR, ARMY, True)) == "army_changed"


def test_b5_the_master_can_play_both_sides_with_no_phones():
    table = mustering(seats=())
    for seat in ("red", "blue"):
        table.rule(EnterPlan(seat, Muster(ARMY)))
    table.skip(2)
    assert [table.men(f"D{slot}") for slot in range(1, 6)] == [70, 70, 100, 30, 60]
    assert table.at("DA") == table.at("D1")


def test_b5_after_the_muster_only_the_bonus_can_change():
    table = deploying()
    assert table.attempt("red", Muster(OTHER_ARMY)) == "late"
    assert table.attempt(MASTER, JudgeArmy(Side.INITIATOR, ARMY, False)) == "not_in_inbox"
    table.send("red", Muster(bonus=Bonus.DEFENCE))
    table.skip()
    assert (table.piece("I1").kind, table.piece("IA").bonus) == ("infantry", "defence")
    assert table.attempt("red", Muster(bonus=Bonus.ATTACK)) == "late"


def test_s1_the_seniors_army_stands():
    table = mustering(THREE_SEATS)
    table.send("red-2", Muster(OTHER_ARMY))
    assert table.view("red").camps[Side.INITIATOR].army == OTHER_ARMY
    table.send("red", Muster(ARMY))
    table.send("red-2", Muster(OTHER_ARMY))
    assert table.view("red-2").camps[Side.INITIATOR].army == ARMY


def test_s1_the_seniors_places_stand_but_a_commander_obeys_his_own_seat():
    table = deploying(THREE_SEATS)
    table.send("red", places("I1 a1, IB a1"))
    table.send("red-2", places("I1 b1, I2 c1, I3 a1, IB f1"))
    table.skip()
    assert [table.at(id_) for id_ in ("I1", "I2", "IB")] == ["a1", "c1", "f1"]
    assert table.at("I3") != "a1"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("I1 a2", "outside_zone"),
        ("I1 a8", "outside_zone"),
        ("D1 a1", "no_such_piece"),
        ("I6 a1", "no_such_piece"),
        ("I1 a1, I2 a1", "cell_taken"),
        ("I1 a1, IA a1", None),
    ],
)
def test_b6_a_side_deploys_its_own_pieces_in_its_own_zone(text, code):
    assert deploying().attempt("red", places(text)) == code


def test_b6_deployment_ends_when_both_sides_are_done():
    table = deploying()
    assert BATTLE.due(table.battle) == 600_000
    table.send("red", places(RED_LINE, done=True))
    assert table.half_turn == DEPLOYMENT
    table.send("blue", places(BLUE_LINE, done=True))
    assert (table.half_turn, table.seen("I3"), table.seen("D3")) == (1, "c1", "c8")


def test_b6_or_when_time_is_up():
    table = deploying(deployment_seconds=60)
    table.send("red", places(RED_LINE))
    table.send("blue", places(BLUE_LINE))
    table.wait(59)
    assert table.half_turn == DEPLOYMENT
    table.wait(1)
    assert table.half_turn == 1


@pytest.fixture
def straggling():
    """Time is up, and the heavy cavalry was ordered into a house."""
    table = deploying()
    table.send("red", places(RED_LINE.replace("e1", "g1"), done=True))
    table.send("blue", places(BLUE_LINE, done=True))
    table.wait(600)
    assert (table.half_turn, BATTLE.due(table.battle)) == (DEPLOYMENT, None)
    return table


def test_b6_the_master_places_a_straggler_by_hand(straggling):
    straggling.rule(EnterPlan("red", places(RED_LINE)))
    assert straggling.at("I5") == "e1"


def test_b6_or_at_random_on_a_free_cell_that_it_can_stand_on(straggling):
    straggling.skip()
    assert straggling.at("I5") in ("e1", "f1")
    assert straggling.at("I1") == "a1"


def test_b6_a_straggler_with_no_open_cell_left_still_takes_the_field():
    table = deploying(map_=replace(MEADOW, rows=("HHHHHHH", *MEADOW.rows[1:])))
    table.skip()
    cells = {table.at(f"I{slot}") for slot in range(1, 6)}
    assert len(cells & set(map(str, MEADOW.zones[Side.INITIATOR]))) == 5


def test_s12_stragglers_fall_on_the_same_cells_after_a_taking_back():
    table = deploying()
    table.skip()
    first = table.battle.position
    table.rule(TakeBack())
    assert table.view(SPECTATOR).pieces == {}
    table.skip()
    assert table.battle.position == first
    assert all(piece.at in MEADOW.zones[piece.side] for piece in first.pieces.values())


def test_b5_an_army_entered_for_the_second_seat_leaves_the_seniors_approved():
    table = mustering()
    table.rule(EnterPlan("red", Muster(ARMY)))
    table.rule(EnterPlan("red-2", Muster(OTHER_ARMY)))
    camp = table.view("red").camps[Side.INITIATOR]
    assert (camp.army, camp.verdict.approved) == (ARMY, True)
