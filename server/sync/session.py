"""One device's conversation with the server, over a socket."""

from collections.abc import Callable

from server.sync import greeting, preparing
from server.sync.hub import Hub
from server.sync.limits import MESSAGES_A_SOCKET, Allowance
from server.sync.messages import (
    Batch,
    Hello,
    Incoming,
    News,
    Outgoing,
    Ping,
    Pong,
    RefusedError,
    read,
)
from server.sync.table import Table, Watcher


class Session:
    def __init__(self, hub: Hub, send: Callable[[Outgoing], None]) -> None:
        """`send` must not block."""
        self._hub = hub
        self._send = send
        self._allowance = Allowance(MESSAGES_A_SOCKET)
        self._seat: tuple[Table, Watcher] | None = None

    @property
    def is_greeted(self) -> bool:
        """False again once the hub drops the watcher, as it does when a war is restored."""
        return self._seat is not None and self._seat[1] in self._seat[0].watchers

    def receive(self, text: str | bytes) -> None:
        """Every message gets one answer, and none ends the session."""
        try:
            with self._hub.turn():
                if seconds := self._allowance.seconds_to_wait(self._hub.now_ms):
                    raise RefusedError("too_fast", seconds=seconds)
                self._allowance.spend(self._hub.now_ms)
            message = read(Incoming, text)
            if isinstance(message, Hello):
                self._greet(message)
            else:
                self._answer(message)
        except RefusedError as error:
            self._send(error.refused)

    def close(self) -> None:
        """Leaves its game. It may greet again."""
        with self._hub.turn():
            if self._seat and self.is_greeted:
                table, watcher = self._seat
                table.watchers.remove(watcher)
            self._seat = None

    def _answer(self, message: Batch | Ping) -> None:
        if self._seat and self.is_greeted and isinstance(message, Batch):
            table, watcher = self._seat
            preparing.prepare(self._hub, watcher.device, table.game, message.outbox)
        with self._hub.turn():
            if self._seat is None or not self.is_greeted:
                raise RefusedError("hello_first")
            self._send(self._play(*self._seat, message))

    def _play(self, table: Table, watcher: Watcher, message: Batch | Ping) -> News | Pong:
        # After a sleep, a ping is no reason to replay a finished game.
        if isinstance(message, Batch) or not table.is_put_away:
            self._hub.wake(table)
        if isinstance(message, Batch):
            receipts, update = table.deliver(watcher, message.outbox, self._hub.now_ms)
            return News(update, receipts)
        if update := table.ping(watcher, self._hub.now_ms):
            self._send(News(update))
        return Pong(self._hub.now_ms, table.heard_ms_for(watcher.device))

    def _greet(self, hello: Hello) -> None:
        self.close()
        reading = greeting.prepare(self._hub, hello)
        with self._hub.turn():
            if copy := greeting.missed_while_away(self._hub, hello, reading):
                self._send(copy)
            table, watcher = greeting.admit(self._hub, hello, self._send)
            table.require_room(watcher.device)
            self._send(greeting.answer(self._hub, table, watcher, hello, reading))
            table.watchers.append(watcher)
            self._seat = table, watcher
