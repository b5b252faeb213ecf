"""All the games of one server: their referees, who is watching them, and their deadlines."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from threading import RLock

from server.rules.face import MASTER, SPECTATOR, Outage
from server.sync import credentials
from server.sync.journal import Receipt
from server.sync.messages import News, Outgoing, Refused, RefusedError, Update
from server.sync.referee import Referee, Systems
from server.sync.storage import Device, Storage, StorageError

logger = logging.getLogger(__name__)

TICK_MS = 250
# A longer gap between two ticks means that the machine slept, or that its clock was set.
ASLEEP_AFTER_MS = 5_000
# After a crash the players get back at most this much more time than they had.
KEEP_ALIVE_MS = 2_000
# Long enough that who was heard when (S4) is not forgotten between two polls.
UNLOAD_AFTER_MS = 60_000


@dataclass(eq=False)
class Watcher:
    """A device that is told of each change to its view. `send` must not block."""

    device: Device
    send: Callable[[Outgoing], None]


@dataclass
class Table:
    """A game in memory, and those at it."""

    referee: Referee
    used_ms: int
    watchers: list[Watcher] = field(default_factory=list)

    def tell(self, updates: Mapping[str, Update], but: Watcher | None = None) -> None:
        for watcher in self.watchers:
            update = updates.get(watcher.device.role)
            if update and watcher is not but and not watcher.device.replaced:
                watcher.send(News(update))


class Hub:
    def __init__(
        self, storage: Storage, systems: Systems, clock_ms: Callable[[], int], build: str
    ) -> None:
        self.storage = storage
        self.build = build
        self.now_ms = clock_ms()
        self._systems = systems
        self._clock_ms = clock_ms
        self._lock = RLock()
        self._tables: dict[str, Table] = {}
        self._awake: set[str] = set()
        """The games that have been told of the latest outage."""
        self._kept_alive_ms = self.now_ms

    @contextmanager
    def turn(self) -> Iterator[None]:
        """All work is done inside this: one piece at a time, at one moment, `now_ms`."""
        with self._lock:
            before_ms, self.now_ms = self.now_ms, self._clock_ms()
            if abs(self.now_ms - before_ms) > ASLEEP_AFTER_MS:
                self._awake.clear()
            try:
                yield
            except StorageError as error:
                logger.error("Cannot write to the database: %s", error)
                raise RefusedError("storage_failed") from None

    def join(self, code: str) -> credentials.Credential:
        with self.turn():
            credential = credentials.join(self.storage, code, self.now_ms)
            if credential.role not in (MASTER, SPECTATOR):
                self._replace(credential.war, credential.role)
            return credential

    def table(self, device: Device, game_id: str) -> Table:
        game = self.storage.game(game_id)
        war = self.storage.war(game.war) if game else None
        if war is None or device.war not in (None, war.id):
            raise RefusedError("no_such_game")
        if game_id not in self._tables:
            referee = Referee(self.storage, self._systems, war, game_id)
            self._tables[game_id] = Table(referee, self.now_ms)
        return self._tables[game_id]

    def deliver(
        self, table: Table, sender: Watcher, outbox: Sequence[object]
    ) -> tuple[list[Receipt], Update | None]:
        """Tells everyone else what a batch changed, and returns what its sender must be told."""
        self._wake(table)
        table.used_ms = self.now_ms
        receipts, updates = table.referee.deliver(sender.device, outbox, self.now_ms)
        table.tell(updates, but=sender)
        return receipts, None if sender.device.replaced else updates.get(sender.device.role)

    def tick(self) -> None:
        """To be called every `TICK_MS`."""
        for game in list(self._tables):
            self._quietly(self._tick_table, game)
        self._quietly(self._keep_alive)

    def _quietly(self, work: Callable[..., None], *args: str) -> None:
        """Nobody waits for this work, and one game's trouble must not stop the others' clocks."""
        try:
            with self.turn():
                work(*args)
        except RefusedError:
            pass
        except Exception:
            logger.exception("A tick failed")

    def _tick_table(self, game: str) -> None:
        table = self._tables[game]
        self._wake(table)
        due_ms = table.referee.due_ms
        if due_ms is not None and due_ms <= self.now_ms:
            table.tell(table.referee.advance(self.now_ms))
        idle = not table.watchers and self.now_ms - table.used_ms > UNLOAD_AFTER_MS
        if idle and due_ms is None:
            del self._tables[game]

    def _keep_alive(self) -> None:
        if abs(self.now_ms - self._kept_alive_ms) < KEEP_ALIVE_MS:
            return
        self._kept_alive_ms = self.now_ms
        running = [game for game, table in self._tables.items() if table.referee.due_ms is not None]
        if awake := [game for game in running if game in self._awake]:
            self.storage.keep_alive(awake, self.now_ms)

    def _wake(self, table: Table) -> None:
        """S7: before anything else happens in a game, it learns how long the server was away."""
        referee = table.referee
        game = None if referee.game in self._awake else self.storage.game(referee.game)
        if game:
            referee.heard_ms = {}
            table.tell(referee.advance(self.now_ms, Outage(game.alive_ms)))
            self._awake.add(game.id)

    def _replace(self, war: str | None, seat: str) -> None:
        """S3: joining a seat replaces its previous phone."""
        for table in self._tables.values():
            for watcher in table.watchers:
                if (watcher.device.war, watcher.device.role) == (war, seat):
                    watcher.device = replace(watcher.device, replaced=True)
                    watcher.send(Refused("replaced"))
