"""Dispatches, peeks, who has been told, and the masters' notes (W7, W8, W12, W13)."""

import pytest

from server.rules.war import post
from tests.rules.war.rig import MINUTE_MS, end, field_army, hide, muster, regiments
from tests.sync.rig import codes


def letters(phone):
    return [one["letter"] for one in phone.view["dispatches"].values()]


def texts(phone):
    return [letter["text"] for letter in letters(phone)]


def got(phone):
    return [one["got"] for one in phone.view["dispatches"].values()]


def acknowledge(phone, *sighted, dispatches=()):
    declarations = [{"battle": battle, "revision": revision} for battle, revision in sighted]
    return phone.do({"type": "acknowledge", "declarations": declarations, "dispatches": dispatches})


def test_w7_the_master_and_a_side_write_to_each_other_and_he_writes_to_all(war):
    ally, spectator = war.arrive("red-2"), war.arrive("spectator")
    moment = war.master.view["moment"]
    assert war.write(war.red, "A spy is caught", to="blue") is None
    war.write(war.master, "Hang him", to="red")
    war.write(war.master, "Supper")
    assert texts(war.master) == texts(ally) == ["A spy is caught", "Hang him", "Supper"]
    assert (texts(war.blue), texts(spectator)) == (["Supper"], [])
    assert war.master.view["moment"] == moment
    assert war.write(war.red, " \n") == "empty_dispatch"
    assert war.write(spectator, "Hello") == "read_only"
    war.join("red-1")
    assert codes(war.red.connect(war.red.write({"type": "send_dispatch", "text": "Late"}))) == [
        "locked_out"
    ]


def test_w7_one_side_cannot_flood_the_master(war, monkeypatch):
    monkeypatch.setattr(post, "MOST_DISPATCHES", 2)
    assert [war.write(war.red, "More") for _ in range(3)] == [None, None, "too_many_dispatches"]
    assert [war.write(war.blue, "One"), war.write(war.master, "Stop", to="red")] == [None, None]


def test_w8_a_peek_at_the_roster_keeps_what_was_seen_then(war):
    war.grant("red", regiments(2))
    assert war.peek("blue", at="roster") is None
    war.open_muster()
    war.peek("blue", at="roster")
    war.peek("blue", at="roster", battle=1)
    assert [len(one["seen"]["roster"]["regiments"]) for one in letters(war.blue)] == [7, 5, 7]


def test_w8_a_peek_at_the_army_is_for_sale_from_its_choice_until_it_takes_the_field(war):
    master = war.open_muster()
    assert war.peek("blue", at="army", battle=1) == "nothing_to_see"
    war.enter(war.red).do(muster(5, "mages", names=["Owls"]))
    assert war.peek("red", at="army", battle=1) == "nothing_to_see"
    assert war.peek("blue", at="army", battle=1) is None
    field_army(master)
    assert war.peek("blue", at="army", battle=1) == "nothing_to_see"
    [letter] = letters(war.blue)
    assert letter["seen"]["army"][0] == {"kind": "mages", "men": 30, "name": "Owls"}


def test_w8_a_peek_shows_where_a_hidden_piece_is_and_does_not_reveal_it(war):
    master = war.open_battle()
    shown_at = hide(master, "I2", "c7")
    war.restart()
    war.reconnect()
    master.connect()
    assert [one["id"] for one in war.master.view["secrets"]["1"]["hidden"]] == ["I2"]
    for buyer, piece in (("red", "I2"), ("blue", "I3"), ("blue", "X")):
        assert war.peek(buyer, at="piece", battle=1, piece=piece) == "nothing_to_see"
    assert war.peek("blue", at="piece", battle=1, piece="I2") is None
    seen = letters(war.blue)[0]["seen"]["piece"]
    assert (seen["at"], seen["shown_at"]) == ("c7", shown_at)
    assert war.enter(war.blue).view["pieces"]["I2"]["at"] == shown_at
    end(master)
    assert war.master.view["secrets"] == {}


def test_w12_a_declaration_is_acknowledged_once_and_again_when_it_moves(war):
    war.declare(war.red, 3)
    moment, first_ms = war.master.view["moment"], war.now_ms
    acknowledge(war.blue, (1, 0), (7, 0))
    war.now_ms += MINUTE_MS
    acknowledge(war.blue, (1, 0))
    acknowledge(war.master, (1, 0))
    assert war.master.view["told"] == war.blue.view["told"] == {"1": {"blue-1": first_ms}}
    assert war.master.view["moment"] == moment
    war.master.do({"type": "reschedule", "battle": 1, "starts_ms": war.at(4)})
    acknowledge(war.blue, (1, 0))
    assert war.master.view["told"] == {}
    acknowledge(war.blue, (1, 1))
    assert war.master.view["told"] == {"1": {"blue-1": war.now_ms}}


def test_w12_only_its_addressee_acknowledges_a_dispatch(war):
    war.write(war.master, "To all")
    war.write(war.master, "To red", to="red")
    war.write(war.red, "From red")
    ids = [letter["id"] for letter in letters(war.master)]
    for phone in (war.master, war.red, war.blue):
        assert acknowledge(phone, dispatches=ids) is None
    assert [set(one) for one in got(war.master)] == [{"red-1", "blue-1"}, {"red-1"}, {"master"}]
    assert [set(one) for one in got(war.red)] == [{"red-1"}, {"red-1"}, {"master"}]


def test_w13_a_note_is_rewritten_or_deleted_but_never_over_what_was_not_seen(war):
    def write(text, replaces=None):
        return war.master.do({"type": "write_memo", "text": text, "replaces": replaces})

    assert [write(""), write("The spy is the cook")] == ["empty_dispatch", None]
    first = war.master.view["memos"]["0"]["id"]
    assert [write("The smith", first), write("The bard", first)] == [None, "edit_clashed"]
    [memo] = war.master.view["memos"].values()
    assert memo["text"] == "The smith"
    assert (write("", memo["id"]), war.master.view["memos"]) == (None, {})


@pytest.mark.parametrize(
    "command",
    [
        {"type": "sell_peek", "to": "red", "peek": {"at": "roster"}},
        {"type": "write_memo", "text": "Mine"},
        {"type": "change_roster", "party": "red", "grant": regiments(1), "lasts": "next_battle"},
        {"type": "change_war", "to": {"gap_minutes": 0}},
        {"type": "unseal", "battle": 1},
        {"type": "end_war", "winner": "red"},
        {"type": "resume_war"},
    ],
    ids=lambda command: command["type"],
)
def test_a_seat_cannot_do_the_masters_work(war, command):
    assert war.red.do(command) == "master_only"
