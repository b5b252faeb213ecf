"""How a battle's result reaches the war (B3), and the master's last word on it."""

import pytest

from server.sync import credentials, restoring
from server.sync.journal import Played
from server.sync.messages import RefusedError
from server.sync.storage import StorageError
from tests.rules.war.rig import destroy
from tests.sync.rig import WAR, Phone, World

HAND_BACK = {"type": "hand_over", "front": "2", "owner": "blue", "reason": "A bargain"}


def endings(war):
    log = war.master.view["log"].values()
    return [entry["dispatch"]["ending"] for entry in log if "ending" in entry.get("dispatch", {})]


@pytest.mark.parametrize(
    ("initiator", "loser", "owner"),
    [("red", "D", "red"), ("red", "I", "blue"), ("blue", "D", "blue"), ("blue", "I", "red")],
)
def test_b3_the_winner_takes_or_keeps_the_front(war, initiator, loser, owner):
    destroy(war.open_battle(initiator), loser)
    assert war.blue.view["owners"] == {"1": "red", "2": owner, "3": "red", "4": "blue"}


def test_b3_with_no_winner_the_front_stays(war):
    master = war.open_battle()
    while "result" not in master.view:
        master.do({"type": "close"})
    assert (endings(war), war.owner()) == ([{"by": "time"}], "blue")


def test_b3_a_result_counts_once_however_often_the_server_restarts(war):
    destroy(war.open_battle(), "D")
    war.master.do(HAND_BACK)
    for _ in range(2):
        war.restart()
        war.reconnect()
        war.enter(war.red)
    assert (len(endings(war)), war.owner()) == (1, "blue")


def test_b3_a_result_survives_a_crash_between_the_battles_commit_and_the_wars(war, monkeypatch):
    master = war.open_battle()
    append = war.storage.append

    def refuse_the_wars_pages(id_, entries):
        if isinstance(entries[0].record, Played) and entries[0].record.game == war.master.game:
            raise StorageError("The power went")
        return append(id_, entries)

    with monkeypatch.context() as patch:
        patch.setattr(war.storage, "append", refuse_the_wars_pages)
        destroy(master, "D")
    assert (master.view["result"]["winner"], war.owner()) == ("initiator", "blue")
    war.restart()
    war.reconnect()
    assert (len(endings(war)), war.owner()) == (1, "red")


def test_b3_taking_a_result_back_takes_the_front_back(war):
    master = war.open_battle()
    destroy(master, "D")
    master.do({"type": "take_back"})
    assert war.owner() == "blue"


def test_b3_the_front_follows_each_change_of_a_result_across_restarts(war):
    master = war.open_battle()
    assert war.enter(war.blue).do({"type": "surrender"}) is None
    assert war.owner() == "red"
    for ruling, owner in (
        ({"type": "end", "by": "cancelled", "overrule": True}, "blue"),
        ({"type": "end", "by": "no_show", "winner": "initiator", "overrule": True}, "red"),
        ({"type": "reopen"}, "blue"),
    ):
        master.connect()
        assert master.do(ruling) is None
        war.restart()
        war.reconnect()
        assert war.owner() == owner
    assert [ending["by"] for ending in endings(war)] == ["surrender", "cancelled", "no_show"]


def test_b3_correcting_an_old_battle_does_not_undo_a_later_one(war):
    first = war.open_battle("red")
    destroy(first, "I")
    destroy(war.open_battle("red"), "D")
    first.do({"type": "take_back"})
    first.do({"type": "close"})
    destroy(first, "I")
    assert war.owner() == "red"


def test_b3_a_fallen_commander_is_listed_until_he_is_released(war):
    destroy(war.open_battle("blue"), "D")
    release = {"type": "release", "battle": 1, "seat": "red-1"}
    assert list(war.red.view["battles"]["1"]["dispatch"]["fallen"]) == ["red-1"]
    assert war.master.do(release) is None
    assert war.red.view["battles"]["1"]["released"] == ["red-1"]
    assert war.master.do(release) == "not_in_inbox"


def test_s6_a_ruling_made_before_a_result_is_sent_back_but_two_in_a_row_are_not(war):
    master = war.open_battle()
    queued = war.master.write(HAND_BACK)
    destroy(master, "D")
    assert war.master.send(queued)["receipts"][0]["code"] == "moved_on"
    both = [war.master.write(HAND_BACK), war.master.write(HAND_BACK | {"front": "1"})]
    assert [receipt.get("code") for receipt in war.master.send(*both)["receipts"]] == [None, None]


def test_s11_a_ruling_for_one_side_is_in_that_sides_log_alone(war):
    spectator = war.join("spectator")
    spectator.connect()
    war.master.do(HAND_BACK | {"front": "1", "only_for": "blue"})
    logs = [phone.view["log"] for phone in (war.master, war.blue, war.red, spectator)]
    assert [len(log) for log in logs] == [1, 1, 0, 0]
    assert "bargain" not in str(war.red.heard + spectator.heard)


def test_s12_each_battle_has_its_own_seed(war):
    hashes = [war.open_battle().heard[0]["dice_hash"] for _ in range(2)]
    assert len({*hashes, war.master.heard[0]["dice_hash"]}) == 3


def test_s10_a_whole_war_carries_on_on_another_server(war):
    destroy(war.open_battle(), "D")
    spare = World()
    restoring.restore(spare.hub, war.pages())
    blue = Phone(spare, war.blue.credential, war.blue.game)
    blue.connect()
    spare.close()
    assert blue.view == war.blue.view


def test_s10_a_battle_opens_again_after_a_copy_without_it_has_replaced_the_war(war):
    backup = war.back_up()
    war.declare(war.blue, 9)
    rival = war.pages()
    war.put_back(backup)
    war.reconnect()
    war.open_battle()
    restoring.restore(war.hub, rival, replace=True)
    war.reconnect()
    assert war.master.do({"type": "reschedule", "battle": 1, "reason": "Now"}) is None
    assert war.enter(war.red).view["setup"]["seats"]["initiator"] == ["blue-1", "blue-2"]


def renew(war, role, code, replaces=None):
    renewal = credentials.Renewal(WAR, role, code, replaces or (war.storage.war(WAR).codes[role],))
    with war.hub.turn():
        war.hub.renew_code(renewal)


def test_s3_a_new_code_locks_the_old_phone_out_for_good_and_only_once(war):
    old_code = war.storage.war(WAR).codes["red-1"]
    renew(war, "red-1", "123456789")
    assert war.red.heard[-1]["code"] == "replaced"
    with pytest.raises(RefusedError, match="wrong_code"):
        war.hub.join(old_code)
    successor = war.join("red-1")
    renew(war, "red-1", "123456789", (old_code,))
    assert successor.connect()["replaced"] is False


@pytest.mark.parametrize("arrived_before", [True, False])
def test_s6_a_late_new_code_does_not_undo_a_newer_one(war, arrived_before):
    first = war.storage.war(WAR).codes["red-1"]
    if arrived_before:
        renew(war, "red-1", "111111111", (first,))
    renew(war, "red-1", "222222222", (first, "111111111"))
    successor = war.join("red-1")
    with pytest.raises(RefusedError, match="code_changed"):
        renew(war, "red-1", "111111111", (first,))
    assert successor.connect()["replaced"] is False


def test_s10_a_copy_undoes_a_new_code_only_on_the_masters_word(war):
    backup = war.back_up()
    war.declare(war.red, 3)
    copy = war.pages()
    war.put_back(backup)
    renew(war, "red-1", "123456789")
    with pytest.raises(RefusedError, match="histories_differ"):
        restoring.restore(war.hub, copy)


@pytest.mark.parametrize(
    ("role", "code"), [("spectator", "no_such_seat"), ("red-1", "code_in_use")]
)
def test_s3_a_new_code_must_be_a_seats_and_unused(war, role, code):
    with pytest.raises(RefusedError, match=code):
        renew(war, role, war.storage.war(WAR).codes["blue-1"])


def test_the_master_alone_is_told_when_each_phone_was_last_heard(war):
    war.run(3000)
    war.red.ping()
    assert war.master.ping()["heard_ms"] == {"red-1": war.now_ms, "blue-1": war.now_ms - 3000}
    assert "heard_ms" not in war.blue.ping()


def test_a_greeting_after_a_restart_replays_no_finished_battle(war):
    destroy(war.open_battle(), "D")
    war.enter(war.join("blue-2"))
    war.open_battle(front="4")
    war.restart()
    war.blue.connect()
    assert [table.game for table in war.hub.tables()] == [war.blue.game, f"{war.blue.game}.2"]
    assert (war.owner(), war.enter(war.blue).view["result"]["winner"]) == ("red", "initiator")


def test_b3_a_result_that_is_changed_just_before_a_crash_counts_as_changed(war, monkeypatch):
    master = war.open_battle()
    destroy(master, "D")
    with monkeypatch.context() as patch:
        patch.setattr(war.hub, "_follow_up", lambda table: None)
        assert master.do({"type": "end", "by": "cancelled", "overrule": True}) is None
    war.restart()
    # The war writes a page of its own before it looks at its battles.
    war.join("blue-2").connect()
    war.blue.connect()
    assert war.owner() == "blue"
