"""A TCP relay in front of one device, whose link a test can break.

Playwright's own offline mode leaves a WebSocket open and delivers its messages later, so an app
with no outbox would pass.
"""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self.server = server
        self.mode = "up"
        self.blocks_sockets = False
        self.blocks_keeping = False
        self.blocks_engine = False
        self.on_data = lambda data: None
        self._open = set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Connections are closed, and new ones too."""
        self._switch("cut")

    def go_silent(self):
        """Connections stay open, and nothing passes either way."""
        self.mode = "silent"

    def lose_replies(self):
        """The server hears the device, but the device hears nothing."""
        self.mode = "deaf"

    def restore(self):
        # A stream with a hole in it is of no more use to either end.
        self._switch("up")

    def close(self):
        self.cut()
        _shut(self._listener)
        self._listener.close()

    def _switch(self, mode):
        self.mode = mode
        for connection in list(self._open):
            _shut(connection)

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                threading.Thread(target=self._carry, args=(device,), daemon=True).start()

    def _carry(self, device):
        with device, socket.socket() as server, suppress(OSError):
            self._open |= {device, server}
            if self.mode != "cut":
                server.connect(("127.0.0.1", self.server.port))
                back = threading.Thread(target=self._pump, args=(server, device, {"up"}))
                back.start()
                self._pump(device, server, {"up", "deaf"})
                back.join()
        self._open -= {device, server}

    def _pump(self, source, sink, passing_modes):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if self.blocks_sockets and b"upgrade: websocket" in data.lower():
                    break
                if self.blocks_keeping and b"/files.json HTTP" in data:
                    break
                if self.blocks_engine and b"GET /api/engine" in data:
                    break
                if self.mode in passing_modes:
                    self.on_data(data)
                    sink.sendall(data)
        _shut(source)
        _shut(sink)


def _shut(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
