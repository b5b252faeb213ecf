"""A fortress's owner is asked whether to ambush the enemy who enters (R14)."""

import pytest

from server import shapes
from server.rules.face import MASTER, Vacated
from server.rules.realm import REALM, commands, orders
from server.rules.realm.charter import Charter
from server.rules.realm.checking import check
from server.rules.realm.effects import Fought
from server.rules.realm.events import Ran
from tests.rules.realm.random_play import Game
from tests.rules.realm.rig import AMBUSH, END, charter, give, log_of, march

LIMIT_MS = 30_000
ASK = AMBUSH | {"ambush": False, "ask": True}


def answer(ambush=True, question=1, faction="house", **party):
    asked = {"type": "answer_ambush", "faction": faction, "question": question}
    return asked | {"ambush": ambush, **party}


@pytest.fixture
def enter(found):
    """The lord is in the house's keep, and Kard is marching into it."""

    def with_order(standing, **settings):
        realm = found(ambush_seconds=30, **settings).start()
        assert realm.house.do(standing) is None
        for order in (march("lord", "keep"), END):
            assert realm.house.do(give("house", order)) is None
        assert realm.west.do(give("west", march("kard", "keep"))) is None
        return realm

    return with_order


def ambushers(realm):
    """How many units went out against the last march."""
    fights = (one for one in log_of(realm.master)[-1]["effects"] if one["type"] == "fought")
    return next((fight["throws"][0]["units"] for fight in fights), 0)


def where(realm):
    return realm.land["nobles"]["kard"]["at"]


def test_r14_the_owner_picks_who_goes_and_only_they_are_hit(enter):
    realm = enter(ASK, hit_on=1)
    assert where(realm) == "moor"
    for party in ({"garrison": 6}, {"nobles": {"lord": 4}}, {"nobles": {"kard": 1}}):
        assert realm.house.do(answer(**party)) == "bad_party"
    assert realm.west.do(answer(False, faction="west")) == "not_asked"
    assert realm.house.do(answer(nobles={"lord": 2})) is None
    assert [realm.units(one) for one in ("keep", "lord", "kard")] == [7, 1, 7]
    assert realm.house.do(answer()) == "not_asked"


@pytest.mark.parametrize(("fallback", "units"), [(True, 5), (False, 0)])
def test_r14_with_no_answer_the_standing_order_holds_and_the_impulse_loses_no_time(
    enter, fallback, units
):
    realm = enter(ASK | {"ambush": fallback}, impulse_seconds=20, silent_side="hold")
    realm.run(LIMIT_MS - 1000)
    assert where(realm) == "moor"
    realm.run(1000)
    assert (where(realm), ambushers(realm), realm.acting) == ("keep", units, (1, "west"))
    assert realm.master.view["clock"]["state"] == "running"


def test_r14_a_plain_order_to_ambush_does_not_wait(enter):
    assert ambushers(enter(AMBUSH)) == 5


def test_s11_a_march_that_is_let_pass_learns_neither_the_order_nor_the_answer(enter):
    idle, asked = enter(AMBUSH | {"ambush": False}), enter(ASK | {"ambush": True})
    assert asked.house.do(answer(False)) is None
    assert asked.house.view["entering"]["declined"]
    for _ in range(2):
        assert idle.khan.view == asked.khan.view
        assert idle.west.view.get("entering") == asked.west.view.get("entering")
        idle.run(LIMIT_MS)
        asked.run(LIMIT_MS)
    assert (where(asked), ambushers(asked)) == ("keep", 0)


def test_r14_a_pause_gives_the_owner_his_whole_time_again_and_the_master_may_cut_it_short(enter):
    realm = enter(ASK)
    [held] = realm.west.view["camps"]["west"]["held"]
    assert realm.west.do({"type": "withdraw", "faction": "west", "order": held["id"]}) == "not_held"
    realm.rule("pause")
    realm.run(2 * LIMIT_MS)
    realm.rule("resume")
    realm.run(LIMIT_MS - 1000)
    assert where(realm) == "moor"
    realm.rule("stop_asking", question=1)
    assert where(realm) == "keep"


def test_r14_a_march_that_is_taken_back_is_asked_about_anew(enter):
    realm = enter(ASK)
    realm.house.do(answer())
    realm.rule("take_back", entry=len(log_of(realm.master)) - 1)
    realm.rule("resume")
    realm.west.do(give("west", march("kard", "keep")))
    assert realm.house.do(answer()) == "not_asked"
    assert realm.house.do(answer(question=2, garrison=3)) is None
    assert ambushers(realm) == 3


def test_s12_the_picked_units_wait_for_real_dice_and_the_audit_holds():
    game = Game(shapes.load(Charter, charter(ambush_seconds=30)), seed=0)
    game.send(MASTER, commands.Resume())
    game.send(MASTER, commands.ChooseDice(real=True))
    game.send("house", commands.SetAmbush("house", "keep", ambush=False, ask=True))
    game.send("house", commands.Give("house", 1, orders.EndImpulse()))
    game.send("west", commands.Give("west", 1, orders.March("kard", "keep")), "march")
    [_, reset] = REALM.decide(game.realm, Vacated("house", keeps_plans=False), game.context)
    assert (reset.district, reset.ask) == ("keep", None)
    game.send("house", commands.AnswerAmbush("house", 1, ambush=True, garrison=2))
    game.send(MASTER, commands.Roll("march"))
    [ran] = (event for event in game.events if isinstance(event, Ran))
    [fought] = (effect for effect in ran.effects if isinstance(effect, Fought))
    assert fought.throws[0].units == 2
    assert check([game.realm.setup, *game.events], game.context.dice).rolls == 5
