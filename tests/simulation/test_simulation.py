"""The real sync, stores and rules, under a fake clock and network.

A run is one seed, which chooses the scenario and all that happens in it. `SIM_RUNS` says how many
runs there are, and `SIM_SEED` is the seed of the first. With `-s` it prints what they met.
"""

import gc
import os
import traceback
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field, replace
from importlib import import_module

import pytest

from server.rules.battle.terms import Side
from server.store import SqliteStorage, open_database
from server.sync import hub
from server.tablet.memory import MemoryStorage
from tests.simulation import disk, network
from tests.simulation.refereeing import tablet_referees
from tests.simulation.reordering import reordering
from tests.simulation.secrecy import secrecy
from tests.simulation.storms import older_database, storm

USUAL_RUNS = 20
FIRST_SEED = int(os.environ.get("SIM_SEED", 0))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("SIM_RUNS", USUAL_RUNS)))

# Twins cost two battles, so they come round less often.
ROTA = (*[storm, tablet_referees, older_database] * 2, storm, tablet_referees, secrecy, reordering)
# SQLite is the slower store by far. This is prime to the rota's length, so each scenario gets it.
ON_SQLITE_EVERY = 7

# A simulation that has gone quiet passes every check, so each scenario must show what it met.
FAULTS = (*disk.FAULTS, *network.SOCKET_FAULTS, *network.REQUEST_FAULTS, "sleep", "out of range")
FIGHTING = ("half-turn closed", "late plan", "taken back")
WARS = ("battle opened", "result reported", "realm's order run")
LIVE_GAME = ("roster changed", "war changed", "dispatch sent", "news acknowledged")
MUST_MEET = {
    storm: (
        *(*FAULTS, *FIGHTING, *WARS, "blow struck", "poll", "receipt repeated"),
        *(*LIVE_GAME, "courier's reply", "replaced phone refused"),
    ),
    older_database: (*FIGHTING, "server behind", "restored", "phone rewound"),
    tablet_referees: (
        *(*WARS, "half-turn closed", "page by the tablet", "courier's reply", "phone rewound"),
        *("handed back unasked", "asked, and kept the copy's", "asked, and kept the server's"),
    ),
    secrecy: ("half-turn closed", "frame compared"),
    reordering: ("half-turn closed", "delivered in another order"),
}


class Database:
    """One engine is wiped for each war: a new one would compile its SQL again."""

    def __init__(self):
        self.engine = open_database(None)
        with closing(self.engine.raw_connection()) as connection:
            self._driver = connection.driver_connection
        self._blank = self._driver.serialize()

    def wiped(self):
        self._driver.deserialize(self._blank)
        return SqliteStorage(self.engine)


@dataclass
class Run:
    seed: int
    database: Database
    met: Counter = field(default_factory=Counter)

    @property
    def number(self):
        """How many runs of its scenario come before it. Scenarios take their variants in turn."""
        rounds, place = divmod(self.seed, len(ROTA))
        return rounds * ROTA.count(ROTA[place]) + ROTA[:place].count(ROTA[place])

    def blank_storage(self):
        return MemoryStorage() if self.seed % ON_SQLITE_EVERY else self.database.wiped()


@pytest.fixture(scope="module")
def database():
    database = Database()
    yield database
    database.engine.dispose()


@pytest.fixture(scope="module", autouse=True)
def _seldom_collected():
    """Looking for cycles as often as Python likes takes a sixth of a run."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    yield
    gc.set_threshold(*usual)


def scenario_of(seed):
    return ROTA[seed % len(ROTA)]


@pytest.mark.parametrize("scenario", dict.fromkeys(map(scenario_of, SEEDS)))
def test_every_promise_is_kept(scenario, database, caplog, monkeypatch):
    # Pytest keeps every record, and each complaint of a full disk would hold on to a whole war.
    monkeypatch.setattr(hub.logger, "filters", [lambda record: record.exc_info is not None])
    seeds = [seed for seed in SEEDS if scenario_of(seed) is scenario]
    met, failures = Counter(), []
    for count, seed in enumerate(seeds, start=1):
        caplog.clear()
        if count % 20 == 0:
            gc.collect()
        try:
            scenario(Run(seed, database, met))
            # The hub and the referee log what breaks, and carry on.
            assert not any(record.exc_info for record in caplog.records), caplog.text
        except Exception:
            repeat = f"SIM_SEED={seed} SIM_RUNS=1 pytest tests/simulation"
            failures.append(f"Seed {seed} failed. To repeat it: {repeat}\n{traceback.format_exc()}")
    print(f"\n{scenario.__name__}: {len(seeds)} runs met {dict(sorted((+met).items()))}")
    if failures:
        heading = f"{len(failures)} of {len(seeds)} runs failed."
        pytest.fail("\n".join([heading, *failures]), pytrace=False)
    # A handful of other seeds may miss something by chance.
    if range(USUAL_RUNS) == SEEDS or len(SEEDS) >= 100:
        assert [what for what in MUST_MEET[scenario] if not met[what]] == []


def test_s17_two_histories_open_one_battle_at_one_moment_under_other_names(database):
    tablet_referees(Run(2774, database, Counter()))


# The package has a function of the same name.
view = import_module("server.rules.battle.view")


def _with_both_camps(whole):
    return lambda battle, role, *rest: replace(
        whole(battle, role, *rest), camps={side: view._camp(battle, side) for side in Side}
    )


BROKEN_FILTERS = {
    "_view": _with_both_camps,
    "_piece": lambda whole: lambda piece, sides: replace(whole(piece, sides), at=piece.at),
    "log_for": lambda whole: lambda log, sides: whole(log, tuple(Side)),
}


@pytest.mark.parametrize("name", BROKEN_FILTERS)
def test_s11_any_secrecy_run_notices_a_broken_view_filter(name, database, monkeypatch):
    monkeypatch.setattr(view, name, BROKEN_FILTERS[name](getattr(view, name)))
    with pytest.raises(AssertionError, match="A secret reached"):
        secrecy(Run(1, database))
