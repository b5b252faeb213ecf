"""What a master does to a running war, in taps from the war's screen."""

from playwright.sync_api import expect


def roster_card(device, party):
    return device.page.locator(f'[data-roster="{party}"]')


def change_regiments(master, side, count, reason=None):
    """`side` is its name. With no reason of his own he takes a ready one."""
    master.press("roster.change", side=side)
    for _ in range(abs(count)):
        more = "muster.more" if count > 0 else "muster.fewer"
        master.press(more, master.dialog, kind=master.t("roster.field.regiments"))
    if reason:
        master.write(reason, "roster.apply")
    else:
        master.press("roster.reason.won" if count > 0 else "roster.reason.lost")
    expect(master.dialog).to_have_count(0)


def open_topic(master, topic):
    master.press("war.change")
    master.tap(master.dialog.get_by_role("button", name=master.t(f"war.change.{topic}.about")))
    expect(master.button("war.change.apply")).to_be_visible()


def change_war(master, topic, reason, **fields):
    """`topic` is names, calendar, maps, rules or options. A field's `-` is written `_` here."""
    open_topic(master, topic)
    for name, value in fields.items():
        selector = f'[name="{name}"], [name="{name.replace("_", "-")}"]'
        field = master.dialog.locator(selector)
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(str(value))
        else:
            field.fill(str(value))
    apply_change(master, reason)


def apply_change(master, reason):
    master.write(reason, "war.change.apply")
    expect(master.dialog).to_have_count(0)


def set_quiet_hours(device, start="23:00", end="08:00"):
    """In the founding form, or in the calendar's."""
    device.page.get_by_role("checkbox", name=device.t("war.quiet")).check()
    device.page.locator('[name="quiet-from"]').fill(start)
    device.page.locator('[name="quiet-to"]').fill(end)


def declare(device, starts):
    """`starts` is as "2090-01-01T01:30", in the war's zone. The front is the offered one."""
    device.press("war.declare")
    device.page.locator('[name="starts"]').fill(starts)
    device.press("war.declare", device.dialog)


def end_war(master, words="", winner=None):
    """With no `winner`, he takes the one that the fronts' count offers."""
    master.press("war.change")
    master.press("war.end", master.dialog)
    expect(master.dialog.get_by_role("textbox")).to_be_visible()
    if winner:
        master.choose("ending.winner", winner)
    master.write(words, "war.end")
    expect(master.dialog).to_have_count(0)
