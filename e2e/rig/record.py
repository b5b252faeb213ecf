"""The replay, the record and printed sheets, as a person reaches them."""

import subprocess
import sys

from playwright.sync_api import expect


def open_replay(device, eyes=None):
    device.choose_from_menu("record.title")
    if eyes:
        device.dialog.get_by_label(device.t("record.eyes")).select_option(eyes)
    expect(device.dialog.get_by_role("slider")).to_be_visible()


def replay_to_the_end(device):
    device.dialog.get_by_role("slider").press("End")
    expect(device.button("record.forward")).to_be_disabled()


def sees_in_replay(device, piece, at):
    expect(device.dialog.locator(f'[data-piece="{piece}"]')).to_have_attribute("data-at", at)


def save_record(device, path):
    """From the open replay. Returns the hash that the device has shown since the start."""
    device.press("record.tab.dice")
    with device.page.expect_download() as download:
        device.press("record.save")
    download.value.save_as(path)
    return device.dialog.locator(".digits").first.text_content()


def verify(path, published):
    """What `macromap verify` says of a record that holds."""
    command = [sys.executable, "-m", "server", "verify", path, "--hash", published]
    return subprocess.check_output(command, encoding="utf-8")


def printed(device, ask):
    """The text of the sheet that `ask` sends to the printer. The browser's dialog never opens."""
    device.page.evaluate("() => { window.print = () => document.body.classList.add('printed') }")
    device.page.evaluate("document.body.classList.remove('printed')")
    ask()
    expect(device.page.locator("body.printed")).to_be_attached()
    sheet = device.page.locator(".paper")
    device.page.emulate_media(media="print")
    expect(sheet).to_be_visible()
    expect(device.page.locator("#app")).to_be_hidden()
    text = " ".join(sheet.inner_text().split())
    device.page.emulate_media(media="null")
    return text
