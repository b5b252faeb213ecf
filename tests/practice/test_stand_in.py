"""The computer at a side of a real battle."""

from contextlib import closing
from dataclasses import replace

import pytest

from server import records, verify
from server.rules.battle.commands import Orders
from server.rules.battle.rulebook import Settings
from server.rules.battle.terms import DEPLOYMENT
from server.sync.restoring import restore
from server.wars import QuickBattle, found
from tests.practice.rig import Arena, deployment, hand, handovers
from tests.sync.rig import ARMY, HALF_TURN_MS, WAR, orders

MUSTER = {"type": "muster", "army": ARMY}
CLOSE = {"type": "close"}


def hold(view, seat, luck):
    return [Orders((view.moment.turn + 1) // 2, (), done=True)]


def fail(view, seat, luck):
    raise RuntimeError


@pytest.fixture
def battle(world):
    """Round 1, and blue, whose phone is there, has been handed to a computer that only holds."""
    master, red, blue = world.start_battle()
    master.do(hand("defender"))
    world.think = hold
    return master, red, blue


def test_it_plays_a_side_that_did_not_come_from_the_muster_on(world):
    world.found()
    master, red, crowd = map(world.arrive, ("master", "red-1", "spectator"))
    master.do(hand("defender"))
    master.do({"type": "enter_plan", "seat": "red-1", "plan": MUSTER})
    world.let_it_play()
    assert master.do(CLOSE) is None
    world.let_it_play()
    red.do(deployment(red, "initiator"))
    red.do(orders(done=True))
    world.let_it_play()
    assert red.turn == 3
    assert (crowd.view["computer"], crowd.view["phones"]) == (["defender"], ["red-1"])
    assert handovers(crowd) == [("defender", True, "master")]
    assert list(master.ping()["heard_ms"]) == ["red-1"]


def test_s12_a_battle_that_it_played_alone_verifies(world):
    found(world.hub, QuickBattle(WAR, "Machines", "fords", Settings(rounds=1)))
    master = world.arrive("master")
    master.do(hand("initiator"))
    master.do(hand("defender"))
    world.let_it_play()
    master.do(CLOSE)
    world.let_it_play()
    record = records.record_for(world.hub, master.credential["token"], master.game)
    assert verify.verify(record, None)[-1] == "The record holds."


def test_s11_it_is_shown_its_own_side_alone(world, battle):
    _, red, _ = battle
    shown = []
    world.think = lambda *question: shown.append(question[:2]) or hold(*question)
    red.do(orders(2, defend="I1"))
    red.do(orders(done=True))
    world.let_it_play()
    [(view, seat)] = shown
    assert (seat, list(view.camps), view.inbox) == ("blue-1", ["defender"], None)


def test_only_the_master_hands_a_side_over(world):
    _, red, _ = world.start_battle()
    assert red.do(hand("defender")) == "master_only"


def test_s4_a_silent_phone_is_not_waited_for_once_the_computer_has_its_side(world):
    master, red, _ = world.start_battle()
    world.run(HALF_TURN_MS + 1000)
    assert master.view["clock"]["silent"] == ["red-1"]
    master.do(hand("initiator"))
    assert (master.turn, master.view["clock"]["silent"]) == (1, [])
    world.let_it_play()
    assert red.turn == 2


def test_s7_it_plays_on_after_a_restart(world, battle):
    master, red, _ = battle
    red.do(orders(done=True))
    world.restart()
    master.connect()
    world.let_it_play()
    master.do({"type": "resume"})
    assert master.turn == 3


def test_s10_it_plays_on_on_a_spare_server(world, battle):
    battle[1].do(orders(done=True))
    with closing(Arena()) as spare:
        restore(spare.hub, world.pages())
        master = spare.arrive("master")
        spare.let_it_play()
        master.do({"type": "resume"})
        assert master.turn == 3


def test_s5_it_plans_again_after_a_taking_back(world, battle):
    master, red, _ = battle
    red.do(orders(done=True))
    world.let_it_play()
    master.do({"type": "take_back"})
    assert (master.turn, world.let_it_play()) == (2, 1)
    master.do({"type": "resume"})
    assert master.turn == 3


@pytest.mark.parametrize(
    "meanwhile",
    [CLOSE, hand("defender", playing=False), {"type": "amend", "piece": "D1", "men": 1}],
)
def test_a_plan_for_a_board_that_has_changed_is_dropped(world, battle, meanwhile):
    master, red, _ = battle
    red.do(orders(done=True))

    def think(*question):
        master.do(meanwhile)
        return hold(*question)

    world.think = think
    pages = len(world.pages())
    world.opponent.play()
    assert len(world.pages()) == pages + 1


@pytest.mark.parametrize(
    "think", [fail, lambda *_: [], lambda *question: [replace(hold(*question)[0], round=99)]]
)
def test_when_it_fails_the_side_holds_at_every_stage(world, think):
    world.found()
    master = world.arrive("master")
    world.think = think
    master.do(hand("initiator"))
    master.do(hand("defender"))
    world.let_it_play()
    master.do(CLOSE)
    world.let_it_play()
    assert master.view["result"] == {"by": "time", "round": 10}


def test_it_waits_out_a_full_disk(world, battle):
    master, red, _ = battle
    red.do(orders(done=True))
    world.fill_disk()
    assert (world.let_it_play(), red.turn) == (0, 2)
    world.free_disk()
    world.let_it_play()
    master.do({"type": "resume"})
    assert red.turn == 3


def test_s6_it_leaves_the_masters_plan_alone(world, battle):
    master, red, _ = battle
    master.do({"type": "enter_plan", "seat": "blue-1", "plan": orders(defend="D1")})
    red.do(orders(done=True))
    assert world.let_it_play() == 0


def test_a_phone_that_was_there_takes_its_side_back_by_a_plan_and_not_by_a_ping(world, battle):
    _, red, blue = battle
    blue.ping()
    assert blue.view["computer"] == ["defender"]
    blue.do(orders())
    red.do(orders(done=True))
    assert (world.let_it_play(), red.view["computer"]) == (0, [])
    assert handovers(red)[-1] == ("defender", False, "player")


def test_s5_a_late_plan_does_not_take_a_side_back(world, battle):
    _, red, blue = battle
    red.do(orders(done=True))
    world.let_it_play()
    assert (blue.do(orders(defend="D1")), blue.view["computer"]) == ("late", ["defender"])


@pytest.mark.parametrize("seat", ["blue-1", "blue-2"])
def test_a_player_who_turns_up_has_the_side_and_is_the_only_one_waited_for(world, seat):
    world.found()
    master, red = map(world.arrive, ("master", "red-1"))
    master.do(hand("defender"))
    master.do({"type": "enter_plan", "seat": "red-1", "plan": MUSTER})
    world.think = fail
    world.let_it_play()
    master.do(CLOSE)
    world.let_it_play()
    blue = world.arrive(seat)
    red.do(deployment(red, "initiator"))
    assert (blue.turn, handovers(blue)[-1]) == (DEPLOYMENT, ("defender", False, "player"))
    blue.do(deployment(blue, "defender"))
    assert blue.turn == 1


def test_s6_a_hand_over_made_for_a_past_moment_needs_confirming(world):
    master, red, _ = world.start_battle()
    stale = master.write(hand("defender"))
    red.do(orders(done=True))
    assert master.send(stale)["receipts"][0]["code"] == "moved_on"
