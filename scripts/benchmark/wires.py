"""WebSockets that count their bytes and note when each arrives, all read by one loop.

A time runs from the last moment before a frame is written to the first after one is read, so that
the client's own work pads neither side of a ratio.
"""

import heapq
import itertools
import selectors
import socket
from collections.abc import Callable
from time import perf_counter

from wsproto import ConnectionType, WSConnection, events
from wsproto.extensions import PerMessageDeflate

_PATIENCE_SECONDS = 30

Hear = Callable[[str, float], None]
"""Takes a message, and the time at which its last byte was read."""


class _AsBrowsersOffer(PerMessageDeflate):
    def offer(self) -> str:
        return "client_max_window_bits"


class Wire:
    def __init__(self, port: int, path: str, hear: Hear) -> None:
        self.sock = socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS)
        self.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.is_open = False
        self.bytes_read = 0
        self._hear = hear
        self._text = ""
        self._protocol = WSConnection(ConnectionType.CLIENT)
        request = events.Request(f"127.0.0.1:{port}", path, extensions=[_AsBrowsersOffer()])
        self.sock.sendall(self._protocol.send(request))
        while not self.is_open:
            self.take(*self.read())

    def send(self, text: str) -> float:
        frame = self._protocol.send(events.TextMessage(text))
        at = perf_counter()
        self.sock.sendall(frame)
        return at

    def read(self) -> tuple[bytes, float]:
        return self.sock.recv(65_536), perf_counter()

    def take(self, data: bytes, at: float) -> None:
        self.bytes_read += len(data)
        self._protocol.receive_data(data or None)
        for event in self._protocol.events():
            if isinstance(event, events.AcceptConnection):
                self.is_open = True
                continue
            assert isinstance(event, events.TextMessage), event
            self._text += event.data
            if event.message_finished:
                text, self._text = self._text, ""
                self._hear(text, at)


class Loop:
    """Reads every wire, and runs what is due, for as long as someone waits."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._selector = selectors.DefaultSelector()
        self._timers: list[tuple[float, int, Callable[[], None]]] = []
        self._numbers = itertools.count()

    def dial(self, path: str, hear: Hear) -> Wire:
        wire = Wire(self._port, path, hear)
        self._selector.register(wire.sock, selectors.EVENT_READ, wire)
        return wire

    def hang_up(self, wire: Wire) -> None:
        self._selector.unregister(wire.sock)
        wire.sock.close()
        wire.is_open = False

    def close(self) -> None:
        for key in list(self._selector.get_map().values()):
            self.hang_up(key.data)
        self._selector.close()

    def after(self, seconds: float, work: Callable[[], None]) -> None:
        heapq.heappush(self._timers, (perf_counter() + seconds, next(self._numbers), work))

    def wait(self, seconds: float) -> None:
        end = perf_counter() + seconds
        while perf_counter() < end:
            self._turn(end)

    def wait_until(self, condition: Callable[[], object]) -> None:
        end = perf_counter() + _PATIENCE_SECONDS
        while not condition():
            assert perf_counter() < end, "The server does not answer"
            self._turn(end)

    def _turn(self, end: float) -> None:
        wake = min(end, self._timers[0][0]) if self._timers else end
        ready = self._selector.select(max(0, wake - perf_counter()))
        for wire, (data, at) in [(key.data, key.data.read()) for key, _ in ready]:
            wire.take(data, at)
        while self._timers and self._timers[0][0] <= perf_counter():
            heapq.heappop(self._timers)[2]()
