"""The lines of a war's log that change nothing else, and rulings that are sent twice."""

import pytest

from server.sync.credentials import Renewal
from tests.sync.rig import WAR, codes

GIFT = {"type": "hand_over", "front": "1", "owner": "blue", "reason": "Sold"}


def notes(phone):
    return [(one["after"], one["note"]) for one in phone.view["history"].values()]


def give_to_a_new_phone(war, seat, *, keeps_plans):
    replaces = (war.storage.war(WAR).codes[seat],)
    with war.hub.turn():
        war.hub.renew_code(Renewal(WAR, seat, "123456789", replaces, keeps_plans))


def test_b1_a_refused_declaration_is_logged_for_its_side_and_the_master(war):
    ally = war.join("red-2")
    ally.connect()
    moment = war.master.view["moment"]
    war.master.do(GIFT | {"only_for": "blue"})
    assert war.declare(war.red, 1) == ("too_soon", 2)
    note = {
        "type": "declaration_refused",
        "role": "red-1",
        "front": "2",
        "initiator": "red",
        "starts_ms": war.at(1),
        "code": "too_soon",
        "at_ms": war.now_ms,
    }
    assert notes(war.red) == notes(ally) == [(0, note)]
    assert notes(war.master) == [(1, note)]
    assert (war.master.view["moment"], war.red.view["log"]) == (moment, {})
    war.restart()
    assert war.red.new_tab().connect()["update"]["patch"] == war.red.view


def test_s3_a_seat_given_to_a_new_phone_is_logged(war):
    give_to_a_new_phone(war, "red-2", keeps_plans=False)
    note = {"type": "seat_vacated", "role": "red-2", "keeps_plans": False, "at_ms": war.now_ms}
    assert notes(war.red) == notes(war.master) == [(0, note)]


def test_s11_the_enemy_and_the_spectators_hear_nothing_of_either(war):
    spectator = war.join("spectator")
    spectator.connect()
    heard = [list(phone.heard) for phone in (war.blue, spectator)]
    war.declare(war.red, 1)
    assert war.master.do({"type": "declare_for", "party": "blue", "front": "1"}) == "too_soon"
    give_to_a_new_phone(war, "red-2", keeps_plans=True)
    assert len(notes(war.master)) == 3
    assert [war.blue.heard, spectator.heard] == heard


@pytest.mark.parametrize("hours", [None, 5])
def test_b2_no_reason_makes_two_battles_of_one_declaration(war, hours):
    command = {"type": "declare_for", "party": "red", "front": "2", "reason": "Agreed"}
    command["starts_ms"] = hours and war.at(hours)
    answer = war.master.send(war.master.write(command), war.master.write(command))
    assert (codes(answer), len(war.stages())) == ([None, "already_declared"], 1)


def test_a_ruling_sent_twice_is_logged_once(war):
    war.declare(war.red, 3)
    for ruling in (GIFT, {"type": "reschedule", "battle": 1, "starts_ms": war.at(4)}):
        assert [war.master.do(ruling), war.master.do(ruling)] == [None, None]
    types = [entry["type"] for entry in war.master.view["log"].values()]
    assert types == ["declared", "handed_over", "rescheduled"]


def test_a_calendar_can_tell_that_a_battle_changed_though_the_ruling_is_secret(war):
    war.declare(war.red, 3)
    secret = {"battle": 1, "only_for": "red"}
    revisions = []
    for ruling in ({"starts_ms": war.at(3)}, {"starts_ms": war.at(4)}, {"type": "cancel"}):
        assert war.master.do({"type": "reschedule"} | secret | ruling) is None
        revisions.append(war.blue.view["battles"]["1"]["revision"])
    assert revisions == [0, 1, 2]
