"""Each colour that a side may have can be read, in both themes."""

import re
from pathlib import Path
from typing import get_args

import pytest

from server.rules.battle.naming import Colour

THEME = Path(__file__).parents[3] / "static" / "ui" / "theme.css"
WCAG_AA = 4.5


def colours_of(selector):
    block = THEME.read_text().split(f"\n{selector} {{")[1].split("}")[0]
    return dict(re.findall(r"--([\w-]+): #(\w{6});", block))


def luminance(colour):
    shares = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("selector", [":root", ':root[data-theme="dark"]'])
@pytest.mark.parametrize("colour", get_args(Colour))
def test_a_sides_colour_keeps_its_contrast(selector, colour):
    theme = colours_of(selector)
    for ground in ("page", "card", "sunken", "on-side"):
        assert contrast(theme[f"ink-{colour}"], theme[ground]) >= WCAG_AA, ground
    assert contrast(theme[f"fill-{colour}"], "ffffff") >= WCAG_AA
