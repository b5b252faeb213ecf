"""Practice battles: who may start one, that none waits for a master, and that none piles up."""

import pytest

from server import computer, wars
from server.app import create_app
from server.practice import founding
from server.rules.battle.rulebook import Settings
from server.rules.war.terms import Party
from server.sync.messages import RefusedError
from server.web.build import Asset, Build
from server.web.site import Site
from tests.practice.rig import deployment, hand
from tests.sync.rig import ARMY, WAR, orders, refusal


@pytest.fixture
def master(world):
    world.found()
    return world.arrive("master")


def take_the_field(world, phone):
    """Against a computer that only holds."""
    world.think = lambda *_: []
    phone.do({"type": "muster", "army": ARMY})
    world.let_it_play()
    phone.do(deployment(phone, "initiator"))
    assert phone.turn == 1
    return phone


@pytest.fixture
def pupil(world, master):
    return take_the_field(world, world.practise(master, front="dunes", settings={"rounds": 2}))


def test_it_has_no_clock_and_no_restart_pauses_it(world, pupil):
    world.run(Settings().half_turn_seconds * 1000 + 1000)
    world.restart()
    pupil.connect()
    assert (pupil.turn, pupil.view["clock"]) == (1, {"state": "stopped"})
    for round_ in (1, 2):
        pupil.do(orders(round_, done=True))
        world.let_it_play()
    assert pupil.view["result"]["by"] == "time"


def test_s10_a_server_that_went_back_in_time_does_not_pause_it(world, pupil):
    backup = world.back_up()
    envelope = pupil.write(orders(done=True))
    pupil.send(envelope)
    pupil.disconnect()
    world.put_back(backup)
    assert pupil.connect()["rewound"]
    pupil.send(envelope)
    world.let_it_play()
    assert pupil.turn == 3


def test_b27_a_request_is_answered_at_once(pupil):
    pupil.do(orders(done=True) | {"orders": [{"do": "request", "piece": "I1", "text": "Dig in"}]})
    assert [entry["type"] for entry in pupil.view["log"].values()] == ["report", "answered"]


def test_b26_the_coin_settles_a_duel(master, pupil):
    hand_of_god = master.new_tab()
    hand_of_god.game, hand_of_god.copy = pupil.game, None
    hand_of_god.connect()
    for piece, cell in (("IA", "f6"), ("DA", "f7")):
        assert hand_of_god.do({"type": "amend", "piece": piece, "at": cell}) is None
    pupil.do(orders(done=True) | {"orders": [{"do": "duel", "piece": "IA", "target": "DA"}]})
    last = list(pupil.view["log"].values())[-1]
    assert (last["on"], last["by"]) == ("duel", "coin")


def test_the_master_chooses_the_map_and_the_rules(world, master):
    wish = {"front": "dunes", "settings": {"rounds": 3}, "troops": {"mages": {"men": 7}}}
    rulebook = world.practise(master, **wish).view["setup"]["rulebook"]
    assert (rulebook["settings"]["rounds"], rulebook["troops"]["mages"]["men"]) == (3, 7)


def test_a_player_rehearses_his_own_battle_and_leaves_it_untouched(world, master):
    blue = world.arrive("blue-2")
    pages = world.pages()
    setup = world.practise(blue, game=blue.game).view["setup"]
    real = blue.view["setup"]
    assert (setup["map"], setup["rulebook"]) == (real["map"], real["rulebook"])
    assert (setup["practice_for"], world.pages()) == ("defender", pages)
    assert blue.do({"type": "muster", "army": ARMY}) is None


def test_a_player_of_a_war_rehearses_its_next_battle(world):
    maps = ("fords", "dunes", "fords", "fords")
    fronts = tuple(wars.WantedFront(f"F{n}", map_, Party.BLUE) for n, map_ in enumerate(maps))
    names = {Party.RED: "North", Party.BLUE: "South"}
    wars.found(world.hub, wars.WholeWar(WAR, "War", "UTC", names, fronts))
    red, blue = map(world.arrive, ("red-1", "blue-1"))
    assert red.do({"type": "declare", "front": "2", "starts_ms": world.now_ms + 10**7}) is None
    setup = world.practise(blue, game=blue.game).view["setup"]
    assert setup["map"] == blue.view["setup"]["fronts"]["2"]["map"]
    assert setup["practice_for"] == "defender"


@pytest.mark.parametrize(
    ("role", "wish", "status", "code"),
    [
        ("red-1", {}, 200, None),
        ("red-1", {"front": "dunes"}, 403, "master_only"),
        ("red-1", {"settings": {}}, 403, "master_only"),
        ("red-1", {"game": "battle-other"}, 404, "no_such_game"),
        ("spectator", {}, 400, "no_such_seat"),
        ("master", {"front": "atlantis"}, 404, "no_such_map"),
        ("master", {"troops": {"mages": {"men": 0}}}, 400, "bad_message"),
        ("master", {"front": "dunes", "game": "battle-other"}, 400, "bad_message"),
        (None, {}, 401, "unknown_device"),
    ],
)
@pytest.mark.usefixtures("master")
def test_the_route_answers(world, role, wish, status, code):
    http = create_app(
        world.hub, Build("test", {"sw.js": Asset(b"", "")}), Site("http://127.0.0.1")
    ).test_client()
    token = world.join(role).credential["token"] if role else "nobody"
    response = http.post("/api/practice", json=wish, headers={"Authorization": f"Bearer {token}"})
    assert (response.status_code, response.json.get("code")) == (status, code)


def test_neither_a_replaced_phone_nor_a_practice_seat_starts_one(world, pupil):
    replaced = world.join("red-1")
    world.join("red-1")
    for phone, code in ((replaced, "replaced"), (pupil, "no_such_seat")):
        with pytest.raises(RefusedError, match=code):
            world.practise(phone)


def test_it_is_not_among_the_wars_and_has_no_code(world, pupil):
    assert [war.id for war in world.storage.wars()] == [WAR]
    with pytest.raises(RefusedError, match="wrong_code"):
        world.hub.join(pupil.game)


def test_a_new_one_takes_the_place_of_its_owners_last(world, master, pupil):
    world.practise(master)
    assert len(world.storage.practices()) == 1
    assert pupil.connect() == refusal("unknown_device")
    assert world.storage.pages_of_game(pupil.game) == []
    assert pupil.game not in [table.referee.game for table in world.hub.tables()]


def test_the_stale_and_the_surplus_are_cleared(world, master, monkeypatch):
    def start(role):
        world.now_ms += 1000
        return world.practise(world.join(role)).credential["war"]

    monkeypatch.setattr(founding, "MOST_KEPT", 2)
    _, second, third = map(start, ("red-1", "red-2", "blue-1"))
    assert list(world.storage.practices()) == [third, second]
    world.now_ms += founding.KEPT_MS
    last = start("blue-2")
    assert list(world.storage.practices()) == [last]


def test_starts_are_limited_for_each_seat(world, master):
    for _ in range(founding.STARTS_AN_OWNER.burst):
        world.practise(world.join("red-1"))
    with pytest.raises(RefusedError, match="too_fast"):
        world.practise(world.join("red-1"))
    assert world.practise(world.join("blue-1")).view


def test_a_real_battle_is_thought_about_first(world, master):
    pupil = world.practise(master)
    world.now_ms += 1000
    master.do(hand("defender"))
    world.opponent.play()
    assert "army" in master.view["camps"]["defender"]
    assert pupil.view["taken"] == ["red-1"]


@pytest.mark.parametrize(("wish", "level"), [({"level": "easy"}, "easy"), ({}, "hard")])
def test_the_computer_plays_at_the_level_asked_for_and_else_its_best(world, master, wish, level):
    asked = []
    world.think = lambda *question: asked.append(question) or []
    world.practise(master, **wish)
    world.let_it_play()
    view, seat, _ = asked[0]

    def armies(**options):
        return [computer.think(view, seat, luck, **options) for luck in "abcdef"]

    assert [one for one in ("easy", "hard") if armies(level=one) == armies()] == [level]
