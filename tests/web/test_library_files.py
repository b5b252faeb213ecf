"""What moves between a server and a site: wars with pictures, a whole library, practice packs."""

import hashlib
import json
import zlib
from base64 import b64encode, urlsafe_b64encode

import pytest

from server import backups, folder, library, realm_file, shapes
from server.library_files import pack, whole
from server.rules.battle.rulebook import Rulebook
from server.serve.backing_up import BackingUp
from server.sync import set_aside, war_file
from server.sync.histories import History
from server.web.build import ROOT
from tests.cli.rig import macromap
from tests.tablet.rig import Worker

ZONES = {"initiator": ["a3", "b3", "c3", "d3", "e3"], "defender": ["a1", "b1", "c1", "d1", "e1"]}
MEADOW = {"rows": [".....", ".T.~.", "....."], "points": ["c2"], "zones": ZONES}
PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
HASH = hashlib.sha256(PICTURE).hexdigest()
PAINTED = {"id": "m", "name": "Луг", "map": MEADOW | {"picture": HASH}}
RULES = {"id": "r", "name": "Ours", "rulebook": shapes.dump(Rulebook())}
PACK = {
    "format": "macromap-practice",
    "version": 1,
    "rules": {"name": "Ours", "settings": {"rounds": 7}},
    "maps": [{"name": "Луг", "map": PAINTED["map"]}],
}


@pytest.fixture
def engine():
    return Worker({"device": "0" * 16, "token": "token", "key": "0" * 64})


@pytest.fixture
def pages(master, world):
    """Of a war on a map with a picture."""
    master.post("/api/library/pictures", data=PICTURE)
    master.post("/api/library/maps", json=PAINTED)
    master.post("/api/wars", json={"id": "dawn", "name": "Dawn", "front": "m"})
    return world.storage.pages("dawn")


def library_file(**shelves):
    return json.dumps({"format": "macromap-library", "version": 1, **shelves}).encode()


def link_of(content):
    return b"https://example.org/camp/#/practice/" + urlsafe_b64encode(zlib.compress(content))


def names(listing):
    return [one["name"] for one in listing["maps"]]


def test_a_war_takes_its_picture_through_the_commands_and_into_an_engine(pages, engine, tmp_path):
    sent, back = tmp_path / "sent", tmp_path / "back"
    sent.write_bytes(war_file.write(pages, [PICTURE]))
    assert "lacks" not in macromap("import", sent, "--data", tmp_path / "data").output
    assert "lacks" not in macromap("export", back, "--data", tmp_path / "data").output
    assert json.loads(back.read_bytes().splitlines()[0])["version"] == 3
    assert "lacking_pictures" not in engine.fetch("wars/restore", back.read_bytes())
    assert engine.restarted().fetch(f"/pictures/{HASH}") == PICTURE


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: content[:-40],
        lambda content: content[: content.rindex(b'{"picture"')],
        lambda content: content[:-40] + b"A" + content[-39:],
        lambda content: content[:-40] + "é".encode() + content[-39:],
    ],
)
def test_a_spoilt_picture_is_told_of_and_does_not_cost_the_war(pages, engine, spoil):
    content = war_file.write(pages, [PICTURE])
    done = engine.fetch("wars/restore", spoil(content))
    assert (done["added"], done["lacking_pictures"]) == (len(pages), [HASH])
    assert "lacking_pictures" not in engine.fetch("wars/restore", content)


def test_a_war_file_brings_only_the_pictures_that_it_names_and_no_further_line(pages, engine):
    content = war_file.write(pages, [PICTURE + b"other", PICTURE])
    refused = engine.fetch("wars/restore", content + b"{}\n")
    assert (refused["code"], refused["params"]) == ("file_altered", {"line": len(pages) + 4})
    engine.fetch("wars/restore", content)
    assert [key for key in engine.texts if key.startswith("picture/")] == [f"picture/{HASH}"]


def test_a_picture_that_would_make_the_file_too_large_is_left_out(pages, tmp_path, monkeypatch):
    plain = war_file.write(pages)
    monkeypatch.setattr(war_file, "MAX_BYTES", len(plain) + len(PICTURE))
    assert war_file.write(pages, [PICTURE]) == plain
    (tmp_path / "war").write_bytes(plain)
    for command in ("import", "export"):
        told = macromap(command, tmp_path / "war", "--data", tmp_path / "data").output
        assert "pictures that the file lacks: 1." in told


def test_a_backup_and_a_history_set_aside_hold_the_picture(pages, master, world, tmp_path):
    BackingUp(world.hub, tmp_path, []).back_up()
    with folder.open_hub(tmp_path / "data") as hub:
        assert "Dawn" in backups.recover(hub, [tmp_path / "backups"])
        assert library.pictures(hub, [HASH]) == {HASH: PICTURE}
    summary = History(world.hub.systems, pages).summary(1)
    set_aside.add(world.storage, "dawn", pages, 1, world.now_ms, summary)
    file = master.get(f"/api/wars/set-aside/{pages[-1].hash}").data
    assert file == war_file.write(pages, [PICTURE])


def test_a_library_is_added_once_and_replaces_nothing(engine):
    ready = (ROOT / "static/editors/realm/ready.json").read_bytes()
    charter = shapes.dump(realm_file.read(ready))
    realm = {"id": "k", "charter": charter, "fronts": ["m", "fords"], "rules": "r"}
    file = library_file(
        maps=[PAINTED], rules=[RULES], realms=[realm], pictures=[b64encode(PICTURE).decode()]
    )
    own = {"id": "m", "name": "луг", "map": MEADOW}
    engine.fetch("library/maps", **own)
    engine.fetch("library/rules", **RULES | {"id": "ours"})
    assert engine.fetch("library/file", file) == {
        "added": {"maps": 1, "rules": 0, "realms": 1},
        "known": 1,
        "renamed": [{"wanted": "Луг", "given": "Луг 2"}],
        "lacking_pictures": [],
    }
    assert engine.fetch("library/file", file)["known"] == 3
    listing = engine.restarted().fetch("library")
    kept, added = listing["maps"]
    assert (kept, added["map"]) == (own, PAINTED["map"])
    assert listing["realms"] == [realm | {"fronts": [added["id"], "fords"], "rules": "ours"}]
    assert engine.fetch(f"/pictures/{HASH}") == PICTURE


def test_more_pictures_than_the_spare_ones_all_arrive(master):
    pictures = {hashlib.sha256(one).hexdigest(): one for one in (PICTURE * n for n in range(1, 15))}
    maps = [{"id": one, "name": one[:9], "map": MEADOW | {"picture": one}} for one in pictures]
    encoded = [b64encode(one).decode() for one in pictures.values()]
    file = library_file(maps=maps, pictures=encoded[1:])
    assert master.post("/api/library/file", data=file).json["lacking_pictures"] == [HASH]
    assert all(master.get(f"/pictures/{one}").data == pictures[one] for one in [*pictures][1:])


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (library_file(maps=[PAINTED])[:-9], "file_damaged"),
        (library_file(maps=[PAINTED, RULES]), "file_wrong"),
        (library_file(version=0), "file_wrong"),
        (library_file(version=2, more=1), "file_newer"),
        (b'{"format": "macromap-library", "\xcb\xf3\xe3": 1}', "file_encoding"),
        (json.dumps(PACK).encode(), "not_library"),
        (library_file(maps=[PAINTED | {"name": str(n)} for n in range(100)]), "library_full"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_library_file_changes_nothing(master, content, code):
    master.post("/api/library/maps", json=PAINTED)
    assert master.post("/api/library/file", data=content).json["code"] == code
    assert names(master.get("/api/library").json) == ["Луг"]


def test_only_the_master_opens_a_library_and_only_up_to_its_limit(master, http, monkeypatch):
    assert http.post("/api/library/file", data=library_file()).status_code == 401
    monkeypatch.setattr(whole, "MAX_BYTES", len(library_file()) - 1)
    assert master.post("/api/library/file", data=library_file()).status_code == 413


def test_a_pack_is_read_with_no_token_from_a_file_or_a_link_and_played_in_an_engine(http, engine):
    content = json.dumps(PACK).encode()
    read = http.post("/api/practice/pack", data=content).json
    assert read["maps"] == [{"name": "Луг", "map": MEADOW}]
    assert engine.fetch("practice/pack", link_of(content).rstrip(b"=")) == read
    terms = {"map": MEADOW, "rulebook": read["rules"]["rulebook"]}
    war = engine.fetch("practice", terms=terms)["war"]
    opening = json.loads(engine.wars[war][1]["text"])["record"]["opening"]
    assert (opening["map"], opening["rulebook"]["settings"]["rounds"]) == (MEADOW, 7)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"format": "macromap-library"}, "not_pack"),
        ({"maps": []}, "file_wrong"),
        ({"rules": {"name": "Ours", "troops": {"mages": {"speed": 13}}}}, "file_wrong"),
        ({"maps": [{"name": "Bare", "map": {"rows": ["."]}}]}, "zone_missing"),
        ({"padding": " " * pack.MAX_BYTES}, "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_is_refused_as_a_file_and_as_a_link(http, change, code):
    content = json.dumps(PACK | change).encode()
    for body in (content, link_of(content)):
        assert http.post("/api/practice/pack", data=body).json["code"] == code


def test_a_link_that_a_messenger_has_cut_is_told_apart(http):
    link = link_of(json.dumps(PACK).encode()).rstrip(b"=")
    for cut in (1, 2, 3, 4, 100):
        assert http.post("/api/practice/pack", data=link[:-cut]).json["code"] == "link_damaged"
