"""A changed byte in a stored page is never served, and any copy that has the page mends it."""

from contextlib import closing

import pytest

from server.sync import journal, mending, restoring
from server.sync.journal import Page
from server.sync.messages import RefusedError
from tests.sync.rig import WAR, World, orders, refusal, take_the_field

HARMS = {
    "an order": "UPDATE pages SET text = replace(text, 'I1', 'I2')",
    "the JSON": "UPDATE pages SET text = '[' || substr(text, 2)",
    "the encoding": "UPDATE pages SET text = CAST(x'ff' || substr(text, 2) AS TEXT)",
    "the type": "UPDATE pages SET text = x'00'",
    "the hash": "UPDATE pages SET hash = 'x' || substr(hash, 2)",
    "the row": "DELETE FROM pages",
}


@pytest.fixture
def world():
    with closing(World()) as world:
        yield world


def harm(world, position, how=HARMS["an order"]):
    world.sqlite.execute(f"{how} WHERE war = ? AND position = ?", (WAR, position))


def give_order(world, red):
    """Returns the journal, which ends with it."""
    assert red.do(orders(defend="I1")) is None
    return world.pages()


@pytest.mark.parametrize("how", HARMS.values(), ids=HARMS)
def test_an_older_copy_mends_a_page_and_the_later_ones_stay(world, red, blue, how):
    copy = give_order(world, red)
    blue.do(orders(defend="D1"))
    whole = world.pages()
    harm(world, len(copy), how)
    world.restart()
    assert red.connect()["code"] == "war_damaged"

    done = restoring.restore(world.hub, copy)
    assert (done.mended, done.added, world.pages()[: len(whole)]) == (True, 0, whole)
    assert blue.connect()["rewound"] is False
    assert blue.view["clock"]["state"] == "paused"
    assert not restoring.restore(world.hub, copy).mended


@pytest.mark.parametrize("how", ["an order", "the hash"])
def test_the_tablets_copy_mends_the_last_page(world, master, red, how):
    whole = give_order(world, red)
    harm(world, len(whole), HARMS[how])
    world.restart()
    assert master.connect() == refusal("war_damaged", war=WAR, page=len(whole))
    restoring.restore(world.hub, [Page(**page) for page in master.copy])
    assert world.pages()[: len(whole)] == whole
    assert master.connect()["type"] == "welcome"


def test_a_copy_that_ends_too_early_drops_nothing_unless_the_master_says_so(world, red):
    early = world.pages()
    harm(world, len(give_order(world, red)))
    world.restart()
    red.connect()
    before = list(world.sqlite.iterdump())
    with pytest.raises(RefusedError, match="war_damaged"):
        restoring.restore(world.hub, early)
    assert list(world.sqlite.iterdump()) == before

    with world.hub.turn():
        mending.mend(world.hub, WAR, (), may_lose=True)
    assert world.pages() == early
    assert red.connect()["rewound"] is True


def test_a_longer_copy_of_another_history_does_not_take_the_place_of_sound_pages(world, red, blue):
    rival = world.pages()
    harm(world, len(give_order(world, red)))
    blue.do(orders(defend="D1"))
    for _ in range(5):
        rival.append(journal.page_after(rival[-1].mark, rival[-1].text))
    world.restart()
    red.connect()
    with pytest.raises(RefusedError, match="war_damaged"), world.hub.turn():
        mending.mend(world.hub, WAR, rival)


def test_a_damaged_war_takes_no_order_and_pauses_no_other(world, red):
    other = world.join("master", world.found("war-2").id)
    other.connect()
    take_the_field(other)
    clock = other.view["clock"]
    harm(world, len(give_order(world, red)))
    with pytest.raises(RefusedError, match="war_damaged"), world.hub.turn():
        world.pages()
    assert red.send(red.write(orders()))["code"] == "war_damaged"
    world.run(1000)
    assert (other.view["clock"], clock["state"]) == (clock, "running")
