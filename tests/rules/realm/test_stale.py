"""S6: no ruling overwrites or undoes what the master has not seen."""

import pytest

from tests.rules.realm.rig import END, RECRUIT, drafts_of, give, log_of, march
from tests.sync.rig import codes

LOAD = {"do": "load", "noble": "lord", "amount": 22}
SQUIRE = {"id": "squire", "name": "Squire", "faction": "house", "at": "town"}


def last_line(realm):
    return len(realm.master.view["history"]) - 1


def test_s6_a_treasury_that_a_secret_order_has_emptied_is_not_overwritten(realm):
    edit = {"type": "set_treasury", "faction": "house"}
    plus_one = realm.master.write(edit | {"was": 22, "amount": 23})
    realm.house.do(give("house", LOAD))
    assert codes(realm.master.send(plus_one)) == ["edit_clashed"]
    assert realm.master.do(edit | {"was": 0, "amount": 1}) is None
    assert realm.land["treasuries"]["house"] + realm.land["purses"]["lord"] == 23


def test_s6_nor_is_a_purse_alone_or_with_its_noble(realm):
    lord = realm.land["nobles"]["lord"]
    realm.house.do(give("house", LOAD))
    both = {"noble": lord | {"units": 4}, "only": ["units"], "was": lord, "purse": 1}
    assert realm.master.do({"type": "set_noble", **both, "purse_was": 0}) == "edit_clashed"
    purse = {"type": "set_purse", "noble": "lord", "amount": 1, "was": 0}
    assert realm.master.do(purse) == "edit_clashed"
    assert (realm.units("lord"), realm.land["purses"]["lord"]) == (3, 22)


@pytest.mark.parametrize(
    ("kind", "id_", "field", "first", "second"),
    [
        ("district", "town", "garrison", 5, 6),
        ("district", "town", "owner", "west", "khan"),
        ("district", "town", "borders", ["moor"], ["camp"]),
        ("noble", "lord", "units", 5, 6),
        ("noble", "lord", "at", "keep", "steppe"),
    ],
)
def test_s6_two_edits_clash_only_on_the_same_field(realm, kind, id_, field, first, second):
    was = realm.land[f"{kind}s"][id_]

    def edit(name, value):
        changed = {kind: was | {name: value}, "only": [name], "was": was}
        return realm.master.do({"type": f"set_{kind}", **changed})

    assert [edit(field, first), edit(field, second), edit("name", "N")] == [
        None,
        "edit_clashed",
        None,
    ]
    assert realm.land[f"{kind}s"][id_][field] == first


def test_s6_the_same_change_twice_clashes_only_for_a_count(realm):
    was = realm.land["districts"]["town"]
    for change, answer in (({"name": "N"}, None), ({"garrison": 9}, "edit_clashed")):
        edit = {"type": "set_district", "district": was | change, "only": [*change], "was": was}
        assert [realm.master.do(edit), realm.master.do(edit)] == [None, answer]


def test_s6_settings_that_he_did_not_change_stay_and_so_does_the_clock(found):
    realm = found().start()
    was = realm.land["settings"]
    realm.rule("set_settings", settings=was | {"impulse_seconds": 60}, was=was)
    clock = realm.master.view["clock"]
    realm.run(5_000)
    realm.rule("set_settings", settings=was | {"hit_on": 4}, was=was)
    clashing = {"type": "set_settings", "settings": was | {"hit_on": 6}, "was": was}
    assert realm.master.do(clashing) == "edit_clashed"
    assert realm.land["settings"] == was | {"impulse_seconds": 60, "hit_on": 4}
    assert realm.master.view["clock"] == clock


def test_s6_a_battle_is_not_moved_from_a_time_that_he_has_not_seen(realm):
    realm.rule("set_noble", noble=realm.land["nobles"]["kard"] | {"at": "keep"})
    realm.pass_to("west")
    first = realm.now_ms + 86_400_000
    realm.rule("declare", attack={"do": "attack", "noble": "kard"}, front="fords", starts_ms=first)
    move = {"type": "reschedule", "battle": 1, "was": first}
    answers = [realm.master.do(move | {"starts_ms": first + ms}) for ms in (60_000, 120_000)]
    assert answers == [None, "edit_clashed"]


def test_s6_a_noble_added_as_an_impulse_ends_keeps_his_purse(realm):
    added = {"type": "set_noble", "noble": SQUIRE, "purse": 5}
    richer = {"type": "set_purse", "noble": "squire", "was": 5, "amount": 6}
    queued = [realm.master.write(one) for one in (added, richer)]
    realm.house.do(give("house", END))
    assert codes(realm.master.send(*queued)) == ["moved_on", "edit_clashed"]
    assert realm.master.do(added) is None
    assert realm.land["purses"]["squire"] == 5


def test_s6_a_taking_back_undoes_no_secret_order_that_it_did_not_list(realm):
    realm.house.do(give("house", RECRUIT))
    seen = last_line(realm)
    take_back = {"type": "take_back", "entry": 1, "lines": [seen, seen]}
    written = realm.master.write(take_back)
    realm.house.do(give("house", LOAD | {"amount": 3}))
    assert codes(realm.master.send(written)) == ["moved_on"]
    assert realm.master.do(take_back | {"lines": [seen, last_line(realm)]}) is None
    assert drafts_of(realm.house) == [("recruit", "taken_back"), ("load", "taken_back")]


def test_s6_two_queued_takings_back_undo_an_entry_each_and_a_repeat_none(realm):
    takings = []
    for entry, order in enumerate((RECRUIT, march("lord", "keep")), start=1):
        realm.house.do(give("house", order))
        takings.append({"type": "take_back", "entry": entry, "lines": [last_line(realm)] * 2})
    first, second = takings
    queued = map(realm.master.write, (second, second, first))
    assert codes(realm.master.send(*queued)) == [None, "moved_on", None]
    assert [entry["what"] for entry in log_of(realm.master)] == ["start", "taken_back"]


def test_s6_his_late_end_ends_nothing_and_is_not_offered_to_the_faction(realm):
    late = realm.master.write(give("house", END))
    realm.house.do(give("house", END))
    assert codes(realm.master.send(late)) == ["returned"]
    assert (realm.acting, drafts_of(realm.house)) == ((1, "west"), [])


@pytest.mark.parametrize(
    ("owner", "only", "category"),
    [
        ("empire", ["owner"], "imperial"),
        ("west", ["owner"], "noble"),
        (None, ["owner", "garrison"], None),
        ("empire", ["owner", "category"], "church"),
    ],
)
def test_r15_a_citys_category_follows_the_owner_that_he_gives_it(realm, owner, only, category):
    town = realm.land["districts"]["town"] | {"category": "church"}
    realm.rule("set_noble", noble=realm.land["nobles"]["lord"] | {"at": "keep"})
    realm.rule("set_district", district=town)
    realm.rule("set_district", district=town | {"owner": owner, "garrison": 0}, only=only)
    assert realm.land["districts"]["town"].get("category") == category


def test_s5_drafts_keep_their_order_through_two_takings_back(realm):
    for order in (RECRUIT, march("lord", "keep")):
        realm.house.do(give("house", order))
    for entry in (2, 1):
        realm.rule("take_back", entry=entry)
    for viewer in (realm.master, realm.house):
        drafts = viewer.view["camps"]["house"]["drafts"]
        assert [draft["given"]["order"]["do"] for draft in drafts] == ["recruit", "march"]
