"""Clients for a server on loopback. They have no threads, so they read only when asked to."""

import http.client
import json
import socket
import time
import uuid
from collections import deque
from contextlib import contextmanager
from typing import NamedTuple

from wsproto import ConnectionType, WSConnection, events

from e2e.rig.server import Server
from tests.sync.rig import Client

# Only a failing test waits this long.
PATIENCE_SECONDS = 30


@contextmanager
def running(data, *options):
    """A real `macromap serve`, which must log nothing: no traceback, and no credential."""
    server = Server(data, *options)
    try:
        yield server.start()
    finally:
        server.kill()
    assert server.log.read_text() == ""


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Remote:
    """A running server. With `tls`, a client's context, it is reached over HTTPS."""

    def __init__(self, port, master_code=None, tls=None):
        self.port = port
        self.master_code = master_code
        self.tls = tls
        self._wires = []

    def close(self):
        while self._wires:
            self._wires.pop().sock.close()

    def dial(self):
        sock = socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS)
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return self.tls.wrap_socket(sock, server_hostname="127.0.0.1") if self.tls else sock

    def ask(self, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        with self.dial() as connection.sock:
            content = json.dumps(body) if isinstance(body, dict) else body
            connection.request("GET" if body is None else "POST", path, content, headers or {})
            with connection.getresponse() as response:
                return Answer(response.status, response.headers, response.read())

    def wire(self, origin=None, extensions=()):
        self._wires.append(Wire(self.dial(), f"127.0.0.1:{self.port}", origin, extensions))
        return self._wires[-1]

    def new_war(self, *roles):
        """Returns a client for each role."""
        master = self.ask("/api/join", {"code": self.master_code}).json
        wish = {"id": uuid.uuid4().hex, "name": "The fords", "front": "fords"}
        war = self.ask("/api/wars", wish, {"Authorization": f"Bearer {master['token']}"}).json
        codes = war["codes"] | {"master": self.master_code}
        build = self.ask("/healthz").json["build"]
        return [
            Client(self.ask("/api/join", {"code": codes[role]}).json, war["games"][0], build)
            for role in roles
        ]

    def greet(self, client):
        wire = self.wire()
        assert client.hear(wire.ask(client.hello()))["type"] == "welcome"
        return wire


class Wire:
    """A WebSocket. `status` is the answer to its handshake."""

    def __init__(self, sock, host, origin, extensions=()):
        self.sock = sock
        self.close_code = None
        self._protocol = WSConnection(ConnectionType.CLIENT)
        self._events = deque()
        headers = [(b"Origin", origin.encode())] if origin else []
        request = events.Request(host, "/socket", list(extensions), headers)
        sock.sendall(self._protocol.send(request))
        self.status = getattr(self._next_event(), "status_code", 101)

    def frame(self, message):
        return self._protocol.send(
            events.TextMessage(message if isinstance(message, str) else json.dumps(message))
        )

    def send(self, message):
        self.sock.sendall(self.frame(message))

    def receive(self):
        """The next message, or None once the server has closed the socket."""
        text = ""
        while isinstance(event := self._next_event(), events.TextMessage):
            text += event.data
            if event.message_finished:
                return json.loads(text)
        self.close_code = event.code
        return None

    def ask(self, message):
        self.send(message)
        return self.receive()

    def drain(self):
        """All that is left to read, until the server closes the socket."""
        return list(iter(self.receive, None))

    def say_goodbye(self):
        self.sock.sendall(self._protocol.send(events.CloseConnection(1000)))
        self.drain()

    def _next_event(self):
        while not self._events:
            try:
                data = self.sock.recv(65_536)
            except ConnectionResetError:
                data = b""
            self._protocol.receive_data(data or None)
            self._events += self._protocol.events()
        return self._events.popleft()
