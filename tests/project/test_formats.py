"""What each release stored, in tests/formats/, opens whole. Never change those files."""

import json
import shutil

import pytest

from server import backups, folder, house_rules, library, realm_file, shapes
from server.library_files import pack, whole
from server.rules.battle.terms import Kind
from server.rules.face import MASTER
from server.scenarios.common import differences
from server.sync import credentials, set_aside, war_file
from server.sync.journal import Mark
from tests.cli.rig import macromap
from tests.project.releases import RELEASES, having, name_of, store_of
from tests.tablet.rig import Worker


@pytest.fixture(params=RELEASES, ids=name_of)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    stored = json.loads((release / "expected.json").read_bytes())
    # They are opaque, and change when a field is added to an entry.
    stored["library"].pop("versions", None)
    return stored


def views_in(hub):
    master = hub.join(credentials.master_code(hub.storage))
    with hub.turn():
        device = credentials.identify(hub.storage, master.token)
        return {
            war.id: {
                game: shapes.dump(hub.table(device, game).referee.catch_up(MASTER, Mark()).patch)
                for game in war.games
            }
            for war in hub.storage.wars()
        }


def test_the_database_opens_with_every_game_and_the_library(release, expected, tmp_path):
    shutil.copy(release / folder.DATABASE, tmp_path)
    with folder.open_hub(tmp_path) as hub:
        found = {"views": views_in(hub), "library": shapes.dump(library.contents(hub))}
        with hub.turn():
            found["aside"] = shapes.dump(set_aside.kept(hub.storage, hub.storage.wars()))
            for one in found["aside"]:
                assert war_file.read(set_aside.file(hub.storage, one["id"]))[-1].hash == one["id"]
    assert list(differences(expected, found)) == []


def test_the_exported_wars_import_with_every_game(release, expected, tmp_path):
    for war in expected["views"]:
        assert macromap("import", release / f"{war}.macromap", "--data", tmp_path).exit_code == 0
    with folder.open_hub(tmp_path) as hub:
        assert list(differences(expected["views"], views_in(hub))) == []
        assert pictures_lacking(hub, expected["library"]) == []


def pictures_lacking(hub, listing):
    named = [one["map"]["picture"] for one in listing["maps"] if "picture" in one["map"]]
    with hub.turn():
        return [one for one in named if not hub.storage.picture(one)]


@pytest.mark.parametrize("release", having("queued.macromap"), ids=name_of)
def test_the_ruling_queued_in_a_tablets_file_runs(release, tmp_path):
    assert "1 ran now" in macromap("import", release / "queued.macromap", "--data", tmp_path).output
    with folder.open_hub(tmp_path) as hub:
        [games] = views_in(hub).values()
    assert [view["pieces"]["D3"]["men"] for view in games.values()] == [80]


@pytest.mark.parametrize("release", having(backups.OWN_FOLDER), ids=name_of)
def test_a_backup_brings_its_war_back(release, tmp_path):
    with folder.open_hub(tmp_path) as hub:
        assert backups.recover(hub, [release / backups.OWN_FOLDER]) == ["Held"]


@pytest.mark.parametrize("release", having("site.json"), ids=name_of)
def test_the_engine_opens_a_sites_war_and_library(release, expected):
    stored = json.loads((release / "site.json").read_bytes())
    master = store_of(stored, "credentials")["master"]
    notes = store_of(stored, "notes").items()
    texts = {key.removeprefix("engine/"): text for key, text in notes if key.startswith("engine/")}
    worker = Worker(master, {"war-1": stored["stores"]["pages"]["values"]}, texts)

    assert list(differences(expected["library"], worker.fetch("library"))) == []
    assert worker.fetch(f"/pictures/{expected['library']['maps'][0]['map']['picture']}")
    for game, view in expected["views"]["war-1"].items():
        welcome = worker.fetch("sync", protocol=1, token=master["token"], game=game)
        assert list(differences(view, welcome["update"]["patch"])) == []


@pytest.mark.parametrize("release", having("library.json"), ids=name_of)
def test_the_librarys_file_fills_an_empty_library(release, expected, tmp_path):
    with folder.open_hub(tmp_path) as hub:
        whole.take_in(hub, whole.read((release / "library.json").read_bytes()))
        assert list(differences(expected["library"], shapes.dump(library.contents(hub)))) == []
        assert pictures_lacking(hub, expected["library"]) == []


@pytest.mark.parametrize("release", having("practice.json"), ids=name_of)
@pytest.mark.parametrize("file", ["practice.json", "practice-link.txt"])
def test_a_practice_pack_is_read(release, file):
    stored = json.loads((release / "practice.json").read_bytes())
    found = shapes.dump(pack.read((release / file).read_bytes()))
    found["rules"] |= found["rules"]["rulebook"]
    assert list(differences({"maps": stored["maps"], "rules": stored["rules"]}, found)) == []


@pytest.mark.parametrize("game", ["battle", "realm"])
def test_a_record_holds(release, game):
    assert "The record holds." in macromap("verify", release / f"{game}.record.json").output


@pytest.mark.parametrize("sheet", ["map.csv", "map.xlsx"])
def test_an_exported_map_imports(release, sheet):
    printed = macromap("map", release / sheet).output
    assert json.loads(printed) == json.loads((release / "map.json").read_bytes())


def test_the_house_rules_are_read(release):
    rulebook = house_rules.read((release / "house-rules.json").read_bytes()).rulebook
    assert (rulebook.settings.rounds, rulebook.troops[Kind.PIKEMEN].attack) == (12, 4)
    stored = json.loads((release / "house-rules.json").read_bytes())["settings"]
    assert list(differences(stored, shapes.dump(rulebook.settings))) == []


def test_the_realms_file_is_read(release):
    content = (release / "realm.json").read_bytes()
    charter = shapes.dump(realm_file.read(content))
    assert list(differences(json.loads(content)["charter"], charter)) == []
