"""Runs the app on gevent, for `macromap serve`. The standard library must be patched first."""

import logging
import signal
import time
from pathlib import Path

import gevent

from server.app import create_app
from server.serve import addresses, banner, folder, listener
from server.serve.errors import CannotServeError
from server.sync import credentials
from server.sync.hub import TICK_MS, Hub
from server.wars import SYSTEMS
from server.web.build import read_build

__all__ = ["CannotServeError", "run"]


def run(host: str, port: int, data: Path) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with listener.listen(host, port) as sock, folder.open_storage(data) as storage:
        urls = [addresses.url(name, sock.getsockname()[1]) for name in addresses.names_of(host)]
        build = read_build()
        hub = Hub(storage, SYSTEMS, lambda: time.time_ns() // 1_000_000, build.id)
        server = listener.Server(sock, create_app(hub, build, urls[0]))
        server.start()
        banner.show(urls, credentials.master_code(storage), data)
        for stop in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(stop, server.close)
        while server.started:
            hub.tick()
            gevent.sleep(TICK_MS / 1000)
