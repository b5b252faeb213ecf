"""What the computer does in small positions. It plays the initiator, whose pieces are capitals."""

from dataclasses import replace

import pytest

from server.computer import think
from server.rules.battle.commands import Amend, SetFlier
from server.rules.battle.terms import Level, Side, Spell
from server.rules.cells import Cell
from server.rules.war.dragon import sortie
from tests.rules.battle.boards import board


def play(table):
    """The computer's half-turn, all of whose orders must be carried out."""
    (plan,) = think(table.view("initiator"), "initiator")
    table.play(plan.orders)
    assert set(table.outcomes) <= {"done"}
    return plan.orders


def test_it_takes_every_point_and_holds_them_to_win():
    table = board("""
        L . . * . . ^ .
        . . . . . . ^ y
        F . . * . . ^ .
    """)
    while not table.result:
        play(table)
        if not table.result:
            table.skip()
    assert table.result == {"winner": "initiator", "by": "points", "round": 6}


def test_it_goes_round_a_wall_and_not_into_the_corner_nearest_its_goal():
    table = board("""
        F ^ * ^ y
        . ^ . ^ .
        . ^ . ^ .
        . . . ^ .
    """)
    for _ in range(3):
        play(table)
        table.skip()
    assert table.at("F") == "c1"


def test_two_join_against_a_guard_that_neither_could_break():
    table = board("K k Y . . .")
    play(table)
    assert table.men("k") == 0


def test_it_spends_no_more_blows_on_a_regiment_than_destroy_it():
    table = board("""
        A1 . . a1
        A2 . . a2
    """)
    play(table)
    assert table.result["by"] == "destruction"


def test_it_steps_on_to_a_point_that_it_has_just_cleared():
    table = board("A . *m . L . ^ y")
    play(table)
    assert (table.men("m"), table.at("L")) == (0, "c1")


def test_mages_blind_a_regiment_so_that_a_weak_blow_destroys_it():
    table = board("M . k F")
    blindness, _ = play(table)
    assert (blindness.spell, table.men("k")) == (Spell.BLINDNESS, 0)


def test_smoke_breaks_a_hold_that_is_about_to_win():
    table = board("M . . *k . .", hold_rounds=2)
    table.skip(2)
    assert table.battle.position.holds[Side.DEFENDER].count == 1
    play(table)
    assert table.result is None
    assert not table.battle.position.holds[Side.DEFENDER].held


def test_mages_protect_the_holder_of_a_point_from_archers_out_of_their_reach():
    table = board("M . *F . . . . a", hold_rounds=1)
    play(table)
    table.turn("a shoot F")
    assert table.outcomes == ["protected"]
    assert table.result["winner"] == "initiator"


def test_mages_do_not_drag_out_a_lost_battle_by_protecting_themselves():
    table = board("M ~ ~ ~ ~ a")
    assert all(getattr(order, "spell", None) is not Spell.PROTECTION for order in play(table))


def test_it_advances_on_archers_under_cover():
    table = board("""
        . . . . . . . .
        F . H . . . . a
        . . . . . . . .
    """)
    play(table)
    assert table.at("F") != "a2"
    table.turn("a shoot F")
    assert table.men("F") == 70


def test_a_weak_regiment_gets_away_from_one_that_would_destroy_it():
    table = board(". . . L k", men={"L": 10})
    play(table)
    assert table.piece("L").cell.distance(table.piece("k").cell) > 1


def test_a_lone_commander_joins_a_regiment():
    table = board("C . *F ^ y")
    play(table)
    assert table.at("C") == table.at("F") == "c1"


def test_a_commander_leaves_a_regiment_that_cannot_be_saved():
    table = board("*K . FC k", men={"F": 5})
    table.rule(Amend("F", spells={"root": 4}))
    play(table)
    assert table.at("C") == table.at("K")


def add_dragon(table):
    table.battle = replace(table.battle, sortie=sortie)
    table.rule(SetFlier(Side.INITIATOR, Cell.parse("a1")))


def test_its_dragon_burns_the_enemy_and_spares_its_friends():
    table = board("F . . ^ . y1 y2")
    add_dragon(table)
    play(table)
    assert table.men("F") == 70
    assert max(table.men("y1"), table.men("y2")) < 50


def test_its_dragon_saves_its_fire_while_the_enemy_is_far_off():
    table = board("F . . . . . . . . . . y")
    add_dragon(table)
    play(table)
    flier = table.battle.position.flier
    assert (str(flier.at), flier.uses) == ("f1", 3)


def test_its_dragon_roars_at_those_who_are_about_to_win_by_the_points():
    table = board("F . ^ . *y . . .", hold_rounds=1)
    add_dragon(table)
    assert [order.ability for order in play(table) if order.do == "fly"] == ["roar"]


@pytest.mark.parametrize(("uses", "abilities"), [(2, ["fire"]), (1, [])])
def test_its_dragon_keeps_its_last_use_while_the_enemy_can_win_by_the_points(uses, abilities):
    table = board("F . ^ . y . *", dragon_uses=uses)
    add_dragon(table)
    flights = [order for order in play(table) if order.do == "fly"]
    assert [order.ability for order in flights if order.ability] == abilities


def test_its_dragon_does_not_roar_at_mages():
    table = board("F . ^ . *m . . .", hold_rounds=1)
    add_dragon(table)
    assert [order for order in play(table) if order.do == "fly"] == []


@pytest.mark.parametrize(("uses", "cell"), [(3, "i1"), (0, "h1")])
def test_it_stays_out_of_reach_of_an_enemy_dragon_that_can_breathe(uses, cell):
    table = board("y . . . . . . . . F")
    table.rule(SetFlier(Side.DEFENDER, Cell.parse("a1"), uses=uses))
    play(table)
    assert table.at("F") == cell


def test_only_its_best_level_joins_attacks_that_do_nothing_alone():
    table = board("Y1 k Y2")

    def attacks(level):
        (plan,) = think(table.view("initiator"), "initiator", level=level)
        return [order.do for order in plan.orders].count("melee")

    assert [attacks(level) for level in (*Level, None)] == [0, 0, 2, 2]
