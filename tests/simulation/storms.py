"""A battle, a war or a realm played through every fault at once."""

from tests.simulation.audit import audit
from tests.simulation.clock import SECOND
from tests.simulation.games import WAR
from tests.simulation.world import World

_STORM_MS = 45 * SECOND


def storm(run):
    """Phones in the forest send couriers, and one seat gets a new phone."""
    world = _stormy_world(run)
    rng = world.rng("new phone")
    world.clock.run(rng.randrange(_STORM_MS))
    world.replace_phone(rng.choice(world.phones).role, with_new_code=rng.random() < 0.5)
    world.clock.run(max(0, world.began_ms + _STORM_MS - world.clock.now_ms))
    audit(world)


def older_database(run):
    """S10: in mid-storm the laptop dies, and comes back with a backup."""
    world = _stormy_world(run)
    rng = world.rng("backup")
    backup_ms, lost_ms = rng.randint(0, 25) * SECOND, rng.randint(3, 15) * SECOND
    world.clock.run(backup_ms)
    backup = world.disk.pages(WAR)
    world.clock.run(lost_ms)
    world.host.crash()
    world.disk.put_back(WAR, backup)
    world.clock.run(_STORM_MS - backup_ms - lost_ms)
    audit(world)


def _stormy_world(run):
    # Half are lone battles, where most rules are.
    kinds = ("battle", "war", "battle", "realm")
    world = World(run, kind=kinds[run.number % len(kinds)])
    world.set_all_to_work()
    world.plan_faults(_STORM_MS)
    return world
