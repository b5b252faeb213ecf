"""The browsers that people bring: too old, inside another app, notched, or long out of touch."""

import json
import re

from playwright.sync_api import expect

from e2e.rig import games
from e2e.rig.field import held_orders
from e2e.rig.people import Battle, Master

IN_A_MESSENGER = "Mozilla/5.0 (Linux; Android 13; Pixel 7; wv) Chrome/120.0.0.0 Mobile"
NOTCH_PX = 47
MESSAGE_BYTES = 256 * 1024

# The address's query names what the browser lacks.
LACKING = """
  const owners = { hasOwn: Object, at: Array.prototype };
  const name = location.search.slice(1);
  delete (owners[name] ?? window)[name];
"""
WATCH_DEVICE = """
  window.buzzes = 0;
  navigator.vibrate = () => buzzes++;
  window.locks = 0;
  const request = async () => (locks++, { release: () => locks-- });
  Object.defineProperty(Navigator.prototype, "wakeLock", { value: { request } });
"""
QUEUE = """async ([place, moment, commands]) => {
  const store = await appModule("sync/store.js");
  await store.addCommands(place, moment, commands.map((command) => ({ command })));
  new BroadcastChannel("macromap").postMessage(place);
}"""


def plan(*orders):
    return {"type": "orders", "round": 1, "orders": orders, "done": False}


def test_an_unfit_browser_takes_no_seat_unasked_and_a_phone_bears_a_long_silence(
    server, new_device
):
    battle = Battle(server, half_turn_seconds=3600).muster().deploy()
    red = new_device(user_agent=IN_A_MESSENGER)
    red.launch()
    red.context.add_init_script(LACKING + WATCH_DEVICE)
    page = red.page
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))

    for name in ("hasOwn", "at", "structuredClone", "HTMLDialogElement"):
        page.goto(f"{red.origin}/?{name}{battle.link('red-1')}")
        expect(page.get_by_text("This browser is too old")).to_be_visible()
    page.goto(f"{red.origin}/{battle.link('red-1')}")
    red.sees(red.t("home.in_another_app", address=red.origin))
    # The seat is still with the phone that had it.
    battle.red.plan(1, done=False)
    red.press("home.join_here")
    red.sees_link("online")
    page.wait_for_function("() => locks === 1")

    # This fetches the courier's modules while there is a link.
    red.choose_from_menu("courier.title")
    red.sees(red.t("courier.you_have_a_link"), red.dialog)
    red.close_dialog()
    red.loses_link()
    red.order("c10", "c7")
    red.press("courier.send")
    expect(page.locator(".qr")).to_be_visible()
    red.close_dialog()

    view = battle.master.view()
    before = page.evaluate("buzzes")
    page.evaluate("(ms) => { Date.now = () => ms; }", view["clock"]["ends_ms"] - 15_000)
    page.wait_for_function("(before) => buzzes === before + 1", arg=before)

    wordy = plan(*({"piece": f"I{n}", "do": "request", "text": "я" * 500} for n in range(1, 6)))
    last = plan({"piece": "I1", "do": "move", "to": "c6"})
    outbox = [wordy] * 55 + [plan()] * 110 + [last]
    page.evaluate(QUEUE, [f"{battle.game}/red-1", view["moment"], outbox])
    red.sees_unsent(1 + sum(len(one["orders"]) or 1 for one in outbox))
    red.regains_link()
    assert held_orders(battle) == [("I1", "c6")]
    sizes = [(len(text.encode()), len(json.loads(text).get("outbox", []))) for text in sent]
    assert MESSAGE_BYTES * 0.9 < max(size for size, _ in sizes) <= MESSAGE_BYTES
    assert max(count for _, count in sizes) == 100

    battle.master.send("end", by="ruling", winner="initiator")
    page.wait_for_function("() => locks === 0")


def as_chrome_98_reads_it(route):
    """A name that no browser knows stands for each that it lacks."""
    answer = route.fetch(url=route.request.url.replace("field.test", "127.0.0.1"))
    route.fulfill(response=answer, body=re.sub(r"(:has\(|color-mix\(|dvh)", r"x\1", answer.text()))


def test_the_oldest_browser_draws_the_realm_beside_its_notch_and_prints_only_the_codes(
    server, new_device
):
    master = new_device(Master, viewport={"width": 844, "height": 390})
    master.launch()
    page = master.page
    master.context.route("**/*.css", as_chrome_98_reads_it)
    master.context.add_init_script("window.print = () => {}")
    insets = {"left": NOTCH_PX, "right": NOTCH_PX}
    master.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    master.sign_in().sees(master.t("lobby.new"))
    master.open(f"#/master/{games.realm(server).game}").sees_link("online")

    expect(page.locator(".realm-map-region").first).to_have_css("fill", "rgb(240, 180, 41)")
    status = page.locator(".status").bounding_box()
    assert (status["x"], status["width"]) == (NOTCH_PX, 844 - 2 * NOTCH_PX)

    master.choose_from_menu("codes.title")
    master.press("codes.print", master.dialog)
    page.emulate_media(media="print")
    expect(page.locator(".coupon").first).to_contain_text(master.t("codes.real_browser"))
    expect(page.locator(".game")).to_be_hidden()
