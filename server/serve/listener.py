"""The listening socket, and gevent's WSGI server made fit for WebSockets."""

import errno
import os
import socket
import ssl
import sys
from contextlib import suppress
from typing import Any

import gevent
from flask import Flask
from gevent.pywsgi import WSGIHandler, WSGIServer

from server.errors import CommandError

_BACKLOG = 1024
_DESCRIPTORS = 8192
# For any one read or write, so that a connection that has gone quiet is let go.
_PATIENCE_SECONDS = 60
# A WebSocket keeps this buffer, unused, for as long as it is open.
_HEADER_BUFFER_BYTES = 1024
_TLS_HANDSHAKE = b"\x16"


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, flags=socket.AI_PASSIVE)[0][4]
        # Phones are given an IPv4 address, so `::` must take those too.
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise CommandError(f"Cannot listen on {host}: no such address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop the other program, or choose another with"
                " --port."
            ) from None
        cause = os.strerror(error.errno or 0)
        raise CommandError(f"Cannot listen on {host}, port {port}: {cause}.") from None


class _TakesTurns(socket.socket):
    """gevent switches only when a read must wait, so one busy sender could stall everyone."""

    def recv(self, *args: Any) -> bytes:
        gevent.sleep()
        return super().recv(*args)

    def recv_into(self, *args: Any, **kwargs: Any) -> int:
        gevent.sleep()
        return super().recv_into(*args, **kwargs)


class _TlsTakesTurns(_TakesTurns, ssl.SSLSocket):
    pass


class _Handler(WSGIHandler):
    def __init__(self, sock: Any, address: Any, server: WSGIServer) -> None:
        rfile = sock.makefile("rb", _HEADER_BUFFER_BYTES)
        super().__init__(sock, address, server, rfile)  # type: ignore[call-arg]

    def run_application(self) -> None:
        assert self.environ is not None
        if isinstance(self.socket, ssl.SSLSocket):
            self.environ["wsgi.url_scheme"] = "https"
        if self.environ.get("HTTP_UPGRADE", "").lower() == "websocket":
            # gevent would wait for another request on a closed socket, and leak its descriptor.
            self.close_connection = True
        super().run_application()

    def log_error(self, msg: str, *args: object) -> None:
        """Logs nothing, since a malformed request could hold a credential."""


class Server(WSGIServer):
    """With `tls` it speaks both protocols on one port, told apart by the first byte."""

    def __init__(self, sock: socket.socket, app: Flask, tls: ssl.SSLContext | None) -> None:
        # A fixed name saves a reverse look-up, which hangs on a hotspot with no DNS.
        environ = {"SERVER_NAME": "macromap"}
        super().__init__(sock, app, log=None, handler_class=_Handler, environ=environ)
        self._tls = tls
        if tls:
            tls.sslsocket_class = _TlsTakesTurns
        _allow_many_descriptors()

    def handle(self, sock: Any, address: Any) -> None:
        # A phone may reject the certificate or lose its link, which is not worth logging.
        with suppress(OSError), _TakesTurns(fileno=sock.detach()) as sock:
            sock.settimeout(_PATIENCE_SECONDS)
            # Otherwise each small message waits some 40 ms for the last one's acknowledgement.
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if self._tls and sock.recv(1, socket.MSG_PEEK) == _TLS_HANDSHAKE:
                sock = self._tls.wrap_socket(sock, server_side=True)
            with sock:
                super().handle(sock, address)


def _allow_many_descriptors() -> None:
    """Each socket takes two, and macOS starts a process with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _DESCRIPTORS if hard == resource.RLIM_INFINITY else min(_DESCRIPTORS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
