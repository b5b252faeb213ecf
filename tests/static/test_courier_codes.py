"""The fullest code that a phone shows can be read from a poor picture."""

import base64
import io
import itertools
import random

import zxingcpp
from PIL import Image, ImageFilter

from server.web.build import ROOT
from tests.node import ask_node

STATIC = (ROOT / "static").as_uri()
PREAMBLE = """
    import { json } from "node:stream/consumers";
    const given = await json(process.stdin);
"""
SHOW = f"""{PREAMBLE}
    import {{ linksFor }} from "{STATIC}/shared/courier/parts.js";
    import {{ encodeQR }} from "{STATIC}/vendor/qr/index.js";
    globalThis.location = {{ href: "http://192.168.100.100:8000/" }};
    let length = 1;
    while (linksFor("carry", given.slice(0, length + 1)).length === 1) length++;
    const [link] = linksFor("carry", given.slice(0, length));
    console.log(JSON.stringify([link, encodeQR(link, "raw", {{ ecc: "low", border: 4 }})]));
"""
READ = f"""{PREAMBLE}
    import {{ decodeQR }} from "{STATIC}/vendor/qr/decode.js";
    const read = ([side, pixels]) => decodeQR(
        {{ width: side, height: side, data: Buffer.from(pixels, "base64") }},
        {{ effort: Infinity, timeLimit: Infinity }},
    );
    console.log(JSON.stringify(given.map(read)));
"""
ACROSS_PX = 400


def poor_picture(squares, degrees, lean):
    """Seen at a slant, turned, blurred, pale and compressed."""
    code = Image.new("L", (len(squares), len(squares)))
    code.putdata([50 if dark else 210 for row in squares for dark in row])
    side = len(squares) * 10
    leaning = code.resize((side, side), Image.Resampling.NEAREST).transform(
        (side, side),
        Image.Transform.PERSPECTIVE,
        (1, 0, 0, 0, 1, 0, 0, -lean / side),
        fillcolor=210,
    )
    small = leaning.resize((ACROSS_PX, ACROSS_PX), Image.Resampling.BOX)
    turned = small.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=60)
    saved = io.BytesIO()
    turned.filter(ImageFilter.GaussianBlur(1.4)).save(saved, "JPEG", quality=60)
    return Image.open(saved).convert("RGBA")


def test_a_full_part_is_read_when_small_blurred_and_tilted():
    parcel = base64.urlsafe_b64encode(random.Random(1).randbytes(3000)).decode()
    link, squares = ask_node(SHOW, parcel)
    tilts = list(itertools.product((0, 12, 33), (0, 0.12)))
    pictures = [poor_picture(squares, *tilt) for tilt in tilts]

    by_camera_app = [zxingcpp.read_barcode(picture) for picture in pictures]
    assert [found and found.text for found in by_camera_app] == [link] * len(tilts)
    pixels = [[one.width, base64.b64encode(one.tobytes()).decode()] for one in pictures]
    assert ask_node(READ, pixels) == [link] * len(tilts)
