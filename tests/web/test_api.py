"""The HTTP routes and their guards."""

import gzip
import json

import pytest

from server.app import create_app
from server.sync import credentials, war_file
from server.sync.limits import MAX_MESSAGE_BYTES, Rate
from server.web import api
from server.web.site import Site
from tests.sync.parcels import seal, unseal
from tests.sync.rig import WAR, codes, orders, refusal

PUBLIC = Site("https://war.example.org", is_public_url=True)
WISH = {"id": "wish-1", "name": "The fords", "front": "fords"}


def bearer(phone):
    return {"Authorization": f"Bearer {phone.credential['token']}"}


def outcome(response):
    return response.status_code, response.json.get("code")


def guess(http, peer="127.0.0.1", forwarded_for=None, code="000"):
    headers = {} if forwarded_for is None else {"X-Forwarded-For": forwarded_for}
    environ = {"REMOTE_ADDR": peer}
    return http.post("/api/join", json={"code": code}, headers=headers, environ_base=environ)


@pytest.fixture
def master(world):
    world.found()
    return world.join("master")


def test_a_code_gives_its_seat_however_it_is_spaced(http, world):
    war = world.found()
    code = war.codes["blue-2"]
    joined = guess(http, code=f" {code[:3]} {code[3:6]}-{code[6:]}").json
    assert (joined["role"], joined["war"], joined["game"]) == ("blue-2", WAR, war.games[0])


def test_the_masters_code_gives_a_device_that_belongs_to_no_war(http, world):
    joined = guess(http, code=credentials.master_code(world.storage)).json
    assert (joined["role"], set(joined)) == ("master", {"device", "role", "token", "key"})


def test_the_twin_takes_a_greeting_and_gives_its_welcome(http, world):
    _, red, blue = world.start_battle()
    red.disconnect()
    welcome = red.hear(http.post("/api/sync", json=red.hello(red.write(orders(done=True)))).json)
    assert (codes(welcome), red.turn, blue.turn) == ([None], 2, 2)


@pytest.mark.parametrize(
    ("fault", "refused"),
    [
        ({"token": "made up"}, (401, "unknown_device")),
        ({"game": "made up"}, (404, "no_such_game")),
        ({"copy": {"position": 99, "hash": "ahead"}}, (409, "server_behind")),
        ({"protocol": 2}, (400, "wrong_protocol")),
        ({"type": "ping"}, (400, "bad_message")),
    ],
)
def test_the_twin_refuses_with_a_status_and_a_code(http, master, fault, refused):
    assert outcome(http.post("/api/sync", json=master.hello() | fault)) == refused


def test_a_full_disk_gives_no_credential(http, world):
    war = world.found()
    world.fill_disk()
    assert outcome(guess(http, code=war.codes["red-1"])) == (507, "storage_failed")


def test_anyone_may_carry_a_parcel(http, world):
    _, red, _ = world.start_battle()
    parcel = seal(red.credential, red.greeting(red.write(orders())))
    reply = http.post("/api/courier", json={"parcel": parcel}).json["parcel"]
    assert codes(unseal(red.credential, reply)["welcome"]) == [None]
    assert outcome(http.post("/api/courier", json={"parcel": reply})) == (400, "bad_parcel")


@pytest.mark.parametrize("route", ["GET /api/wars", "POST /api/wars", "POST /api/wars/restore"])
def test_wars_are_the_masters_alone(http, world, route):
    method, path = route.split()
    world.found()
    assert outcome(http.open(path, method=method)) == (401, "unknown_device")
    for role in ("red-1", "spectator"):
        response = http.open(path, method=method, headers=bearer(world.join(role)))
        assert outcome(response) == (403, "master_only")


def test_asking_twice_founds_one_war(http, world, master):
    world.run(1)
    first, again = (http.post("/api/wars", json=WISH, headers=bearer(master)) for _ in range(2))
    listed = http.get("/api/wars", headers=bearer(master)).json["wars"]
    assert first.json == again.json == listed[0]
    assert len(listed) == 2


@pytest.mark.parametrize("fault", [{"name": "x" * 61}, {"front": ""}, {"settings": {"rounds": 0}}])
def test_a_bad_wish_founds_nothing(http, world, master, fault):
    response = http.post("/api/wars", json=WISH | fault, headers=bearer(master))
    assert (outcome(response), world.storage.war(WISH["id"])) == ((400, "bad_message"), None)


def test_s10_a_file_that_rivals_the_servers_history_needs_replace(http, world):
    master, red, _ = world.start_battle()
    before = world.pages()
    red.do(orders(done=True))
    file = war_file.write(world.pages())
    world.storage.rewrite(WAR, before)
    world.hub.reload(WAR)
    master.copy = None
    master.connect(master.write({"type": "resume"}))

    def restore(content, query=""):
        return http.post(f"/api/wars/restore{query}", data=content, headers=bearer(master))

    assert outcome(restore(file[:-9], "?replace")) == (400, "file_cut_off")
    assert outcome(restore(file)) == (409, "histories_differ")
    assert restore(file, "?replace").json["added"] == 1


@pytest.mark.parametrize(
    ("origin", "code"),
    [
        ("http://localhost", "wrong_code"),
        ("http://192.168.43.1:8000", "wrong_code"),
        ("http://localhost:8001", "wrong_origin"),
        ("http://elsewhere.test", "wrong_origin"),
        ("null", "wrong_origin"),
    ],
)
def test_only_our_own_pages_may_ask(http, origin, code):
    assert (
        http.post("/api/join", json={"code": "0"}, headers={"Origin": origin}).json["code"] == code
    )


@pytest.mark.parametrize(
    ("path", "most"),
    [
        *((f"/api/{name}", MAX_MESSAGE_BYTES) for name in ("join", "sync", "courier", "wars")),
        ("/api/wars/restore", war_file.MAX_BYTES),
    ],
)
def test_a_body_has_a_size_limit(http, master, path, most):
    response = http.post(path, data=b" " * (most + 2), headers=bearer(master))
    assert (response.status_code, response.json) == (413, refusal("too_large", bytes=most))


def test_an_address_has_a_rate_limit_that_spares_the_apps_files(http, world):
    for _ in range(api.REQUESTS_AN_ADDRESS.burst):
        assert http.post("/api/sync").status_code == 400
    response = http.post("/api/sync")
    assert (response.status_code, response.json) == (429, refusal("too_fast", seconds=1))
    assert http.get("/").status_code == 200
    world.run(1000)
    assert http.post("/api/sync").status_code == 400


def test_wrong_codes_shut_an_address_out_for_a_while(http, world):
    right = world.found().codes["red-1"]
    for _ in range(api.WRONG_CODES_AN_ADDRESS.burst):
        assert outcome(guess(http)) == (403, "wrong_code")
    response = guess(http, code=right)
    assert (response.status_code, response.json) == (429, refusal("too_many_tries", seconds=10))
    assert guess(http, peer="192.168.43.7", code=right).status_code == 200
    world.run(10_000)
    assert guess(http, code=right).status_code == 200


def test_an_address_has_a_limit_on_joins(world, build, site, monkeypatch):
    monkeypatch.setattr(api, "JOINS_AN_ADDRESS", Rate(burst=2, per_second=0.5))
    http = create_app(world.hub, build, site).test_client()
    code = world.found().codes["spectator"]
    outcomes = [outcome(guess(http, code=code)) for _ in range(3)]
    assert outcomes == [(200, None), (200, None), (429, "too_fast")]


@pytest.mark.parametrize(
    ("site", "peer", "is_believed"),
    [
        (PUBLIC, "127.0.0.1", True),
        (PUBLIC, "::ffff:127.0.0.1", True),
        (PUBLIC, "192.168.43.7", False),
        (Site("http://localhost"), "127.0.0.1", False),
    ],
)
def test_forwarded_for_counts_only_from_a_local_proxy(http, peer, is_believed):
    for number in range(api.WRONG_CODES_AN_ADDRESS.burst):
        # The proxy adds the last address. The others are the caller's own words.
        guess(http, peer, f"192.0.2.{number}, 198.51.100.1")
    assert guess(http, peer, "198.51.100.1").status_code == 429
    assert guess(http, peer, "198.51.100.2").status_code == (403 if is_believed else 429)


@pytest.mark.parametrize("site", [PUBLIC])
def test_an_empty_forwarded_for_is_no_error(http):
    assert outcome(guess(http, forwarded_for="")) == (403, "wrong_code")


def test_a_long_answer_is_packed_for_a_client_that_can_unpack_it(http, world):
    world.found()
    hello, offer = world.join("spectator").hello(), {"Accept-Encoding": "gzip, deflate"}
    plain, packed = (http.post("/api/sync", json=hello, headers=one) for one in ({}, offer))
    assert packed.headers["Content-Encoding"] == "gzip"
    assert json.loads(gzip.decompress(packed.data)) == plain.json
    assert "Content-Encoding" not in http.post("/api/sync", json={}, headers=offer).headers
