"""Keeps a device talking to the server, the way static/sync/link.js does."""

import json

from tests.simulation import host
from tests.simulation.clock import Timer

ANSWER_MS = 4000
PING_MS = 4000
POLL_MS = 1500
_POLLS_BETWEEN_SOCKETS = 4  # Fewer than on a phone, or a short run would never go back.
_FIRST_RETRY_MS = 400
_LONGEST_RETRY_MS = 5000


class Link:
    def __init__(self, device, network, rng):
        self._device = device
        self._network = network
        self._rng = rng
        self._socket = None
        self._is_greeted = False
        self._attempt = self._failures = self._polls = 0
        self._next = Timer(network.clock)
        self._deadline = Timer(network.clock)
        self._next.set(0, self.restart)

    def restart(self):
        self._drop()
        self._socket = self._network.connect(self._in_this_attempt(self._heard))
        self._say(self._device.hello())

    def flush(self):
        if self._is_greeted and (batch := self._device.batch()):
            self._say(batch)

    def _drop(self):
        if self._socket:
            self._socket.close()
        self._socket, self._is_greeted = None, False
        self._attempt += 1
        self._next.clear()
        self._deadline.clear()

    def _in_this_attempt(self, hear):
        """Late answers to an earlier attempt are ignored."""
        attempt = self._attempt
        return lambda text: attempt == self._attempt and hear(text and json.loads(text))

    def _say(self, message):
        self._socket.up(json.dumps(message))
        if not self._deadline.pending:
            self._deadline.set(ANSWER_MS, self._socket_failed)

    def _heard(self, message):
        if message is None:
            self._socket_failed()
            return
        is_welcome = message["type"] == "welcome"
        # Unasked frames show that the server reaches us, but not that we reach the server.
        if "receipts" in message or message["type"] in ("pong", "refused"):
            self._deadline.clear()
            self._next.set(PING_MS, lambda: self._say(self._device.batch() or {"type": "ping"}))
        if is_welcome:
            self._is_greeted, self._failures, self._polls = True, 0, 0
        if not self._is_greeted or message.get("code") == "hello_first":
            self._retry()
        self._device.hear(message)
        if is_welcome:
            self.flush()

    def _socket_failed(self):
        if self._is_greeted:
            self._retry()
        else:
            self._poll()

    def _poll(self):
        self._drop()
        hello = json.dumps(self._device.hello())
        self._network.post(host.sync, hello, self._in_this_attempt(self._polled))
        self._deadline.set(ANSWER_MS, self._retry)

    def _polled(self, message):
        if message["type"] == "welcome":
            self._network.met["poll"] += 1
            self._drop()
            self._failures, self._polls = 0, self._polls + 1
            tries_socket = self._polls % _POLLS_BETWEEN_SOCKETS == 1
            self._next.set(POLL_MS, self.restart if tries_socket else self._poll)
        else:
            self._retry()
        self._device.hear(message)

    def _retry(self):
        self._drop()
        longest_ms = min(_LONGEST_RETRY_MS, _FIRST_RETRY_MS * 2**self._failures)
        self._failures, self._polls = self._failures + 1, 0
        self._next.set(self._rng.randint(longest_ms // 2, longest_ms), self.restart)
