"""A device's drafts are merged with what other devices have saved, and overwrite none of it."""

import json
from copy import deepcopy
from pathlib import Path

from server import shapes
from server.rules.battle.rulebook import Rulebook
from server.rules.realm.charter import Charter
from server.web.build import ROOT
from tests.node import ask_node

DRIVER = Path(__file__).with_name("drafts_driver.mjs")
MAP, RULES, REALM = ({"shelf": shelf, "id": "x"} for shelf in ("maps", "rules", "realms"))
HELD = RULES | {"held": True}
READY = json.loads((ROOT / "static/editors/realm/ready.json").read_bytes())["charter"]


def drafts_after(*stories):
    return ask_node(DRIVER, stories)


def hear(ref, content):
    entries = [{"id": ref["id"], **content}] if content else []
    return ["hear", {"maps": [], "rules": [], "realms": [], "versions": {}, ref["shelf"]: entries}]


def both_change(ref, base, mine, theirs):
    return [hear(ref, base), ["change", ref, mine], hear(ref, theirs)]


def meadow(row="...", name="Meadow", points=(), **zones):
    zones = {"initiator": [], "defender": []} | zones
    return {"name": name, "map": {"rows": [row], "points": list(points), "zones": zones}}


def rules(**settings):
    rulebook = shapes.dump(Rulebook())
    tables = {"settings": rulebook["settings"] | settings, "troops": rulebook["troops"]}
    return {"name": "Ours", "rulebook": tables}


def realm(change=lambda _: None):
    charter = deepcopy(READY)
    change(charter)
    return {"charter": charter}


def test_renaming_from_an_old_list_sends_only_the_name():
    [[draft]] = drafts_after(both_change(MAP, meadow(), meadow(name="Lea"), meadow("TT.")))
    assert (draft["content"], draft["patch"]) == (meadow("TT.", "Lea"), {"name": "Lea"})


def test_different_cells_are_merged():
    base = meadow(points=["a1"], initiator=["a1"])
    mine = meadow("T..", points=["a1", "b1"], defender=["a1"])
    theirs = meadow("..H", initiator=["a1", "c1"])
    [[draft]] = drafts_after(both_change(MAP, base, mine, theirs))
    assert draft["content"] == meadow("T.H", points=["b1"], initiator=["c1"], defender=["a1"])
    assert not draft["clashes"]


def test_the_same_cell_another_size_and_a_deletion_clash_and_leave_the_draft_whole():
    others = (meadow("H.."), meadow("...."), None)
    for [draft] in drafts_after(*(both_change(MAP, meadow(), meadow("T.."), x) for x in others)):
        assert (draft["clashes"], draft["content"]) == (True, meadow("T.."))


def test_each_answer_to_a_clash_keeps_what_did_not_clash():
    story = both_change(MAP, meadow(), meadow("TT."), meadow("H.H"))
    answers = (["choose", MAP, "mine"], ["choose", MAP, "theirs"], ["setApart", MAP, "copy"])
    found = drafts_after(*([*story, answer] for answer in answers))
    assert [(one["id"], one["content"], one["clashes"]) for [one] in found] == [
        ("x", meadow("TTH"), False),
        ("x", meadow("HTH"), False),
        ("copy", meadow("TT.", "Meadow 2"), False),
    ]


def test_an_edit_whose_answer_was_lost_does_not_clash_with_the_next():
    sent = [hear(MAP, meadow()), ["change", MAP, meadow("T..")], ["send", MAP]]
    later = (meadow("H.."), meadow(), meadow("T.."))
    repainted, undone, same = drafts_after(
        *([*sent, ["change", MAP, one], hear(MAP, meadow("T.."))] for one in later)
    )
    assert [(one["content"], one["clashes"]) for one in repainted + undone] == [
        (meadow("H.."), False),
        (meadow(), False),
    ]
    assert same == []


def test_a_tab_that_is_behind_makes_only_its_own_change():
    story = [hear(MAP, meadow()), ["change", MAP, meadow("T..")]]
    [[draft]] = drafts_after([*story, ["edit", MAP, meadow(), meadow("..H")]])
    assert draft["content"] == meadow("T.H")


def test_a_name_that_another_device_took_meanwhile_gets_a_number():
    [[draft]] = drafts_after([["change", MAP, meadow()], hear(MAP | {"id": "y"}, meadow("T.."))])
    assert draft["content"]["name"] == "Meadow 2"


def test_unsaved_rules_lie_over_saved_ones_that_wait_for_a_link():
    saved = [hear(RULES, rules()), ["change", HELD, rules(rounds=7)], ["release", RULES]]
    story = [*saved, ["change", HELD, rules(rounds=8)], hear(RULES, rules(hold_rounds=2))]
    [(waiting, held)] = drafts_after(story)
    assert waiting["patch"] == {"rulebook": {"settings": {"rounds": 7}}}
    assert (held["held"], held["content"]) == (True, rules(rounds=8, hold_rounds=2))


def test_a_merged_realm_can_be_founded():
    def mine(charter):
        charter["factions"].reverse()
        charter["districts"][0]["owner"] = "river"
        charter["treasuries"]["stag"] = 1

    def theirs(charter):
        charter["factions"].pop()
        charter["treasuries"]["empire"] = 2

    [[draft]] = drafts_after(both_change(REALM, realm(), realm(mine), realm(theirs)))
    charter = shapes.load(Charter, draft["content"]["charter"])
    assert [one.id for one in charter.factions] == ["falcon", "gracuja", "stag", "coast", "empire"]
    assert (charter.treasuries["stag"], charter.treasuries["empire"]) == (1, 2)
    assert charter.districts[0].owner is None


def test_two_districts_added_under_one_id_clash():
    def add(x):
        new = {"id": "district-26", "name": "New", "x": x, "y": 0, "site": "village", "borders": []}
        return realm(lambda charter: charter["districts"].append(new))

    [[draft]] = drafts_after(both_change(REALM, realm(), add(0), add(900)))
    assert draft["clashes"]
