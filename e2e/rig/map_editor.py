"""A master at the page of maps and in its editor."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from e2e.rig.people import Master, Voice
from server.rules.cells import Cell

ORIENTATION = 0x0112
TURN_CLOCKWISE = 6


def photograph():
    """A white sheet with a magenta top left quarter, on a black table, stored on its side."""
    image = Image.new("RGB", (600, 400), "black")
    pen = ImageDraw.Draw(image)
    pen.rectangle((150, 100, 450, 300), "white")
    pen.rectangle((150, 100, 300, 200), "magenta")
    exif = Image.Exif()
    exif[ORIENTATION] = TURN_CLOCKWISE
    file = io.BytesIO()
    image.rotate(90, expand=True).save(file, "JPEG", exif=exif)
    return file.getvalue()


class Mapmaker(Master):
    def open_door(self, name):
        self.tap(self.page.get_by_role("link", name=self.t(f"lobby.door.{name}")).first)

    def open_tab(self, name):
        self.tap(self.page.locator(".maps-tabs button", has_text=self.t(f"maps.tab.{name}")))

    def give_file(self, key, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.get_by_label(self.t(key)).set_input_files(file)

    def tap_photo(self, *places):
        """Each is a share of the photo's width and height."""
        box = self.page.locator(".maps-photo svg").bounding_box()
        for x, y in places:
            self.page.touchscreen.tap(box["x"] + x * box["width"], box["y"] + y * box["height"])

    def drag(self, *fingers):
        """Each finger goes from one cell to another."""
        devtools = self.context.new_cdp_session(self.page)
        for type_, cells in zip(
            ("touchStart", "touchMove"), zip(*fingers, strict=True), strict=True
        ):
            points = [middle_of(self, cell) for cell in cells]
            devtools.send("Input.dispatchTouchEvent", {"type": type_, "touchPoints": points})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def sees_warnings(self, *cells):
        signs = self.page.locator("[data-warned]")
        expect(signs).to_have_count(len(cells))
        for index, cell in enumerate(cells):
            expect(signs.nth(index)).to_have_attribute("data-warned", cell)

    def saved_map(self):
        """The only one, once the server has it."""
        self.sees(self.t("maps.on_server"))
        server = self.link.server
        headers = {"Authorization": f"Bearer {Voice(server, server.master_code).token}"}
        [entry] = self.page.request.get(f"{server.url}/api/library", headers=headers).json()["maps"]
        return entry


def middle_of(device, name):
    grid = device.page.locator(".field .cells")
    box, (row, col) = grid.bounding_box(), Cell.parse(name)
    side = box["width"] / int(grid.get_attribute("data-cols"))
    return {"x": box["x"] + (col + 0.5) * side, "y": box["y"] + (row + 0.5) * side}


def colour_of(device, cell):
    """From the pixels on the screen."""
    clip = middle_of(device, cell) | {"width": 1, "height": 1}
    return Image.open(io.BytesIO(device.page.screenshot(clip=clip))).convert("RGB").getpixel((0, 0))
