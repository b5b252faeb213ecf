"""Carries a session over a WebSocket."""

import logging
import socket
from contextlib import suppress
from queue import Full, Queue
from threading import Thread

from flask import Blueprint
from flask_sock import Sock
from simple_websocket import ConnectionClosed, Server

from server import shapes
from server.sync.hub import Hub
from server.sync.messages import Outgoing
from server.sync.session import Session

logger = logging.getLogger(__name__)

# A client pings every few seconds, so a socket this quiet is dead.
IDLE_SECONDS = 45
MAX_QUEUED = 200
_INTERNAL_ERROR = 1011


def blueprint(hub: Hub) -> Blueprint:
    sockets = Blueprint("sockets", __name__)

    def converse(ws: Server) -> None:
        writer = _Writer(ws)
        session = Session(hub, writer.send)
        close_code = None
        try:
            while (text := ws.receive(IDLE_SECONDS)) is not None:
                session.receive(text)
        except ConnectionClosed:
            pass
        except Exception:
            # Flask would answer with an HTTP 500 in the middle of the stream.
            logger.exception("A socket failed")
            close_code = _INTERNAL_ERROR
        finally:
            session.close()
            writer.close(close_code)

    Sock().route("/socket", bp=sockets)(converse)
    return sockets


class _Writer:
    """A socket's only sender, so that a client that stops reading delays nobody else."""

    _GOODBYE_SECONDS = 2

    def __init__(self, ws: Server) -> None:
        self._ws = ws
        self._queue: Queue[Outgoing | None] = Queue(MAX_QUEUED)
        self._close_code: int | None = None
        self._thread = Thread(target=self._drain, daemon=True)
        self._thread.start()

    def send(self, message: Outgoing | None) -> None:
        try:
            self._queue.put_nowait(message)
        except Full:
            self._cut()

    def close(self, code: int | None) -> None:
        self._close_code = code
        self.send(None)
        self._thread.join(self._GOODBYE_SECONDS)
        self._cut()

    def _drain(self) -> None:
        with suppress(ConnectionClosed, OSError):
            while (message := self._queue.get()) is not None:
                self._ws.send(shapes.to_json(message))
            self._ws.close(self._close_code)

    def _cut(self) -> None:
        with suppress(OSError):
            self._ws.sock.shutdown(socket.SHUT_RDWR)
