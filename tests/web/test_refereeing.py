"""The routes by which a war changes its referee, and by which the master chooses a history."""

import pytest

from server.sync import war_file
from tests.sync.rig import WAR

NAMED = {"war": WAR}


def outcome(response):
    return response.status_code, response.json.get("code")


def test_s14_the_master_takes_a_war_and_overrules_his_tablet(master, http, world):
    taken = master.post("/api/wars/take", json=NAMED).json
    assert (taken["since_ms"], world.storage.device(taken["device"]).role) == (
        world.now_ms,
        "master",
    )
    assert master.get("/api/wars").json["away"] == {WAR: taken}
    refused = http.post("/api/join", json={"code": world.storage.war(WAR).codes["red-1"]})
    assert (outcome(refused), refused.json["params"]) == ((409, "war_away"), taken)
    assert master.post("/api/wars/reclaim", json=NAMED).json == {"since_ms": world.now_ms}
    assert master.get("/api/wars").json["away"] == {}


@pytest.mark.parametrize("route", ["take", "release", "reclaim"])
def test_only_a_master_moves_a_war_and_only_one_that_exists(master, http, world, route):
    seat = {"Authorization": f"Bearer {world.join('red-1').credential['token']}"}
    path = f"/api/wars/{route}"
    assert outcome(http.post(path, json=NAMED, headers=seat)) == (403, "master_only")
    assert outcome(master.post(path, json={"war": "other"})) == (404, "no_such_game")
    assert outcome(master.post(path, json={})) == (400, "bad_message")


def test_s17_he_answers_and_gets_the_other_history_as_a_file(master, http, world):
    common = world.pages()
    red = world.join("red-1")
    file = war_file.write(world.pages())
    world.storage.rewrite(WAR, common)
    tablet = world.join("master")
    tablet.connect(tablet.write({"type": "end", "by": "cancelled"}))

    def restore(query=""):
        return master.post(f"/api/wars/restore{query}", data=file)

    for query in ("?keep=both&choices=0", "?keep=copy", "?keep=copy&choices=x"):
        assert outcome(restore(query)) == (400, "bad_message")
    choices = restore().json["params"]["choices"]
    assert restore(f"?keep=server&choices={choices}").json["set_aside"]
    [kept] = master.get("/api/wars").json["set_aside"]
    path = f"/api/wars/set-aside/{kept['id']}"
    assert master.get(path).data == file
    assert outcome(master.get(f"{path}0")) == (404, "no_such_game")

    assert restore("?replace").json["added"] == 1
    seat = {"Authorization": f"Bearer {red.credential['token']}"}
    assert outcome(http.get(path, headers=seat)) == (403, "master_only")
