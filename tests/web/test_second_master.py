"""S19: the routes that a second master may use."""

import pytest

from tests.sync.rig import WAR

CODE = "123456789012345"


def give_code(master, code, *replaces):
    renewal = {"war": WAR, "role": "master/Anna", "code": code, "replaces": replaces}
    assert master.post("/api/wars/codes", json=renewal).status_code == 200


@pytest.fixture
def anna(app, master):
    give_code(master, CODE)
    client = app.test_client()
    token = client.post("/api/join", json={"code": CODE}).json["token"]
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    return client


def test_s19_he_reads_the_library_and_no_code(anna):
    assert anna.get("/api/library").status_code == 200
    lobby = anna.get("/api/wars").json
    assert lobby["fronts"]
    assert (lobby["wars"], lobby["set_aside"]) == ([], [])


def test_s19_all_else_of_the_server_is_the_head_masters(app, anna):
    rules = [one for one in app.url_map.iter_rules() if "POST" in one.methods]
    paths = [one.rule for one in rules if one.rule.startswith(("/api/wars", "/api/library"))]
    assert {"/api/wars/codes", "/api/wars/take", "/api/wars/lend"} < set(paths)
    answers = [*map(anna.post, paths), anna.get("/api/wars/set-aside/1")]
    assert {(one.status_code, one.json["code"]) for one in answers} == {(403, "head_master_only")}


def test_s19_locked_out_he_reads_no_replay(world, master, anna):
    replay = f"/api/games/{world.storage.war(WAR).games[0]}/replay/all"
    assert anna.get(replay).status_code == 200
    give_code(master, CODE[::-1], CODE)
    assert anna.get(replay).json["code"] == "master_locked_out"
