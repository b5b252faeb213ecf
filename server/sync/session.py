"""One device's conversation with the server, over a socket."""

from collections.abc import Callable

from server.sync import greeting
from server.sync.hub import Hub
from server.sync.limits import MESSAGES_A_SOCKET, Allowance
from server.sync.messages import (
    Batch,
    Hello,
    Incoming,
    News,
    Outgoing,
    Pong,
    RefusedError,
    Welcome,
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
                self._send(self._answer(read(Incoming, text)))
        except RefusedError as error:
            self._send(error.refused)

    def close(self) -> None:
        with self._hub.turn():
            self._leave()

    def _answer(self, message: Incoming) -> Outgoing:
        if isinstance(message, Hello):
            return self._greet(message)
        if self._seat is None or not self.is_greeted:
            raise RefusedError("hello_first")
        table, watcher = self._seat
        self._hub.wake(table)
        if isinstance(message, Batch):
            receipts, update = table.deliver(watcher, message.outbox, self._hub.now_ms)
            return News(update, receipts)
        if update := table.ping(watcher, self._hub.now_ms):
            self._send(News(update))
        return Pong(self._hub.now_ms, table.heard_ms_for(watcher.device))

    def _greet(self, hello: Hello) -> Welcome:
        self._leave()
        if copy := greeting.missed_while_away(self._hub, hello):
            self._send(copy)
        table, watcher = greeting.admit(self._hub, hello, self._send)
        table.require_room(watcher.device)
        welcome = greeting.answer(self._hub, table, watcher, hello)
        table.watchers.append(watcher)
        self._seat = table, watcher
        return welcome

    def _leave(self) -> None:
        if self._seat and self.is_greeted:
            table, watcher = self._seat
            table.watchers.remove(watcher)
        self._seat = None
