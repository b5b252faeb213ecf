"""Renders the app's PNG icons from static/icons/icon.svg. Run it after changing the drawing."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

FOLDER = Path(__file__).resolve().parent.parent / "static" / "icons"
GROUND = "#2c5738"  # The colour of the drawing's own rounded square.


@dataclass(frozen=True)
class Icon:
    name: str
    size_px: int
    # Systems that cut the icon to their own shape need it filled to the corners.
    full_bleed: bool = False
    drawing_percent: int = 100


ICONS = (
    Icon("icon-192.png", 192),
    Icon("icon-512.png", 512),
    # A mask may hide everything outside the central circle, 80% of the width across.
    Icon("maskable-512.png", 512, full_bleed=True, drawing_percent=78),
    Icon("apple-touch-icon.png", 180, full_bleed=True),
)


def render(page: Page, drawing: str, icon: Icon) -> None:
    ground = GROUND if icon.full_bleed else "none"
    page.set_viewport_size({"width": icon.size_px, "height": icon.size_px})
    page.set_content(
        f"""<!doctype html>
        <style>
          body {{ margin: 0; height: 100vh; display: grid; place-items: center }}
          html {{ background: {ground} }}
          svg {{ width: {icon.drawing_percent}vw }}
        </style>
        {drawing}"""
    )
    page.screenshot(path=FOLDER / icon.name, omit_background=True)


def main() -> None:
    drawing = (FOLDER / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        for icon in ICONS:
            render(page, drawing, icon)


if __name__ == "__main__":
    main()
