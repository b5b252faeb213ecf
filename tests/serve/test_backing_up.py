"""Rotating backups, to the data folder and to a stick."""

import re
from contextlib import closing

import pytest

from server import backups
from server.serve import backing_up
from server.serve.backing_up import BackingUp
from server.sync import war_file
from server.sync.journal import Mark
from server.sync.messages import RefusedError
from server.sync.storage import War
from tests.sync.rig import WAR, World, orders


@pytest.fixture
def world():
    with closing(World()) as world:
        yield world


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def keeper(world, tmp_path, stick, monkeypatch):
    monkeypatch.setattr(backing_up, "_PAGES_A_TURN", 4)
    return BackingUp(world.hub, tmp_path, [stick])


def files(place):
    return sorted(place.glob("*/*.macromap"))


def test_a_war_is_saved_to_each_place_only_when_it_has_changed(world, keeper, tmp_path, stick):
    _, red, _ = world.start_battle()
    keeper.back_up()
    keeper.back_up()
    red.do(orders())
    keeper.back_up()
    for place in (tmp_path / "backups", stick):
        _, latest = files(place)
        assert latest.read_bytes() == war_file.write(world.pages())
        assert re.fullmatch(r"Брод у Žďáru \w{8}", latest.parent.name)
    assert [place.at_ms for place in keeper.places] == [world.now_ms] * 2


def test_a_stick_that_is_out_is_told_of_and_caught_up_later(world, keeper, stick, caplog):
    world.found()
    stick.rmdir()
    keeper.back_up()
    keeper.back_up()
    own, missing = keeper.places
    assert (own.problem, missing.at_ms, stick.exists()) == (None, None, False)
    assert caplog.messages == [f"Cannot write backups to {stick}: No such file or directory"]
    stick.mkdir()
    keeper.back_up()
    assert (len(files(stick)), keeper.places[1].problem) == (1, None)


def test_damage_is_not_saved_but_mended_from_a_sound_backup(world, keeper, tmp_path, stick):
    _, red, _ = world.start_battle()
    keeper.back_up()
    red.do(orders())
    whole = world.pages()
    files(tmp_path / "backups")[0].write_text("Damaged too")
    world.sqlite.execute("UPDATE pages SET text = text || ' ' WHERE position = 3")
    keeper.back_up()
    assert (len(files(stick)), world.pages()) == (1, whole)


def test_going_back_drops_nothing_that_a_backup_can_mend(world, keeper, monkeypatch):
    _, red, _ = world.start_battle()
    keeper.back_up()
    monkeypatch.setattr(war_file, "MAX_BYTES", 100)  # However long the war.
    red.do(orders())
    whole = world.pages()
    world.sqlite.execute("UPDATE pages SET text = text || ' ' WHERE position = 3")
    with pytest.raises(RefusedError, match="war_damaged"), world.hub.turn():
        world.pages()
    keeper.rewind(WAR)
    assert world.pages() == whole


def test_what_an_older_database_lacks_is_never_rotated_out(world, keeper, stick, monkeypatch):
    monkeypatch.setattr(backups, "KEPT_LATEST", 1)
    _, red, _ = world.start_battle()
    older = world.pages()
    red.do(orders(defend="I1"))
    keeper.back_up()
    lost = world.pages()
    world.storage.rewrite(WAR, older)
    for _ in range(3):
        keeper.back_up()
        world.join("spectator")
    spared, _ = files(stick)
    assert spared.name.endswith(" other history.macromap")
    assert war_file.read(spared.read_bytes()) == lost


def test_the_latest_ten_stay_and_some_older_whatever_the_clock_says(stick, monkeypatch):
    monkeypatch.setattr(backups, "KEPT_ONE_IN", 5)
    war = War(WAR, "../?", 0, {}, [])
    for number in range(1, 63):
        content = war_file.heading(end := Mark(number, "0" * 64))
        backups.add(stick, war, end, content, 10**12 - number * 10**8)
        if number == 1:
            (files(stick)[0].parent / "mine.macromap").touch()
    kept = [f"{number:04}" for number in (*range(15, 53, 5), *range(53, 63))]
    assert [file.name[:4] for file in files(stick)] == [*kept, "mine"]
