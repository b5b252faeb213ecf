"""Runs the app on gevent, for `macromap serve`. The standard library must be patched first."""

import logging
import signal
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import gevent

from server import folder
from server.app import create_app
from server.practice.opponent import Opponent
from server.practice.thinker import Thinker
from server.serve import addresses, banner, certificates, listener
from server.serve.collector import Collector
from server.sync import credentials
from server.sync.hub import TICK_MS, Hub
from server.web.build import read_build
from server.web.site import Site

__all__ = ["Options", "run"]

# A pause between the computer's plans, so that sockets are served even when planning is instant.
_BREATH_SECONDS = 0.01


@dataclass(frozen=True)
class Options:
    host: str
    port: int
    data: Path
    local_authority: bool
    own_certificate: tuple[Path, Path] | None
    public_url: str | None


def run(options: Options) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # Otherwise each of a socket's three greenlets keeps the stack that started it.
    gevent.config.track_greenlet_tree = False
    build = read_build()
    with (
        folder.open_hub(options.data, build.id) as hub,
        listener.listen(options.host, options.port) as sock,
    ):
        names = addresses.names_of(options.host)
        tls = _tls(options, names)
        port = sock.getsockname()[1]
        own = [addresses.url(name, port, bool(tls)) for name in (tls and tls.names) or names]
        urls, former = addresses.remember(
            hub.storage, [options.public_url] if options.public_url else own
        )
        site = Site(urls[0], bool(options.public_url), bool(tls), tls.authority if tls else None)
        server = listener.Server(sock, create_app(hub, build, site), tls.context if tls else None)
        server.start()
        for stop in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(stop, server.close)
        behind = addresses.url(options.host, port, bool(tls)) if options.public_url else None
        code = credentials.master_code(hub.storage)
        banner.show(site, options.data, code, others=urls[1:], behind=behind, former=former)
        collector = Collector(hub.now_ms)
        computer = gevent.spawn(_play, hub)
        while server.started:
            hub.tick()
            collector.tick(hub.now_ms)
            gevent.sleep(TICK_MS / 1000)
        computer.kill()
        hub.stop()


def _play(hub: Hub) -> None:
    """Plays the computer's seats, in every game, until it is killed."""
    with closing(Thinker()) as thinker:
        opponent = Opponent(hub, thinker.think)
        while True:
            has_played = opponent.play()
            thinker.rest()
            gevent.sleep(_BREATH_SECONDS if has_played else TICK_MS / 1000)


def _tls(options: Options, names: list[str]) -> certificates.Tls | None:
    if options.own_certificate:
        return certificates.own(*options.own_certificate)
    if not options.local_authority:
        return None
    public_name = urlsplit(options.public_url or "").hostname
    return certificates.local(options.data, [public_name] if public_name else names)
