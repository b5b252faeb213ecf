"""Times a 64x64 map in Chromium at a phone's size, with its CPU slowed four times.

    python -m e2e.bench_board

"Screen" is from the finger to the frame that shows the result, by the browser's Event Timing,
which rounds to 8 ms. "CPU" is the page's main thread, which other programs disturb less.
"""

import random
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from e2e.rig.device import PHONE
from e2e.rig.people import Battle, Master, Voice
from e2e.rig.server import Server
from server.rules.cells import Cell

SIDE = 64
TAPS = 40
SLOWDOWN = 4
RED = ("ad36", "ah36", "ae36", "af36", "ag36")
BLUE = ("ad31", "ah31", "ae31", "af31", "ag31")

WATCH = """() => {
  window.took = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) took.set(id, Math.max(duration, took.get(id) ?? 0));
  }).observe({ type: "event", durationThreshold: 16 });
}"""
FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def crowded_map() -> dict[str, Any]:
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
    return {"rows": rows, "points": ["af33", "j10", "bc55"], "zones": zones}


def measure(name: str, phone: Any, act: Callable[[int], None]) -> None:
    page = phone.page
    devtools = phone.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    page.wait_for_timeout(1000)
    page.evaluate(WATCH)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    cpu = []
    for number in range(TAPS):
        before = busy_ms()
        act(number)
        page.evaluate(FRAME)
        cpu.append(busy_ms() - before)
        page.wait_for_timeout(150)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    screen = page.evaluate("[...took.values()]")
    # Taps quicker than the threshold are not reported.
    for clock, times in (("screen", screen + [16] * (TAPS - len(screen))), ("CPU", cpu)):
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{name:24} {clock:6} median {median:4.0f} ms, p95 {p95:4.0f} ms")


def tapper(phone: Any, cells: tuple[str, ...]) -> Callable[[int], None]:
    box = phone.page.locator(".field .cells").bounding_box()

    def tap(number: int) -> None:
        row, col = Cell.parse(cells[number % len(cells)])
        side = box["width"] / SIDE
        phone.page.touchscreen.tap(box["x"] + (col + 0.5) * side, box["y"] + (row + 0.5) * side)

    return tap


def zoom_in(phone: Any) -> None:
    phone.press("maps.zoom_in")
    phone.press("maps.zoom_in")


def run(server: Any, phone: Any) -> None:
    Voice(server, server.master_code).post("library/maps", id="big", name="Big", map=crowded_map())
    battle = Battle(server, front="big").muster().deploy(RED, BLUE)
    phone.join(battle.link("red-1")).waits_until_kept_for_offline()
    # Light cavalry, which has the most cells to show.
    measure("piece, whole map", phone, tapper(phone, RED[:2]))
    zoom_in(phone)
    measure("piece, zoomed", phone, tapper(phone, RED[:2]))

    phone.sign_in().sees(phone.t("lobby.title"))
    phone.open("#/maps/big").sees(phone.t("maps.on_server"))
    cells = tuple(str(Cell(row, col)) for row in range(28, 36) for col in range(28, 36))
    measure("paint, whole map", phone, tapper(phone, cells))
    phone.tap_cells("af32")
    zoom_in(phone)
    phone.press("terrain.sand")
    measure("paint, zoomed", phone, tapper(phone, cells))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder, "data")).start()
        phone = Master(playwright, Path(folder, "profile"), server, viewport=PHONE)
        try:
            run(server, phone)
        finally:
            phone.quit()
            phone.link.close()
            server.kill()


if __name__ == "__main__":
    main()
