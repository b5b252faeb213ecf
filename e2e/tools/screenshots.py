"""Takes the README's pictures from a real battle: `python -m e2e.tools.screenshots`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from e2e.rig.people import Battle, Master, Player, move
from e2e.rig.stage import stage

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def save(device, name):
    device.page.evaluate("document.activeElement.blur()")
    picture = Image.open(io.BytesIO(device.page.screenshot(animations="disabled")))
    picture.convert("RGB").save(FOLDER / f"{name}.webp", quality=88)


def main():
    FOLDER.mkdir(exist_ok=True)
    with stage() as (server, new_device):
        blue = ("heavy_cavalry", "pikemen", "archers", "mages", "pikemen")
        battle = Battle(server, "fords", "The Fords", half_turn_seconds=150).muster(blue=blue)
        battle.deploy()
        battle.red.plan(1, move("I1", "c7"), move("I2", "i8"), move("I3", "f8"), move("I4", "g9"))
        battle.blue.plan(1, move("D1", "d4"), move("D2", "j3"), move("D3", "h4"), move("D4", "f3"))
        tablet = battle.seat_master(new_device(Master, device_scale_factor=1.5))
        phone = new_device(Player, device_scale_factor=2).join(battle.link("red-1"))
        phone.sees_turn(2, "status.your_turn")
        phone.order("i8", "j7")
        tablet.sees("j7", tablet.page.locator(".panel"))
        phone.sees_unsent(0)
        phone.loses_link()
        phone.order("h11", "h9")
        phone.order("c7", "c6")
        phone.tap_cells("f8")
        phone.sees_unsent(2)
        expect(phone.page.locator(".toast")).to_be_empty()
        save(phone, "phone")
        save(tablet, "tablet")


if __name__ == "__main__":
    main()
