"""What a war, a realm and a dragon's table count as announced (S17), and their audits (S18)."""

import json
from contextlib import closing

from server.sync import journal
from server.sync.histories import History
from server.sync.journal import Mark
from tests.rules.dragon import rig as dragon
from tests.rules.realm.rig import END, RECRUIT, Marches, give
from tests.rules.war.rig import Campaign
from tests.sync import two_referees
from tests.sync.rig import World


def announced_by(world, action):
    [war] = world.storage.wars()
    before = len(world.storage.pages(war.id))
    action()
    return History(world.hub.systems, world.storage.pages(war.id)).announced(before)


def test_s17_in_a_war_a_declaration_is_announced_and_the_calendars_tick_is_not():
    with closing(Campaign()) as war:
        assert announced_by(war, lambda: war.declare(war.red, 1)) == {}
        assert announced_by(war, lambda: war.declare(war.red, 3)) == {"order": 1}
        assert announced_by(war, lambda: war.skip_to(3)) == {}
        assert announced_by(war, lambda: war.enter(war.red).do({"type": "surrender"})) == {
            "result": 1
        }


def test_s17_in_a_realm_an_order_is_announced_only_as_it_runs():
    with closing(Marches().start()) as realm:
        assert announced_by(realm, lambda: realm.khan.do(give("khan", END))) == {}
        assert announced_by(realm, lambda: realm.house.do(give("house", RECRUIT))) == {"order": 1}
        assert announced_by(realm, lambda: realm.house.do(give("house", END))) == {"turn": 1}


def test_s17_s18_a_dragons_dice_are_announced_and_its_table_is_not_worked_out_again(world):
    master, red, *_ = dragon.found(world, size=[40, 30])
    master.do(dragon.put(dragon.DRAGON, dragon.warrior()))
    master.do(dragon.open_turn(1))
    assert announced_by(world, lambda: red.do(dragon.unleash())) == {"dice": 1}
    with closing(World()) as spare:
        assert two_referees.give(spare, world.storage.pages("table-0"))["differences"] == []


def test_s18_each_difference_in_a_realm_is_shown(world):
    with closing(Marches().start()) as realm:
        for _ in range(2):
            realm.house.do(give("house", {"do": "load", "noble": "lord", "amount": 1}))
        pages = realm.pages()
    altered, end = [], Mark()
    for page in pages:
        entry = json.loads(page.text)
        for event in entry["record"].get("events", ()):
            if event["type"] == "ran":
                event["effects"] = []
        altered.append(journal.page_after(end, json.dumps(entry)))
        end = altered[-1].mark
    differences = two_referees.give(world, altered)["differences"]
    assert [one["path"] for one in differences] == ["effects[0]"] * 2
    assert differences[0]["standing"] == {"name": "The Marches", "round": 1}


def test_s17_a_battle_of_the_same_number_in_the_other_history_is_shown_afresh():
    with closing(Campaign()) as war:
        declare = {"type": "declare_for", "party": "red", "reason": "Now"}
        backup = war.back_up()
        war.master.do(declare | {"front": "2"})
        copy = war.pages()
        war.put_back(backup)
        war.now_ms += 1000
        war.reconnect()
        war.master.do(declare | {"front": "4"})
        red = war.enter(war.red)
        other_front = red.view["setup"]["name"]
        two_referees.give(war, copy, "copy")
        assert red.connect()["rewound"]
        assert red.view["setup"]["name"] != other_front
