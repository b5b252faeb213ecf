"""S6: the master's two devices edit one battle in one half-turn."""

from e2e.rig.people import Battle


def test_s6_he_is_asked_about_the_other_devices_edits_and_never_about_his_own(server, master):
    battle = Battle(server).muster().deploy().put(IA="c10")
    other_device = battle.master
    other_device.send("set_flier", side="initiator", at="f10")
    battle.seat_master(master)
    dragon = master.page.get_by_role("button", name=master.t("dragon.battle.change"))
    master.page.locator('[data-dragon="present"]').wait_for()
    master.loses_link()

    for men in (50, 45):
        master.tap_cells("c10")
        master.amend(men=men)
    master.tap_cells("c10")
    master.amend("c9")
    # The queued move carries this commander along.
    master.tap_cells("c10")
    master.choose("amend.subject", "Commander A")
    master.amend("b9")
    master.tap_cells("j10")
    master.press("spell.root")
    master.amend(men=30)
    for cell, terrain in (("f6", "swamp"), ("f6", "sand"), ("g6", "swamp")):
        master.tap_cells(cell)
        master.press(f"terrain.{terrain}")
        master.decree("command.set_terrain")
    for turn in ("left", "right"):
        master.press("menu")
        master.tap(dragon)
        master.press(f"dragon.battle.turn_{turn}")
        master.press("command.set_flier")
    master.sees_unsent(10)

    other_device.send("amend", piece="I2", men=40)
    other_device.send("set_terrain", cell="g6", terrain="copse")
    other_device.send("set_flier", side="defender", at="a1")
    master.regains_link()
    master.sees_inbox(2)
    regiment, cell = (
        master.inbox_card("inbox.to_confirm").filter(has_text=t) for t in ("men", "g6")
    )
    master.sees("Now: 40 men · no Root", regiment)
    master.sees("Your change: 30 men · Root (1 half-turn)", regiment)
    master.sees(master.t("edit.now", now=master.t("terrain.copse")), cell)
    master.press("edit.leave", cell)
    master.press("edit.insist", regiment)
    master.sees_inbox(0)
    master.sees_unsent(0)

    view = other_device.view()
    pieces = view["pieces"]
    assert (pieces["I1"]["at"], pieces["I1"]["men"], pieces["IA"]["at"]) == ("c9", 45, "b9")
    assert (pieces["I2"]["men"], pieces["I2"]["spells"]) == (30, {"root": 1})
    assert view["setup"]["map"]["rows"][5][5:7] == ":T"
    assert view["flier"] == {"side": "defender", "at": "a1", "facing": "ne", "uses": 3}
