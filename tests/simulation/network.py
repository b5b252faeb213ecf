"""The air between one device and the host.

A connection's fate is drawn when it opens, and does not depend on what it carries. So in twin runs,
one frame more on one socket moves nothing else.
"""

import math

from tests.simulation.clock import SECOND
from tests.simulation.host import insist

LONGEST_DELAY_MS = 10 * SECOND

# A socket is ordered, so it cannot lose one frame: it loses all from some moment on.
SOCKET_FAULTS = ("socket reset", "socket mute", "socket deaf", "socket stalled")
REQUEST_FAULTS = ("request lost", "reply lost", "request delayed", "request repeated")


class Network:
    def __init__(self, clock, host, rng, met):
        self.clock = clock
        self.host = host
        self.met = met
        self.frames = []
        """All that the server sent this way, and when, whether or not it arrived."""
        self.is_healed = False
        self._rng = rng
        self._blocks_sockets = rng.random() < 0.25
        self._back_in_range_ms = 0
        self._socket = None

    @property
    def in_range(self):
        return self.is_healed or self.clock.now_ms >= self._back_in_range_ms

    def leave_range(self, duration_ms):
        self.met["out of range"] += 1
        self._back_in_range_ms = self.clock.now_ms + duration_ms
        if self._socket:
            self._socket.cut()

    def connect(self, hear):
        """`hear` gets each frame, and None if the socket is seen to close."""
        rng = self._rng
        socket = self._socket = Socket(self, hear, self._latency_ms(), self._delay_ms())
        if self._blocks_sockets or not self.in_range:
            socket.refuse()
        else:
            socket.open(rng.choice(SOCKET_FAULTS), after_ms=int(rng.expovariate(1 / 20) * SECOND))
        return socket

    def post(self, route, body, hear):
        """`hear` gets the reply, if there is one."""
        if not self.in_range:
            return
        is_faulty = not self.is_healed and self._rng.random() < 0.3
        fault = self._rng.choice(REQUEST_FAULTS) if is_faulty else None
        latency_ms = self._latency_ms()

        def reply(text):
            self.frames.append((self.clock.now_ms, text))
            if fault != "reply lost":
                self.clock.after(latency_ms, hear, text)

        if fault:
            self.met[fault] += 1
        if fault not in ("request lost", "request delayed"):
            self.clock.after(latency_ms, self.host.request, route, body, reply)
        if fault in ("request delayed", "request repeated"):
            self.clock.after(self._delay_ms(), self.host.request, route, body, reply)

    def insist(self, route, body, then=None, refusals=()):
        insist(self.clock, lambda hear: self.post(route, body, hear), then, refusals)

    def _latency_ms(self):
        return self._rng.randint(5, 300)

    def _delay_ms(self):
        """Often so long that the device has given up, and its next try gets there first."""
        return self._rng.randint(SECOND, LONGEST_DELAY_MS)


class Socket:
    def __init__(self, network, hear, latency_ms, stall_ms):
        self._network = network
        self._host = network.host
        self._clock = network.clock
        self._hear = hear
        self._latency_ms = latency_ms
        self._stall_ms = stall_ms
        self._is_closed = False
        self._up_ms = self._down_ms = latency_ms
        """How long a frame takes each way. These only grow, which keeps the frames in order."""

    def refuse(self):
        self._clock.after(self._latency_ms, self._hear, None)
        self._up_ms = math.inf

    def open(self, fault, after_ms):
        self._clock.after(self._latency_ms, self._host.accept, self)
        self._clock.after(after_ms, self._fail, fault)

    def up(self, text):
        if self._up_ms < math.inf:
            self._clock.after(self._up_ms, self._host.receive, self, text)

    def down(self, text):
        if text is not None:
            self._network.frames.append((self._clock.now_ms, text))
        if self._down_ms < math.inf:
            self._clock.after(self._down_ms, self._hear, text)

    def close(self):
        """What was sent may yet arrive. The host learns of the end even on a dead socket."""
        self._is_closed = True
        delay_ms = min(self._up_ms, LONGEST_DELAY_MS)
        self._clock.after(delay_ms, self._host.receive, self, None)

    def cut(self):
        self._up_ms = self._down_ms = math.inf

    def _fail(self, fault):
        if self._is_closed or self._network.is_healed:
            return
        self._network.met[fault] += 1
        match fault:
            case "socket reset":
                self.down(None)
                self.cut()
            case "socket mute":
                self._up_ms = math.inf
            case "socket deaf":
                self._down_ms = math.inf
            case "socket stalled":
                self._up_ms = max(self._up_ms, self._stall_ms)
