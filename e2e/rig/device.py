"""A browser with its own profile and its own link, driven as a person would drive it."""

import io
import json
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import TimeoutError as PatienceError
from playwright.sync_api import expect

from e2e.rig.relay import Relay
from server.rules.cells import Cell

PHONE = {"width": 360, "height": 740}
TABLET = {"width": 1180, "height": 820}
PATIENCE_MS = 30_000
LOCALES = Path(__file__).parents[2] / "static" / "locales"

# `localhost` is a secure origin and hides what a hotspot lacks, so tests also use this name.
FIELD_HOST = "field.test"

# A test taps faster than anyone can read. Unless it is in a hurry, the page's events are stamped as
# if its person had looked for a second before each tap or key.
UNHURRIED = """{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let looked = 0;
  const look = () => (looked += window.tapsAgain ? 0 : 1000);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, look, true);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return real.call(this) + (window.hurried ? 0 : looked); },
  });
}"""

# The server joins the app's modules, so a test cannot import one by its address.
APP_MODULE = """window.appModule = async (name) => {
  const { build } = document.documentElement.dataset;
  const all = await import(new URL(`static/${build}/all.js`, location));
  return all.default["ui/on-demand.js"]().default(name);
}"""

# A real context computes silence all the time, in two processes.
MUTED = """window.AudioContext = class extends OfflineAudioContext {
  constructor() { super(1, 1, 8000); }
}"""

HAS_NO_OLD_SCREEN = (
    "() => [undefined, location.hash].includes(document.documentElement.dataset.shown)"
)


def chromium_path():
    """None leaves it to Playwright's own download."""
    usual = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    names = (os.environ.get("CHROMIUM"), *usual)
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


class Device:
    size = PHONE

    def __init__(self, playwright, profile, server, host=FIELD_HOST, language="en", **options):
        self.link = Relay(server)
        self.origin = f"{options.pop('scheme', 'http')}://{host}:{self.link.port}"
        self.errors = []
        self.taps = 0
        self.is_muted = False
        self.context = None
        args = options.pop("args", ())
        parts = (json.loads(part.read_bytes()) for part in (LOCALES / language).iterdir())
        self._texts = {key: text for part in parts for key, text in part.items()}
        resolver = f"MAP {FIELD_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
        self._launch = lambda: playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium_path(),
            args=[f"--host-resolver-rules={resolver}", "--no-proxy-server", "--disable-gpu", *args],
            locale=language,
            has_touch=True,
            **{"viewport": self.size, "reduced_motion": "reduce"} | options,
        )

    def launch(self):
        self.context = self._launch()
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(UNHURRIED)
        self.context.add_init_script(APP_MODULE)
        if self.is_muted:
            self.context.add_init_script(MUTED)
        self.context.on("weberror", lambda event: self.errors.append(event.error.stack))
        self.context.on("console", self._note)
        self.page = self.context.pages[0]

    def open(self, fragment=""):
        if self.context is None:
            self.launch()
        self.page.goto(f"{self.origin}/{fragment}")
        # A new fragment loads no page, so the old screen stays until the new one is ready.
        self.page.wait_for_function(HAS_NO_OLD_SCREEN)
        return self

    def quit(self):
        """Closes the whole browser. `open` starts it again with the same profile."""
        if self.context:
            self.context.close()
            self.context = None

    def _note(self, message):
        is_link_down = re.search(r"Failed to load resource|WebSocket", message.text)
        if message.type == "error" and not is_link_down:
            self.errors.append(message.text)

    def t(self, key, **params):
        return self._texts[key].format(**params)

    def button(self, key, within=None, **params):
        return (within or self.page).get_by_role("button", name=self.t(key, **params), exact=True)

    def tap(self, target):
        self.taps += 1
        target.tap()

    def press(self, key, within=None, **params):
        self.tap(self.button(key, within, **params))

    def place_of_cell(self, name):
        grid, (row, col) = self.page.locator(".field .cells"), Cell.parse(name)
        box = grid.bounding_box()
        side = box["width"] / int(grid.get_attribute("data-cols"))
        return {"x": box["x"] + (col + 0.5) * side, "y": box["y"] + (row + 0.5) * side}

    def tap_cells(self, *names):
        for name in names:
            self.taps += 1
            self.page.touchscreen.tap(**self.place_of_cell(name))

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    def close_dialog(self):
        self.press("close", self.dialog)

    def choose_from_menu(self, key):
        self.press("menu")
        self.press(key, self.dialog)

    def screenshot_with_qr_code(self):
        expect(self.page.locator(".qr")).to_be_in_viewport(ratio=1)
        return Image.open(io.BytesIO(self.page.screenshot()))

    def read_qr_code(self):
        """As a camera would: from the pixels."""
        return zxingcpp.read_barcode(self.screenshot_with_qr_code()).text

    def piece(self, id_):
        return self.page.locator(f'.field [data-piece="{id_}"]')

    def board(self):
        """Each counter's cell and men, by id."""
        return self.page.locator(".field [data-piece]").evaluate_all(
            "all => Object.fromEntries(all.map(({dataset: d}) => [d.piece, [d.at, d.men]]))"
        )

    def sees(self, text, within=None, timeout=None):
        place = within or self.page.locator("#app")
        # Each vain try of `expect` describes the whole page, which is too slow to wait with.
        with suppress(PatienceError):
            place.filter(has_text=text).first.wait_for(state="attached", timeout=timeout)
        expect(place).to_contain_text(text)

    def sees_piece(self, id_, at):
        expect(self.piece(id_)).to_have_attribute("data-at", at)

    def sees_turn(self, round_, key):
        heading = self.page.locator(".status h1")
        self.sees(self.t("stage.round", round=round_) + " ", heading)
        self.sees(self.t(key), heading)

    def sees_link(self, state):
        self.page.locator(f".link-state.{state}").wait_for(state="attached")

    def sees_unsent(self, count):
        """With nothing unsent the counter is there, but says nothing."""
        text = self.t("status.unsent", count=count) if count else ""
        expect(self.page.locator(".unsent-count")).to_have_text(text)

    def waits_until_kept_for_offline(self):
        self.page.locator("html[data-kept]").wait_for(state="attached")

    def loses_link(self):
        self.link.cut()
        self.sees_link("offline")

    def regains_link(self):
        self.link.restore()
        self.sees_link("online")
        self.sees_unsent(0)
