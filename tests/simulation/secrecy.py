"""S11: twin storms that differ in one side's secrets send everyone else the very same bytes."""

import json
import math
from dataclasses import replace
from functools import partial
from itertools import count, zip_longest

from server import shapes
from server.rules.battle.commands import Deploy, Muster, Orders
from server.rules.battle.effects import Revealed
from server.rules.battle.events import Amended, Deployed, HalfTurnClosed
from server.rules.battle.orders import Defend, Move, Request
from server.rules.battle.terms import Bonus, Side
from server.rules.cells import Cell
from server.sync.journal import Played
from tests.simulation import host, master, players
from tests.simulation.audit import audit
from tests.simulation.clock import SECOND
from tests.simulation.world import World

_STORM_MS = 40 * SECOND
# The row before each side's zone, where a hidden piece is not soon found.
_OWN_GROUND = {Side.INITIATOR: 8, Side.DEFENDER: 2}


def secrecy(run):
    plain, sly = _Twin(run, has_secrets=False), _Twin(run, has_secrets=True)
    revealed_ms = _first_difference_ms(plain.open_game(), sly.open_game())
    for role in plain.outsiders:
        frames = [twin.frames(role, before_ms=revealed_ms) for twin in (plain, sly)]
        for one, other in zip_longest(*frames):
            assert one == other, f"A secret reached {role}:\n{one}\n{other}"
        run.met["frame compared"] += len(frames[0])
    insider = plain.insiders[0].role
    run.met["secret kept"] += plain.frames(insider, revealed_ms) != sly.frames(insider, revealed_ms)
    run.met["hidden move kept"] += sly.hidden_moves(before_ms=revealed_ms)
    run.met["secret revealed"] += revealed_ms < math.inf


def _first_difference_ms(ones, others):
    for (one_ms, one), (other_ms, other) in zip(ones, others, strict=False):
        if one != other:
            return min(one_ms, other_ms)
    return math.inf


class _Twin:
    """One side keeps its regiment 5 for secret errands. In the plain twin it only stands guard."""

    def __init__(self, run, has_secrets):
        world = self._world = World(run)
        rng = world.rng("secret")
        self._side = rng.choice(list(Side))
        self._scout = f"{self._side[0].upper()}5"
        self._has_secrets = has_secrets
        # Deployment reveals the army, and so ends the comparison early.
        self._has_other_army = rng.random() < 0.25 and has_secrets
        self._setup = world.disk.committed[1][1].record.opening
        self._whispers = count(1)
        seats = self._setup.seats[self._side]
        self.insiders = [phone for phone in world.phones if phone.role in seats]
        self.outsiders = [one.role for one in world.devices[1:] if one.role not in seats]

        # A veto that comes after the close takes the battle back, for all to see.
        world.set_to_work(world.tablet, partial(master.rule, vetoes=False))
        for phone in world.phones:
            is_insider = phone in self.insiders
            play = partial(players.play, disguise=self._disguise) if is_insider else players.play
            world.set_to_work(phone, play)
        if has_secrets:
            world.disk.on_commit = self._whisper
        world.plan_faults(_STORM_MS)
        world.clock.run(_STORM_MS)
        self._journal = audit(world)

    def frames(self, role, before_ms):
        [device] = (device for device in self._world.devices if device.role == role)
        return [(at_ms, text) for at_ms, text in device.network.frames if at_ms < before_ms]

    def open_game(self):
        """What happened in the open, and when. It is read from the events, never from a view."""
        return [
            (at_ms, self._without_errands(event) if isinstance(event, HalfTurnClosed) else event)
            for at_ms, event in self._journal.timed_events
            if isinstance(event, Deployed | HalfTurnClosed | Amended)
        ]

    def hidden_moves(self, before_ms):
        return sum(
            deed.order.piece == self._scout and isinstance(deed.order, Move) and bool(deed.effects)
            for at_ms, event in self._journal.timed_events
            if isinstance(event, HalfTurnClosed) and at_ms < before_ms
            for deed in event.deeds
        )

    def _without_errands(self, closed):
        deeds = (
            deed
            for deed in closed.deeds
            if deed.order.piece != self._scout
            or any(isinstance(effect, Revealed) for effect in deed.effects)
        )
        return replace(closed, deeds=tuple(deeds))

    def _disguise(self, plan):
        """Plans that are equal stay equal, or the twins would differ in which of them are late."""
        zone = self._setup.map.zones[self._side]
        match plan:
            case Muster() if self._has_other_army:
                [bonus] = set(Bonus) - {plan.bonus}
                return Muster(plan.army[::-1], bonus)
            case Deploy() if self._has_other_army:
                mirror = dict(zip(zone, reversed(zone), strict=True))
                return replace(plan, places={id_: mirror[at] for id_, at in plan.places.items()})
            case Orders():
                others = (order for order in plan.orders if order.piece != self._scout)
                return replace(plan, orders=(*others, self._errand(plan.round)))
        return plan

    def _errand(self, round_):
        if not self._has_secrets:
            return Defend(self._scout)
        rng = self._world.rng("errand", round_)
        if rng.random() < 0.25:
            return Request(self._scout, "dig a pit", hidden=True)
        return Move(self._scout, Cell(_OWN_GROUND[self._side], rng.randint(4, 7)), hidden=True)

    def _whisper(self, record):
        """The side also sends more commands than its twin, so that any counter would tell.

        Each comes from a second tab, in the same instant as a command that both twins send, because
        when a seat was heard is no secret (S4).
        """
        phone = self.insiders[0]
        if not isinstance(record, Played) or record.role != phone.role or not record.receipts:
            return
        if record.receipts[0].id.startswith("whisper"):
            return
        seq = next(self._whispers)
        errand = Request(self._scout, f"dig pit {seq}", hidden=True)
        plan = Orders(self._setup.rulebook.settings.rounds, (errand,))
        moment = phone.view["moment"]
        envelope = {"id": f"whisper.{seq}", "seq": seq, "moment": moment, "command": plan}
        hello = json.dumps(phone.hello() | {"outbox": [shapes.dump(envelope)]})
        self._world.clock.after(0, self._world.host.request, host.sync, hello, lambda reply: None)
