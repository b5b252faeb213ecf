"""Taps with a real person's timing. A target is a locator, or a place as {"x": …, "y": …}."""

import time
from contextlib import contextmanager

from playwright.sync_api import expect

# Longer than the page distrusts a tap for, after another tap or after a change.
LOOK_MS = 700
FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def place_of(target):
    if isinstance(target, dict):
        return target
    expect(target).to_be_enabled()
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Finger:
    """Each touch carries its time, so a busy machine does not stretch the gap under test."""

    def __init__(self, page):
        self._page = page
        self._devtools = page.context.new_cdp_session(page)

    def down(self, place, at_s=None):
        self._touch("touchStart", [place], at_s)

    def up(self, at_s=None):
        self._touch("touchEnd", [], at_s)

    def tap(self, place, at_s=None):
        self.down(place, at_s)
        self.up(at_s)

    def _touch(self, type_, points, at_s):
        at_s = at_s or time.time()
        self._page.wait_for_timeout(max(0, at_s - time.time()) * 1000)
        event = {"type": type_, "touchPoints": points, "timestamp": at_s}
        self._devtools.send("Input.dispatchTouchEvent", event)


@contextmanager
def hurried(device):
    """Looks at the screen, and then yields a finger whose taps the page times as they are."""
    page = device.page
    page.wait_for_timeout(LOOK_MS)
    page.evaluate("window.hurried = true")
    yield Finger(page)
    page.evaluate(FRAME)
    page.evaluate("window.hurried = false")


def tap_quickly(device, *targets, gap_ms=150):
    places = [place_of(target) for target in targets]
    with hurried(device) as finger:
        first_s = time.time()
        for number, place in enumerate(places):
            finger.tap(place, first_s + number * gap_ms / 1000)


def press_enter_twice(device, target, gap_ms=300):
    """The second goes to whatever has the focus by then."""
    target.focus()
    devtools = device.context.new_cdp_session(device.page)
    key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"}
    with hurried(device):
        first_s = time.time()
        for at_s in (first_s, first_s + gap_ms / 1000):
            device.page.wait_for_timeout(max(0, at_s - time.time()) * 1000)
            for type_ in ("keyDown", "keyUp"):
                devtools.send("Input.dispatchKeyEvent", {"type": type_, "timestamp": at_s, **key})


def double_tap(device, target, gap_ms=300):
    tap_and_again(device, target, [gap_ms])


def tap_and_again(device, target, gaps_ms):
    """Each further tap is timed from the first, and lands on whatever is in that place by then."""
    page, place, finger = device.page, place_of(target), Finger(device.page)
    first_s = time.time()
    finger.tap(place, first_s)
    page.evaluate("window.tapsAgain = true")
    for gap_ms in gaps_ms:
        finger.tap(place, first_s + gap_ms / 1000)
    page.evaluate(FRAME)
    page.evaluate("window.tapsAgain = false")


@contextmanager
def tapping_just_after(device, target):
    """Aims at the target, and taps its place as the block, which must wait for a change, ends."""
    place = place_of(target)
    with hurried(device) as finger:
        tap_s = time.time() + 0.3
        yield
        finger.tap(place, tap_s)


@contextmanager
def finger_down_on(device, target):
    """The finger comes down before the block, and lifts after it."""
    place = place_of(target)
    with hurried(device) as finger:
        down_s = time.time()
        finger.down(place, down_s)
        yield
        finger.up(down_s + 0.1)
