"""One battle, its server and its devices, all drawn from a seed."""

import secrets
from itertools import count
from random import Random
from unittest.mock import patch

from server import wars
from server.rules.battle.commands import Pause
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Settings
from server.rules.face import SPECTATOR
from server.sync import credentials
from tests.simulation import disk
from tests.simulation.clock import SECOND, Clock
from tests.simulation.devices import Device, Tablet
from tests.simulation.host import Host
from tests.simulation.link import ANSWER_MS, PING_MS
from tests.simulation.network import LONGEST_DELAY_MS, Network


class World:
    def __init__(self, run, luck="", turn_seconds=8):
        """Worlds of one run that differ in `luck` have the same people and dice, but not faults."""
        self.met = run.met
        self.clock = Clock()
        self.engine = run.blank_database()
        self.disk = disk.Disk(self.engine, self.met)
        self.host = Host(self.clock, self.disk, self.met)
        self._seed = run.seed
        self._luck = luck
        self._is_healed = False
        rng = self.rng("secrets")
        # The other makers of tokens in `secrets` call `token_bytes`.
        with patch.multiple(secrets, token_bytes=rng.randbytes, choice=rng.choice):
            self._found(turn_seconds)

    def rng(self, *purpose):
        """Each purpose has its own stream, so that one more draw here changes nothing there."""
        return Random(repr((self._seed, *purpose)))

    def set_to_work(self, device, act):
        """Its owner looks at a device every few seconds, until the network heals."""
        glances = count()

        def glance():
            rng = self.rng("glance", device.role, next(glances))
            if not self._is_healed:
                self.clock.after(rng.randint(SECOND, 4 * SECOND), glance)
                if device.view:
                    act(rng, device)

        glance()

    def plan_faults(self, within_ms):
        """The network fails by itself. These are the server's faults, and walks in the forest."""
        rng = self.rng("faults", self._luck)
        for fault in rng.sample(disk.FAULTS, rng.randint(1, 2)):
            self.clock.after(rng.randrange(within_ms), setattr, self.disk, "next_fault", fault)
        if rng.random() < 0.4:
            self.clock.after(rng.randrange(within_ms), self.host.sleep, rng.randint(2, 12) * SECOND)
        for device in rng.sample(self.devices, 2):
            away_ms = rng.randint(5, 25) * SECOND
            self.clock.after(rng.randrange(within_ms), device.network.leave_range, away_ms)

    def heal(self):
        """No new fault comes. Nobody is made to reconnect: each device must recover by itself."""
        self._is_healed = True
        self.disk.next_fault = None
        for device in self.devices:
            device.network.is_healed = True
        self.clock.run(LONGEST_DELAY_MS + PING_MS + ANSWER_MS)
        # A running clock would keep the views changing.
        self.clock.run_until(lambda: self.tablet.view, "the tablet had a view")
        self.tablet.send(Pause())
        self.clock.run_until(self.is_delivered, "every command had a receipt")
        self.clock.run_until(self.is_current, "every device was current")
        self.clock.run_until(self._is_copied, "the tablet had every page")

    def is_delivered(self):
        return not any(device.outbox for device in self.devices)

    def is_current(self):
        if self.host.hub is None or self.game not in self.host.hub._tables:
            return False
        marks = self.referee._marks
        return self.is_delivered() and all(
            device.marks_seen[-1:] == [marks[device.role]] for device in self.devices
        )

    @property
    def referee(self):
        """Taken behind the hub's back, since asking for a table may load and pause its game."""
        return self.host.hub._tables[self.game].referee

    def _is_copied(self):
        return not self.disk.pages(self.war, first=len(self.tablet.pages) + 1)

    def _found(self, turn_seconds):
        rng, hub = self.rng("battle"), self.host.hub
        settings = Settings(
            deployment_seconds=turn_seconds,
            half_turn_seconds=turn_seconds,
            silent_side=rng.choice(["wait", "hold"]),
        )
        war = wars.found(hub, wars.QuickBattle("war", "Test", rng.choice(list(FRONTS)), settings))
        self.war, [self.game] = war.id, war.games
        seats = ["red-1", "blue-1", *rng.sample(["red-2", "blue-2"], rng.randint(0, 2))]
        self.tablet = self._join(Tablet, credentials.master_code(self.disk))
        self.phones = [self._join(Device, war.codes[seat]) for seat in seats]
        self.spectator = self._join(Device, war.codes[SPECTATOR])
        self.devices = [self.tablet, *self.phones, self.spectator]

    def _join(self, kind, code):
        credential = self.host.hub.join(code)
        rng = self.rng("network", credential.role, self._luck)
        return kind(credential, self.game, Network(self.clock, self.host, rng, self.met), rng)
