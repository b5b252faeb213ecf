"""The words of a table of controls, and the sweep that taps each of them more than once.

A step is a target to tap, or a function of the device and the game. A string is the key of a
button's text.
"""

from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import expect

from e2e.rig.deeds import deeds_of
from e2e.rig.hurry import tap_and_again

DIALOG, SELECTION = "dialog", "selection"
# What lies under a second tap is a matter of layout, so it must reach nothing but a map.
_COUNT_TAPS = """() => {
  window.tapsHeard = 0;
  window.countTap ??= ({ target }) => (tapsHeard += !target.closest(".board"));
  document.addEventListener("click", countTap, true);
}"""
_LEFT = """() => [
  document.querySelector("dialog") && "dialog",
  document.querySelector("div.item.chosen, .amendment, .table-chosen") && "selection",
  getSelection().toString().trim() && "marked text",
].filter(Boolean)"""


@dataclass(frozen=True)
class Target:
    find: Callable
    """Given a device, returns a locator or a place."""

    def __call__(self, device, _game):
        found = self.find(device)
        if isinstance(found, dict):
            device.page.touchscreen.tap(**found)
        else:
            found.tap()


class Control:
    """The deed that it does, if any, the steps that lead to it, and last the control itself."""

    def __init__(self, deed, *steps, leaves=None):
        self.deed, self.leaves = deed, leaves
        *self.steps, self.target = (button(one) if isinstance(one, str) else one for one in steps)

    def check(self, device, game, gaps_ms):
        for step in self.steps:
            step(device, game)
        device.page.evaluate(_COUNT_TAPS)
        tap_and_again(device, self.target.find(device), gaps_ms)
        assert device.page.evaluate("tapsHeard") <= 1, "the second tap reached the screen"
        expected = [self.deed] if self.deed else []
        deeds = deeds_of(device, at_least=len(expected))
        assert deeds == expected, f"the taps did {deeds}"
        if self.leaves == DIALOG:
            expect(device.dialog).to_be_visible()
        stray = left_open(device) - {self.leaves}
        assert not stray, f"the taps left {stray}"


def sweep(device, game, controls, gaps_ms):
    for number, control in enumerate(controls, start=1):
        try:
            control.check(device, game, gaps_ms)
        except Exception as error:
            error.add_note(
                f"At control {number} ({control.deed}), tapped again after {gaps_ms} ms."
            )
            raise
    assert deeds_of(device, at_least=0) == []


def left_open(device):
    return set(device.page.evaluate(_LEFT))


def _front(device):
    return device.page.locator("dialog, #app:not(:has(dialog))")


def button(key, **params):
    return Target(lambda device: device.button(key, _front(device), **params).first)


def named(text):
    """The first button whose name holds the text."""
    return Target(lambda device: _front(device).get_by_role("button", name=text).first)


def css(selector):
    return Target(lambda device: device.page.locator(selector).first)


def cell(name):
    return Target(lambda device: device.place_of_cell(name))


def point(x, y):
    return Target(lambda device: device.place_of_point((x, y)))


def fill(selector, text):
    return lambda device, _game: _front(device).locator(selector).last.fill(text)


def chooses(name, value):
    return lambda device, _game: device.page.locator(f"[name={name}]").select_option(value)


def sees(text):
    return lambda device, _game: device.sees(text)


def goes_to(fragment):
    return lambda device, _game: device.open(fragment)


def meanwhile(act):
    """Something is done to the game from elsewhere."""
    return lambda _device, game: act(game)


def sent_by(voice, type_, **fields):
    return meanwhile(lambda game: getattr(game, voice).send(type_, **fields))
