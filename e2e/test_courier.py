"""Orders and news carried by QR code, with no link at all."""

import secrets

import pytest

from e2e.rig import courier
from e2e.rig.field import held_orders, seated
from e2e.rig.people import Battle, Master

pytestmark = pytest.mark.keeps_app


@pytest.fixture
def battle(server):
    return Battle(server).muster().deploy()


def test_a_round_is_played_wholly_by_courier(battle, new_device):
    red, blue = new_device(device_scale_factor=2), new_device(device_scale_factor=2)
    seated(red, battle).loses_link()
    seated(blue, battle, "blue-1").order("c2", "c5")
    blue.done()
    red.order("c10", "c6")
    # Long enough that the code comes in parts.
    requests = [secrets.token_urlsafe(375) for _ in range(2)]
    for cell, text in zip(("h11", "g10"), requests, strict=True):
        red.tap_cells(cell)
        red.press("plan.request")
        red.write(text, "plan.request_send")
    red.done()
    red.sees_done()
    red.sees_unsent(3)
    red.press("courier.title")
    orders = courier.links_on(red)
    assert len(orders) > 1

    # The enemy is the carrier, and has to walk to where there is a link.
    blue.sees_done()
    blue.loses_link()
    courier.scan(blue, orders)
    blue.sees(blue.t("courier.walk"))
    blue.link.restore()
    blue.sees(blue.t("courier.delivered"))
    reply = courier.links_on(blue)
    courier.scan(blue, reply)
    blue.sees(blue.t("courier.not_yours"))

    red.close_dialog()
    courier.scan(red, reply)
    red.sees_turn(2, "status.your_turn")
    red.sees_link("offline")
    red.sees_unsent(0)
    red.sees_piece("D1", "c5")
    red.sees("Move to c6 Carried out")

    # Round 2 goes out as text, and its reply is read from a photo.
    red.order("j10", "j6")
    red.sees_unsent(1)
    red.press("courier.title")
    text = red.page.locator("textarea.parcel").input_value()
    blue.press("courier.back")
    blue.choose_from_menu("courier.title")
    paste(blue, text[:-40] + text[-39:])
    blue.sees(blue.t("refusal.bad_parcel"))
    blue.press("courier.back")
    blue.choose_from_menu("courier.title")
    paste(blue, f"Take this to the master: {text}.")
    photo = {"name": "reply.jpg", "mimeType": "image/jpeg", "buffer": courier.photograph(blue)}
    red.page.get_by_label(red.t("courier.photo")).set_input_files(photo)
    red.sees("Received", red.orders)

    # What the courier delivered and the socket delivers again counts once.
    red.order("e10", "e8")
    red.done()
    red.sees_done()
    red.press("courier.title")
    courier.scan(blue, courier.links_on(red))
    blue.sees(blue.t("courier.delivered"))
    red.close_dialog()
    red.regains_link()
    red.sees_turn(2, "status.turn_of.defender")
    inbox = battle.master.view()["inbox"]
    assert inbox["offers"] == []
    assert [one["order"]["text"] for one in inbox["referrals"]] == requests


def test_a_replaced_phone_is_told_so_by_the_reply(battle, red, blue):
    seated(red, battle).loses_link()
    red.order("c10", "c6")
    red.sees_unsent(1)
    red.press("courier.title")
    battle.voice("red-1")

    blue.join(battle.link("blue-1")).choose_from_menu("courier.title")
    paste(blue, red.page.locator("textarea.parcel").input_value())
    blue.sees(blue.t("courier.delivered"))
    paste(red, blue.page.locator("textarea.parcel").input_value())
    red.sees(red.t("refusal.replaced"))
    assert red.t("courier.reply_read") not in red.page.locator("#app").text_content()


def paste(phone, text):
    phone.page.get_by_label(phone.t("courier.paste")).fill(text)
    phone.press("courier.read")


def test_on_a_secure_origin_the_camera_reads_a_code(battle, new_device, tmp_path):
    red = seated(new_device(device_scale_factor=2), battle)
    red.loses_link()
    red.order("c10", "c6")
    red.sees_unsent(1)
    red.press("courier.title")
    film = tmp_path / "film.mjpeg"
    film.write_bytes(courier.photograph(red, size=(1080, 1440)))

    camera = [f"--use-fake-{part}-for-media-stream" for part in ("device", "ui")]
    camera.append(f"--use-file-for-fake-video-capture={film}")
    tablet = new_device(Master, host="localhost", args=camera, permissions=["camera"])
    battle.seat_master(tablet).choose_from_menu("courier.title")
    tablet.press("courier.camera")
    tablet.sees(tablet.t("courier.delivered"))
    assert held_orders(battle) == [("I1", "c6")]
