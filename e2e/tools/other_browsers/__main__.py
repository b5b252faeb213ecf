"""Plays offline and referees in Firefox and WebKitGTK. docs/field-guide.md says what it needs."""

import socket
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import click
from selenium.common import WebDriverException

from e2e.rig.device import FIELD_HOST, PHONE, TABLET
from e2e.rig.engine import Tab
from e2e.rig.people import Battle
from e2e.rig.server import Server
from e2e.tools.other_browsers.browsers import TEXTS, Firefox, WebKit

BROWSERS = {"firefox": Firefox, "webkit": WebKit}


def play_offline_round(phone, server, shoot):
    battle = Battle(server, half_turn_seconds=900).muster().deploy()
    phone.open(battle.link("red-1"))
    phone.sees_link("online")
    phone.sees_piece("I1", "c10")
    phone.find("html[data-kept]")
    has_worker = phone.driver.execute_script("return !!navigator.serviceWorker?.controller")
    assert has_worker == (phone.host == "localhost"), f"service worker: {has_worker}"
    shoot("battle")

    phone.link.cut()
    phone.sees_link("offline")
    phone.tap_cells("c10")
    shoot("selected")
    phone.tap_cells("c7")
    phone.sees_unsent(1)

    phone.quit()
    phone.open()
    phone.sees_link("offline")
    phone.sees_unsent(1)
    if has_worker:
        phone.reload()
        phone.sees_unsent(1)
    phone.tap_cells("j10", "j8")
    phone.find(".orders > li:nth-child(2)")
    phone.tap("button.done")
    phone.find('button.done[aria-pressed="true"]')
    shoot("offline")

    phone.link.restore()
    phone.sees_link("online")
    phone.sees_unsent(0)
    phone.sees_piece("I1", "c7")
    phone.sees_piece("I2", "j8")
    shoot("carried-out")


def look_around(tablet, server, shoot):
    tablet.open(f"#/join/{server.master_code}")
    tablet.find(".thumbnail")
    shoot("first-screen")
    tablet.driver.execute_script("document.documentElement.dataset.theme = 'dark'")
    shoot("first-screen-dark")
    tablet.driver.execute_script("document.documentElement.dataset.theme = 'light'")
    tablet.open("#/realm-editor")
    tablet.tap("button", TEXTS["realm_editor.start_ready"])
    tablet.sees_link("online")
    tablet.find(".field [data-noble]")
    shoot("realm")


def referee(tablet, server, shoot):
    """Keeps the engine, and closes a half-turn with it after the server and the browser stop."""
    battle = Battle(server, half_turn_seconds=900).muster().deploy()
    [war] = (one["id"] for one in battle.master.get("wars")["wars"])
    tablet.open(f"#/join/{server.master_code}")
    tablet.find("html[data-kept] .thumbnail")
    tab = Tab(tablet)
    assert (state := tab.keep()) == {"stage": "kept"}, state
    tab.take(war, battle.game)
    server.kill()
    for turn in (2, 3):
        tablet.quit()
        tablet.open("#/home")
        began = time.monotonic()
        tab = Tab(tablet).open(war)
        click.echo(f"the engine started in {time.monotonic() - began:.1f} s")
        tab.sync(battle.game, tab.ruling(battle.game, "close"))
        assert tab.turn(battle.game) == turn


@contextmanager
def fresh(kind, host, size):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        server = Server(Path(folder, "data")).start()
        try:
            with kind(Path(folder, "profile"), server, host, size) as browser:
                yield browser, server
        finally:
            server.kill()


def passes(name, host, size, play, screenshots):
    with fresh(BROWSERS[name], host, size) as (browser, server):

        def shoot(screen):
            browser.driver.save_screenshot(screenshots / f"{name}-{host}-{screen}.png")

        try:
            play(browser, server, shoot)
        except (AssertionError, WebDriverException) as error:
            click.echo(f"FAILED {name}, {host}, {play.__name__}: {error}")
            if browser.driver:
                shoot(f"{play.__name__}-failed")
            return False
        version = browser.driver.capabilities["browserVersion"]
        click.echo(f"passed {name} {version}, {host}, {play.__name__}")
        return True


def on_loopback(_context, _option, host):
    try:
        if socket.gethostbyname(host) == "127.0.0.1":
            return host
    except OSError:
        pass
    raise click.BadParameter(f"{host} must resolve to 127.0.0.1: add it to /etc/hosts.")


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(BROWSERS)))
@click.option("--host", default=FIELD_HOST, callback=on_loopback, help="Stands for a hotspot.")
@click.option("--screenshots", default="screenshots", type=click.Path(path_type=Path))
@click.option("--only", metavar="RUN", help="Such as `referee`.")
def main(names, host, screenshots, only):
    screenshots.mkdir(parents=True, exist_ok=True)
    runs = [
        (host, PHONE, play_offline_round),
        ("localhost", PHONE, play_offline_round),
        (host, TABLET, look_around),
        (host, TABLET, referee),
    ]
    runs = [run for run in runs if only in (None, run[-1].__name__)]
    if not runs:
        raise click.BadParameter(f"No run is called {only}.", param_hint="--only")
    results = [passes(name, *run, screenshots) for name in names or BROWSERS for run in runs]
    raise SystemExit(not all(results))


main()
