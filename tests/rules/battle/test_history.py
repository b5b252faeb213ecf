"""The log forgets nothing (S9), and what becomes of a vacated seat's plans (S3)."""

from pathlib import Path

import pytest

from server import shapes
from server.rules.battle import BATTLE
from server.rules.battle.commands import (
    Amend,
    End,
    EnterPlan,
    JudgeOffer,
    Muster,
    SeatComputer,
    TakeBack,
)
from server.rules.battle.events import SeatVacated
from server.rules.battle.history import Counter, PlanAdmitted
from server.rules.battle.state import COMPUTER
from server.rules.battle.terms import Kind, Side
from server.rules.face import MASTER, SPECTATOR, Vacated
from server.sync import streams
from tests.node import ask_node
from tests.rules.battle.boards import board
from tests.rules.battle.table import ARMY, fighting, mustering, order, orders

ROLES = ("red", "blue", SPECTATOR, MASTER)


def history(table, role):
    return list(table.view(role).history.values())


def at(table, now_ms):
    table.battle = BATTLE.at_time(table.battle, now_ms)
    return table


@pytest.mark.parametrize("role", ROLES)
def test_s9_what_is_taken_back_stays_as_it_was_read_with_its_time(role):
    table = fighting()
    at(table, 1000).turn("I1 move a2", "hidden I2 move b2")
    at(table, 2000).rule(Amend("I1", men=5, reason="A pit"))
    read = list(table.view(role).log.values())
    at(table, 3000).rule(TakeBack(reason="A slip"))
    at(table, 4000).skip()
    assert [(one.at_ms, one.entry, one.struck_by) for one in history(table, role)] == [
        (1000, read[0], 1),
        (2000, read[1], 1),
        (3000, None, None),
        (4000, None, None),
    ]
    assert [entry.type for entry in table.view(role).log.values()] == ["taken_back", "report"]


def test_s9_each_struck_line_names_its_own_taking_back():
    table = fighting()
    table.skip(2)
    table.rule(TakeBack())
    table.skip()
    table.rule(TakeBack(to=1))
    assert [one.struck_by for one in history(table, "red")] == [2, 1, None, 2, None]


def test_s9_pieces_keep_their_names_when_the_deployment_is_taken_back():
    table = fighting()
    table.turn("I3 move c2")
    table.rule(TakeBack(to=0))
    assert history(table, SPECTATOR)[-1].cleared["I3"] == Counter(Side.INITIATOR, Kind.ARCHERS)


def test_s9_a_half_turn_adds_only_its_time_to_a_patch():
    table = fighting()
    table.skip()
    before = table.view("red")
    at(table, 5000).turn("D1 move a7")
    assert shapes.dump(streams.patch(before, table.view("red")))["history"] == {
        "1": {"at_ms": 5000}
    }


@pytest.mark.parametrize("admitted", [True, False])
def test_s9_admitting_a_plan_gets_a_line(admitted):
    table = fighting()
    table.skip()
    table.attempt("red", orders(1, "I1 move a2"))
    table.rule(JudgeOffer(table.battle.offers[0].id, admitted))
    for role in ROLES:
        is_told = PlanAdmitted("red", 1, "late") in [one.entry for one in history(table, role)]
        assert is_told == (admitted and role in ("red", MASTER))


def test_s9_orders_after_the_winning_blow_are_left_over():
    table = board("A . f \n F . .", men={"f": 10})
    assert table.turn("A shoot f", "F move b2") == ["done"]
    assert history(table, "initiator")[-1].left_over == (order("F move b2"),)


def test_s9_the_tablet_reads_from_the_events_how_each_version_came_and_fared():
    table = fighting()
    table.send("red", orders(1, "I1 move a2"), carried=True)
    table.attempt("red", orders(1, "I1 move a3"), device="old", replaced=True)
    table.rule(JudgeOffer(table.battle.offers[0].id, admitted=False))
    table.rule(SeatComputer(Side.INITIATOR, playing=True))
    table.send("red", orders(1, "I1 move a4"), device=COMPUTER)
    table.rule(SeatComputer(Side.INITIATOR, playing=False))
    table.skip()
    rows = ask_node(
        Path(__file__).with_name("plan_versions.mjs"), [{"event": event} for event in table.events]
    )
    assert [{key: row[key] for key in row if key != "plan" and row[key]} for row in rows] == [
        {"via": "courier"},
        {"via": "link", "cause": "replaced", "verdict": "declined"},
        {"via": "computer"},
        {"turning": "dropped"},
        {"turning": "closed"},
    ]


@pytest.mark.parametrize(("keeps_plans", "dropped"), [(True, ()), (False, (3, 7))])
def test_s3_a_vacated_seats_queued_plans_may_go(keeps_plans, dropped):
    table = fighting(("red", "red-2", "blue"))
    table.send("red", orders(1, "I1 move a2"))
    table.skip()
    for seat, round_ in (("red", 2), ("red", 4), ("red-2", 2)):
        table.send(seat, orders(round_, "I2 move b2"))
    table.rule(EnterPlan("red", orders(3, "I3 move c2")))
    held = set(table.battle.plans)
    table.signal(Vacated("red", keeps_plans))
    assert held - set(table.battle.plans) == {("red", half_turn) for half_turn in dropped}
    assert history(table, "red-2")[-1].entry == SeatVacated("red", dropped)


def test_s3_an_army_that_has_not_marched_goes_with_its_phone():
    table = mustering()
    table.send("red", Muster(ARMY))
    table.signal(Vacated("red", keeps_plans=False))
    assert table.view("red").camps[Side.INITIATOR].army is None


def test_s3_a_battle_that_is_over_or_lacks_the_seat_notes_nothing():
    table = fighting()
    assert table.signal(Vacated("green", keeps_plans=False)) == []
    table.rule(End("cancelled"))
    assert table.signal(Vacated("red", keeps_plans=False)) == []
