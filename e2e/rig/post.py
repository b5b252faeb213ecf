"""Dispatches, peeks, sealed battles and second masters, by taps. A side is named as on screen."""


def send_dispatch(device, text, to=None):
    """In the open dialog. Only a master says to whom."""
    if to:
        device.choose("dispatches.whom", to)
    device.write(text, "dispatches.send")


def sell_peek(master, buyer, what):
    """In the open dialog. `what` is part of the label of what he shows."""
    master.press("peek.sell")
    master.choose("peek.buyer", buyer)
    master.tap(master.dialog.locator(".peeks button").filter(has_text=what).first)
    master.press("peek.show", side=buyer)


def read_new_dispatch(device):
    """From a war's screen or a battle's. Returns the newest one's card."""
    device.press("dispatches.read")
    return device.dialog.locator(".letter.new").first


def add_master(head, name):
    """Returns his join link, as read from the QR code."""
    head.choose_from_menu("masters.title")
    head.page.get_by_label(head.t("masters.name"), exact=True).fill(name)
    head.press("masters.invite")
    head.sees(head.t("masters.invited"), head.dialog)
    link = head.read_qr_code()
    head.close_dialog()
    return link


def lock_out(head, name):
    head.choose_from_menu("masters.title")
    head.press("masters.lock_out", head.dialog.locator(".second-master").filter(has_text=name))
    head.press("masters.lock_out", head.dialog)


def eyes_offered(device):
    """In an open replay."""
    options = device.dialog.get_by_label(device.t("record.eyes")).locator("option")
    return options.evaluate_all("all => all.map((one) => one.value)")
