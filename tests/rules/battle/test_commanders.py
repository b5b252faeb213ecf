"""B24–B26."""

import pytest

from server import shapes
from server.rules.battle import BATTLE
from server.rules.battle.commands import Answer, SettleDuel, TakeBack
from server.rules.battle.terms import Fate
from server.rules.face import MASTER
from tests.rules.battle.boards import board
from tests.rules.battle.table import order


@pytest.mark.parametrize(
    ("drawing", "percent", "force", "guard"),
    [
        ("FC fg", 10, 147, 147),
        ("FG fc", 10, 134, 134),
        ("FC1C2 fg1g2", 10, 147, 147),
        ("FCG fcg", 25, 167, 167),
        ("C F f g", 10, 134, 134),
    ],
)
def test_b24_one_bonus_of_each_sort_counts_rounded_down(drawing, percent, force, guard):
    table = board(drawing, men={"F": 67, "f": 67}, commander_bonus_percent=percent)
    [blow] = table.play([order("F melee f")])[0].effects
    assert (blow.force, blow.guard) == (force, guard)


def test_b24_a_commander_who_joins_helps_at_once():
    table = board("C F f")
    table.turn("C move b1", "F melee f")
    assert table.men("f") == 70 - 14


def test_b25_being_carried_leaves_him_his_own_three_cells():
    table = board("FC . . . . . .")
    assert table.turn("F move c1", "C move g1") == ["done", "stopped_short"]
    assert (table.at("F"), table.at("C")) == ("c1", "f1")


def test_b25_once_he_has_left_he_is_not_carried():
    table = board(". FC .")
    table.turn("C move a1", "F move c1")
    assert table.at("C") == "a1"


@pytest.mark.parametrize(("coin", "fate"), [(1, "killed"), (2, "captured")])
def test_b25_he_falls_if_he_is_ordered_into_an_enemy_regiment(coin, fate):
    table = board("C . f", dice=[coin])
    assert table.turn("C move c1") == ["done"]
    assert (table.at("C"), table.piece("C").fate) == (None, fate)
    table.skip()
    assert table.turn("C move a1") == ["gone"]


def test_b25_he_never_enters_an_enemy_regiment_on_the_way():
    table = board("C . f .")
    assert table.turn("C move d1") == ["stopped_short"]
    assert table.at("C") == "b1"


def test_b25_a_regiment_pushed_onto_him_takes_him():
    table = board("M f C", dice=[2])
    table.turn("M smoke b1")
    assert table.piece("C").fate == "captured"


def test_b25_each_commander_of_a_destroyed_regiment_has_his_own_coin():
    table = board("K mcg f", dice=[2, 1])
    table.turn("K melee m")
    assert (table.piece("c").fate, table.piece("g").fate) == ("captured", "killed")


@pytest.mark.parametrize(
    ("drawing", "outcome"),
    [
        ("Cc", "referred"),
        ("C . \n . c", "referred"),
        ("C . c", "out_of_range"),
        ("C fc", "bad_target"),
        ("FC c", "bad_target"),
    ],
)
def test_b26_a_duel_is_between_lone_neighbours(drawing, outcome):
    assert board(drawing).turn("C duel c") == [outcome]


@pytest.fixture
def duel():
    table = board("F C c . f")
    table.turn("C duel c")
    return table


def test_b26_a_duel_waits_for_the_result_of_a_live_fight(duel):
    duel.skip(2)
    assert [matter.order for matter in duel.view(MASTER).inbox.referrals] == [order("C duel c")]
    assert duel.attempt(MASTER, SettleDuel(1, "C", loser="f")) == "no_such_piece"
    duel.rule(SettleDuel(1, "C", loser="C", fate=Fate.CAPTURED))
    assert (duel.piece("C").fate, duel.at("c")) == ("captured", "c1")
    assert duel.attempt(MASTER, SettleDuel(1, "C")) == "not_in_inbox"


def test_b26_the_coin_falls_the_same_way_after_a_taking_back(duel):
    def toss():
        duel.rule(SettleDuel(1, "C"))
        return [duel.piece(id_).fate for id_ in "Cc"]

    first = toss()
    duel.rule(TakeBack())
    assert (duel.at("C"), duel.at("c")) == ("b1", "c1")
    duel.skip()
    assert first.count(None) == 1
    assert toss() == first


def test_b26_a_duel_with_one_who_has_since_fallen_can_only_be_called_off(duel):
    duel.turn("c move a1")
    assert duel.attempt(MASTER, SettleDuel(1, "C")) == "duellist_gone"
    duel.rule(Answer(1, "C"))
    assert duel.view(MASTER).inbox.referrals == []


def test_b26_a_settled_duel_survives_storage(duel):
    duel.rule(SettleDuel(1, "C"))
    settled = duel.events[-1]
    assert shapes.from_json(BATTLE.events, shapes.to_json(settled)) == settled
