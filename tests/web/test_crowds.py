"""A whole camp behind one router is served, and odd values are refused without harm."""

import json
import sys

import pytest

from server.sync import war_file
from server.sync.credentials import SEAT_CODE_DIGITS
from server.web import records
from server.web.api import WRONG_CODES_AN_ADDRESS
from tests.sync.rig import orders

PHONES = 60


def join(http, code):
    return http.post("/api/join", json={"code": code})


def bearer(credential):
    return {"Authorization": f"Bearer {credential['token']}"}


def test_a_crowd_joins_with_mistakes_and_then_fetches_the_replay(http, world, monkeypatch):
    war = world.found()
    phones = []
    for number in range(PHONES):
        if number % 4 == 0:
            assert [join(http, "0" * 9).status_code for _ in range(2)] == [403, 403]
        phones.append(join(http, war.codes["spectator"]).json)

    # Only the limit is tested, so no game need be played again.
    monkeypatch.setattr(records.records, "record_for", lambda *_: {})
    route = f"/api/games/{war.games[0]}/record"
    assert {http.get(route, headers=bearer(phone)).status_code for phone in 3 * phones} == {200}
    for _ in range(2 * records.REPLAYS_A_DEVICE.burst):
        last = http.get(route, headers=bearer(phones[0]))
    assert (last.status_code, http.get(route, headers=bearer(phones[1])).status_code) == (429, 200)


def test_guessing_at_seats_never_shuts_the_master_out(http, world):
    world.found()
    world.join("master")
    for _ in range(WRONG_CODES_AN_ADDRESS.burst + 1):
        last = join(http, "0" * 9)
    assert last.status_code == 429
    assert join(http, world.storage.fact("master_code")).json["role"] == "master"


def test_the_odds_of_guessing_are_as_the_protocol_states():
    guesses_a_day = WRONG_CODES_AN_ADDRESS.burst + WRONG_CODES_AN_ADDRESS.per_second * 86_400
    assert (guesses_a_day, round(10**SEAT_CODE_DIGITS / guesses_a_day, -4)) == (8840, 110_000)


def nested(text):
    """At depths round the one where parsing just succeeds, and whatever comes next overflows."""
    limit = sys.getrecursionlimit()
    return (text.replace('"DEEP"', "[" * n + "]" * n) for n in range(limit - 130, limit, 4))


@pytest.mark.parametrize(
    "command",
    [
        orders() | {"orders": [{"do": "move", "piece": "I1", "to": "DEEP"}]},
        {"type": "muster", "army": ["DEEP"]},
    ],
    ids=["cell", "choice"],
)
def test_deeply_nested_arrays_are_refused(http, world, command):
    _, red, _ = world.start_battle()
    outcomes = set()
    for number, body in enumerate(nested(json.dumps(red.hello(red.write(command) | {"id": "ID"})))):
        answer = http.post("/api/sync", data=body.replace('"ID"', f'"{number}"')).json
        outcomes.add(answer.get("code") or answer["receipts"][0]["code"])
    assert outcomes - {"bad_message"} == {"bad_command"}


def test_deeply_nested_arrays_in_a_file_or_an_edit_are_refused(master, world):
    tablet = world.join("master")
    ruling = {"game": tablet.game, "envelope": tablet.write({"type": "DEEP"})}
    heading, _, pages = war_file.write(world.pages()).decode().partition("\n")
    queue = {"device": "tablet", "rulings": [ruling], "codes": []}
    heading = json.dumps(json.loads(heading) | {"version": 2, "queued": queue})
    edit = json.dumps({"shelf": "maps", "id": "new", "patch": {"name": "DEEP"}})
    for route, text in [
        ("/api/wars/restore", f"{heading}\n{pages}"),
        ("/api/wars/realm/read", '{"format": "DEEP"}'),
        ("/api/library/edit", edit),
    ]:
        assert {master.post(route, data=body).status_code for body in nested(text)} == {400}, route


def test_an_id_that_could_not_be_given_back_is_refused_with_its_place(http, world):
    _, red, _ = world.start_battle()
    answer = http.post("/api/sync", json=red.hello(red.write(orders()) | {"id": "a\ud800"})).json
    assert (answer["code"], answer["params"]["place"]) == ("bad_message", "outbox")
