"""The listening socket, and gevent's WSGI server made fit for WebSockets."""

import errno
import os
import socket

from flask import Flask
from gevent.pywsgi import WSGIHandler, WSGIServer

from server.serve.errors import CannotServeError

_BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, flags=socket.AI_PASSIVE)[0][4]
        return socket.create_server(address, family=family, backlog=_BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise CannotServeError(f"Cannot listen on {host}: no such address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServeError(
                f"Port {port} is already in use. Stop the other program, or choose another with"
                " --port."
            ) from None
        cause = os.strerror(error.errno or 0)
        raise CannotServeError(f"Cannot listen on {host}, port {port}: {cause}.") from None


class _Handler(WSGIHandler):
    def handle(self) -> None:
        # Otherwise each small message waits some 40 ms for the last one's acknowledgement.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().handle()

    def run_application(self) -> None:
        if (self.environ or {}).get("HTTP_UPGRADE", "").lower() == "websocket":
            # gevent would wait for another request on a closed socket, and leak its descriptor.
            self.close_connection = True
        super().run_application()

    def log_error(self, msg: str, *args: object) -> None:
        """A malformed request is its sender's trouble, and could hold a credential."""


class Server(WSGIServer):
    def __init__(self, sock: socket.socket, app: Flask) -> None:
        # A fixed name saves a reverse look-up, which hangs on a hotspot with no DNS.
        environ = {"SERVER_NAME": "macromap"}
        super().__init__(sock, app, log=None, handler_class=_Handler, environ=environ)
