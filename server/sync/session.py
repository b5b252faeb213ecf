"""One device's conversation with the server, over whatever carries it."""

from collections.abc import Callable

from server.sync import credentials
from server.sync.hub import Hub, Table, Watcher
from server.sync.journal import Mark
from server.sync.messages import (
    PROTOCOL,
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


class Session:
    def __init__(self, hub: Hub, send: Callable[[Outgoing], None]) -> None:
        """`send` must not block."""
        self._hub = hub
        self._send = send
        self._seated: tuple[Table, Watcher] | None = None

    @property
    def is_greeted(self) -> bool:
        return self._seated is not None

    def receive(self, text: str | bytes) -> None:
        """Every message gets one answer, and none ends the session."""
        try:
            message = read(Incoming, text)
            with self._hub.turn():
                self._send(self._answer(message))
        except RefusedError as error:
            self._send(error.refused)

    def close(self) -> None:
        with self._hub.turn():
            self._leave()

    def _answer(self, message: Incoming) -> Outgoing:
        if isinstance(message, Hello):
            return self._greet(message)
        if self._seated is None:
            raise RefusedError("hello_first")
        table, watcher = self._seated
        if isinstance(message, Batch):
            receipts, update = self._hub.deliver(table, watcher, message.outbox)
            return News(update, receipts)
        # A ping is an empty batch: being heard may be all that a battle waits for (S4).
        _, update = self._hub.deliver(table, watcher, ())
        if update:
            self._send(News(update))
        return Pong(self._hub.now_ms)

    def _greet(self, hello: Hello) -> Welcome:
        self._leave()
        table, watcher = _admit(self._hub, hello, self._send)
        welcome = _welcome(self._hub, table, watcher, hello)
        table.watchers.append(watcher)
        self._seated = table, watcher
        return welcome

    def _leave(self) -> None:
        if self._seated:
            table, watcher = self._seated
            table.watchers.remove(watcher)
            self._seated = None


def exchange(hub: Hub, hello: Hello) -> Welcome:
    """A whole conversation in one greeting and its answer. Raises `RefusedError`."""
    with hub.turn():
        table, watcher = _admit(hub, hello, lambda message: None)
        return _welcome(hub, table, watcher, hello)


def _admit(hub: Hub, hello: Hello, send: Callable[[Outgoing], None]) -> tuple[Table, Watcher]:
    if hello.protocol != PROTOCOL:
        raise RefusedError("wrong_protocol", protocol=PROTOCOL, build=hub.build)
    device = credentials.identify(hub.storage, hello.token)
    return hub.table(device, hello.game), Watcher(device, send)


def _welcome(hub: Hub, table: Table, watcher: Watcher, hello: Hello) -> Welcome:
    device = watcher.device
    receipts, _ = hub.deliver(table, watcher, hello.outbox)
    # Another build may have given its views another shape.
    seen = hello.seen if hello.build == hub.build else Mark()
    update = None if device.replaced else table.referee.catch_up(device.role, seen)
    return Welcome(hub.now_ms, hub.build, receipts, update, device.replaced)
