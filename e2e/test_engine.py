"""The engine under Pyodide, on a plain-HTTP name. Each start takes seconds, so there are three."""

import pytest

from e2e.rig.engine import Tab
from e2e.rig.people import Battle
from tests.sync.parcels import seal, unseal

pytestmark = pytest.mark.keeps_engine

SHARES_WHILE_KEEPING = """async () => {
  const shares = new Set();
  const timer = setInterval(() => shares.add(bench.engineState().share), 5);
  await bench.keepEngine(bench.master);
  clearInterval(timer);
  return [...shares].filter((share) => share > 0 && share < 1);
}"""
# As if it had been fetched from an older server, with other Python of ours.
OUTDATE = """async () => {
  const db = await (await appModule("vendor/idb/idb.js")).openDB("macromap-engine");
  const [listing] = await db.getAll("listings");
  const ours = listing.parts.find(({name}) => name === "macromap.zip");
  await db.delete("parts", ours.hash);
  await db.put("parts", new ArrayBuffer(1), (ours.hash = "old"));
  await db.clear("listings");
  await db.put("listings", {...listing, build: "old"});
  window.keptHashes = () => db.getAllKeys("parts");
}"""
# Does something just after a commit has been given its first page.
MID_COMMIT = """(deed) => {
  const {put} = IDBObjectStore.prototype;
  window.mend = () => { IDBObjectStore.prototype.put = put; };
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (this.name !== "pages") return request;
    if (deed === "overflow") throw new DOMException("full", "QuotaExceededError");
    const linger = () => { this.count().onsuccess = linger; };
    linger();
    window.isCommitting = true;
    return request;
  };
}"""
# Playwright keeps every tab in view, where it cannot be frozen, so a debugger stops it instead.
FREEZE = """() => {
  const channel = new BroadcastChannel("macromap-engine");
  channel.onmessage = ({data}) => {
    if (data.asked?.id) {
      channel.close();
      debugger;
    }
  };
}"""
TRY = "bench.tryEngine(bench.master).then(() => 'started', (error) => error.trouble.code)"


def signed_in(tablet):
    tablet.sign_in().sees(tablet.t("lobby.new"))
    return Tab(tablet.page)


def new_tab(tablet):
    page = tablet.context.new_page()
    page.goto(f"{tablet.origin}/#/home")
    return Tab(page)


def times_stored(tab, war, ruling):
    return sum(f'{{"id":"{ruling["id"]}"' in page["text"] for page in tab.pages(war))


def test_it_is_fetched_with_progress_and_no_part_of_it_twice(master):
    passed = []

    def cut_midway(data):
        passed.append(len(data))
        if sum(passed) > 2_000_000:
            master.link.cut()

    master.link.on_data = cut_midway
    tab = signed_in(master)
    assert tab.keep() == {"stage": "failed", "why": {"code": "no_link"}}
    assert tab.page.evaluate(TRY) == "engine_absent"

    asked = []
    master.link.on_data = lambda data: data.startswith(b"GET /api/engine/") and asked.append(data)
    master.link.restore()
    shares = tab.page.evaluate(SHARES_WHILE_KEEPING)
    assert len(shares) > 3
    assert shares == sorted(shares)
    parts = len(tab.ask_server("engine")["parts"])
    assert tab.keep() == {"stage": "kept"}
    assert 0 < len(asked) < parts

    asked.clear()
    tab.page.evaluate(OUTDATE)
    assert (tab.keep(), len(asked)) == ({"stage": "kept"}, 1)
    assert len(tab.page.evaluate("keptHashes()")) == parts


def test_a_browser_with_no_webassembly_says_so_and_fetches_nothing(master):
    asked = []
    master.link.on_data = lambda data: data.startswith(b"GET /api/engine") and asked.append(data)
    master.launch()
    master.context.add_init_script("delete window.WebAssembly")
    tab = signed_in(master)
    assert tab.keep() == {"stage": "unsupported", "why": {"code": "engine_unsupported"}}
    assert (tab.page.evaluate(TRY), asked) == ("engine_unsupported", [])


@pytest.mark.keeps_app
def test_s15_nothing_is_lost_or_counted_twice_on_a_bad_day(server, master):
    battle = Battle(server, half_turn_seconds=900).muster().deploy()
    game, [war] = battle.game, [one["id"] for one in battle.master.get("wars")["wars"]]
    red = battle.master.post("join", code=battle.codes["red-1"])
    tab = signed_in(master)
    assert tab.keep() == {"stage": "kept"}
    tab.take(war, game)
    master.waits_until_kept_for_offline()
    server.kill()
    master.quit()

    # It starts with no server, and opens a parcel with the page's cipher.
    first = Tab(master.open("#/home").page).open(war)
    greeting = {"protocol": 1, "game": game}
    reply = unseal(red, first.ask("courier", parcel=seal(red, greeting))["parcel"])
    assert reply["welcome"]["referee"] == first.master["device"]
    forged = seal(red | {"key": "00" * 32}, greeting)
    assert first.ask("courier", parcel=forged)["code"] == "bad_parcel"

    # Storage is full.
    close, pages = first.ruling(game, "close"), first.pages(war)
    first.page.evaluate(MID_COMMIT, "overflow")
    assert first.sync(game, close)["code"] == "storage_failed"
    first.page.evaluate("mend()")
    assert (first.pages(war), first.turn(game)) == (pages, 1)
    first.sync(game, close)
    assert (first.turn(game), times_stored(first, war, close)) == (2, 1)

    # A second tab starts no worker. With neither in view time stands still, and the battle pauses.
    second = new_tab(master).open(war)
    second.sync(game, second.ruling(game, "resume"))
    assert (second.page.workers, first.view(game)["clock"]["state"]) == ([], "running")
    for one in (first, second):
        one.page.evaluate(
            "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
        )
    for _ in range(3):
        second.page.wait_for_timeout(2000)
        second.sync(game)
    for one in (first, second):
        one.page.evaluate("delete document.hidden")
    assert second.view(game)["clock"]["cause"] == "outage"

    # The first tab is frozen with the second's ruling in its queue.
    close = second.ruling(game, "close")
    frozen = master.context.new_cdp_session(first.page)
    frozen.send("Debugger.enable")
    first.page.evaluate(FREEZE)
    assert second.sync(game, close)["receipts"][0].get("code") is None
    frozen.send("Debugger.disable")
    assert (first.turn(game), times_stored(first, war, close)) == (3, 1)
    assert (len(first.page.workers), len(second.page.workers)) == (0, 1)

    # The refereeing tab is killed in the middle of a commit, and the other asks again by itself.
    close = first.ruling(game, "close")
    second.page.evaluate(MID_COMMIT, "hang")
    first.begin_sync(game, close)
    while not second.page.evaluate("window.isCommitting"):
        second.page.wait_for_timeout(50)
    second.page.close()
    assert first.page.evaluate("bench.answer")["receipts"][0].get("code") is None
    assert (first.turn(game), times_stored(first, war, close)) == (4, 1)
