"""The ready realm, a realm's file, its map's regions, and the editor's edits and warnings."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from server import realm_file, shapes
from server.rules.realm import judging, money
from server.rules.realm.applying import after
from server.rules.realm.charter import Charter
from server.rules.realm.land import land_of
from server.rules.realm.orders import Order
from server.rules.realm.terms import Site
from server.sync.messages import RefusedError
from tests.node import ask_node

STATIC = Path(__file__).parents[3] / "static"
DRIVER = Path(__file__).with_name("realm_editor_driver.mjs")
FILE = (STATIC / "editors/realm/ready.json").read_bytes()
READY = realm_file.read(FILE)
PARTS = ("peoples", "factions", "districts", "nobles")


def ask(*calls):
    return ask_node(DRIVER, calls)


def edited(*steps):
    [charter] = ask(["edit", READY, *steps])
    return shapes.load(Charter, charter)


def borders_of(charter):
    return {frozenset((one.id, other)) for one in charter.districts for other in one.borders}


@pytest.mark.parametrize("faction", [one.id for one in READY.factions])
def test_r1_each_ready_faction_can_march_and_build_a_city_in_its_first_impulse(faction):
    land = land_of(READY)
    land = after(land, [money.begin_impulse(land, 1, faction)])
    noble, village = next(
        (noble.id, village.id)
        for noble in READY.nobles
        if noble.faction == faction
        for village in map(land.districts.get, land.districts[noble.at].borders)
        if village.owner is None and village.site is Site.VILLAGE and village.buildable
    )
    for fields in (
        {"do": "load", "amount": 11},
        {"do": "march", "to": village},
        {"do": "build", "what": "city"},
    ):
        course = judging.judge(land, faction, shapes.load(Order, {"noble": noble, **fields}), {})
        land = after(land, judging.carry_out(land, faction, course, None))
    assert (land.districts[village].site, land.districts[village].owner) == (Site.CITY, faction)
    assert land.treasuries[faction] >= READY.settings.city_cost


def test_the_ready_factions_start_with_one_city_and_as_many_units_as_each_other():
    for faction in READY.factions:
        own = [one for one in READY.districts if one.owner == faction.id]
        led = sum(one.units for one in READY.nobles if one.faction == faction.id)
        assert [one.site for one in own].count(Site.CITY) == 1
        assert led + sum(one.garrison for one in own) == 11


def test_the_ready_realm_is_named_in_every_language():
    names = json.loads((STATIC / "editors/realm/ready-names.json").read_bytes())
    ids = {"realm", *(one.id for part in PARTS for one in getattr(READY, part))}
    languages = {path.name for path in (STATIC / "locales").iterdir()} - {"en"}
    assert {code: set(given) for code, given in names.items()} == dict.fromkeys(languages, ids)


def test_the_ready_borders_are_the_drawn_ones_but_for_three_ridges():
    drawing, warnings = ask(["drawing", READY.districts], ["warningsOf", READY])
    touches = set(map(frozenset, drawing["touches"]))
    assert borders_of(READY) <= touches
    assert len(touches - borders_of(READY)) == 3
    assert warnings == []


def test_neighbours_share_their_edge_and_every_region_is_closed():
    rng = random.Random(1)
    layouts = [
        [{"id": f"d{n}", "x": rng.randint(0, 1000), "y": rng.randint(0, 1000)} for n in range(size)]
        for size in (1, 2, 7, 100)
    ]
    for drawing in ask(*(["drawing", places] for places in layouts)):
        outlines = {
            id_: [complex(point["x"], point["y"]) for point in outline]
            for id_, outline in drawing["outlines"].items()
        }
        assert all(abs(outline[0] - outline[-1]) < 1e-6 for outline in outlines.values())
        for edge in drawing["edges"]:
            middle = edge["line"][len(edge["line"]) // 2]
            theirs = outlines[edge.get("beyond", edge["id"])]
            assert min(abs(complex(middle["x"], middle["y"]) - point) for point in theirs) < 1e-6


def test_the_ground_is_surveyed_again_only_for_a_new_place_or_border():
    first, *rest = READY.districts
    changes = ({"owner": "stag", "name": "Firs"}, {"x": 300}, {"borders": ()})
    calls = (["isSurveyedOnce", READY.districts, [replace(first, **one), *rest]] for one in changes)
    assert ask(*calls) == [True, False, False]


def test_a_new_district_borders_those_it_touches_and_the_ridges_stay():
    charter = edited(["addDistrict", {"id": "new", "name": "New", "x": 860, "y": 90}])
    assert set(charter.districts[-1].borders) == {"northcape", "orchards"}
    assert {pair for pair in borders_of(charter) if "new" not in pair} == borders_of(READY)


def test_a_moved_district_changes_neighbours():
    charter = edited(["moveDistrict", "dunes", {"x": 860, "y": 90}])
    assert set(land_of(charter).districts["dunes"].borders) == {"northcape", "orchards"}


def test_removing_mends_what_named_it():
    land = land_of(
        charter := edited(
            ["remove", "districts", "redrock"],
            ["remove", "factions", "empire"],
            ["remove", "peoples", "league"],
        )
    )
    assert land.nobles["warden"].at == "sunhaven"
    assert "marshal" not in land.nobles
    assert (land.districts["crownhill"].owner, land.districts["crownhill"].garrison) == (None, 0)
    assert land.factions["coast"].people == "rudern"
    assert charter.ambushes == ()


def test_whatever_is_removed_the_server_takes_what_is_left():
    rng = random.Random(2)
    removals = [["remove", part, one.id] for part in PARTS for one in getattr(READY, part)[1:]]
    calls = (["edit", READY, *rng.sample(removals, count)] for count in (3, 10, 20, len(removals)))
    charters = [shapes.load(Charter, one) for one in ask(*calls)]
    assert [len(getattr(charters[-1], part)) for part in PARTS] == [1, 1, 1, 1]


def test_a_colour_that_is_taken_is_swapped():
    empire, coast, *_ = edited(["recolour", "empire", READY.factions[1].colour]).factions
    assert (coast.colour, empire.colour) == (READY.factions[0].colour, READY.factions[1].colour)


def test_a_new_faction_joins_the_smallest_people():
    assert edited(["addFaction", {"id": "new", "name": "New"}]).factions[-1].people == "gracuja"


def test_warnings():
    def with_last(**fields):
        *rest, last = READY.districts
        return replace(READY, districts=(*rest, replace(last, **fields)))

    cut_off = (
        ["setBorder", "dunes", other, False] for other in ("saltport", "meadows", "freeport")
    )
    cases = [
        edited(*cut_off),
        edited(["addFaction", {"id": "new", "name": "New"}]),
        replace(READY, settings=replace(READY.settings, spend_limit_base=4, fortress_cost=5)),
        with_last(site=Site.FORTRESS, owner="river"),
        with_last(x=600),
        replace(READY, factions=tuple(replace(one, people="rudern") for one in READY.factions)),
        replace(READY, factions=(*READY.factions[:-1], replace(READY.factions[-1], empire=True))),
    ]
    found = ask(*(["warningsOf", case] for case in cases))
    assert [[(one["about"], one["params"]["name"]) for one in case] for case in found] == [
        [("unreachable", "Dunes")],
        [("no_noble", "New"), ("no_land", "New")],
        [("cannot_build", "Coast League"), ("cannot_build", "River League")],
        [("whole_fortress", "Olives")],
        [("crowded", "Reeds"), ("crowded", "Olives")],
        [("one_people", "Rudern")],
        [("empires", "Empire, River League")],
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32-be"])
def test_a_file_is_read_in_any_unicode(encoding):
    assert realm_file.read(FILE.decode().replace("\n", "\r\n").encode(encoding)) == READY


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        (b"macromap-realm", b"macromap-rules", "not_realm", None),
        (b'"version": 1', b'"version": 2', "realm_newer", None),
        (b"Pinewood", "Боры".encode("cp1251"), "realm_encoding", None),
        (b'"version": 1,', b'"version": 1', "realm_damaged", None),
        (b'"version": 1', b'"version": 0', "realm_wrong", "version"),
        (b'"charter": {', b'"charter": 1, "more": {', "realm_wrong", "charter"),
        (b'"x": 305', b'"x": 3050', "realm_wrong", "charter.districts[0].x"),
        (b'"at": "abbey"', b'"at": "abey"', "realm_wrong", "charter.nobles[0].at"),
        (b'"stag"', b'"master"', "realm_wrong", "charter.factions[2].id"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause(old, new, code, place):
    with pytest.raises(RefusedError) as caught:
        realm_file.read(FILE.replace(old, new))
    assert (caught.value.refused.code, caught.value.refused.params.get("place")) == (code, place)
