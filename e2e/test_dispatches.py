"""A second master, dispatches and a sealed battle, in one war."""

from playwright.sync_api import expect

from e2e.rig import games, post
from e2e.rig.people import ARMY, Master, Voice

SPY = "Our <b>spy</b> is the cook"


def test_a_second_master_writes_to_a_general_and_is_locked_out(server, master, red, new_device):
    war = games.war(server)
    master.sign_in().sees(master.t("lobby.new"))
    master.open(f"#/master/{war.game}").sees_link("online")
    anna = new_device(Master).join(post.add_master(master, "Anna"))
    expect(anna.button("codes.title")).to_have_count(0)
    red.join(f"#/join/{war.codes['red-1']}")

    # South has no phone, and the master is told so.
    war.master.send("declare_for", party="red", front="2", reason="Now")
    master.sees(master.t("told.untold", front="Fords", side="South"))
    master.press("told.title")
    master.sees("got it at", master.dialog.locator(".declaration .good"))
    master.sees(master.t("told.online"), master.dialog.locator(".seats .good"))
    master.close_dialog()

    # A dispatch and a peek reach a phone that shows the battle.
    red.press("war.enter")
    red.sees(red.t("kind.pikemen"))
    blue = Voice(server, war.codes["blue-1"])
    blue.game = f"{war.game}.1"
    blue.send("muster", army=ARMY)
    post.open_dispatches(anna)
    post.sell_peek(anna, "North", "Army: South")
    peek = post.read_new_dispatch(red)
    red.sees(red.t("kind.mages"), peek)
    red.sees("Anna", peek)
    anna.sees("got it at", anna.dialog.locator(".letter"))

    # An answer waits for the link.
    red.loses_link()
    post.send_dispatch(red, SPY)
    red.sees(red.t("war.unsent"), red.dialog)
    red.regains_link()
    master.sees(SPY, post.read_new_dispatch(master))
    red.sees("A master's device got it", red.dialog)
    red.close_dialog()

    anna.press("notes.title")
    anna.write("North owes a goat", "notes.save")
    master.press("notes.title")
    master.sees("North owes a goat", master.dialog.locator(".memo").filter(has_text="Anna"))
    for screen in (anna, master):
        screen.close_dialog()

    # She ends the battle, under her name, and it stays sealed until he opens it.
    anna.press("war.enter")
    anna.sees(anna.t("master.start"))
    anna.end_battle("ruling", "North")
    red.sees("Anna", red.page.locator(".entry .signature").first)
    red.press("record.title")
    red.sees(red.t("sealing.sealed"), red.dialog)
    assert post.eyes_offered(red) == ["initiator", "public"]
    master.confirm("sealing.open")
    expect(red.dialog.locator('option[value="all"]')).to_be_attached()

    post.lock_out(master, "Anna")
    master.sees("Locked out at", master.dialog)
    anna.sees(anna.t("refusal.master_locked_out"))
