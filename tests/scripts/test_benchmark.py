"""The benchmarks still run, at a toy size. Nothing here is about speed."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from scripts.benchmark import campaign, history, load, receipts, rehearsal, stalls
from scripts.benchmark.host import WITH_FLOOR, serving
from server.sync import war_file


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("benchmark") / "data"


@pytest.fixture(scope="module")
def host(data):
    with serving(WITH_FLOOR, data) as host:
        yield host


def test_every_part_plays_its_battles(host):
    script = rehearsal.fight(0, rounds=1)
    figures = receipts.run(host, [script], pause=0) | history.run(host, 1, 2, samples=1)
    assert sorted(figures) == [
        "half_turn_bytes",
        "half_turn_vs_floor",
        "long_vs_short",
        "receipt_vs_floor",
        "reconnect_round_trips",
    ]
    assert figures["reconnect_round_trips"] == 1
    assert len(load.alone(host, [script], plans=2)) == 2
    assert load.crowded(host, [rehearsal.march(2)], battles=2, seconds=0.3, step_seconds=0.1)
    assert host.resident_mb() > 0


def test_a_war_comes_to_its_last_battle_and_is_worked_on_beside_a_live_one(host, data, monkeypatch):
    script = rehearsal.fight(0, rounds=2)
    file, game = campaign.play([script, script])
    assert game.endswith(".2")
    assert game in war_file.read(file)[-1].text

    # Another process would only spare the timings, and takes a second to start.
    monkeypatch.setattr(stalls, "ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    data.with_suffix(".war").write_bytes(file)
    assert stalls.stall_vs_floor(host, script, data, layouts=[], echoes=1) > 0
