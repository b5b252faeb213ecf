"""Holds a screen to axe-core's rules in both themes, and to the width of the narrowest phone."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Tall, since axe skips what is scrolled out of a panel, and takes a button that is half
# scrolled out for a small one.
NARROW = {"width": 320, "height": 2400}

# Every rule that axe runs by default, and WCAG 2.2's size of targets, which it does not.
_GRAVE_FINDINGS = """async () => {
    const { violations } = await axe.run({
        rules: { "target-size": { enabled: true } },
        resultTypes: ["violations"],
        preload: false,
    });
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
# A panel that clips or scrolls hides its overflow from the page's own width. WCAG 1.4.10 lets
# maps and tables scroll both ways.
_OVERFLOW = """() => {
    const root = document.documentElement;
    const sticksOut = (element) => {
        const { left, right, width } = element.getBoundingClientRect();
        return width > 1 && (left < -1 || right > root.clientWidth + 1);
    };
    const found = [...document.querySelectorAll("#app :not(svg, svg *, table, table *)")]
        .filter((one) => one.checkVisibility() && sticksOut(one) && !sticksOut(one.parentElement));
    if (root.scrollWidth > root.clientWidth) found.push(root);
    return found.map((one) => `overflow of ${one.cloneNode().outerHTML}`);
}"""


class Audit:
    def __init__(self):
        self.findings = []

    def check(self, device, screen, landmark):
        """Once the `landmark` selector shows: light at the device's size, then dark at 320 px."""
        page = device.page
        expect(page.locator(landmark).first).to_be_visible()
        if not page.evaluate("'axe' in window"):
            # The page's policy would refuse a script tag.
            page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
        found = [f"light: {one}" for one in page.evaluate(_GRAVE_FINDINGS)]
        _show(page, "dark", NARROW)
        found += [f"dark: {one}" for one in page.evaluate(_GRAVE_FINDINGS)]
        found += page.evaluate(_OVERFLOW)
        _show(page, "light", device.size)
        self.findings += [f"{screen}, {' '.join(one.split())}" for one in found]


def _show(page, theme, size):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=theme)
    page.wait_for_function("theme => document.documentElement.dataset.theme === theme", arg=theme)
