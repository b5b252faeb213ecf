"""Two histories of a war: when the master is asked (S17), and what the audit shows him (S18)."""

from contextlib import closing
from dataclasses import replace

import pytest

from server import wars
from server.rules.face import System
from server.sync import set_aside, war_file
from tests.sync.rig import WAR, World, orders
from tests.sync.two_referees import Tablet, as_other_rules_had_it, copy_of, give, move

SURRENDER = {"type": "surrender"}


@pytest.fixture
def tablet(master):
    """It took over with no link, and the master closed a half-turn on it."""
    with closing(Tablet(master)) as tablet:
        tablet.take_over(master)
        tablet.now_ms += 1000
        master.do({"type": "close"})
        yield tablet


@pytest.fixture
def rivals(world, tablet, red):
    """Meanwhile the server announced a result. Returns the pages of each, the tablet's first."""
    world.now_ms += 2000
    red.do(SURRENDER)
    return tablet.pages(), world.pages()


def kept(world):
    found = set_aside.kept(world.storage, world.storage.wars())
    return [war_file.read(set_aside.file(world.storage, one.id)) for one in found]


def stands(world, pages):
    return world.pages()[: len(pages)] == pages


def test_s17_an_announced_result_does_not_disappear_unasked(world, tablet, rivals):
    copy, own = rivals
    parted_ms, name = world.now_ms - 2000, "Брод у Žďáru"
    assert give(world, copy)["question"] == {
        "name": name,
        "copy": {
            "parted_ms": parted_ms,
            "last_ms": parted_ms + 1000,
            "device": tablet.device,
            "announced": {"turn": 1, "ruling": 1},
            "games": [{"name": name, "round": 1}],
        },
        "server": {
            "parted_ms": parted_ms,
            "last_ms": parted_ms + 2000,
            "announced": {"result": 1},
            "games": [{"name": name, "round": 1, "winners": ["defender"]}],
        },
        "choices": 0,
        "set_aside": False,
    }
    assert (world.pages(), kept(world)) == (own, [])


def test_s17_nor_does_a_half_turn_that_the_players_closed(world, tablet, red):
    red.do(orders(done=True))
    assert give(world, tablet.pages())["question"]["server"]["announced"] == {"turn": 1}


def test_s17_plans_joins_and_refused_rulings_announce_nothing(world, tablet, red):
    red.do(orders(defend="I1"))
    world.join("blue-2").connect()
    other = world.join("master")
    other.connect()
    assert other.do({"type": "reopen"}) is not None
    assert give(world, tablet.pages())["added"]
    assert stands(world, tablet.pages())
    assert kept(world) == []


def test_s17_a_system_that_does_not_say_what_announces_is_safe(world, tablet, red):
    red.do(orders(defend="I1"))
    silent = replace(wars.SYSTEMS["battle"], announces=System.announces)
    world.hub.systems = {"battle": silent}
    assert give(world, tablet.pages())["question"]["server"]["announced"] == {"other": 1}


@pytest.mark.parametrize("how", [{"keep": "copy"}, {"replace": True}, {"keep": "server"}])
def test_s17_he_is_asked_once_and_the_other_history_is_kept(world, rivals, how):
    copy, own = rivals
    chosen, other = (own, copy) if how.get("keep") == "server" else (copy, own)
    give(world, copy, **how)
    world.restart()
    assert stands(world, chosen)
    assert kept(world) == [other]
    # Either of his devices may hold the other history, and send it with the same answer.
    for keep in (None, "copy", "server"):
        assert give(world, other, keep)["question"]["set_aside"]
        assert give(world, chosen, keep)["added"] == 0
    assert stands(world, chosen)
    assert kept(world) == [other]


def test_s17_he_can_bring_back_what_he_set_aside(world, rivals, red):
    copy, own = rivals
    give(world, copy, "copy")
    [file] = kept(world)
    give(world, file, "copy", give(world, file)["question"]["choices"])
    red.connect()
    assert (stands(world, own), red.view["result"]["by"]) == (True, "surrender")
    [other] = kept(world)
    assert other[: len(copy)] == copy


def test_s17_a_history_that_he_rejected_is_asked_about_only_for_news(
    world, master, tablet, rivals, blue
):
    give(world, rivals[0], "server")
    move(tablet, blue)
    blue.do(orders(defend="D1"))
    assert give(world, tablet.pages())["question"]["set_aside"]
    assert kept(world) == [tablet.pages()]
    master.do({"type": "close"})
    assert not give(world, tablet.pages())["question"]["set_aside"]


def test_s17_his_other_device_does_not_bring_back_what_gave_way_unasked(world, tablet, red):
    other = world.join("master")
    other.copy = []
    other.connect()
    red.do(orders(defend="I1"))
    give(world, tablet.pages())
    assert other.connect()["code"] == "server_behind"
    assert give(world, copy_of(other))["question"]["set_aside"]


def test_s17_an_answer_that_could_not_be_stored_loses_neither(world, rivals):
    copy, own = rivals
    world.fill_disk()
    with pytest.raises(Exception, match="storage_failed"):
        give(world, copy, "copy")
    world.free_disk()
    assert (world.pages(), kept(world)) == (own, [])
    give(world, copy, "copy", give(world, copy)["question"]["choices"])
    assert (stands(world, copy), kept(world)) == (True, [own])


def test_s18_an_upgraded_server_shows_the_difference_and_the_result_stands(
    world, master, tablet, red
):
    tablet.now_ms += 1000
    master.do({"type": "close"})
    pages = as_other_rules_had_it(tablet.pages())
    difference = {
        "game": master.game,
        "standing": {"name": "Брод у Žďáru", "round": 1},
        "at_ms": tablet.now_ms,
        "path": "result",
        "recorded": '{"by": "time", "round": 1}',
        "expected": "null",
    }
    world.hub.build = "newer"
    # The first answer may have been lost.
    for _ in range(2):
        assert give(world, pages)["differences"] == [difference]
    assert red.connect()["update"]["base"] == 0
    assert red.view["result"]["by"] == "time"


def test_s18_only_the_new_pages_are_audited(master, tablet, red):
    master.do({"type": "close"})
    old = as_other_rules_had_it(tablet.pages())
    with closing(World()) as spare:
        assert len(give(spare, old)["differences"]) == 1
        move(spare, red)
        red.do(orders(2))
        newer = spare.pages()
        spare.storage.rewrite(WAR, old)
        spare.restart()
        assert give(spare, newer)["differences"] == []
