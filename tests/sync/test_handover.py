"""A war goes to the master's tablet and comes back, on good days and bad (S13, S14, S16)."""

from contextlib import ExitStack, closing

import pytest

from server import shapes
from server.sync import credentials, greeting, handover, queued
from server.sync.messages import Envelope, Hello, RefusedError, read
from server.sync.storage import StorageError
from tests.sync.rig import HALF_TURN_MS, WAR, World, codes, orders, refusal
from tests.sync.two_referees import Tablet, copy_of, give, move, receipt_ids

RESUME = {"type": "resume"}


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield lambda world: stack.enter_context(closing(world))


@pytest.fixture
def taken(world, master, opened):
    """The master has taken the war with a link, and his tablet referees it."""
    handover.take(world.hub, WAR, master.credential["device"])
    tablet = opened(Tablet(master))
    tablet.take_over(master)
    return tablet


def play_a_half_turn(master, phone):
    master.do(RESUME)
    assert phone.do(orders(defend="I1", done=True)) is None
    assert phone.turn == 2


def referees(*worlds):
    return [world for world in worlds if not world.hub.absence(WAR)]


def test_s14_a_server_runs_nothing_in_a_war_that_is_away(world, master, red, taken):
    pages, away = world.pages(), refusal("war_away", since_ms=world.now_ms, device=taken.device)
    assert red.heard[-1] == refusal("hello_first")
    for _ in range(2):
        assert red.connect(red.write(orders(done=True))) == away
        with pytest.raises(RefusedError, match="war_away"):
            world.join("blue-2")
        code = world.storage.war(WAR).codes["red-1"]
        with pytest.raises(RefusedError, match="war_away"), world.hub.turn():
            world.hub.renew_code(credentials.Renewal(WAR, "red-1", "123456789", (code,)))
        world.run(2 * HALF_TURN_MS)
        world.restart()
    assert world.pages() == pages


def test_s14_the_clock_stops_as_the_war_is_taken(world, master, opened):
    world.run(10_000)
    handover.take(world.hub, WAR, master.credential["device"])
    opened(Tablet(master)).take_over(master)
    assert master.view["clock"]["left_ms"] == HALF_TURN_MS - 10_000


def test_s13_a_welcome_says_who_referees(world, red, taken):
    assert move(taken, red)[0]["referee"] == taken.device
    taken.hand_back(world)
    assert "referee" not in move(world, red)[0]


def test_s13_each_step_is_safe_to_repeat_and_a_second_tablet_cannot_take_it(world, taken):
    pages = world.pages()
    assert handover.take(world.hub, WAR, taken.device).device == taken.device
    with pytest.raises(RefusedError, match="war_away"):
        handover.take(world.hub, WAR, "another")
    assert world.pages() == pages == taken.pages()
    for _ in range(2):
        assert handover.release(taken.hub, WAR).device is None
    assert len(taken.pages()) == len(pages) + 1


def test_s13_a_delayed_request_does_not_undo_a_later_change_of_referee(world, master):
    device, before_taking = master.credential["device"], len(world.pages())
    handover.take(world.hub, WAR, device, before_taking)
    before_overruling = len(world.pages())
    handover.reclaim(world.hub, WAR, before_overruling)
    with pytest.raises(RefusedError, match="referee_changed"):
        handover.take(world.hub, WAR, device, before_taking)
    assert referees(world) == [world]

    handover.take(world.hub, WAR, device, len(world.pages()))
    with pytest.raises(RefusedError, match="referee_changed"):
        handover.reclaim(world.hub, WAR, before_overruling)
    assert handover.holder(world.hub, WAR) == device


@pytest.mark.parametrize("by_socket", [True, False])
def test_s14_a_master_gets_the_pages_that_he_lacks_and_nothing_runs(world, master, red, by_socket):
    master.disconnect()
    red.do(orders())
    handover.take(world.hub, WAR, master.credential["device"])
    pages, close = world.pages(), master.write({"type": "close"})
    if by_socket:
        master.connect(close)
    else:
        hello = read(Hello, shapes.to_json(master.hello(close)))
        assert master.hear(shapes.dump(greeting.exchange(world.hub, hello)))["receipts"] == []
    assert copy_of(master) == world.pages() == pages
    assert master.connect(close)["code"] == "war_away"


def test_s16_the_tablet_stops_writing_and_the_server_carries_on(world, master, red, taken):
    move(taken, red)
    play_a_half_turn(master, red)
    announced = red.view["log"]
    assert taken.hand_back(world)["differences"] == []
    assert red.connect() == refusal("war_away", since_ms=taken.now_ms)
    welcome, _ = move(world, red, master)
    assert (welcome["rewound"], red.view["log"]) == (False, announced)
    assert (red.view["clock"]["state"], copy_of(master)) == ("paused", world.pages())


@pytest.mark.parametrize("cut", ["release", "upload", "commit", "pause", "answer"])
def test_s16_a_hand_back_that_is_cut_short_loses_no_page(
    world, master, red, taken, cut, monkeypatch
):
    move(taken, red)
    play_a_half_turn(master, red)
    written = taken.pages()

    def fail(*_, **__):
        raise StorageError(cut)

    failing = {
        "release": (taken.storage, "append"),
        "commit": (world.storage, "rewrite"),
        "pause": (world.hub, "reload"),
    }
    if cut in failing:
        monkeypatch.setattr(*failing[cut], fail)
        with pytest.raises(RefusedError, match="storage_failed"):
            taken.hand_back(world)
        monkeypatch.undo()
    elif cut == "upload":
        handover.release(taken.hub, WAR)
    else:
        taken.hand_back(world)
    for one in (world, taken):
        one.restart()
    assert len(referees(world, taken)) <= 1

    assert "question" not in taken.hand_back(world)
    assert referees(world, taken) == [world]
    assert world.pages()[: len(written)] == written
    move(world, red)
    assert (red.turn, red.view["clock"]["state"]) == (2, "paused")


def test_s16_a_tablet_that_cannot_upload_may_take_the_war_again(world, master, red, taken):
    handover.release(taken.hub, WAR)
    taken.take_over(master, red)
    play_a_half_turn(master, red)
    assert "question" not in taken.hand_back(world)
    move(world, red)
    assert red.turn == 2


def test_s14_a_take_whose_answer_was_lost_comes_back_unasked(world, master, red, opened):
    master.disconnect()
    handover.take(world.hub, WAR, master.credential["device"])
    tablet = opened(Tablet(master))
    tablet.take_over(master, red)
    play_a_half_turn(master, red)
    assert "question" not in tablet.hand_back(world)
    assert referees(world, tablet) == [world]


def test_s17_a_phone_reaches_the_old_server_before_the_tablet_does(
    world, master, red, blue, opened
):
    tablet = opened(Tablet(master))
    tablet.take_over(master, red)
    play_a_half_turn(master, red)
    world.restart()
    plan = blue.write(orders(defend="D1"))
    assert codes(blue.connect(plan)) == [None]
    # Red has seen more than this server knows, and so sends his plan again. Nothing closes.
    assert move(world, red)[0]["rewound"]
    red.do(orders(defend="I1", done=True))
    assert red.turn == 1

    assert "question" not in tablet.hand_back(world)
    assert blue.connect()["rewound"]
    assert codes(blue.send(plan)) == [None]
    assert (blue.turn, blue.plan(2)["orders"][0]["piece"]) == (2, "D1")
    assert receipt_ids(world).count(plan["id"]) == 1


def test_s17_two_tablets_both_take_over(world, master, red, opened):
    second = world.join("master")
    second.copy = []
    second.connect()
    one, other = opened(Tablet(master)), opened(Tablet(second))
    one.take_over(master, red)
    other.take_over(second)
    play_a_half_turn(master, red)
    second.do({"type": "close"})

    assert "question" not in one.hand_back(world)
    question = other.hand_back(world)["question"]
    assert (question["copy"]["device"], question["server"]["device"]) == (other.device, one.device)
    assert other.hand_back(world, keep="server")["set_aside"]
    assert referees(world, one, other) == [world]
    assert world.pages()[: len(one.pages())] == one.pages()


def test_s17_a_copy_does_not_take_the_war_from_another_tablet_unasked(world, master, opened):
    tablet = opened(Tablet(master))
    tablet.take_over(master)
    handover.take(world.hub, WAR, "another")
    assert tablet.hand_back(world)["question"]["server"]["device"] == "another"
    tablet.hand_back(world, keep="server")
    assert handover.holder(world.hub, WAR) == "another"


def test_s17_a_war_is_not_left_with_a_tablet_whose_copy_was_set_aside(world, master, red, opened):
    master.disconnect()
    red.do(orders(done=True))
    handover.take(world.hub, WAR, master.credential["device"])
    tablet = opened(Tablet(master))
    tablet.take_over(master)
    assert tablet.hand_back(world, keep="server")["set_aside"]
    assert referees(world, tablet) == [world]


def test_s16_a_fresh_spare_server_takes_the_war(master, red, taken, opened):
    move(taken, red)
    play_a_half_turn(master, red)
    spare = opened(World())
    done = taken.hand_back(spare)
    assert (done["added"], done["differences"]) == (len(taken.pages()), [])
    assert not move(spare, red)[0]["rewound"]
    assert (red.turn, referees(spare, taken)) == (2, [spare])


def test_s13_a_copy_that_ends_by_giving_the_war_away_leaves_it_away(world, taken, opened):
    spare = opened(World())
    give(spare, world.pages())
    assert referees(world, spare, taken) == [taken]


def test_s17_a_file_from_a_tablet_that_plays_on_is_overtaken_unasked(world, master, red, taken):
    master.do(RESUME)
    give(world, taken.pages())
    assert handover.refereeing(world.pages()).device is None
    move(taken, red)
    play_a_half_turn(master, red)
    assert "question" not in taken.hand_back(world)


@pytest.mark.parametrize("keep", ["copy", "server"])
def test_s14_a_lost_tablet_is_overruled_and_later_turns_up(world, master, red, blue, taken, keep):
    move(taken, red)
    play_a_half_turn(master, red)
    for _ in range(2):
        assert handover.reclaim(world.hub, WAR).device is None
    assert (blue.connect()["type"], blue.view["clock"]["state"]) == ("welcome", "paused")

    question = taken.hand_back(world)["question"]
    assert (question["server"]["announced"], question["server"].get("device")) == (
        {"ruling": 1},
        None,
    )
    taken.hand_back(world, keep=keep)
    blue.connect()
    assert (blue.turn, referees(world, taken)) == (2 if keep == "copy" else 1, [world])


def test_s15_a_ruling_that_was_queued_runs_once(world, master, opened):
    master.disconnect()
    close = master.write({"type": "close"})
    tablet = opened(Tablet(master))
    tablet.take_over()
    master.world = tablet
    assert codes(master.connect(close)) == [None]
    tablet.hand_back(world)

    # The receipt was lost, so it is sent again, and it is in a file's queue too.
    master.world = world
    assert codes(master.connect(close)) == [None]
    ruling = queued.Ruling(master.game, shapes.load(Envelope, close))
    assert queued.run(world.hub, WAR, queued.Queue(tablet.device, (ruling,), ())).ran == 0
    assert (master.turn, receipt_ids(world).count(close["id"])) == (2, 1)
