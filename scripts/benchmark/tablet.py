"""The engine in Chromium on a plain-HTTP host: its start, a half-turn, and its memory."""

import json
import secrets
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import expect, sync_playwright

from e2e.rig.device import FIELD_HOST
from e2e.rig.engine import Tab
from e2e.rig.people import Master
from e2e.rig.server import Server
from scripts.benchmark import campaign, rehearsal
from scripts.benchmark.figures import PAUSE_SECONDS, listening, report, say
from scripts.benchmark.host import Host
from scripts.benchmark.phones import Battle
from scripts.benchmark.rehearsal import Script
from server import shapes
from server.rules.face import MASTER
from server.web.build import RUNTIME

BATTLES = 8
STARTS = 5
TIMED_BATTLES = 2

# From making the worker until Pyodide, as it comes, could run a first line.
BARE_START = """() => new Promise((resolve, reject) => {
  const began = performance.now();
  const source = `import {loadPyodide} from "${location.origin}/pyodide.mjs";
    await loadPyodide({indexURL: "${location.origin}/"}); postMessage(0);`;
  const url = URL.createObjectURL(new Blob([source], {type: "text/javascript"}));
  const worker = new Worker(url, {type: "module"});
  worker.onmessage = () => resolve(performance.now() - began);
  worker.onerror = reject;
})"""
# Six sockets, as on the server. Returns the seconds from each last "done" to the last screen.
PLAY = """async ({game, tokens, steps}) => {
  const until = (isMet) => new Promise((resolve) => {
    window.check = () => isMet() && resolve();
    check();
  });
  const screens = {};
  for (const [role, token] of Object.entries(tokens)) {
    const screen = (screens[role] = {socket: bench.engine.socket()});
    screen.socket.onmessage = ({data}) => {
      const {type, update, receipts} = JSON.parse(data);
      if (type === "refused" || receipts?.some(({code}) => code)) throw new Error(data);
      if (update?.patch.moment) {
        screen.moment = {...screen.moment, ...update.patch.moment};
        screen.movedAt = performance.now();
      }
      screen.isAnswered ||= Boolean(receipts);
      check();
    };
    const copy = role === "master" ? {position: 0, hash: ""} : undefined;
    screen.socket.send(JSON.stringify({type: "hello", protocol: 1, token, game, copy}));
    await until(() => screen.isAnswered);
  }
  const [all, times] = [Object.values(screens), []];
  for (const [seq, {role, command, closes}] of steps.entries()) {
    // Keeps within a socket's limit.
    await new Promise((resolve) => setTimeout(resolve, 30));
    const [screen, began] = [screens[role], performance.now()];
    const outbox = [{id: `step-${seq}`, seq: seq + 1, moment: screen.moment, command}];
    screen.isAnswered = false;
    screen.socket.send(JSON.stringify({type: "batch", outbox}));
    await until(() => screen.isAnswered && (!closes || all.every((one) => one.movedAt > began)));
    if (closes) times.push((Math.max(...all.map((one) => one.movedAt)) - began) / 1000);
  }
  for (const {socket} of all) socket.close();
  return times;
}"""


def measure() -> dict[str, float]:
    expect.set_options(timeout=60_000)
    scripts = [rehearsal.fight(number) for number in range(BATTLES)]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder, "data")).start()
        tablet = Master(playwright, Path(folder, "profile"), server)
        try:
            host = Host(0, server.port, server.master_code)
            on_server = _half_turns_on_server(host, scripts[:TIMED_BATTLES])
            game = _take_war(tablet, scripts)
            quick = [_take_battle(tablet, host, script) for script in scripts[:TIMED_BATTLES]]
            server.kill()
            ready, bare = _starts(tablet, game)
            tab = Tab(tablet.page).open(*(battle["war"] for battle in quick))
            on_tablet = [time for battle in quick for time in tab.page.evaluate(PLAY, battle)]
            heap_mb = _heap_mb(tablet)
            assert not tablet.errors, tablet.errors
        finally:
            tablet.quit()
            tablet.link.close()
            server.kill()
    report("half-turn on the server", on_server)
    report("half-turn on the tablet", on_tablet)
    return {
        "tablet_ready_vs_runtime": median(ready) / median(bare),
        "tablet_half_turn_vs_server": median(on_tablet) / median(on_server),
        "tablet_heap_mb": heap_mb,
    }


def _half_turns_on_server(host: Host, scripts: Sequence[Script]) -> list[float]:
    times = []
    with listening(host) as loop:
        for script in scripts:
            battle = Battle(host, loop, script)
            for step in script.steps():
                loop.wait(PAUSE_SECONDS)
                seconds = battle.time(step)
                times += [seconds] * step.closes
            battle.finish()
    return times


def _take_war(tablet: Any, scripts: Sequence[Script]) -> str:
    """Returns the battle in play."""
    file, game = campaign.play(scripts)
    say(f"the war has {len(file.splitlines()) - 1} pages, {len(file) / 1e6:.1f} MB")
    tablet.sign_in().waits_until_kept_for_offline()
    tab = Tab(tablet.page)
    assert tab.keep()["stage"] == "kept"
    tab.ask_server("wars/restore", file.decode())
    tab.take(campaign.WAR, game)
    return game


def _take_battle(tablet: Any, host: Host, script: Script) -> dict[str, Any]:
    """Returns what `PLAY` needs."""
    wish = {"id": secrets.token_hex(8), "name": "Benchmark", "front": script.front}
    war = host.post("wars", **wish, settings=script.settings)
    tokens = {role: host.post("join", code=code)["token"] for role, code in war["codes"].items()}
    tab = Tab(tablet.page)
    tab.take(war["id"], war["games"][0])
    steps = [(step, False) for step in script.opening]
    steps += [(step, step.closes) for step in script.steps()]
    return {
        "war": war["id"],
        "game": war["games"][0],
        "tokens": tokens | {MASTER: tab.master["token"]},
        "steps": [shapes.dump(step) | {"closes": closes} for step, closes in steps],
    }


def _starts(tablet: Any, game: str) -> tuple[list[float], list[float]]:
    """In turn, each in a newly started browser. The first pair is told, and not counted."""
    ready, bare = [], []
    with _runtime_served() as address:
        for _ in range(1 + STARTS):
            tablet.quit()
            tablet.launch()
            tablet.page.goto(address)
            bare.append(tablet.page.evaluate(BARE_START))
            tablet.quit()
            tab = Tab(tablet.open(f"#/master/{game}").page).open(campaign.WAR)
            for one in (game.partition(".")[0], game):
                assert tab.sync(one)["referee"] == tab.master["device"]
            ready.append(tab.page.evaluate("performance.now()"))
    for name, times in (("Pyodide's bare starts", bare), ("ready to referee", ready)):
        say(f"{name}: first {times[0]:.0f}, then {', '.join(f'{t:.0f}' for t in times[1:])} ms")
    return ready[1:], bare[1:]


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def _runtime_served() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=RUNTIME)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{FIELD_HOST}:{server.server_port}/"
        server.shutdown()


def _heap_mb(tablet: Any) -> float:
    """WebAssembly's memory, which never shrinks, with the worker's live objects and buffers."""
    devtools = tablet.context.new_cdp_session(tablet.page)
    targets = devtools.send("Target.getTargets")["targetInfos"]
    [worker] = (target["targetId"] for target in targets if target["type"] == "worker")
    session = devtools.send("Target.attachToTarget", {"targetId": worker})
    replies: list[Any] = []
    devtools.on("Target.receivedMessageFromTarget", lambda event: replies.append(event["message"]))

    def ask(method: str, **params: object) -> Any:
        message = json.dumps({"id": 1, "method": f"Runtime.{method}", "params": params})
        devtools.send("Target.sendMessageToTarget", session | {"message": message})
        while not (answers := [one for one in map(json.loads, replies) if "id" in one]):
            tablet.page.wait_for_timeout(20)
        replies.clear()
        return answers[0]["result"]

    python = ask("evaluate", expression="python._module.HEAPU8.length")["result"]["value"]
    usage = ask("getHeapUsage")
    script = usage["usedSize"] + usage["backingStorageSize"]
    say(f"the worker's heap: WebAssembly {python / 1e6:.0f} MB, JavaScript {script / 1e6:.0f} MB")
    return float(python + script) / 1e6
