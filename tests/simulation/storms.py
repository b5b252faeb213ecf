"""A battle fought through every fault at once."""

from tests.simulation import disk, master, players
from tests.simulation.audit import audit
from tests.simulation.clock import SECOND
from tests.simulation.world import World

_STORM_MS = 45 * SECOND


def storm(run):
    world = _stormy_world(run)
    world.clock.run(_STORM_MS)
    audit(world)


def older_database(run):
    """S10: in mid-storm the laptop dies, and comes back with a backup."""
    world = _stormy_world(run)
    rng = world.rng("backup")
    backup_ms, lost_ms = rng.randint(0, 25) * SECOND, rng.randint(3, 15) * SECOND
    world.clock.run(backup_ms)
    backup = disk.image_of(world.engine)
    world.clock.run(lost_ms)
    world.host.crash()
    disk.put_back(world.engine, backup)
    world.clock.run(_STORM_MS - backup_ms - lost_ms)
    audit(world, was_put_back=True)


def _stormy_world(run):
    world = World(run)
    world.set_to_work(world.tablet, master.rule)
    for phone in world.phones:
        world.set_to_work(phone, players.play)
    world.plan_faults(_STORM_MS)
    return world
