"""R18: a field battle fought on the macro-map."""

import pytest

from server.sync.journal import GameOpened, Played
from server.sync.storage import StorageError
from tests.rules.realm.rig import ATTACK, give, log_of, march
from tests.sync.rig import ARMY, codes

HOUR_MS = 3_600_000
DECLARE = {"type": "declare", "attack": ATTACK, "front": "fords"}
CONFIRM = {"type": "confirm", "battle": 1, "losses": [2, 4]}


@pytest.fixture
def realm(realm):
    """Nine of the League's units stand before a fortress with seven."""
    realm.pass_to("west")
    realm.west.do(give("west", march("kard", "keep")))
    return realm


def take_the_field(realm):
    assert realm.master.do(DECLARE | {"reason": "Both are here"}) is None
    master = realm.enter(realm.master)
    for seat in ("west", "house"):
        master.do({"type": "enter_plan", "seat": seat, "plan": {"type": "muster", "army": ARMY}})
    master.do({"type": "close"})
    master.do({"type": "close"})
    return master


def fight(master):
    """Of 350 men the attacker loses a fifth, and the defender half."""
    for piece, men in {"I1": 0, "D1": 0, "D2": 0, "D3": 35}.items():
        at = master.view["pieces"][piece]["at"]
        assert master.do({"type": "amend", "piece": piece, "at": at, "men": men}) is None
    assert master.do({"type": "end", "winner": "initiator", "by": "ruling"}) is None


def units(realm):
    return realm.units("kard"), realm.units("keep")


def failing(realm, monkeypatch, is_lost):
    append = realm.storage.append

    def append_unless_lost(id_, entries):
        if is_lost(entries[0].record):
            raise StorageError("The power went")
        return append(id_, entries)

    monkeypatch.setattr(realm.storage, "append", append_unless_lost)


def test_r18_each_side_loses_its_share_once_the_master_confirms(realm):
    fight(take_the_field(realm))
    battle = realm.house.view["battles"]["1"]
    assert (battle["losses"], battle["dispatch"]["winner"], units(realm)) == (
        [2, 4],
        "west",
        (9, 7),
    )
    assert realm.master.do(CONFIRM) is None
    assert (units(realm), realm.land["locks"], realm.land["purses"]["kard"]) == ((7, 3), {}, 3)


def test_r18_it_is_declared_under_b1_and_opens_at_its_time(realm):
    assert realm.master.do(DECLARE | {"starts_ms": realm.now_ms + HOUR_MS}) == "too_soon"
    assert realm.master.do(DECLARE | {"starts_ms": realm.now_ms + 2 * HOUR_MS}) is None
    assert realm.enter(realm.west).heard[-1]["code"] == "no_such_game"
    realm.now_ms += 2 * HOUR_MS
    realm.hub.tick()
    seats = realm.enter(realm.west).view["setup"]["seats"]
    assert seats == {"initiator": ["west"], "defender": ["house"]}


def test_r18_a_new_time_that_is_taken_back_gives_way_to_the_one_before(realm):
    times = [realm.now_ms + hours * HOUR_MS for hours in (3, 4, 5, 6)]
    realm.master.do(DECLARE | {"starts_ms": times[0]})
    for starts_ms in times[1:]:
        realm.rule("reschedule", battle=1, starts_ms=starts_ms)
    realm.rule("take_back", entry=len(log_of(realm.master)) - 2)
    assert realm.west.view["battles"]["1"]["declared"]["starts_ms"] == times[1]


@pytest.mark.parametrize("closes", [0, 1, 2])
def test_r18_a_battle_that_ends_before_a_blow_costs_nothing(realm, closes):
    realm.master.do(DECLARE | {"reason": "Now"})
    master = realm.enter(realm.master)
    for seat in ("west", "house"):
        master.do({"type": "enter_plan", "seat": seat, "plan": {"type": "muster", "army": ARMY}})
    for _ in range(closes):
        master.do({"type": "close"})
    assert master.do({"type": "end", "winner": "initiator", "by": "ruling"}) is None
    assert realm.master.view["battles"]["1"]["losses"] == [0, 0]


def test_r18_b2_keeps_two_battles_apart(realm):
    take_the_field(realm)
    realm.rule("call_off", battle=1)
    assert realm.master.do(DECLARE | {"starts_ms": realm.now_ms + 3 * HOUR_MS}) == "too_close"


def test_r18_an_assault_stays_with_the_dice(realm):
    keep = realm.land["districts"]["keep"] | {"garrison": 5}
    realm.rule("set_district", district=keep)
    assert realm.master.do(DECLARE) == "attack_fails"
    realm.rule("set_district", district=keep | {"besieged_by": "west"})
    assert realm.master.do(DECLARE) == "no_field_battle"


def test_r18_its_units_are_locked_and_the_rest_play_on(realm):
    take_the_field(realm)
    for order in (ATTACK, march("kard", "moor")):
        realm.west.do(give("west", order))
    realm.pass_to("house")
    take = {"do": "take", "noble": "lord", "units": 1}
    for order in ({"do": "recruit", "district": "keep"}, march("lord", "keep"), take):
        realm.house.do(give("house", order, round_=2))
    whys = [entry.get("why") for entry in log_of(realm.master) if entry["what"] == "ran"]
    assert whys[1:] == ["locked", "locked", "locked", None, "locked"]


def test_r18_a_result_that_changed_is_not_confirmed_unseen(realm):
    master = take_the_field(realm)
    fight(master)
    master.do({"type": "reopen"})
    assert realm.master.do(CONFIRM) == "other_losses"
    assert realm.master.do(CONFIRM | {"reason": "As I counted"}) is None


def test_r18_it_counts_once_however_often_it_is_confirmed_or_the_server_restarts(realm):
    fight(take_the_field(realm))
    confirm = realm.master.write(CONFIRM)
    for _ in range(2):
        realm.restart()
        assert codes(realm.master.connect(confirm)) == [None]
        realm.enter(realm.west)
    assert (realm.master.do(CONFIRM), units(realm)) == ("battle_settled", (7, 3))


def test_r18_a_result_survives_a_crash_between_the_battles_commit_and_the_realms(
    realm, monkeypatch
):
    master = take_the_field(realm)
    with monkeypatch.context() as patch:
        failing(realm, patch, lambda one: isinstance(one, Played) and one.game == realm.master.game)
        fight(master)
    assert "losses" not in realm.master.view["battles"]["1"]
    realm.restart()
    realm.reconnect()
    assert (realm.master.do(CONFIRM), units(realm)) == (None, (7, 3))


def test_r18_a_confirmation_lost_in_a_crash_is_applied_when_it_is_sent_again(realm, monkeypatch):
    fight(take_the_field(realm))
    confirm = realm.master.write(CONFIRM)
    with monkeypatch.context() as patch:
        failing(realm, patch, lambda record: True)
        assert realm.master.send(confirm)["code"] == "storage_failed"
    realm.restart()
    assert (codes(realm.master.connect(confirm)), units(realm)) == ([None], (7, 3))


def test_r18_a_battle_that_a_crash_kept_from_opening_opens_afterwards(realm, monkeypatch):
    with monkeypatch.context() as patch:
        failing(realm, patch, lambda record: isinstance(record, GameOpened))
        realm.master.do(DECLARE | {"reason": "Now"})
    realm.restart()
    realm.reconnect()
    assert realm.enter(realm.west).view["setup"]["name"] == "Keep"


def test_r18_a_confirmation_that_is_taken_back_gives_the_units_back(realm):
    fight(take_the_field(realm))
    realm.master.do(CONFIRM)
    realm.rule("take_back", entry=len(log_of(realm.master)) - 1)
    assert units(realm) == (9, 7)
    assert (realm.master.do(CONFIRM), units(realm)) == (None, (7, 3))


def test_s7_a_battle_that_a_wrong_clock_opened_can_be_moved(realm):
    assert realm.master.do(DECLARE | {"starts_ms": realm.now_ms + 2 * HOUR_MS}) is None
    for jump_ms, is_open in ((24 * HOUR_MS, True), (-24 * HOUR_MS, False)):
        realm.now_ms += jump_ms
        realm.hub.tick()
        assert realm.house.view["battles"]["1"]["is_open"] is is_open
    move = {"type": "reschedule", "battle": 1, "starts_ms": realm.now_ms + 3 * HOUR_MS}
    assert realm.master.do(move) is None
    realm.now_ms += 3 * HOUR_MS
    realm.hub.tick()
    assert realm.house.view["battles"]["1"]["is_open"]
