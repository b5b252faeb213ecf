"""What people do at a dragon's drawn table."""

from playwright.sync_api import expect

from e2e.rig.people import Master, Player

# Where a point of the table is on the screen, however the picture is cropped or zoomed.
_ON_SCREEN = """(cloth, [x, y]) => {
    const box = cloth.getBoundingClientRect();
    const step = (24 * box.width) / cloth.width.baseVal.value;
    return [box.x + x * step, box.y + y * step];
}"""


class TablePlayer(Player):
    def place_of_point(self, point):
        x, y = self.page.locator(".table-cloth").evaluate(_ON_SCREEN, point)
        return {"x": x, "y": y}

    def tap_table(self, *points):
        for point in points:
            self.page.touchscreen.tap(**self.place_of_point(point))

    def name(self, sort, number):
        return f"{self.t(f'dragon.table.sort.{sort}')} {number}"

    def row(self, within, sort, number):
        """A figure's line in the `preview`, `immune`, `report` or `figures` list."""
        rows = f".table-{within}:not(del *) li"
        return self.page.locator(rows, has_text=f"{self.name(sort, number)} ")

    def sees_figures(self, **counts):
        for sort, count in counts.items():
            expect(self.page.locator(f'[data-figure="{sort}"]')).to_have_count(count)

    def fallen(self, fate):
        return self.page.get_by_role("region", name=self.t(f"dragon.table.fallen.{fate}"))


class TableMaster(TablePlayer, Master):
    def take_up(self, tool):
        self.press(f"dragon.table.tool.{tool}", self.page.locator(".bar.tiles"))

    def lay(self, tool, *points, sort=None, side=None):
        self.take_up(tool)
        panel = self.page.locator(".panel")
        if side:
            self.tap(panel.get_by_role("button", name=side, exact=True))
        if sort:
            self.press(f"dragon.table.sort.{sort}", panel)
        self.tap_table(*points)

    def set_down_by_numbers(self, x, y):
        self.page.get_by_label(self.t("dragon.table.axis.x")).fill(str(x))
        self.page.get_by_label(self.t("dragon.table.axis.y")).fill(str(y))
        self.page.keyboard.press("Enter")

    def type_dice(self, dice):
        self.page.locator('[name="dice"]').fill(dice)
        self.press("dragon.use_dice")
