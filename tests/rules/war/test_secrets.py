"""S11: twin wars that differ in one of red's secrets send blue and the spectators the same."""

from contextlib import closing

import pytest

from server import wars
from tests.rules.war.rig import (
    DRAGON,
    Campaign,
    bonus,
    end,
    field_army,
    hide,
    kind,
    men,
    muster,
    regiments,
)


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    class Same:
        token_hex = staticmethod(lambda size: "ab" * size)

    monkeypatch.setattr(wars, "secrets", Same)


def assert_alike(play):
    """`play` takes a war and whether it has the secret, and returns any more phones to compare."""
    outside, inside = [], []
    for has_secret in (False, True):
        with closing(Campaign()) as war:
            spectator = war.arrive("spectator")
            phones = [war.blue, spectator, *(play(war, has_secret, spectator) or ())]
            outside.append([[one.get("update") for one in phone.heard] for phone in phones])
            inside.append(war.master.view)
    assert outside[0] == outside[1]
    assert inside[0] != inside[1]


def test_w2_a_roster_is_secret_until_it_takes_the_field():
    def play(war, has_secret, spectator):
        for grant in (regiments(2), men(1, 9), kind("mages", granted=False), DRAGON):
            if has_secret:
                war.grant("red", grant)
                war.grant("red", bonus("attack", 5), "until_changed")
        master = war.open_muster()
        phones = [war.enter(war.blue), war.enter(spectator)]
        plan = muster(7, names=["Wolves"]) if has_secret else muster(5)
        for seat, own in (("red-1", plan), ("blue-1", muster(5))):
            assert master.do({"type": "enter_plan", "seat": seat, "plan": own}) is None
        assert master.do({"type": "close"}) is None
        end(master)
        return phones

    assert_alike(play)


def test_w3_a_kind_that_a_side_lacks_stays_secret_on_the_field():
    def play(war, has_secret, spectator):
        if has_secret:
            war.grant("red", kind("mages", granted=False), "until_changed")
        master = war.open_muster()
        phones = [war.enter(war.blue), war.enter(spectator)]
        field_army(master)
        end(master)
        return phones

    assert_alike(play)


def test_w7_dispatches_and_when_they_came_are_secret():
    def play(war, has_secret, _):
        if has_secret:
            war.write(war.red, "A spy is caught")
            war.write(war.master, "Hang him", to="red")
        war.write(war.master, "Supper")
        war.write(war.master, "Your turn", to="blue")
        war.declare(war.blue, 3)
        ids = [one["letter"]["id"] for one in war.master.view["dispatches"].values()]
        seen = {"dispatches": ids, "declarations": [{"battle": 1, "revision": 0}]}
        for phone in (war.blue, war.red, war.master) if has_secret else (war.blue,):
            assert phone.do({"type": "acknowledge"} | seen) is None

    assert_alike(play)


def test_w8_a_side_never_knows_that_it_was_peeked_at():
    def play(war, has_secret, spectator):
        master = war.open_muster("blue")
        phones = [war.enter(war.blue), war.enter(spectator)]
        phones[0].do(muster(5))
        if has_secret:
            assert war.peek("red", at="army", battle=1) is None
            assert war.peek("red", at="roster") is None
        field_army(master)
        hide(master, "I2", "c7")
        if has_secret:
            assert war.peek("red", at="piece", battle=1, piece="I2") is None
        return phones

    assert_alike(play)


def test_w8_what_the_war_learns_of_a_hidden_piece_is_secret():
    def play(war, has_secret, _):
        master = war.open_battle()
        if has_secret:
            hide(master, "I2", "c7")

    assert_alike(play)


def test_w13_no_side_reads_the_masters_notes():
    def play(war, has_secret, _):
        if has_secret:
            war.master.do({"type": "write_memo", "text": "The spy is the cook"})
        return [war.red]

    assert_alike(play)
