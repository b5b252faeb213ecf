"""The routes follow the list of rule systems."""

from dataclasses import replace

import pytest

from server.app import create_app
from server.systems import DESCRIPTIONS

TABLE = {"id": "lair", "name": "The lair", "names": {"red": "North", "blue": "South"}}


@pytest.mark.parametrize("path", ["replay/all", "record"])
def test_a_system_with_no_replay_or_record_refuses_those_routes(master, path):
    [game] = master.post("/api/wars/dragon", json=TABLE).json["games"]
    answer = master.get(f"/api/games/{game}/{path}")
    assert (answer.status_code, answer.json["code"]) == (404, "no_such_game")


def test_a_description_alone_gives_a_system_its_routes(master, world, build, site, monkeypatch):
    def frames(state, events, role, eyes):
        return [{"name": next(events).name}] if eyes == "all" else None

    described = replace(DESCRIPTIONS["dragon"], route="/lair", frames=frames)
    monkeypatch.setitem(DESCRIPTIONS, "dragon", described)
    client = create_app(world.hub, build, site).test_client()
    client.environ_base = master.environ_base

    [game] = client.post("/api/wars/lair", json=TABLE).json["games"]
    assert client.get(f"/api/games/{game}/replay/all").json == {"patches": [{"name": "The lair"}]}
    assert client.get(f"/api/games/{game}/replay/red").json["code"] == "not_your_eyes"
