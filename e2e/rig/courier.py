"""Passing codes from one phone's screen to another phone."""

import io
from urllib.parse import urlsplit

from PIL import Image, ImageFilter


def each_part(phone):
    """Turns through the parts of the code on a phone's screen."""
    phone.screenshot_with_qr_code()
    yield
    following = phone.button("courier.next")
    while following.count() and following.is_enabled():
        phone.tap(following)
        yield


def links_on(phone):
    return [phone.read_qr_code() for _ in each_part(phone)]


def scan(phone, links):
    """As a camera app does: each link opens the page afresh, at this phone's own address."""
    for number, link in enumerate(links, start=1):
        phone.page.goto("about:blank")
        phone.open(f"#{urlsplit(link).fragment}")
        if number < len(links):
            phone.sees(phone.t("courier.scan_part", number=number + 1, parts=len(links)))


def photograph(phone, size=(1500, 2000)):
    """A JPEG of the phone's screen: askew, a little blurred, and on a dark ground."""
    screen = phone.screenshot_with_qr_code().convert("RGB")
    askew = screen.rotate(7, Image.Resampling.BICUBIC, expand=True, fillcolor="#332")
    photo = askew.resize((size[0], size[0] * askew.height // askew.width)).crop((0, 0, *size))
    saved = io.BytesIO()
    photo.filter(ImageFilter.GaussianBlur(1)).save(saved, "JPEG", quality=80)
    return saved.getvalue()


def read_reply(phone, carrier):
    """With the camera app, in one scan."""
    [reply] = links_on(carrier)
    scan(phone, [reply])
    phone.sees(phone.t("courier.reply_read"))
