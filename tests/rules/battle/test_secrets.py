"""S11, secret by secret: twin games that the enemy and the spectators cannot tell apart."""

from dataclasses import replace

import pytest

from server import shapes
from server.rules.battle.commands import (
    Amend,
    Answer,
    End,
    EnterPlan,
    JudgeArmy,
    JudgeHidden,
    JudgeOffer,
    Muster,
    SetClock,
    SetFate,
    SetTerrain,
    TakeBack,
)
from server.rules.battle.effects import Strength
from server.rules.battle.terms import Bonus, Side, Terrain
from server.rules.battle.view_log import Line, Lost
from server.rules.cells import Cell
from server.rules.clock import Paused
from server.rules.face import MASTER, SPECTATOR, Vacated
from tests.rules.battle.boards import board
from tests.rules.battle.table import (
    ARMY,
    OTHER_ARMY,
    RED_LINE,
    deploying,
    fighting,
    mustering,
    order,
    orders,
    places,
)

ALL_SEATS = ("red", "red-2", "blue", "blue-2")


def assert_secret(one, other):
    """The initiator's views differ, and nobody else's do, to the byte."""
    seats = one.battle.setup.seats
    senior = seats[Side.INITIATOR][0]
    assert one.view(senior) != other.view(senior)
    for role in (*seats[Side.DEFENDER], SPECTATOR, "a stranger"):
        assert shapes.to_json(one.view(role)) == shapes.to_json(other.view(role))


@pytest.mark.parametrize(
    "commands",
    [
        [("red", Muster(ARMY))],
        [("red-2", Muster(bonus=Bonus.DEFENCE))],
        [("red", Muster(ARMY)), (MASTER, JudgeArmy(Side.INITIATOR, ARMY, False, "Too many"))],
        [(MASTER, EnterPlan("red", Muster(ARMY)))],
        [("red", places(RED_LINE, done=True))],
        [("red", orders(1, "I1 move a2", done=True))],
    ],
)
def test_s11_the_muster(commands):
    table = mustering(ALL_SEATS)
    for role, command in commands:
        table.send(role, command)
    assert_secret(table, mustering(ALL_SEATS))


def test_s11_an_army_stays_secret_through_deployment():
    def deployed(army, text):
        table = mustering()
        table.rule(EnterPlan("red", Muster(army)))
        table.rule(EnterPlan("blue", Muster(ARMY)))
        table.skip()
        table.send("red", places(text, done=True))
        return table

    assert_secret(deployed(ARMY, RED_LINE), deployed(OTHER_ARMY, "I1 g1, IA c1"))


def test_s11_whose_phone_the_battle_waits_for():
    def waiting(seat):
        table = fighting(ALL_SEATS)
        table.silent = {seat}
        table.wait(150)
        return table

    assert_secret(waiting("red"), waiting("red-2"))


def test_s11_a_refusal_does_not_tell_where_the_enemy_deploys():
    table = deploying()
    table.send("red", places("I1 a1"))
    assert table.attempt("blue", places("D1 a1")) == table.attempt("blue", places("D1 b1"))


@pytest.mark.parametrize("round_", [1, 2])
def test_s11_plans_and_done_marks(round_):
    table = fighting(ALL_SEATS)
    table.send("red", orders(round_, "I3 shoot D1", done=True))
    assert_secret(table, fighting(ALL_SEATS))


def test_s11_a_late_plan_and_its_dismissal():
    table, twin = fighting(), fighting()
    for each in (table, twin):
        each.skip()
    table.attempt("red", orders(1, "I1 move a2"))
    assert table.view("blue") == twin.view("blue")
    table.rule(JudgeOffer(table.battle.offers[0].id, admitted=False))
    assert table.view("blue") == twin.view("blue")


@pytest.mark.parametrize("vetoed", [True, False])
def test_s11_a_verdict_on_a_hidden_order(vetoed):
    table, twin = fighting(), fighting()
    table.send("red", orders(1, "hidden I4 move d3"))
    table.rule(JudgeHidden(1, order("hidden I4 move d3"), vetoed, "Between us"))
    for _ in range(3):
        assert_secret(table, twin)
        table.skip()
        twin.skip()


def test_s11_the_words_of_an_open_request_and_of_its_answer():
    table, twin = fighting(), fighting()
    table.turn("I1 request dig a pit")
    twin.turn("I1 request fell a tree")
    table.rule(Answer(1, "I1", "It is dug"))
    assert_secret(table, twin)


FIELD = """
    .  ~ .  . . . . . .
    LC . M  . . . . . .
    ~  . FG . . A . . k
"""


@pytest.mark.parametrize(
    ("secret", "in_both"),
    [
        (["hidden L move d1"], []),
        (["hidden L move b1"], []),
        (["hidden C move a1"], []),
        (["hidden C move a1"], ["L move e1"]),
        (["hidden C move a1"], ["L move b1"]),
        (["hidden M protection F"], []),
        (["hidden M root M"], []),
        (["hidden M root k"], []),
        (["hidden F request dig"], []),
        (["hidden A shoot k"], []),
        (["F defend"], []),
        (["hidden F defend"], []),
        (["F melee k"], []),
        (["hidden L move d1", "hidden M move e1"], ["F move d3"]),
    ],
)
@pytest.mark.parametrize("defence", ["always", "ordered"])
def test_s11_orders_that_leave_no_trace(secret, in_both, defence):
    table, twin = board(FIELD, defence=defence), board(FIELD, defence=defence)
    table.turn(*secret, *in_both)
    twin.turn(*in_both)
    for _ in range(4):
        assert_secret(table, twin)
        table.skip()
        twin.skip()


def test_s11_what_is_struck_through():
    table, twin = board(FIELD), board(FIELD)
    table.turn("hidden L move d1", "F request dig", "hidden M protection F")
    table.rule(Answer(1, "F", "It is dug"))
    table.rule(Amend("A", spells={"root": 2}, reason="A trap", only_for=Side.INITIATOR))
    twin.turn()
    for each in (table, twin):
        each.rule(TakeBack())
    assert_secret(table, twin)


def test_s11_orders_left_over_after_the_last_blow():
    table, twin = (board("A . f \n F . .", men={"f": 10}) for _ in range(2))
    table.turn("A shoot f", "F move b2")
    twin.turn("A shoot f")
    assert_secret(table, twin)


def test_s11_a_change_of_phones_and_the_plans_admitted_or_dropped():
    table = fighting()
    table.attempt("red", orders(1, "I1 move a2"), replaced=True)
    table.rule(JudgeOffer(table.battle.offers[0].id, admitted=True))
    table.signal(Vacated("red", keeps_plans=False))
    assert_secret(table, fighting())


def test_s11_a_commander_who_slips_out_of_a_ford_still_seems_to_wade():
    table, twin = board(FIELD), board(FIELD)
    table.turn("L move b1", "hidden C move d1")
    twin.turn("L move b1")
    assert_secret(table, twin)


@pytest.mark.parametrize(
    "changes",
    [
        {"piece": "L", "at": Cell.parse("e1")},
        {"piece": "F", "at": Cell.parse("d3")},
        {"piece": "G", "at": Cell.parse("d3")},
        {"piece": "F", "spells": {"protection": 3}},
        {"piece": "A", "spells": {"root": 0}},
    ],
)
def test_s11_a_ruling_for_one_side_on_its_own_cell_or_spells(changes):
    table, twin = board(FIELD), board(FIELD)
    for each in (table, twin):
        each.turn("hidden L move d1", "M root A")
    table.rule(Amend(**changes, reason="A secret path", only_for=Side.INITIATOR))
    for _ in range(4):
        assert_secret(table, twin)
        table.skip()
        twin.skip()


@pytest.mark.parametrize(
    "ruling",
    [
        Amend("F", men=5),
        Amend("k", Cell.parse("i1")),
        SetFate("G"),
        SetTerrain(Cell.parse("h1"), Terrain.COPSE),
        SetClock(30),
        End("cancelled"),
    ],
)
def test_s11_the_reason_for_a_ruling_that_all_can_see(ruling):
    table, twin = board(FIELD), board(FIELD)
    for each, reason in ((table, "The pit they dug"), (twin, "")):
        each.battle = replace(each.battle, clock=Paused(1000, "master"))
        each.rule(replace(ruling, reason=reason, only_for=Side.INITIATOR))
    assert_secret(table, twin)


@pytest.mark.parametrize(
    "ruling", [Amend("L", men=5), Amend("L", spells={"root": 2}), Amend("L", Cell.parse("f1"))]
)
def test_s11_a_public_ruling_does_not_tell_where_a_piece_hid(ruling):
    table, twin = board(FIELD), board(FIELD)
    for each, cell in ((table, "d1"), (twin, "e1")):
        each.turn(f"hidden L move {cell}")
        each.rule(ruling)
    assert_secret(table, twin)


@pytest.mark.parametrize("text", ["{} root k", "{} blindness k", "{} smoke d1", "{} melee a"])
def test_b27_what_touches_the_enemy_has_no_author(text):
    def played(author):
        table = board("M1 a M2 . \n . . k .", men={"a": 20})
        assert table.turn("hidden " + text.format(author)) == ["done"]
        return table

    table = played("M1")
    assert_secret(table, played("M2"))
    [line] = table.view("defender").log[0].lines
    assert line == Line(line.sights)


VOLLEY = Lost("f", Cell(0, 2), 60, 10, 200, 140, Strength(100, 2), Strength(70, 2))


@pytest.mark.parametrize(
    ("text", "loss"),
    [("A shoot f", VOLLEY), ("hidden A shoot f", Lost("f", Cell(0, 2), dead=60, men_left=10))],
)
def test_b27_the_enemy_reads_the_arithmetic_only_of_an_open_attack(text, loss):
    table = board("A . f")
    table.turn(text)
    assert table.view("defender").log[0].lines[0].sights == (loss,)
    assert table.view("initiator").log[0].lines[0].sights == (VOLLEY,)


def test_b27_a_request_leaves_no_trace_for_the_enemy():
    asked, stayed = board("F . . . f"), board("F . . . f")
    asked.turn("F request dig a pit")
    stayed.turn()
    assert asked.view("defender") == stayed.view("defender")


def test_s11_an_open_move_does_not_tell_where_it_was_bound():
    table, twin = board("F . . . . f"), board("F . . . . f")
    table.turn("F move c1")
    twin.turn("F move e1")
    assert_secret(table, twin)


def test_s11_the_master_sees_everything_and_only_he_has_an_inbox():
    table = fighting()
    table.turn("hidden I4 move d3")
    seen = table.view(MASTER)
    assert (str(seen.pieces["I4"].at), str(seen.pieces["I4"].shown_at)) == ("d3", "d1")
    assert list(seen.camps) == list(Side)
    assert seen.public == table.view(SPECTATOR)
    assert [table.view(role).inbox for role in ("red", "blue", SPECTATOR)] == [None] * 3
