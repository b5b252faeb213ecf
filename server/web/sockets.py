"""Carries a session over a WebSocket."""

import logging
import socket
import time
from collections import deque
from contextlib import suppress
from functools import partial
from threading import Event, Thread

from flask import Blueprint, abort, request
from flask_sock import Sock
from simple_websocket import ConnectionClosed, Server
from wsproto.events import TextMessage
from wsproto.utilities import LocalProtocolError

from server import shapes
from server.sync.aside import Aside
from server.sync.hub import Hub
from server.sync.limits import MAX_MESSAGE_BYTES
from server.sync.messages import Outgoing, Refused, is_long
from server.sync.session import Session
from server.web import deflate
from server.web.guards import caller
from server.web.site import Site

logger = logging.getLogger(__name__)

MAX_SOCKETS = 1000
# A whole camp may be behind one router, but no one address may shut out all the others.
MAX_SOCKETS_AN_ADDRESS = 800
GREETING_SECONDS = 10
# A client pings every few seconds, so a socket this quiet is dead.
IDLE_SECONDS = 45
# In either direction. A socket with more messages waiting is closed.
MAX_QUEUED = 200

OPTIONS = {
    # A message that is only a little too large gets a refusal. This one closes the socket.
    "max_message_size": 4 * MAX_MESSAGE_BYTES,
    # A whole TLS record: with less, the rest of a long message is left waiting.
    "receive_bytes": 16_384,
}

_POLICY_VIOLATION = 1008
_INTERNAL_ERROR = 1011
_TRY_AGAIN_LATER = 1013


def blueprint(hub: Hub, site: Site) -> Blueprint:
    deflate.install()
    sockets = Blueprint("sockets", __name__)
    addresses: dict[_Writer, str] = {}

    def converse(ws: Server) -> None:
        writer, address = _Writer(ws, hub.aside), caller(site)
        neighbours = list(addresses.values()).count(address)
        if len(addresses) >= MAX_SOCKETS or neighbours >= MAX_SOCKETS_AN_ADDRESS:
            writer.send(Refused("too_many_sockets"))
            writer.close(_TRY_AGAIN_LATER)
            return
        addresses[writer] = address
        session = Session(hub, writer.send)
        close_code = None
        try:
            close_code = _listen(ws, session, writer)
        except ConnectionClosed:
            pass
        except Exception:
            # Flask would answer with an HTTP 500 in the middle of the stream.
            logger.exception("A socket failed")
            close_code = _INTERNAL_ERROR
        finally:
            del addresses[writer]
            session.close()
            writer.close(close_code)

    sockets.before_request(_require_handshake)
    # A phone may lose its link during the handshake, which is not worth logging.
    sockets.register_error_handler(OSError, lambda _: ("", 400))
    Sock().route("/socket", bp=sockets)(converse)
    return sockets


def _require_handshake() -> None:
    headers = request.headers
    if headers.get("Sec-WebSocket-Version") != "13" or "Sec-WebSocket-Key" not in headers:
        abort(400)


def _listen(ws: Server, session: Session, writer: "_Writer") -> int | None:
    """Returns the code to close with."""
    deadline = time.monotonic() + GREETING_SECONDS
    while (text := ws.receive(max(0, deadline - time.monotonic()))) is not None:
        writer.stand_by()
        session.receive(text)
        if len(ws.input_buffer) > MAX_QUEUED:
            return _POLICY_VIOLATION
        if session.is_greeted:
            deadline = time.monotonic() + IDLE_SECONDS
        # Lets the other sockets, and this one's writer, have their turn.
        time.sleep(0)
    return None


class _Writer:
    """A socket's only sender, so that a client that stops reading delays nobody else."""

    _GOODBYE_SECONDS = 2

    def __init__(self, ws: Server, aside: Aside) -> None:
        self._ws = ws
        self._aside = aside
        self._queue: deque[Outgoing | None] = deque()
        self._woken = Event()
        self._close_code: int | None = None
        self._thread = Thread(target=self._drain, daemon=True)
        self._thread.start()

    def stand_by(self) -> None:
        """Wakes this writer first, so that the sender's answer goes out before others' updates."""
        self._woken.set()

    def send(self, message: Outgoing | None) -> None:
        if len(self._queue) >= MAX_QUEUED:
            self._cut()
        else:
            self._queue.append(message)
            self._woken.set()

    def close(self, code: int | None) -> None:
        self._close_code = code
        self.send(None)
        self._thread.join(self._GOODBYE_SECONDS)
        self._cut()

    def _drain(self) -> None:
        with suppress(ConnectionClosed, LocalProtocolError, OSError):
            while (message := self._next()) is not None:
                if is_long(message):
                    self._ws.sock.sendall(self._aside(partial(self._frame, message)))
                else:
                    self._ws.send(shapes.to_json(message))
            self._ws.close(self._close_code)

    def _frame(self, message: Outgoing) -> bytes:
        """What `ws.send` would write. Only this writer uses the socket's compressor."""
        # One frame, since Safari is reported to close on a compressed message in fragments.
        frame: bytes = self._ws.ws.send(TextMessage("".join(shapes.to_long_json(message))))
        return frame

    def _next(self) -> Outgoing | None:
        while not self._queue:
            self._woken.wait()
            self._woken.clear()
        return self._queue.popleft()

    def _cut(self) -> None:
        with suppress(OSError):
            self._ws.sock.shutdown(socket.SHUT_RDWR)
