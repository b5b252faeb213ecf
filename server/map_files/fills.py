"""The colour that a workbook's cell is filled with, as six hexadecimal digits."""

import colorsys
import re
from typing import Any

from openpyxl.styles.colors import COLOR_INDEX

_WHITE = "ffffff"
# A cell counts the theme's colours in this order, which is not the theme's own.
_SLOTS = ["lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink"]


class Palette:
    def __init__(self, theme: bytes | None) -> None:
        text = (theme or b"").decode(errors="replace")
        found = (
            re.search(rf'<(?:\w+:)?{slot}>\s*<[^>]*?(?:val|lastClr)="([0-9A-Fa-f]{{6}})"', text)
            for slot in _SLOTS
        )
        self._theme = [match[1] if match else _WHITE for match in found]

    def colour_of(self, cell: Any) -> str | None:
        """None for white too, which looks like no fill."""
        try:
            fill = cell.fill
            if getattr(fill, "patternType", None) is None:
                return None
            colour = _tinted(self._base(fill.fgColor), fill.fgColor.tint)
        except IndexError:
            # The file lacks the style, or names the screen's own background.
            return None
        return None if colour == _WHITE else colour

    def _base(self, colour: Any) -> str:
        if colour.type == "theme":
            return str(self._theme[colour.theme])
        if colour.type == "indexed":
            return str(COLOR_INDEX[colour.indexed][-6:])
        return str(colour.rgb[-6:]) if colour.type == "rgb" else _WHITE


def _tinted(colour: str, tint: float) -> str:
    """A tint runs from -1, which is black, to 1, which is white."""
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour)))
    light += tint * (light if tint < 0 else 1 - light)
    return bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, light, saturation)).hex()
