"""The tablet takes the war over, referees it by courier, and hands it back (S13–S18)."""

from functools import partial

from server.sync import handover, set_aside, war_file
from server.sync.journal import RefereeChanged
from server.tablet.memory import MemoryStorage
from tests.simulation import disk, games
from tests.simulation.audit import audit
from tests.simulation.clock import SECOND
from tests.simulation.games import WAR
from tests.simulation.host import Host
from tests.simulation.world import World

# How the tablet came by the war, and what the server did meanwhile.
_DAYS = ("taken with a link", "overruled", "server played on", "server came back", "spare server")


def tablet_referees(run):
    world = World(run, kind=games.KINDS[run.number % len(games.KINDS)])
    rng, day = world.rng("day"), _DAYS[run.number % len(_DAYS)]
    world.met[day] += 1
    world.copy.keeps = ("server", "copy")[run.number % 2]
    world.expected_refusals += ["war_away", "unknown_device"]
    world.set_all_to_work()
    world.plan_faults(50 * SECOND)
    world.clock.run(rng.randint(5, 15) * SECOND)
    world.clock.run_until(lambda: world.copy.pages, "the tablet had a copy")

    away_ms = rng.randint(15, 25) * SECOND
    _lose_the_server(world, day, away_ms)
    engine = _take_over(world)
    world.clock.after(
        rng.randrange(away_ms), setattr, engine.disk, "next_fault", rng.choice(disk.FAULTS)
    )
    world.clock.run(away_ms)
    if rng.random() < 0.5:
        world.disk.next_fault = rng.choice(disk.FAULTS)
    is_taken = _hand_back(world, engine)
    world.clock.run(5 * SECOND)

    journal = audit(world, engine.disk)
    _the_chosen_history_stands(world, journal, engine.disk.pages(WAR), is_taken)
    _one_referee_wrote_each_page(world, journal, engine)
    if day == "taken with a link":
        assert is_taken, "The server played on in a war that was away"
        assert {page for page, _ in world.disk.committed} <= set(journal.pages), "A page is gone"


def _lose_the_server(world, day, away_ms):
    clock, server, network = world.clock, world.host, world.tablet.network
    if day in ("taken with a link", "overruled"):
        device, seen = world.tablet.credential["device"], len(world.copy.pages)
        take = partial(handover.take, device=device, seen=seen)
        network.insist(take, WAR, refusals=["referee_changed"])
        clock.run_until(lambda: _is_given_away(world.copy.pages), "the war was given away")
    if day == "overruled":
        clock.after(away_ms // 2, server.insist, handover.reclaim, WAR)
    elif day == "server came back":
        server.crash(down_ms=away_ms - 5 * SECOND)
    elif day == "spare server":
        server.crash()
        world.disk.put_back(WAR, [])


def _is_given_away(pages):
    return isinstance(pages[-1].read().record, RefereeChanged)


def _take_over(world):
    device = world.tablet.credential["device"]
    storage = MemoryStorage()
    storage.load(WAR, world.copy.pages)
    storage.add_master_device(world.disk.device(device), world.master_token_hash)
    engine = Host(world.clock, disk.Disk(storage, world.met), world.met, referee=device)
    handover.take(engine.hub, WAR, device)
    world.copy.is_with_engine = True
    world.go_to(engine)
    return engine


def _hand_back(world, engine):
    clock, copy, outcomes = world.clock, world.copy, []
    engine.insist(handover.release, WAR)
    clock.run_until(lambda: engine.hub and engine.hub.absence(WAR), "the tablet stopped writing")
    copy.pages = engine.disk.pages(WAR)
    copy.supply(world.new_network("upload", world.host), outcomes.append)
    clock.run_until(lambda: outcomes, "the server had the tablet's pages")
    assert engine.disk.pages(WAR)[-1].read().record == RefereeChanged(), "The tablet wrote on"
    copy.is_with_engine = False
    world.go_to(world.host)
    engine.crash(down_ms=None)
    return outcomes[0]


def _the_chosen_history_stands(world, journal, tablets, is_taken):
    kept = set_aside.kept(world.disk, world.disk.wars())
    files = [war_file.read(set_aside.file(world.disk, one.id)) for one in kept]
    if is_taken:
        assert journal.pages[: len(tablets)] == tablets, "The tablet's history does not stand"
        world.met["handed back unasked"] += not files
    else:
        assert world.copy.keeps == "server", "The tablet's history gave way unasked"
        assert files == [tablets], "The tablet's history is not kept"


def _one_referee_wrote_each_page(world, journal, engine):
    """S13. A page that changes the referee may be by either."""
    authors = {page: None for page, _ in world.disk.committed}
    authors |= {page: engine.referee for page, _ in engine.disk.committed}
    referee = None
    for page, entry in zip(journal.pages, journal.entries, strict=True):
        if isinstance(entry.record, RefereeChanged):
            referee = entry.record.device
        else:
            assert authors.get(page) == referee, f"Page {page.position} is not its referee's"
            world.met["page by the tablet"] += referee is not None
    assert referee is None, "The server does not have the war"
