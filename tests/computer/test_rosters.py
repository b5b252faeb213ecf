"""The computer musters, deploys and fights by its side's roster."""

from dataclasses import replace

import pytest

from server.computer import think
from server.computer.sight import board_in
from server.computer.units import KINDS, units_of
from server.rules.battle import BATTLE
from server.rules.battle.commands import Close, EnterPlan, JudgeArmy
from server.rules.battle.fronts import FRONTS
from server.rules.battle.roster import Boost, Ranks, Roster
from server.rules.battle.terms import Kind, Side
from tests.rules.battle.table import Table, mustering

FEW = Roster((Ranks(),) * 2, tuple(one for one in KINDS if one is not Kind.MAGES), absent=("red",))
MANY = Roster((Ranks(percent=50),) * 8, (Kind.ARCHERS,), Boost(attack=20), dragon=True)


@pytest.fixture
def table():
    rosters = {Side.INITIATOR: FEW, Side.DEFENDER: MANY}
    return Table(
        BATTLE.begin(replace(mustering(map_=FRONTS["fords"]).first.setup, rosters=rosters))
    )


def play(table):
    for seat in ("red", "blue"):
        for plan in think(table.view(seat), seat):
            assert table.attempt("master", EnterPlan(seat, plan)) is None
    assert table.attempt("master", Close()) is None


def test_w3_it_musters_deploys_and_fights_by_its_roster(table):
    play(table)
    [deployment] = think(table.view("blue"), "blue")
    assert set(deployment.places) == {"DA", *(f"D{slot}" for slot in range(1, 9))}
    for _ in range(3):
        play(table)
    pieces = table.battle.position.pieces.values()
    assert [one.kind for one in pieces if one.side is Side.INITIATOR] == [Kind.MAGES] * 2
    assert Kind.ARCHERS not in {one.kind for one in pieces}
    units = units_of(board_in(table.view("red")), Side.DEFENDER)
    assert min(unit.force_percent for unit in units) == 120


def test_w3_with_one_kind_left_it_names_the_same_army_again(table):
    [first] = think(table.view("red"), "red")
    table.send("red", first)
    table.rule(JudgeArmy(Side.INITIATOR, first.army, approved=False))
    assert think(table.view("red"), "red") == (first,)
