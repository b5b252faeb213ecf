"""One war, its server and its devices, all drawn from a seed."""

import hashlib
import secrets
from itertools import count
from random import Random
from unittest.mock import patch

from server import shapes, wars
from server.rules.battle.rulebook import Settings
from server.rules.face import MASTER, SPECTATOR
from server.sync import credentials
from server.sync.hub import Hub
from tests.simulation import couriers, disk, games, host
from tests.simulation.clock import SECOND, Clock
from tests.simulation.copies import Copy
from tests.simulation.devices import Device, Tablet
from tests.simulation.games import WAR
from tests.simulation.link import ANSWER_MS, PING_MS
from tests.simulation.network import LONGEST_DELAY_MS, Network


class World:
    def __init__(self, run, luck="", turn_seconds=8, kind="battle"):
        """Worlds of one run that differ in `luck` have the same people and dice, but not faults."""
        self.met = run.met
        self.clock = Clock()
        self.began_ms = self.clock.now_ms
        self.disk = disk.Disk(run.blank_storage(), self.met)
        self.host = host.Host(self.clock, self.disk, self.met)
        self.copy = Copy(self.met)
        self.devices = []
        """One for each game that a phone or the tablet has open."""
        self.expected_refusals = ["hello_first", "server_behind", "no_such_game", "storage_failed"]
        """Any other refusal of a whole message means that one end has broken the protocol."""
        self._referee = self.host
        """The host that the master talks to, and to which couriers walk."""
        self._seed = run.seed
        self._luck = luck
        self._is_healed = False
        self._secrets = self.rng("secrets")
        with self._seeded_secrets():
            self._found(kind, turn_seconds)

    def rng(self, *purpose):
        """Each purpose has its own stream, so that one more draw here changes nothing there."""
        return Random(repr((self._seed, *purpose)))

    def new_network(self, name, to):
        return Network(self.clock, to, self.rng("network", name, self._luck), self.met)

    def set_to_work(self, device, act):
        """Its owner looks at a device every few seconds, until the network heals."""
        glances = count()

        def glance():
            rng = self.rng("glance", device.name, next(glances))
            if not self._is_healed:
                self.clock.after(rng.randint(SECOND, 4 * SECOND), glance)
                if device.view:
                    act(rng, device)

        glance()

    def set_all_to_work(self):
        for device in (self.tablet, *self.phones):
            self.set_to_work(device, self._live)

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

    def go_to(self, referee):
        """The master's screens turn to another hub. Phones can reach only the server."""
        self._referee = referee
        for tablet in (device for device in self.devices if device.role == MASTER):
            tablet.network.host = referee
            tablet.link.restart()

    def replace_phone(self, role, with_new_code):
        """The old phone's owner plays on."""
        self.expected_refusals.append("replaced")
        code, joined = self.disk.war(WAR).codes[role], []
        if with_new_code:
            renewal = credentials.Renewal(WAR, role, "123456789", (code,), keeps_plans=False)
            self.host.insist(host.renew, renewal, joined.append)
            self.clock.run_until(lambda: joined, "the seat had a new code")
            code = joined.pop()["codes"][role]
        with self._seeded_secrets():
            self.host.insist(Hub.join, code, joined.append)
            self.clock.run_until(lambda: joined, "the new phone had joined")
        self.set_to_work(self._open(joined[0], self.game), self._live)

    def heal(self):
        """No new fault comes. Nobody is made to reconnect: each device must recover by itself."""
        self._is_healed = True
        self.disk.next_fault = None
        for device in self.devices:
            device.network.is_healed = True
        self.clock.run(LONGEST_DELAY_MS + PING_MS + ANSWER_MS)
        self.clock.run_until(
            lambda: self.is_current() and self.copy.end == self.disk.last_page(WAR).mark,
            "every command had a receipt, every view was current and the tablet had every page",
        )

    def in_play(self):
        """Not the devices of a battle that only a lost history had."""
        opened = self.disk.war(WAR).games
        return [device for device in self.devices if device.game in opened]

    def is_replaced(self, device):
        return self.disk.device(device.credential["device"]).replaced

    def is_delivered(self):
        return not any(device.outbox for device in self.in_play())

    def is_current(self):
        def is_current(device):
            referee = self.referee_of(device.game)
            seen = device.marks_seen[-1:]
            return referee and (seen == [referee._marks[device.role]] or self.is_replaced(device))

        return self.is_delivered() and all(map(is_current, self.in_play()))

    def referee_of(self, game):
        """Taken behind the hub's back, since asking for a table may load and pause its game."""
        table = self.host.hub and self.host.hub._tables.get(game)
        return table and table.referee

    def _seeded_secrets(self):
        # The other makers of tokens in `secrets` call `token_bytes`.
        rng = self._secrets
        return patch.multiple(secrets, token_bytes=rng.randbytes, choice=rng.choice)

    def _found(self, kind, turn_seconds):
        rng, hub = self.rng("battle"), self.host.hub
        settings = Settings(
            deployment_seconds=turn_seconds,
            half_turn_seconds=turn_seconds,
            silent_side=rng.choice(["wait", "hold"]),
        )
        wish, seats = games.wish(rng, kind, settings)
        war = wars.found(hub, wish)
        [self.game] = war.games
        codes = credentials.master_code(self.disk), *map(war.codes.get, (*seats, SPECTATOR))
        joined = (shapes.dump(hub.join(code)) for code in codes)
        self.tablet, *self.phones, self.spectator = (self._open(one, self.game) for one in joined)
        token = self.tablet.credential["token"]
        self.master_token_hash = hashlib.sha256(token.encode()).hexdigest()

    def _open(self, credential, game):
        is_master = credential["role"] == MASTER
        name = f"{credential['role']}#{len(self.devices)}"
        network = self.new_network(name, self._referee if is_master else self.host)
        device = (Tablet if is_master else Device)(name, credential, game, network, self)
        self.devices.append(device)
        return device

    def _live(self, rng, device):
        """Its owner plays, enters the battles that open, and sends a courier if he has no link."""
        games.act(rng, device)
        for game in (f"{device.game}.{number}" for number in games.battles_of(device)):
            if not any(
                (one.credential, one.game) == (device.credential, game) for one in self.devices
            ):
                self.set_to_work(self._open(device.credential, game), self._live)
        is_cut_off = self._referee is not self.host or not device.network.in_range
        if device.role != MASTER and is_cut_off and rng.random() < 0.7:
            couriers.send(rng, device, self._referee)
