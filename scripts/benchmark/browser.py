"""The first load, an offline start and a tap, in Chromium at a phone's size, on a plain-HTTP host.

The first load and the tap use a crowded 64×64 map, and the offline start a ready one. The war's
first load is of a war with four fronts and two battles declared. An offline start on the large map,
and painting it in the editor, are timed too and told with the progress.
"""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from playwright.sync_api import Playwright, expect, sync_playwright

from e2e.rig import games
from e2e.rig.device import LOCALES, PHONE
from e2e.rig.people import Battle, Master, Voice
from e2e.rig.server import Server
from server.rules.cells import Cell

SIDE = 64
SLOWDOWN = 4
STARTS = 5
TAPS = 40
RED = ("ad36", "ah36", "ae36", "af36", "ag36")
BLUE = ("ad31", "ah31", "ae31", "af31", "ag31")

# Notes the frame after the first with a war, or a board that has its pieces and takes taps.
WATCH_START = """window.usable = new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector(".field .board-layers[style] [data-piece], .war .status")) {
      return requestAnimationFrame(look);
    }
    resolve({ ms: performance.now(), epochMs: Date.now() });
  };
  look();
})"""
# Event Timing runs from the finger to the frame that shows the result, and rounds to 8 ms.
LEAST_REPORTED_MS = 16
WATCH_TAPS = """(durationThreshold) => {
  window.watcher?.disconnect();
  window.took = new Map();
  window.watcher = new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) took.set(id, Math.max(duration, took.get(id) ?? 0));
  });
  watcher.observe({ type: "event", durationThreshold });
}"""
FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def measure() -> dict[str, float]:
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder, "data")).start()
        try:
            link = _big_battle(server).link("red-1")
            war_link = f"#/join/{games.declared_war(server).codes['red-1']}"
            loads = {
                "first_load_kb": _worst_load_kb("battle", playwright, server, link),
                "war_first_load_kb": _worst_load_kb("war", playwright, server, war_link),
            }
            with _phone(playwright, server, "ru") as phone:
                ready = Battle(server, "fords", half_turn_seconds=3600).muster().deploy()
                start_ms = _offline_start_ms("ready map", phone, ready.link("red-1"))
            with _phone(playwright, server, "ru") as phone:
                _offline_start_ms("large map", phone, link)
                tap_ms = _tap_ms(phone)
                _paint(phone)
        finally:
            server.kill()
    return loads | {"offline_start_ms": start_ms, "tap_ms": tap_ms}


def _tell(progress: str) -> None:
    click.echo(progress, err=True)


def _big_battle(server: Any) -> Any:
    """Terrain at random has the most edges to draw. The middle is open, for the longest moves."""
    rng = random.Random(1)
    rows = [
        "".join(
            "." if 26 < row < 42 and 23 < col < 40 else rng.choice("...HS:~=^PT")
            for col in range(SIDE)
        )
        for row in range(SIDE)
    ]
    zones = {"initiator": RED, "defender": BLUE}
    map_ = {"rows": rows, "points": ["af33", "j10", "bc55"], "zones": zones}
    Voice(server, server.master_code).post("library/maps", id="big", name="Big", map=map_)
    return Battle(server, front="big", half_turn_seconds=3600).muster().deploy(RED, BLUE)


@contextmanager
def _phone(playwright: Playwright, server: Any, language: str) -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as profile:
        phone = Master(playwright, profile, server, language=language, viewport=PHONE)
        try:
            yield phone
            assert not phone.errors, phone.errors
        finally:
            phone.quit()
            phone.link.close()


def _launch(phone: Any, slowdown: int) -> None:
    """Starts the browser on a blank page, so that the app's opening can be watched."""
    phone.launch()
    phone.page.add_init_script(WATCH_START)
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})


def _worst_load_kb(name: str, playwright: Playwright, server: Any, link: str) -> float:
    loads = []
    for language in sorted(path.name for path in LOCALES.iterdir()):
        with _phone(playwright, server, language) as phone:
            loads.append(_first_load_kb(phone, link))
            _tell(f"first load of a {name} in {language}: {loads[-1]:.1f} kB")
    return max(loads)


def _first_load_kb(phone: Any, link: str) -> float:
    """Every byte that passes the relay, both ways: bodies, headers and the socket's frames."""
    passed: list[tuple[float, int]] = []
    phone.link.on_data = lambda data: passed.append((time.time() * 1000, len(data)))
    _launch(phone, slowdown=1)
    until_ms = phone.open(link).page.evaluate("usable")["epochMs"]
    return sum(size for at_ms, size in passed if at_ms <= until_ms) / 1000


def _offline_start_ms(name: str, phone: Any, link: str) -> float:
    """The median from the navigation's start, each time in a browser that was closed."""
    phone.join(link).waits_until_kept_for_offline()
    phone.link.cut()
    starts: list[float] = []
    for _ in range(STARTS):
        phone.quit()
        _launch(phone, SLOWDOWN)
        starts.append(phone.open().page.evaluate("usable")["ms"])
    _tell(f"offline starts, {name}: {', '.join(f'{ms:.0f}' for ms in starts)} ms")
    phone.regains_link()
    phone.waits_until_kept_for_offline()
    return statistics.median(starts)


def _tap_ms(phone: Any) -> float:
    """Light cavalry has the most cells to show. The worse of the whole map and a zoomed one."""
    whole = _time_taps("piece, whole map", phone, RED[:2], ".field [data-mark=reach]")
    _zoom_in(phone)
    return max(whole, _time_taps("piece, zoomed", phone, RED[:2], ".field [data-mark=reach]"))


def _paint(phone: Any) -> None:
    phone.sign_in().sees(phone.t("lobby.title"))
    phone.open("#/maps/big").sees(phone.t("maps.on_server"))
    cells = tuple(str(Cell(row, col)) for row in range(28, 36) for col in range(28, 36))
    _time_taps("paint, whole map", phone, cells, ".field .cells")
    _zoom_in(phone)
    phone.press("terrain.sand")
    _time_taps("paint, zoomed", phone, cells, ".field .cells")


def _zoom_in(phone: Any) -> None:
    phone.press("maps.zoom_in")
    phone.press("maps.zoom_in")


def _time_taps(name: str, phone: Any, cells: tuple[str, ...], shown: str) -> float:
    """The 95th percentile. Each tap must leave something that the selector `shown` finds."""
    page = phone.page
    page.wait_for_timeout(1000)
    page.evaluate(WATCH_TAPS, LEAST_REPORTED_MS)
    for number in range(TAPS):
        phone.tap_cells(cells[number % len(cells)])
        page.evaluate(FRAME)
        assert page.evaluate("(shown) => Boolean(document.querySelector(shown))", shown)
        page.wait_for_timeout(200)
    times: list[float] = page.evaluate("[...took.values()]")
    times += [LEAST_REPORTED_MS] * (TAPS - len(times))
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    _tell(f"{name}: median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms")
    return p95
