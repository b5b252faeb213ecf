"""S11: twin storms that differ in one side's secrets send everyone else the very same bytes."""

import json
import math
from dataclasses import replace
from functools import partial
from itertools import count, zip_longest

from server import shapes
from server.rules.battle import commands
from server.rules.battle.commands import Deploy, Muster, Orders
from server.rules.battle.effects import Revealed
from server.rules.battle.events import Amended, Deployed, HalfTurnClosed
from server.rules.battle.orders import Defend, Move, Request
from server.rules.battle.terms import MUSTER, Kind, Side, half_turn_of
from server.rules.cells import Cell
from server.rules.face import Moment
from server.sync.journal import Played
from tests.simulation import host, master, players
from tests.simulation.audit import audit
from tests.simulation.clock import SECOND
from tests.simulation.world import World

_STORM_MS = 25 * SECOND
_ARMY = (Kind.LIGHT_CAVALRY, Kind.HEAVY_CAVALRY, Kind.ARCHERS, Kind.MAGES, Kind.MAGES)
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
        # A device may have been out of range while a secret showed. Its stream misses nothing.
        streams = [twin.stream(role, before_ms=revealed_ms) for twin in (plain, sly)]
        assert streams[0] == streams[1], f"A secret reached the view of {role}"
    insider = plain.insiders[0].role
    assert plain.stream(insider, revealed_ms) != sly.stream(insider, revealed_ms), "No secret"
    assert sly.hidden_moves(before_ms=revealed_ms), "No hidden move was compared"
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
        self._setup = world.disk.committed[1][1].record.opening
        self._whispers = count(1)
        seats = self._setup.seats[self._side]
        self.insiders = [phone for phone in world.phones if phone.role in seats]
        self.outsiders = [one.role for one in world.devices[1:] if one.role not in seats]

        self._open_with_every_secret()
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

    def stream(self, role, before_ms):
        return [
            (entry.at_ms, entry.record.marks[role])
            for entry in self._journal.entries
            if entry.at_ms < before_ms and role in getattr(entry.record, "marks", ())
        ]

    def frames(self, role, before_ms):
        [device] = (device for device in self._world.devices if device.role == role)
        return [(at_ms, text) for at_ms, text in device.network.frames if at_ms < before_ms]

    def open_game(self):
        """What happened in the open, and when. It is read from the events, never from a view."""
        return [
            (at_ms, self._without_secrets(event))
            for at_ms, event in self._journal.first.timed_events
            if isinstance(event, Deployed | HalfTurnClosed | Amended)
        ]

    def hidden_moves(self, before_ms):
        return sum(
            deed.order.piece == self._scout and isinstance(deed.order, Move) and bool(deed.effects)
            for at_ms, event in self._journal.first.timed_events
            if isinstance(event, HalfTurnClosed) and at_ms < before_ms
            for deed in event.deeds
        )

    def _open_with_every_secret(self):
        """Left to chance, a storm seldom holds a secret of each kind before one is revealed."""
        side, tablet, phone = self._side, self._world.tablet, self.insiders[0]
        zone, letter = self._setup.map.zones[side], self._scout[0]
        start, step = next((a, b) for a in zone for b in zone if a.distance(b) == 1)
        others = [cell for cell in zone if cell not in (start, step)]
        places = {f"{letter}{slot}": cell for slot, cell in enumerate(others[:4], start=1)}
        word = "Hush" if self._has_secrets else "Nothing"

        # The sly twin first sends another army and another deployment, and then thinks again.
        for army in (_ARMY[::-1] if self._has_secrets else _ARMY, _ARMY):
            self._say(phone, Muster(army))
            self._say(tablet, commands.JudgeArmy(side, army, approved=True, answer=word))
        enemy = self._setup.seats[side.enemy][0]
        self._say(tablet, commands.EnterPlan(enemy, Muster(_ARMY)), commands.Close())
        for cell in (step if self._has_secrets else start, start):
            self._say(phone, Deploy(places | {self._scout: cell}))
        self._say(tablet, commands.Close())
        self._say(tablet, commands.Amend(f"{letter}1", men=25, reason=word, only_for=side))

        errands = (
            Request(self._scout, "dig a pit", hidden=True),
            Move(self._scout, step, hidden=True),
        )
        for round_, errand in enumerate(errands, start=1):
            self._say(
                phone, Orders(round_, (errand if self._has_secrets else Defend(self._scout),))
            )
            self._say(tablet, commands.Close())
            self._say(tablet, commands.Close())
            self._say(tablet, commands.Answer(half_turn_of(round_, side), self._scout, word))

    def _say(self, device, *said):
        """Past the network, as from a second tab."""
        world = self._world
        referee = world.referee_of(world.game)
        moment = referee.state.moment if referee else Moment(MUSTER, 0)
        # Below the device's own numbers, so that its later plans count.
        seqs = [next(self._whispers) - 1000 for _ in said]
        outbox = [
            {"id": f"opening.{seq}", "seq": seq, "moment": moment, "command": command}
            for seq, command in zip(seqs, said, strict=True)
        ]
        host.sync(world.host.hub, shapes.to_json(device.hello() | {"outbox": outbox}))

    def _without_secrets(self, event):
        if isinstance(event, Amended):
            return event.effects
        if isinstance(event, Deployed):
            return event
        deeds = (
            deed
            for deed in event.deeds
            if deed.order.piece != self._scout
            or any(isinstance(effect, Revealed) for effect in deed.effects)
        )
        return replace(event, deeds=tuple(deeds))

    def _disguise(self, plan):
        """Plans that are equal stay equal, or the twins would differ in which of them are late."""
        others = (order for order in plan.orders if order.piece != self._scout)
        return replace(plan, orders=(*others, self._errand(plan.round)))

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
