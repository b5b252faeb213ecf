"""Takes the README's pictures from a real war and battle: `python -m e2e.tools.screenshots`."""

import io
import secrets
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from e2e.rig.people import Battle, Master, Player, Voice, move
from e2e.rig.stage import stage

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def save(device, name):
    device.page.evaluate("document.activeElement.blur()")
    picture = Image.open(io.BytesIO(device.page.screenshot(animations="disabled")))
    picture.convert("RGB").save(FOLDER / f"{name}.webp", quality=88)


def battle_in_round_three(server):
    """The defender has just moved up, and shot at the cavalry by the river."""
    blue = ("heavy_cavalry", "pikemen", "archers", "mages", "pikemen")
    battle = Battle(server, "fords", "The Fords").muster(blue=blue).deploy()
    battle.red.plan(1, move("I1", "c7"), move("I2", "i8"), move("I3", "f8"), move("I4", "g9"))
    battle.blue.plan(1, move("D1", "d3"), move("D2", "j3"), move("D3", "h4"), move("D5", "e2"))
    battle.red.plan(2, move("I1", "c6"), move("I2", "h7"), move("I5", "h9"))
    volley = {"piece": "D3", "do": "shoot", "target": "I2"}
    battle.blue.plan(2, move("D1", "c4"), move("D2", "j5"), volley, move("D4", "f4"))
    return battle


def photograph_battle(server, tablet, phone):
    battle = battle_in_round_three(server)
    battle.seat_master(tablet)
    phone.join(battle.link("red-1")).sees_turn(3, "status.your_turn")
    phone.order("f8", "f4")
    tablet.sees(tablet.t("master.planned"))
    phone.sees_unsent(0)
    phone.loses_link()
    phone.order("h9", "j9")
    phone.sees_unsent(1)
    expect(phone.page.locator(".toast")).to_be_empty()
    save(phone, "phone")
    save(tablet, "tablet")


def photograph_war(server, tablet, phone):
    master = Voice(server, server.master_code)
    owners = {"fords": "red", "passes": "red", "village": "blue", "dunes": "blue"}
    war = master.post(
        "wars/whole",
        id=secrets.token_hex(8),
        name="The War",
        names={"red": "North", "blue": "South"},
        time_zone="UTC",
        fronts=[
            {"name": tablet.t(f"front.{front}"), "map": front, "owner": owner}
            for front, owner in owners.items()
        ],
    )
    master.game = war["games"][0]
    starts_ms = (int(time.time()) // 3600 + 4) * 3_600_000
    master.send("declare_for", party="red", front="3", starts_ms=starts_ms)
    tablet.open(f"#/master/{master.game}").sees(tablet.t("war.open_now"))
    # The tablet warns until both sides have had the news.
    for seat in ("red-1", "blue-1"):
        phone.open("#/home").sees(phone.t("home.lead"))
        phone.join(f"#/join/{war['codes'][seat]}")
        expect(phone.page.locator('[data-battle="1"]')).to_be_visible()
        phone.sees_unsent(0)
    expect(tablet.button("told.title")).to_have_count(0)
    save(tablet, "war")


def main():
    FOLDER.mkdir(exist_ok=True)
    with stage() as (server, new_device):
        tablet = new_device(Master, device_scale_factor=1.5)
        phone = new_device(Player, device_scale_factor=2)
        photograph_battle(server, tablet, phone)
        phone.regains_link()
        photograph_war(server, tablet, phone)


if __name__ == "__main__":
    main()
