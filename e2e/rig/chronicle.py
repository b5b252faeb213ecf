"""A war's chronicle, as a person reaches it."""

from playwright.sync_api import expect


def open_chronicle(device):
    device.choose_from_menu("chronicle.title")
    chronicle = device.dialog.locator(".chronicle")
    expect(chronicle).to_be_visible()
    return chronicle


def save_chronicle(device, path):
    """From the open chronicle. Returns the page's source."""
    with device.page.expect_download() as download:
        device.press("chronicle.save")
    download.value.save_as(path)
    return path.read_text(encoding="utf-8")
