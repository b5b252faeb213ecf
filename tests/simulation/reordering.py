"""S3: the same plans give the same battle, in whatever order they reach the server."""

from server.rules.battle.commands import Close
from server.rules.battle.events import Deployed, HalfTurnClosed, Planned
from server.rules.battle.terms import MUSTER
from tests.simulation import master, players
from tests.simulation.audit import audit
from tests.simulation.clock import SECOND
from tests.simulation.world import World

_LAST_TURN = 3
_NEVER_SECONDS = 86_400


def reordering(run):
    one, other = (_fight(World(run, luck, _NEVER_SECONDS)) for luck in ("one", "other"))
    assert _results(one) == _results(other), "The order of delivery changed a result"
    assert one.state.position == other.state.position, "The order of delivery changed the board"
    run.met["delivered in another order"] += _arrivals(one) != _arrivals(other)


def _fight(world):
    world.plan_faults(within_ms=20 * SECOND)
    for turn in range(MUSTER, _LAST_TURN + 1):
        _play_stage(world, turn)
    return audit(world).first


def _play_stage(world, turn):
    """The stage stays open until all its plans are in: which are late is not the question here."""
    clock, tablet = world.clock, world.tablet
    clock.run_until(world.is_current, f"all saw turn {turn}")
    moment = tablet.view["moment"]
    assert moment["turn"] == turn, f"Turn {moment['turn']} is open, and not {turn}"
    for phone in world.phones:
        _write_drafts(world, phone, turn)
    clock.run(3 * SECOND)
    if turn == MUSTER:
        clock.run_until(world.is_current, "the master saw the armies")
        master.approve_armies(tablet)
    clock.run_until(world.is_delivered, f"the plans for turn {turn} were in")
    # If the last plan has closed the stage already, this is refused.
    tablet.send(Close(), moment=moment)


def _write_drafts(world, phone, open_turn):
    """Only his last word may be marked done, and only for the open stage."""
    rng, turn = world.rng("drafts", phone.role, open_turn), players.next_turn(phone)
    times_ms = sorted(rng.sample(range(3 * SECOND), 2 if turn == open_turn else 1))
    for at_ms in times_ms:
        done = at_ms == times_ms[-1] and turn == open_turn and rng.random() < 0.8
        plan = players.random_plan(rng, phone, turn, done)
        world.clock.after(at_ms, players.submit, phone, turn, plan, phone.view["moment"])


def _results(battle):
    return [event for event in battle.events if isinstance(event, Deployed | HalfTurnClosed)]


def _arrivals(battle):
    return [(event.seat, event.seq) for event in battle.events if isinstance(event, Planned)]
