"""The master's copy of the war, and a server that has gone back in time (S10)."""

from contextlib import closing

import pytest

from server import shapes
from server.sync.journal import Entry, Page, Played, page_after
from server.sync.messages import RefusedError
from server.sync.restoring import restore
from tests.sync.rig import World, codes, orders, refusal


def copy_of(master):
    return [Page(**page) for page in master.copy]


@pytest.fixture
def lost(world, battle, red):
    """Red's acknowledged command, after which the server is put back to an older database."""
    backup = world.back_up()
    envelope = red.write(orders(defend="I1", done=True))
    red.send(envelope)
    for phone in battle:
        phone.disconnect()
    world.put_back(backup)
    return envelope


def test_s10_the_masters_copy_is_whole_and_current(world, master, red):
    red.do(orders(done=True))
    world.join("blue-2")
    assert copy_of(master) == world.pages()


def test_s10_a_second_socket_has_its_copy_checked_but_gets_no_later_pages(world, master, red):
    beside = master.new_tab()
    beside.copy = []
    beside.connect(follows_copy=False)
    assert copy_of(beside) == world.pages()
    red.do(orders(done=True))
    assert copy_of(beside) == world.pages()[:-1]
    beside.copy[-1] = beside.copy[-1] | {"hash": "0" * 64}
    assert beside.connect(follows_copy=False) == refusal("server_behind")


def test_s10_a_tablet_that_was_away_gets_only_the_pages_it_lacks(world, master, red):
    master.disconnect()
    red.do(orders(done=True))
    assert len(master.connect(master.write({"type": "pause"}))["copy"]["pages"]) == 2
    assert copy_of(master) == world.pages()


@pytest.mark.usefixtures("lost")
def test_s10_a_server_that_is_behind_the_tablet_runs_none_of_its_commands(master, blue):
    assert master.connect(master.write({"type": "close"})) == refusal("server_behind")
    blue.connect()
    assert blue.turn == 1


def test_s10_the_tablet_supplies_what_the_server_lacks(world, master, red, lost):
    announced = red.view["log"]
    assert restore(world.hub, copy_of(master)).added == 1
    assert master.connect()["type"] == "welcome"
    assert copy_of(master) == world.pages()
    welcome = red.connect(lost)
    assert (welcome["rewound"], codes(welcome)) == (False, [None])
    assert (red.turn, red.view["log"]) == (2, announced)


@pytest.mark.usefixtures("lost")
def test_s10_a_restored_game_stays_paused_until_the_master_confirms(world, master, blue):
    restore(world.hub, copy_of(master))
    blue.connect(blue.write(orders(done=True)))
    assert (blue.turn, blue.view["clock"]["cause"]) == (2, "rewound")
    master.connect(master.write({"type": "resume"}))
    assert blue.turn == 3


def test_s10_a_phone_that_has_seen_more_is_told_to_send_everything_again(red, lost):
    welcome = red.connect()
    assert (welcome["rewound"], welcome["update"]["base"]) == (True, 0)
    assert (red.turn, red.view["clock"]["cause"]) == (1, "rewound")
    assert codes(red.send(lost)) == [None]
    assert red.plan(1)["done"]


@pytest.mark.usefixtures("lost")
def test_s10_plans_taken_before_the_restoration_are_asked_for_again(world, master, blue):
    newer = blue.write(orders(defend="D1"))
    blue.connect(newer)
    restore(world.hub, copy_of(master))
    assert blue.heard[-1] == blue.ping() == refusal("hello_first")
    assert blue.say(blue.hello())["rewound"]
    blue.send(newer)
    assert (blue.turn, blue.plan(2)["orders"][0]["piece"]) == (2, "D1")


@pytest.mark.usefixtures("lost")
def test_s10_a_kept_mark_stops_the_clock_only_once(world, red):
    forgotten = red.seen
    red.connect()
    spare_tablet = world.join("master")
    spare_tablet.connect(spare_tablet.write({"type": "resume"}))
    red.connect(seen=forgotten)
    assert red.view["clock"]["state"] == "running"


def test_s10_a_made_up_mark_pauses_nothing(red, blue):
    for seen in (
        {"position": 999, "hash": "0" * 20},
        {"position": -1, "hash": "é"},
        red.seen | {"position": red.seen["position"] + 1},
        blue.seen,
    ):
        assert not red.connect(seen=seen)["rewound"]
        assert red.view["clock"]["state"] == "running"


@pytest.mark.usefixtures("lost")
def test_s10_once_a_master_has_acted_only_his_word_lets_the_copy_win(world, master):
    spare_tablet = world.join("master")
    spare_tablet.connect(spare_tablet.write({"type": "resume"}))
    pages = world.pages()
    with pytest.raises(RefusedError, match="histories_differ"):
        restore(world.hub, copy_of(master))
    assert world.pages() == pages

    restore(world.hub, copy_of(master), replace=True)
    assert world.pages()[: len(master.copy)] == copy_of(master)


def test_s10_an_older_copy_changes_nothing(world, master, red):
    older = copy_of(master)
    red.do(orders(done=True))
    pages = world.pages()
    assert restore(world.hub, older, replace=True).added == 0
    assert world.pages() == pages
    assert red.ping()["type"] == "pong"


def test_s10_a_spare_server_carries_on_with_the_same_codes_and_credentials(world, master, red):
    red.do(orders(done=True))
    with closing(World()) as spare:
        restore(spare.hub, copy_of(master))
        assert spare.storage.wars() == world.storage.wars()
        red.world = spare
        assert set(red.connect()["update"]["patch"]) == {"clock"}
        assert (red.turn, red.view["clock"]["state"]) == (2, "paused")


def test_s10_a_copy_that_cannot_be_played_is_not_stored(world, master):
    pages = copy_of(master)
    unknown = Entry(world.now_ms, Played(master.game, ({"type": "dragon_landed"},), {}))
    with pytest.raises(RefusedError, match="file_unplayable"):
        restore(world.hub, [*pages, page_after(pages[-1].mark, shapes.to_json(unknown))])
    assert world.pages() == pages
