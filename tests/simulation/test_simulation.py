"""The real sync, store and rules, under a fake clock and network.

A run is one seed, which chooses the scenario and all that happens in it. `SIM_RUNS` says how many
runs there are, and `SIM_SEED` is the seed of the first. With `-s` it prints what they met.
"""

import os
import traceback
from collections import Counter
from dataclasses import dataclass, field

import pytest
from sqlalchemy import Engine

from server.store import open_database
from tests.simulation import disk, network
from tests.simulation.reordering import reordering
from tests.simulation.secrecy import secrecy
from tests.simulation.storms import older_database, storm

USUAL_RUNS = 18
FIRST_SEED = int(os.environ.get("SIM_SEED", 0))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("SIM_RUNS", USUAL_RUNS)))

# Twins cost two battles, so they come round less often.
ROTA = (storm, older_database, secrecy, storm, older_database, reordering)

# A simulation that has gone quiet passes every check, so each scenario must show what it met.
FAULTS = (*disk.FAULTS, *network.SOCKET_FAULTS, *network.REQUEST_FAULTS, "sleep", "out of range")
FIGHTING = ("half-turn closed", "blow struck", "late plan", "taken back")
MUST_MEET = {
    storm: (*FAULTS, *FIGHTING, "poll", "receipt repeated"),
    older_database: (*FIGHTING, "server behind", "restored", "phone rewound"),
    secrecy: ("half-turn closed", "secret kept", "hidden move kept"),
    reordering: ("half-turn closed", "delivered in another order"),
}


@dataclass
class Run:
    seed: int
    engine: Engine
    blank: bytes
    met: Counter = field(default_factory=Counter)

    def blank_database(self):
        disk.put_back(self.engine, self.blank)
        return self.engine


@pytest.fixture(scope="module")
def database():
    """One engine is wiped for each battle: a new one would migrate, and compile its SQL again."""
    engine = open_database(None)
    yield engine, disk.image_of(engine)
    engine.dispose()


def scenario_of(seed):
    return ROTA[seed % len(ROTA)]


@pytest.mark.parametrize("scenario", dict.fromkeys(map(scenario_of, SEEDS)))
def test_every_promise_is_kept(scenario, database, caplog):
    seeds = [seed for seed in SEEDS if scenario_of(seed) is scenario]
    met, failures = Counter(), []
    for seed in seeds:
        caplog.clear()
        try:
            scenario(Run(seed, *database, met))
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
