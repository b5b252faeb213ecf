"""The history forgets nothing, and tells no secret."""

import pytest

from server.rules.dice import SeededDice
from server.rules.face import Context, Moment, Origin, Sent
from server.rules.realm import REALM, commands, orders
from server.sync.credentials import Renewal
from tests.rules.realm.random_play import played
from tests.rules.realm.rig import AMBUSH, END, RECRUIT, camp_of, drafts_of, give, log_of, march
from tests.sync.rig import WAR

LOAD = {"do": "load", "noble": "lord", "amount": 3}


def history_of(phone):
    return list(phone.view["history"].values())


def notes_of(phone):
    return [line["note"] for line in history_of(phone) if "note" in line]


def struck_of(phone):
    lines = (line for line in history_of(phone) if "struck" in line)
    return [(line["entry"]["order"]["do"], line["struck"]["reason"]) for line in lines]


def test_each_entry_has_its_time_and_keeps_it_over_a_restart(realm):
    began_ms = realm.now_ms
    realm.run(7_000)
    realm.house.do(give("house", RECRUIT))
    realm.run(7_000)
    realm.restart()
    tab = realm.west.new_tab()
    tab.connect()
    assert history_of(tab) == [{"at_ms": began_ms}, {"at_ms": began_ms + 7_000}]


def test_s11_what_was_taken_back_stays_for_those_who_had_seen_it(realm):
    for order in (RECRUIT, LOAD, march("lord", "keep")):
        realm.house.do(give("house", order))
    realm.rule("take_back", entry=3, reason="A slip")
    realm.rule("take_back", entry=1, reason="Too soon")
    assert struck_of(realm.west) == [("recruit", "Too soon"), ("march", "A slip")]
    assert struck_of(realm.empire) == struck_of(realm.master)
    assert [what for what, _ in struck_of(realm.master)] == ["recruit", "load", "march"]
    for phone in realm.phones:
        standing = [line for line in history_of(phone) if line.keys() == {"at_ms"}]
        assert len(standing) == len(log_of(phone)) == 2


def test_s11_a_secret_that_is_taken_back_leaves_no_trace(found):
    plain, sly = twins = found().start(), found().start()
    for realm in twins:
        realm.house.do(give("house", RECRUIT))
    sly.house.do(give("house", LOAD))
    sly.rule("set_treasury", faction="house", amount=9, reason="A fine")
    for realm in twins:
        realm.rule("take_back", entry=1)
    late = sly.master.view["camps"]["house"]["drafts"][0]["given"]["id"]
    assert sly.master.do(give("house", RECRUIT, 2) | {"admits": late}) is None
    assert plain.west.view == sly.west.view


def test_s11_the_reason_for_a_purse_is_secret_though_more_changes_with_it(realm):
    lord = realm.land["nobles"]["lord"] | {"units": 4}
    realm.rule("set_noble", noble=lord, only=["units"], purse=9, reason="A bribe")
    assert (log_of(realm.empire)[-1]["reason"], realm.land["purses"]["lord"]) == ("A bribe", 9)
    realm.rule("take_back", entry=1)
    [effect] = history_of(realm.west)[1]["entry"]["effects"]
    assert effect["type"] == "noble_set"
    assert "A bribe" not in str(realm.west.heard)


def test_the_master_alone_sees_each_order_come_and_go(realm):
    held = realm.west.write(give("west", march("kard", "camp")))
    realm.west.send(held)
    realm.run(5_000)
    realm.west.do({"type": "withdraw", "faction": "west", "order": held["id"]})
    came, went = history_of(realm.master)[1:]
    assert (came["note"]["via"], went["note"]["by"]) == ("link", "faction")
    assert (went["at_ms"] - came["at_ms"], notes_of(realm.house)) == (5_000, [])


@pytest.mark.parametrize(("round_", "kind"), [(99, "held"), (1, "returned")])
def test_a_courier_is_named(round_, kind):
    origin = Origin("house", "phone", 1, "id", Moment(0, 0), carried=True)
    sent = Sent(commands.Give("house", round_, orders.EndImpulse()), origin)
    decision = REALM.decide(played(0, 20).realm, sent, Context(0, SeededDice("seed")))
    [event] = getattr(decision, "events", decision)
    assert (event.type, event.via) == (kind, "courier")


def test_s5_a_draft_is_admitted_once_and_its_people_are_told(realm):
    realm.pass_to("west")
    late = realm.house.write(give("house", RECRUIT))
    realm.house.send(late)
    admission = give("house", RECRUIT, 2) | {"admits": late["id"]}
    assert realm.house.do(admission) == "master_only"
    assert realm.master.do(admission | {"round": 1}) == "returned"
    assert drafts_of(realm.house) == [("recruit", "late")]
    assert [realm.master.do(admission) for _ in range(2)] == [None, "not_held"]
    assert (len(camp_of(realm.house)["held"]), drafts_of(realm.house)) == (1, [])
    assert [(note["type"], note["cause"]) for note in notes_of(realm.house)] == [
        ("admitted", "late")
    ]
    assert notes_of(realm.west) == []


def give_to_a_new_phone(realm, seat, keeps_plans):
    old = realm.storage.war(WAR).codes[seat]
    with realm.hub.turn():
        realm.hub.renew_code(Renewal(WAR, seat, "1" * len(old), (old,), keeps_plans))


@pytest.mark.parametrize(
    ("by_master", "by_phone", "seat", "keeps_plans", "fires"),
    [
        (None, True, "house", False, False),
        (None, True, "house", True, True),
        (None, True, "empire", False, True),
        (True, None, "house", False, True),
        (True, False, "house", False, True),
        (False, True, "house", False, False),
    ],
)
def test_r14_dropping_a_phones_orders_undoes_its_standing_orders(
    realm, by_master, by_phone, seat, keeps_plans, fires
):
    for author, ambush in ((realm.master, by_master), (realm.house, by_phone)):
        if ambush is not None:
            assert author.do(AMBUSH | {"ambush": ambush}) is None
    realm.pass_to("west")
    give_to_a_new_phone(realm, seat, keeps_plans)
    realm.west.do(give("west", march("kard", "keep")))
    effects = [effect["type"] for effect in log_of(realm.west)[-1]["effects"]]
    assert ("fought" in effects, realm.land["nobles"]["kard"]["at"]) == (fires, "keep")


def test_r14_an_ambush_that_awaits_dice_outlasts_its_phone(realm):
    realm.house.do(AMBUSH)
    realm.rule("choose_dice", real=True)
    realm.pass_to("west")
    realm.west.do(give("west", march("kard", "keep")))
    give_to_a_new_phone(realm, "house", keeps_plans=False)
    assert realm.master.view["dice_wanted"]["clash"]["fight"] == "ambush"


@pytest.mark.parametrize(("keeps_plans", "left"), [(True, ["march", "end"]), (False, ["end"])])
def test_s3_a_seat_given_to_a_new_phone_has_a_line_and_may_lose_its_orders(
    realm, keeps_plans, left
):
    realm.west.do(give("west", march("kard", "camp")))
    realm.master.do(give("west", END))
    give_to_a_new_phone(realm, "west", keeps_plans)
    assert [given["order"]["do"] for given in realm.master.view["camps"]["west"]["held"]] == left
    vacated = {"type": "seat_vacated", "seat": "west", "keeps_plans": keeps_plans}
    assert notes_of(realm.master).count(vacated) == 1


def test_s11_only_its_own_people_hear_that_a_seats_orders_were_dropped(found):
    plain, changed = found().start(), found().start()
    changed.house.do(AMBUSH)
    give_to_a_new_phone(changed, "house", keeps_plans=False)
    assert [note["type"] for note in notes_of(changed.empire)] == ["seat_vacated"]
    assert plain.west.view == changed.west.view
