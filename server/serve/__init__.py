"""Runs the app on gevent, for `macromap serve`. The standard library must be patched first."""

import logging
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import gevent

from server import folder
from server.app import create_app
from server.practice.opponent import Opponent
from server.practice.thinker import Thinker
from server.serve import addresses, banner, certificates, laptop, listener
from server.serve.awake import kept_awake
from server.serve.backing_up import BackingUp
from server.serve.collector import Collector
from server.serve.threads import Threads
from server.sync import credentials
from server.sync.hub import TICK_MS, Hub
from server.sync.messages import RefusedError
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
    backups: Sequence[Path] = ()
    awake: bool | None = None


def run(options: Options) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # Otherwise each of a socket's three greenlets keeps the stack that started it.
    gevent.config.track_greenlet_tree = False
    build = read_build()
    with (
        folder.open_hub(options.data, build.id) as hub,
        listener.listen(options.host, options.port) as sock,
        kept_awake(options.host, options.awake) as may_sleep,
    ):
        hub.aside = Threads()
        hub.clock.worked_ms = lambda: time.process_time_ns() // 1_000_000
        tls = _tls(options)
        port = sock.getsockname()[1]
        find_addresses = _finder(options, port, tls)
        start = addresses.start_with(hub.storage, found := find_addresses())
        authority = tls.authority if tls else None
        site = Site(start.url, bool(options.public_url), bool(tls), authority, start.is_chosen)
        backing_up = BackingUp(hub, options.data, options.backups)
        warnings = _warnings(hub, backing_up, may_sleep=may_sleep)
        app = create_app(hub, build, site)
        app.register_blueprint(laptop.blueprint(hub, site, find_addresses, backing_up))
        server = listener.Server(sock, app, tls.context if tls else None)
        server.start()
        for stop in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(stop, server.close)
        behind = addresses.url(options.host, port, bool(tls)) if options.public_url else None
        code = credentials.master_code(hub.storage)
        banner.show(
            site,
            options.data,
            code,
            backups=[place.path for place in backing_up.places],
            others=[one.url for one in found if one.url != site.address],
            behind=behind,
            former=start.former,
            warnings=warnings,
        )
        collector = Collector(hub.now_ms)
        computer = gevent.spawn(_play, hub)
        backups = gevent.spawn(backing_up.run)
        while server.started:
            hub.tick()
            collector.tick(hub.now_ms, games=len(hub.tables()))
            gevent.sleep(TICK_MS / 1000)
        computer.kill()
        with suppress(RefusedError):
            backing_up.back_up()
        backups.kill()
        hub.stop()


def _play(hub: Hub) -> None:
    """Plays the computer's seats, in every game, until it is killed."""
    with closing(Thinker()) as thinker:
        opponent = Opponent(hub, thinker.think)
        while True:
            has_played = opponent.play()
            thinker.rest()
            gevent.sleep(_BREATH_SECONDS if has_played else TICK_MS / 1000)


def _warnings(hub: Hub, backing_up: BackingUp, *, may_sleep: bool) -> list[str]:
    """Mends what a backup can, and tells of that and of the rest."""
    storage = folder.storage_of(hub)
    return [
        *(f"The war {name!r} was damaged, and a backup mended it." for name in backing_up.mend()),
        *(folder.damage_of(storage, war) for war in storage.damaged),
        *(
            f"Backups cannot be written to {place.path}: {place.problem}. It will be tried again."
            for place in backing_up.places
            if place.problem
        ),
        *["This machine cannot be kept awake. Turn off its sleep yourself."] * may_sleep,
    ]


def _finder(
    options: Options, port: int, tls: certificates.Tls | None
) -> Callable[[], list[addresses.Address]]:
    if public_url := options.public_url:
        return lambda: [addresses.Address(public_url)]
    return partial(addresses.addresses_of, options.host, port, tls.names if tls else None)


def _tls(options: Options) -> certificates.Tls | None:
    if options.own_certificate:
        return certificates.own(*options.own_certificate)
    if not options.local_authority:
        return None
    public_name = urlsplit(options.public_url or "").hostname
    names = [name.host for name in addresses.names_of(options.host)]
    return certificates.local(options.data, [public_name] if public_name else names)
