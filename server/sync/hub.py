"""All the games of one server: loading them, their journals, and their clocks."""

import logging
import operator
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from threading import RLock
from weakref import WeakValueDictionary

from server import shapes
from server.rules.face import Child, Outage, Reported, Vacated, is_lent
from server.sync import credentials
from server.sync.aside import Aside
from server.sync.children import settled
from server.sync.clock import Clock
from server.sync.journal import (
    CodeRenewed,
    DeviceJoined,
    Entry,
    GameOpened,
    Page,
    Played,
    Record,
    RefereeChanged,
)
from server.sync.messages import Copy, Refereeing, Refused, RefusedError
from server.sync.referee import Referee, Systems
from server.sync.storage import Device, Storage, StorageError, War, WarDamagedError
from server.sync.table import Table, Watcher

logger = logging.getLogger(__name__)

TICK_MS = 250
# After a crash the players get back at most this much more time than they had.
KEEP_ALIVE_MS = 2_000
# Longer than the gap between two polls, since unloading forgets when each seat was heard (S4).
UNLOAD_AFTER_MS = 60_000
_COMPLAIN_EVERY_MS = 60_000


class Hub:
    def __init__(
        self,
        storage: Storage,
        systems: Systems,
        clock_ms: Callable[[], int],
        build: str,
        referee: str | None = None,
    ) -> None:
        self.referee = referee
        """The master's device on which this hub runs. None on a server."""
        self.storage = storage
        self.systems = systems
        self.build = build
        self.clock = Clock(clock_ms)
        self.now_ms = self.clock.read()
        self.aside: Aside = operator.call
        """A server puts threads here. With none, as on a tablet, the work is simply called."""
        self._lock = RLock()
        self._tables: dict[str, Table] = {}
        self._awake: set[str] = set()
        """The games that have been told of the latest outage."""
        self._rewound: set[str] = set()
        """The games that have yet to be told that their journal was rewritten."""
        self._coming: set[str] = set()
        """The children that `prepare` is about to open."""
        self._tasks: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._touched: dict[str, Table] = {}
        """The games whose parent or children may have to hear of a change."""
        self._kept_alive_ms = self.now_ms
        self._complained_ms: int | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        """All work is done inside this: one piece at a time, at one moment, `now_ms`."""
        with self._lock:
            self.now_ms = self.clock.read()
            if self.clock.has_jumped:
                self._awake.clear()
            try:
                yield
            except StorageError as error:
                self._fail(error)
                raise error.refusal() from None
            try:
                while self._touched:
                    self._follow_up(self._touched.popitem()[1])
            except StorageError as error:
                # The turn's own work is committed, and `wake` will retry the follow-up.
                self._fail(error)

    def give_way(self) -> None:
        """Between two turns of one task: lets the turns that are waiting go first."""
        self.aside(lambda: None)

    def alone(self, task: str) -> RLock:
        """A lock for a task of several turns, so that two callers do not both do it."""
        return self._tasks.setdefault(task, RLock())

    def prepare(self, game: str) -> None:
        """Before a turn: replays aside a game, its parent, and their unsettled children."""
        for one in dict.fromkeys((game.partition(".")[0], game)):
            with self.alone(one):
                children = self._bring_to_memory(one)
            try:
                # One a turn: each may have news for its parent, and a war may have eighty.
                for child in children:
                    self._bring_to_memory(child)
                    with self.turn():
                        self._coming.discard(child)
                        if self.open(child) is None and one in self._tables:
                            self._touched[one] = self._tables[one]
            finally:
                self._coming.difference_update(children)

    def in_memory(self, game: str) -> Table | None:
        table = self._tables.get(game)
        return None if table is None or table.is_put_away else table

    def stop(self) -> None:
        """Keeps the lock for good, so that no late message reaches the closed storage."""
        self._lock.acquire()

    def write(self, war: str, *records: Record) -> None:
        """Adds to a war's journal, and then to the master's copies of it (S10)."""
        # Only a loaded game plays, and none of a war that is away is loaded.
        if not isinstance(records[0], Played):
            self.require_here(war)
        self._append(war, records)
        for record in records:
            if isinstance(record, Played):
                self._touched[record.game] = self._tables[record.game]
            elif isinstance(record, CodeRenewed) or (
                isinstance(record, DeviceJoined) and record.replaces_phone
            ):
                self._replace_phone(war, record.role)

    def absence(self, war: str) -> Refereeing | None:
        """S13: who has the war, if its last page hands it to another referee."""
        page = self.storage.last_page(war)
        if page and RefereeChanged.type in page.text:
            entry = page.read()
            if isinstance(entry.record, RefereeChanged) and entry.record.device != self.referee:
                return Refereeing(entry.at_ms, entry.record.device)
        return None

    def require_here(self, war: str) -> None:
        if absence := self.absence(war):
            raise RefusedError("war_away", **shapes.dump(absence))

    def change_referee(self, war: str, change: RefereeChanged) -> None:
        """Everyone must greet again. A hub may claim any war, but gives away only its own."""
        if change.device != self.referee:
            self.require_here(war)
            # S7: clocks stop in the journal, since the next referee knows nothing else.
            for table in self.tables():
                if table.war == war and table.referee.due_ms is not None:
                    self.wake(table)
                    table.tell(table.referee.advance(self.now_ms, Outage(self.now_ms)))
        self._append(war, [change])
        self._unload(war)

    def join(self, code: str) -> credentials.Credential:
        with self.turn():
            return credentials.join(self.storage, code, self.write)

    def renew_code(self, renewal: credentials.Renewal) -> None:
        """Locks a seat's phone out for good. Asking twice does not lock out its successor."""
        war = credentials.war_to_renew(self.storage, renewal)
        if war is None:
            return
        # Games before the code: after a crash in between, the tablet's retry still reaches them.
        vacated = Vacated(renewal.role, renewal.keeps_plans)
        games = () if credentials.second_master_of(renewal.role) else war.games
        for table in filter(None, map(self.open, games)):
            table.tell(table.referee.advance(self.now_ms, vacated))
        self.write(war.id, CodeRenewed(renewal.role, renewal.code))

    def table(self, device: Device, game: str) -> Table:
        """A game that the device may see, ready to be played."""
        table = self.open(game)
        if table and device.war in (None, table.war):
            return table
        # The other referee may have opened a battle that this hub has not heard of.
        root = self.storage.game(game.partition(".")[0])
        if root and device.war in (None, root.war):
            self.require_here(root.war)
        raise RefusedError("no_such_game")

    def open(self, game: str) -> Table | None:
        """Awake, and replayed in this turn unless it is in memory. None if it is not here."""
        table = self._tables.get(game) or self._load(game)
        if table:
            self.wake(table)
        return table

    def wake(self, table: Table) -> None:
        """S7: before anything else happens in a game, it learns how long the server was away."""
        game = None if table.game in self._awake else self.storage.game(table.game)
        if game:
            referee = table.referee
            referee.heard_ms = {}
            outage = Outage(game.alive_ms, rewound=game.id in self._rewound)
            table.tell(referee.advance(self.now_ms, outage))
            self._rewound.discard(game.id)
            self._awake.add(game.id)
            self._touched[game.id] = table

    def reload(self, war_id: str, *, rewound: bool = True) -> None:
        """A war's journal was rewritten. Its games come back paused, and all must greet again."""
        games = self._unload(war_id)
        if rewound:
            self._rewound.update(games)

    def discard(self, war_id: str) -> None:
        """Forgets a war for good, with its devices."""
        if self._unload(war_id):
            self.storage.rewrite(war_id, [])

    def tables(self) -> list[Table]:
        """The games in memory: those in play that have a device connected, or a clock running."""
        return [table for table in self._tables.values() if not table.is_put_away]

    def tick(self) -> None:
        """To be called every `TICK_MS`."""
        for game in list(self._tables):
            self._quietly(partial(self._tick_table, game))
        self._quietly(self._keep_alive)

    def _append(self, war: str, records: Sequence[Record]) -> None:
        pages = self.storage.append(war, [Entry(self.now_ms, record) for record in records])
        for watcher in self._watchers(war):
            if watcher.keeps_copy:
                watcher.send(Copy(war, pages))

    def _unload(self, war_id: str) -> Sequence[str]:
        """Returns the war's games as they are stored."""
        for game, table in list(self._tables.items()):
            if table.war == war_id:
                del self._tables[game]
                self._touched.pop(game, None)
                while table.watchers:
                    table.watchers.pop().send(Refused("hello_first"))
        war = self.storage.war(war_id)
        games = war.games if war else ()
        # A battle that the journal no longer has must be free to open again.
        self._awake = {game for game in self._awake if game.partition(".")[0] not in games}
        self._rewound.difference_update(games)
        return games

    def _follow_up(self, table: Table) -> None:
        """Opens a game's children, and tells its parent how it stands.

        Both are safe to repeat, so a crash between two games' commits is mended when either wakes.
        """
        referee = table.referee
        for game, child in self._unheard_children(table).items():
            if self.open(game) is None:
                seed = referee.dice.seed_for(child.number)
                self.write(table.war, GameOpened(game, child.system, seed, child.opening))
        parent_id, _, number = referee.game.rpartition(".")
        if parent_id and (parent := self.open(parent_id)):
            parent.used_ms = self.now_ms
            may_lag = self.referee is not None and not self.clock.was_set_back
            report = Reported(int(number), referee.state, clock_may_lag=may_lag)
            parent.tell(parent.referee.advance(self.now_ms, report))

    def _unheard_children(self, table: Table) -> dict[str, Child]:
        """By game: those that must be opened, or woken, to tell how they stand."""
        children = {f"{table.game}.{child.number}": child for child in table.referee.children}
        if asleep := {game: one for game, one in children.items() if game not in self._awake}:
            # Their results are counted, and no outage can change them, so none is replayed.
            over = settled(self.storage, self.systems, table, asleep)
            self._awake |= over
            self._rewound -= over
        unheard = asleep.keys() - self._awake - self._coming
        return {game: child for game, child in asleep.items() if game in unheard}

    def _replace_phone(self, war: str, seat: str) -> None:
        """S3: tells the seat's old phone that it is replaced. It gets no update after that."""
        if credentials.second_master_of(seat):
            for table in self._tables.values():
                if table.war == war:
                    table.lock_out(seat)
            return
        for watcher in self._watchers(war):
            if watcher.device.role == seat and not is_lent(watcher.device.id):
                watcher.device = replace(watcher.device, replaced=True)
                watcher.send(Refused("replaced"))

    def _watchers(self, war: str) -> list[Watcher]:
        tables = (table for table in self._tables.values() if table.war == war)
        return [watcher for table in tables for watcher in table.watchers]

    def _war_of(self, game_id: str) -> War | None:
        """None unless the game is stored, and this hub referees it."""
        game = self.storage.game(game_id)
        war = self.storage.war(game.war) if game else None
        return None if war is None or self.absence(war.id) else war

    def _bring_to_memory(self, game: str) -> Collection[str]:
        """Returns the children that it has yet to hear from, which the caller must open."""
        with self.turn():
            war = None if self.in_memory(game) else self._war_of(game)
            if war is None:
                return ()
            pages = self.storage.pages_of_game(game)
        referee = self.aside(partial(self._referee, war, pages))
        with self.turn():
            # Meanwhile the game may have been opened, played, rewritten or given away.
            end = self.storage.pages_of_game(game, after=pages[-1].position - 1)
            if self.in_memory(game) or end != pages[-1:] or self.absence(war.id):
                return ()
            table = self._tables.get(game) or self._add_table(war, game)
            table.adopt(referee, self.now_ms)
            children = self._unheard_children(table)
            self._coming.update(children)
            return children

    def _load(self, game: str) -> Table | None:
        war = self._war_of(game)
        if war is None:
            return None
        referee = self._replay(war, game)
        table = self._add_table(war, game)
        table.adopt(referee, self.now_ms)
        return table

    def _add_table(self, war: War, game: str) -> Table:
        self._tables[game] = Table(war.id, game, partial(self._replay, war, game))
        return self._tables[game]

    def _replay(self, war: War, game: str) -> Referee:
        return self._referee(war, self.storage.pages_of_game(game))

    def _referee(self, war: War, pages: Sequence[Page]) -> Referee:
        return Referee(self.systems, war.codes, map(Page.read, pages), partial(self.write, war.id))

    def _quietly(self, work: Callable[[], None]) -> None:
        """Logs an error instead of raising, so that one game cannot stop the others' clocks."""
        try:
            with self.turn():
                work()
        except RefusedError:
            pass
        except Exception:
            logger.exception("A tick failed")

    def _tick_table(self, game: str) -> None:
        table = self._tables.get(game)
        if table is None:
            return  # Discarded since the tick began.
        if table.is_put_away:
            if not table.watchers:
                del self._tables[game]
            return
        self.wake(table)
        due_ms = table.referee.due_ms
        if due_ms is not None and due_ms <= self.now_ms:
            table.tell(table.referee.advance(self.now_ms))
        idle = due_ms is None and self.now_ms - table.used_ms > UNLOAD_AFTER_MS
        if idle and game not in self._touched and not self._has_child_in_memory(game):
            if not table.watchers:
                del self._tables[game]
            elif table.referee.is_over:
                table.put_away()

    def _has_child_in_memory(self, game: str) -> bool:
        """If so the game stays too, or the child's next commit would replay it inside a turn."""
        children = self._tables[game].referee.children
        return any(self.in_memory(f"{game}.{child.number}") for child in children)

    def _keep_alive(self) -> None:
        if abs(self.now_ms - self._kept_alive_ms) < KEEP_ALIVE_MS:
            return
        self._kept_alive_ms = self.now_ms
        running = [table.game for table in self.tables() if table.referee.due_ms is not None]
        if awake := [game for game in running if game in self._awake]:
            self.storage.keep_alive(awake, self.now_ms)

    def _fail(self, error: StorageError) -> None:
        if isinstance(error, WarDamagedError):
            return  # No other war has lost any time.
        # S7: time in which no order could be taken is an outage too.
        self._awake.clear()
        if self._complained_ms is None or self.now_ms - self._complained_ms > _COMPLAIN_EVERY_MS:
            self._complained_ms = self.now_ms
            logger.error("Cannot use the database, so no order is taken: %s", error)
