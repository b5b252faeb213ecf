"""The engine as the whole server of a device that has no other."""

import json

import pytest

from server import library, shapes
from server.balance.report import report
from server.balance.trial import Trial, outcomes
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Rulebook, Settings
from server.sync import handover, restoring, war_file
from server.sync.journal import Page
from server.sync.messages import PROTOCOL
from server.web.build import ROOT
from tests.sync.rig import WAR, MemoryWorld
from tests.tablet.rig import Worker

MASTER = {"device": "own", "token": "secret", "key": "0" * 64}
NAMES = {"red": "North", "blue": "South"}
FOUR_FRONTS = [{"name": f"F{n}", "map": "dunes", "owner": o} for n, o in enumerate([*NAMES] * 2)]
REALM = json.loads((ROOT / "static/editors/realm/ready.json").read_bytes())["charter"]
WISHES = {
    "wars": {"name": "Ford", "front": "dunes"},
    "wars/dragon": {"name": "Lair", "names": NAMES},
    "wars/realm": {"charter": REALM},
    "wars/whole": {"name": "W", "time_zone": "Asia/Omsk", "names": NAMES, "fronts": FOUR_FRONTS},
}
DUNES = shapes.dump(FRONTS["dunes"])


@pytest.fixture
def worker():
    return Worker(MASTER)


def greet(worker, game, token=MASTER["token"]):
    return worker.fetch("sync", protocol=PROTOCOL, token=token, game=game)


def add_picture(worker, number):
    worker.now_ms += 1
    return worker.fetch("library/pictures", b"\xff\xd8\xff" + bytes([number]))["picture"]


def has_picture(worker, hash_):
    return worker.fetch(f"/pictures/{hash_}").startswith(b"\xff\xd8")


@pytest.mark.parametrize("route", WISHES)
def test_s13_it_referees_what_it_founds_and_a_server_opens_the_file(worker, route):
    war = worker.fetch(route, id="new", **WISHES[route])
    pages = [Page(**page) for page in worker.wars["new"]]
    assert handover.refereeing(pages).device == "own"
    worker = worker.restarted()
    assert worker.fetch("wars")["wars"] == [war]
    assert greet(worker, war["games"][0])["referee"] == "own"

    hub = MemoryWorld().hub
    assert restoring.restore(hub, war_file.read(war_file.write(pages))).differences == ()
    assert hub.absence("new") is None
    assert hub.open(war["games"][0])


@pytest.mark.parametrize("holder", [None, "a tablet"])
def test_s13_it_referees_a_file_that_it_opens_whoever_had_the_war(worker, holder):
    world = MemoryWorld()
    game = world.start_battle()[0].game
    if holder:
        handover.take(world.hub, WAR, holder)
    assert worker.fetch("wars/restore", war_file.write(world.hub.storage.pages(WAR)))["war"] == WAR
    assert greet(worker.restarted(), game)["referee"] == "own"
    assert worker.fetch("wars/restore", b"no war")["code"] == "file_unknown"


def damaged_at(worker, position):
    """The same device, after one page has changed in its storage."""
    pages = [
        page | {"text": "{"} if page["position"] == position else page for page in worker.stored
    ]
    return Worker(MASTER, {WAR: pages})


@pytest.fixture
def fought(worker):
    """The game of a war that a server began, and that this device has had since."""
    world = MemoryWorld()
    game = world.start_battle()[0].game
    worker.fetch("wars/restore", war_file.write(world.hub.storage.pages(WAR)))
    return game


@pytest.mark.parametrize("position", [1, 2, 5, -1])
def test_a_damaged_war_says_so_and_its_file_mends_it(worker, fought, position):
    pages = [Page(**page) for page in worker.stored]
    position = position if position > 0 else len(pages)
    worker = damaged_at(worker, position)
    assert worker.fetch("wars")["wars"] == []
    refusal = greet(worker, fought)
    assert (refusal["code"], refusal["params"]) == ("copy_damaged", {"page": position})
    assert worker.fetch("wars/restore", war_file.write(pages))["mended"]
    assert [Page(**page) for page in worker.stored[: len(pages)]] == pages
    assert greet(worker.restarted(), fought)["referee"] == "own"


def test_with_too_old_a_file_a_damaged_war_can_go_back_to_before_the_damage(worker, fought):
    sound = worker.stored[:5]
    worker = damaged_at(worker, 6)
    before = worker.stored
    old_file = war_file.write([Page(**page) for page in sound[:4]])
    assert worker.fetch("wars/restore", old_file)["code"] == "war_damaged"
    assert worker.stored == before
    for _ in range(2):
        assert worker.fetch("wars/rewind", war=WAR) == {}
        assert (worker.stored[:5], len(worker.stored)) == (sound, 6)
    assert greet(worker.restarted(), fought)["referee"] == "own"


def test_a_war_that_is_damaged_from_its_start_is_kept_for_a_file(worker, fought):
    worker = damaged_at(worker, 2)
    assert worker.fetch("wars/rewind", war=WAR)["code"] == "nothing_before_damage"
    assert greet(worker, fought)["code"] == "copy_damaged"


def test_s15_the_library_outlasts_a_restart_and_forgets_what_was_not_committed(worker):
    picture = add_picture(worker, 0)
    worker.fetch("library/maps", id="kept", name="Kept", map=DUNES | {"picture": picture})
    worker.fetch("library/maps", id="gone", name="Gone", map=DUNES)
    worker.fetch("library/discard", id="gone")
    worker.fetch("library/maps", id="lost", name="Lost", map=DUNES, commits=False)
    worker.load_texts()
    for one in (worker, worker.restarted()):
        assert [entry["id"] for entry in one.fetch("library")["maps"]] == ["kept"]
        assert has_picture(one, picture)


def test_only_old_pictures_that_no_map_or_war_names_are_dropped(worker):
    played, saved, unused = (add_picture(worker, number) for number in range(3))
    worker.fetch("library/maps", id="map", name="Map", map=DUNES | {"picture": played})
    worker.fetch("wars", id="war", name="Ford", front="map")
    worker.fetch("library/maps", id="map", name="Map", map=DUNES | {"picture": saved})
    with_no_war_loaded = Worker(MASTER, texts=worker.texts)
    with_no_war_loaded.call("load_texts", texts=worker.texts, wars=["war"])
    for one in (worker, with_no_war_loaded):
        for number in range(library.SPARE_PICTURES + 1):
            add_picture(one, 3 + number)
    worker = worker.restarted()
    assert [has_picture(worker, one) for one in (played, saved, unused)] == [True, True, False]
    assert has_picture(with_no_war_loaded, played)


def test_it_writes_a_sheet_and_reads_it_back(worker):
    sheet = worker.fetch("library/maps/sheet/xlsx", map=DUNES)
    assert worker.fetch("library/maps/read", sheet) == DUNES


def test_a_trial_of_balance_plays_a_battle_a_tick_as_a_server_would(worker):
    wish = {"games": 2, "map": "dunes", "settings": {"rounds": 1}}
    assert worker.fetch("balance", **wish)["run"]["state"] == "running"
    worker.call("tick")
    assert worker.fetch("balance")["run"]["report"]["games"] == 1
    worker.run(2000)
    trial = Trial({"dunes": FRONTS["dunes"]}, Rulebook.of(Settings(rounds=1), {}), 2, 1)
    run = worker.fetch("balance")["run"]
    assert run["state"] == "done"
    assert run["report"] == json.loads(shapes.to_json(report(trial, list(outcomes(trial)))))


def test_a_practice_battle_takes_given_terms_and_the_next_one_takes_its_place(worker):
    rulebook = shapes.dump(Rulebook.of(Settings(rounds=3), {}))
    terms = {"map": DUNES, "rulebook": rulebook}
    seat = worker.fetch("practice", terms=terms, side="defender")
    worker = worker.restarted()
    setup = greet(worker, seat["game"], seat["token"])["update"]["patch"]["setup"]
    assert (setup["map"], setup["rulebook"], setup["practice_for"]) == (DUNES, rulebook, "defender")
    assert worker.fetch("practice", terms=terms, front="dunes")["code"] == "bad_message"

    puzzle = worker.fetch("practice", puzzle="force")
    assert puzzle["game"].startswith("practice-own-")
    assert list(worker.wars) == [seat["war"]]
    assert greet(worker, seat["game"], seat["token"])["code"] == "unknown_device"
    assert worker.fetch("wars")["wars"] == []
