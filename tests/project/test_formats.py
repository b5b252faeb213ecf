"""What each release stored, in tests/formats/, opens whole. Never change those files."""

import json
import shutil

import pytest

from server import folder, house_rules, library, realm_file, shapes
from server.rules.battle.terms import Kind
from server.rules.face import MASTER
from server.scenarios.common import differences
from server.sync import credentials
from server.sync.journal import Mark
from tests.cli.rig import macromap
from tests.project.releases import RELEASES


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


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
    assert list(differences(expected, found)) == []


def test_the_exported_wars_import_with_every_game(release, expected, tmp_path):
    for file in release.glob("*.macromap"):
        assert macromap("import", file, "--data", tmp_path).exit_code == 0
    with folder.open_hub(tmp_path) as hub:
        assert list(differences(expected["views"], views_in(hub))) == []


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


def test_the_realms_file_is_read(release):
    content = (release / "realm.json").read_bytes()
    charter = shapes.dump(realm_file.read(content))
    assert list(differences(json.loads(content)["charter"], charter)) == []
