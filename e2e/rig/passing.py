"""Passing the master's tablet round, in taps. Seats go by their names on the screen."""

from playwright.sync_api import expect

MASTERS_PIN = "9090"


def type_pin(tablet, pin):
    keypad = tablet.page.locator(".keypad")
    expect(keypad.locator(".typed")).to_have_text("○○○○")
    for digit in pin:
        tablet.tap(keypad.get_by_role("button", name=digit, exact=True))


def give_pin(tablet, pin):
    """Twice, if it is being chosen. The master first opens a new seat."""
    prompt = tablet.page.locator(".keypad p").first
    if prompt.inner_text() == tablet.t("passing.pin.master_first"):
        type_pin(tablet, MASTERS_PIN)
        expect(prompt).to_have_text(tablet.t("passing.pin.choose"))
    is_new = prompt.inner_text() == tablet.t("passing.pin.choose")
    for _ in range(2 if is_new else 1):
        type_pin(tablet, pin)


def sees_curtain(tablet):
    expect(tablet.page.locator(".curtain")).to_be_visible()
    expect(tablet.page.locator(".game, .war, .lent, .paper")).to_have_count(0)


def start_passing(tablet, *names):
    """From the master's screen of any game to the curtain."""
    tablet.choose_from_menu("passing.title")
    for name in names:
        _choose(tablet, tablet.dialog, name)
    tablet.press("passing.start", tablet.dialog)
    expect(tablet.page.locator(".keypad")).to_be_visible()
    if tablet.dialog.count():
        give_pin(tablet, MASTERS_PIN)
    sees_curtain(tablet)


def choose_at_curtain(tablet, name):
    _choose(tablet, tablet.page.locator(".curtain"), name)


def take_seat(tablet, name, pin):
    choose_at_curtain(tablet, name)
    give_pin(tablet, pin)
    expect(tablet.page.locator(".lent > nav strong")).to_have_text(name)


def pass_on(tablet):
    tablet.press("passing.pass_on")
    sees_curtain(tablet)


def take_tablet_back(tablet):
    """From the curtain to the master's screen."""
    choose_at_curtain(tablet, tablet.t("role.master"))
    type_pin(tablet, MASTERS_PIN)
    expect(tablet.page.locator(".curtain")).to_have_count(0)


def _choose(tablet, within, name):
    choice = within.get_by_role("button", name=name, exact=True)
    if choice.get_attribute("aria-pressed") == "false":
        tablet.tap(choice)
    expect(choice).to_have_attribute("aria-pressed", "true")
