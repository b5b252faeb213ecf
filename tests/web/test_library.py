"""The master's library, and the games founded from it."""

import hashlib
from dataclasses import replace

import pytest

from server import library, realm_file, shapes
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import TROOPS, Rulebook
from server.rules.battle.terms import Kind, Terrain
from server.web.build import ROOT
from server.web.library import REQUESTS_AN_ADDRESS

ZONES = {"initiator": ["a3", "b3", "c3", "d3", "e3"], "defender": ["a1", "b1", "c1", "d1", "e1"]}
MEADOW = {"rows": [".....", ".T.~.", "....."], "points": ["c2"], "zones": ZONES}
PNG = b"\x89PNG\r\n\x1a\n"


def outcome(response):
    return response.status_code, response.json.get("code")


def save(master, id_="m", name="Meadow", **changes):
    return master.post("/api/library/maps", json={"id": id_, "name": name, "map": MEADOW | changes})


def found(master, front="m", **more):
    return master.post("/api/wars", json={"id": "wish", "name": "Dawn", "front": front, **more})


def opening(world):
    return world.storage.pages("wish")[1].read().record.opening


def upload(master, world, content):
    world.now_ms += 1
    return master.post("/api/library/pictures", data=content).json["picture"]


def test_what_is_saved_is_listed_by_name_and_can_be_replaced_and_discarded(master):
    rules = {"id": "r", "name": "Ours", "rulebook": shapes.dump(Rulebook())}
    master.post("/api/library/rules", json=rules)
    save(master, "1", "Wold")
    save(master, "2", "Bog")
    save(master, "3", "Fen")
    save(master, "1", "acre", points=[])
    master.post("/api/library/discard", json={"id": "3"})
    listed = master.get("/api/library").json
    assert set(listed.pop("versions")) == {"1", "2", "r"}
    assert listed == {
        "maps": [
            {"id": "1", "name": "acre", "map": MEADOW | {"points": []}},
            {"id": "2", "name": "Bog", "map": MEADOW},
        ],
        "rules": [rules],
        "realms": [],
    }


def edit(master, version, patch, shelf="maps", id_="m"):
    fields = {"shelf": shelf, "id": id_, "version": version, "patch": patch}
    return master.post("/api/library/edit", json=fields)


def test_an_edit_changes_only_what_it_names(master):
    version = save(master, picture="0" * 64).json["versions"]["m"]
    answer = edit(master, version, {"name": "Lea", "map": {"picture": None}}).json
    assert answer["maps"] == [{"id": "m", "name": "Lea", "map": MEADOW}]
    assert answer["versions"]["m"] != version


def test_what_was_made_on_an_older_version_changes_nothing(master):
    old = save(master).json["versions"]["m"]
    latest = save(master, points=[]).json
    answers = [
        edit(master, old, {"name": "Lea"}),
        edit(master, None, {"name": "Lea", "map": MEADOW}),
        edit(master, None, {"name": "Lea", "rulebook": {}}, "rules"),
        edit(master, old, {"name": "Lea", "map": MEADOW}, id_="deleted"),
        master.post("/api/library/discard", json={"id": "m", "version": old}),
    ]
    assert {one.json["code"] for one in answers} == {"library_changed"}
    assert master.get("/api/library").json == latest
    discard = {"id": "m", "version": latest["versions"]["m"]}
    for _ in range(2):
        assert master.post("/api/library/discard", json=discard).json["maps"] == []


def test_an_edit_that_would_spoil_an_entry_is_refused_with_the_place(master):
    version = save(master).json["versions"]["m"]
    for patch, place in (({"map": {"rows": ["."]}}, "map"), ({"name": None}, "name")):
        refused = edit(master, version, patch).json
        assert (refused["code"], refused["params"]["place"]) == ("bad_message", place)


def test_an_edit_takes_no_name_that_is_in_use_but_namesakes_may_stay(master):
    save(master, "twin")
    version = save(master).json["versions"]["m"]
    assert edit(master, version, {"map": {"points": []}}).status_code == 200
    refused = edit(master, None, {"name": "MEADOW", "map": MEADOW}, id_="new").json
    assert (refused["code"], refused["params"]) == ("library_name_taken", {"name": "MEADOW"})


def test_a_realm_is_kept_with_its_choice_of_maps_and_rules(master):
    ready = shapes.dump(realm_file.read((ROOT / "static/editors/realm/ready.json").read_bytes()))
    sheet = {"charter": ready, "fronts": ["dunes"], "rules": "original"}
    assert edit(master, None, sheet, "realms").json["realms"] == [{"id": "m", **sheet}]


def test_every_route_is_the_masters_alone(app, http, world):
    world.found()
    headers = {"Authorization": f"Bearer {world.join('red-1').credential['token']}"}
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/library")]
    answers = (
        http.open(rule.rule, method="GET" if "GET" in rule.methods else "POST", headers=headers)
        for rule in rules
    )
    assert set(map(outcome, answers)) == {(403, "master_only")}


def test_a_full_library_takes_a_change_but_nothing_new(master, monkeypatch):
    monkeypatch.setattr(library, "MAX_ON_A_SHELF", 1)
    statuses = [outcome(save(master, id_)) for id_ in ("1", "2", "1")]
    assert statuses == [(200, None), (409, "library_full"), (200, None)]


@pytest.mark.parametrize(
    ("fault", "problem"),
    [
        ({"zones": {"initiator": ["f1"]}}, "zone cell f1 is off the map"),
        ({"zones": {"initiator": ["a1", "a1"]}}, "zone cell a1 is given twice"),
        ({"zones": {"initiator": ["a1"], "defender": ["a1"]}}, "zone cell a1 is given twice"),
        ({"points": ["c2", "c2"]}, "point c2 is given twice"),
        ({"picture": "../x"}, "a picture is named by its SHA-256, in lower-case hexadecimal"),
    ],
)
def test_a_map_that_makes_no_sense_is_not_saved(master, fault, problem):
    assert save(master, **fault).json["params"] == {"place": "map", "problem": problem}


def test_a_saved_map_and_a_troop_table_are_frozen_into_the_game(master, world):
    troops = shapes.dump(TROOPS | {Kind.MAGES: replace(TROOPS[Kind.MAGES], men=7)})
    save(master)
    found(master, troops=troops)
    master.post("/api/library/discard", json={"id": "m"})
    assert (opening(world)["map"], opening(world)["rulebook"]["troops"]) == (MEADOW, troops)


@pytest.mark.parametrize(
    ("fault", "code", "params"),
    [
        ({"zones": {}}, "zone_missing", {"side": "initiator"}),
        (
            {"zones": ZONES | {"defender": ["a1"]}},
            "zone_too_small",
            {"side": "defender", "needed": 5},
        ),
        (
            {"rows": ["..:..", ".....", "....."]},
            "zone_barred",
            {"side": "defender", "kind": "heavy_cavalry", "needed": 5},
        ),
    ],
)
def test_an_unfinished_map_is_saved_but_founds_nothing(master, world, fault, code, params):
    assert save(master, **fault).status_code == 200
    refused = found(master).json
    assert (refused["code"], refused["params"]) == (code, {"name": "Dawn", **params})
    assert world.storage.war("wish") is None


def test_house_rules_that_leave_a_kind_no_room_found_nothing(master):
    troops = TROOPS | {Kind.MAGES: replace(TROOPS[Kind.MAGES], barred=(Terrain.COPSE,))}
    save(master, rows=["T....", ".....", "....."])
    assert found(master, troops=shapes.dump(troops)).json["params"]["kind"] == "mages"


def test_a_map_that_is_not_there_founds_nothing(master):
    assert outcome(found(master, "moon")) == (404, "no_such_map")


def test_a_war_may_mix_ready_and_saved_maps_and_its_refusal_names_the_front(master, world):
    maps = ["m", *list(FRONTS)[:3]]
    wish = {
        "id": "wish",
        "name": "War",
        "time_zone": "UTC",
        "names": {"red": "Red", "blue": "Blue"},
        "fronts": [{"name": f"At {map_}", "map": map_, "owner": "red"} for map_ in maps],
    }
    save(master, zones={})
    assert master.post("/api/wars/whole", json=wish).json["params"]["name"] == "At m"
    save(master)
    master.post("/api/wars/whole", json=wish)
    assert opening(world)["fronts"]["1"]["map"] == MEADOW


@pytest.mark.parametrize(
    ("content", "kind"),
    [(PNG, "png"), (b"\xff\xd8\xff\xe0", "jpeg"), (b"RIFF\n\0\0\0WEBPVP8 ", "webp")],
)
def test_a_picture_is_served_to_anyone_for_ever_by_its_hash(master, http, world, content, kind):
    hash_ = upload(master, world, content)
    served = http.get(f"/pictures/{hash_}")
    assert hash_ == hashlib.sha256(content).hexdigest()
    assert (served.data, served.mimetype) == (content, f"image/{kind}")
    assert served.cache_control.immutable


@pytest.mark.parametrize(
    ("content", "refused"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", (400, "not_a_picture")),
        (PNG.ljust(library.MAX_PICTURE_BYTES + 1), (413, "too_large")),
        (PNG.ljust(library.MAX_PICTURE_BYTES * 2), (413, "too_large")),
    ],
    ids=["svg", "a byte over", "twice over"],
)
def test_what_is_not_a_small_picture_is_refused(master, content, refused):
    assert outcome(master.post("/api/library/pictures", data=content)) == refused


def test_only_the_pictures_that_nothing_uses_make_way(master, http, world, monkeypatch):
    monkeypatch.setattr(library, "SPARE_PICTURES", 1)
    played = upload(master, world, PNG + b"played")
    save(master, picture=played)
    found(master)
    saved = upload(master, world, PNG + b"saved")
    save(master, picture=saved)
    unused = [upload(master, world, PNG + bytes([number])) for number in range(3)]
    statuses = [http.get(f"/pictures/{hash_}").status_code for hash_ in (played, saved, *unused)]
    assert statuses == [200, 200, 404, 200, 200]


def test_an_address_that_keeps_asking_for_pictures_is_slowed(http):
    statuses = [
        http.get("/pictures/none").status_code for _ in range(REQUESTS_AN_ADDRESS.burst + 1)
    ]
    assert statuses[-2:] == [404, 429]
