"""A master who taps twice, or rules with no link, does what his screen said, once."""

from playwright.sync_api import expect

from e2e.rig.hurry import double_tap
from e2e.rig.people import ARMY, Battle


def test_b5_two_taps_approve_one_army_and_approval_can_be_withdrawn(server, master):
    battle = Battle(server)
    for seat in ("red-1", "blue-1"):
        battle.voice(seat).send("muster", army=ARMY)
    battle.seat_master(master).sees_inbox(2)
    double_tap(master, master.button("inbox.approve").first)
    master.sees_inbox(1)

    master.loses_link()
    master.press("inbox.approve")
    expect(master.button("master.start")).to_be_enabled()
    master.tap(master.page.get_by_text(master.t("inbox.answered", count=2)))
    master.press("inbox.unapprove", master.inbox_card("inbox.army_approved").last)
    master.write("I misread it", "inbox.unapprove")
    expect(master.button("master.start")).to_be_disabled()
    master.regains_link()
    camps = battle.master.view()["camps"]
    assert [camps[side]["verdict"]["approved"] for side in ("initiator", "defender")] == [
        True,
        False,
    ]
    master.sees_inbox(0)


def test_s6_a_queued_ruling_keeps_to_the_half_turn_it_was_made_in(server, master):
    battle = Battle(server).muster().deploy()
    other_device = battle.master
    battle.seat_master(master).loses_link()
    master.tap_cells("f6")
    master.press("terrain.swamp")
    master.decree("command.set_terrain")
    master.confirm("master.close")
    other_device.send("close")
    master.regains_link()

    late = master.inbox_card("inbox.refused")
    master.sees("That half-turn has already closed. Closing · Round 1 · Initiator", late)
    expect(late.get_by_role("button")).to_have_text([master.t("news.dismiss")])
    master.sees("swamp (made in Round 1 · Initiator)", master.inbox_card("inbox.to_confirm"))
    double_tap(master, master.button("inbox.confirm"), 100)
    master.sees_inbox(1)
    master.press("news.dismiss")
    assert [entry["type"] for entry in other_device.view()["log"].values()] == ["report", "ruled"]

    other_device.send("close")
    master.sees_turn(2, "status.turn_of.initiator")
    master.loses_link()
    queued = master.page.locator(".queued li")
    for count in (1, 2):
        master.press("command.take_back")
        master.decree("command.take_back", master.dialog)
        expect(queued).to_have_count(count)
    expect(queued).to_contain_text(["back · Round 1 · Defender", "back · Round 1 · Initiator"])
    master.regains_link()
    master.sees_turn(1, "status.turn_of.initiator")
    master.sees_inbox(0)


def test_b33_an_amendment_carries_only_what_he_changed(server, master):
    battle = Battle(server).muster().deploy()
    other_device = battle.master
    other_device.send("set_flier", side="initiator", at="f10")
    battle.seat_master(master).loses_link()

    double_tap(master, master.place_of_cell("j10"))
    double_tap(master, master.place_of_cell("j8"))
    men = master.page.get_by_label(master.t("amend.men"), exact=True)
    men.fill("-5")
    master.sees(master.t("amend.bad_men", most=100000))
    men.fill("60")
    double_tap(master, master.page.locator(".bar .primary"))
    master.press("menu")
    master.tap(master.page.get_by_role("button", name=master.t("dragon.battle.change")))
    expect(master.button("command.set_flier")).to_be_disabled()
    double_tap(master, master.button("dragon.battle.turn_right"), 100)
    master.press("command.set_flier")
    master.sees_unsent(2)

    other_device.send("amend", piece="I2", men=40)
    other_device.send("set_flier", side="initiator", at="f10", uses=1)
    master.regains_link()
    view = other_device.view()
    assert (view["pieces"]["I2"]["at"], view["pieces"]["I2"]["men"]) == ("j8", 40)
    assert (view["flier"]["facing"], view["flier"]["uses"]) == ("e", 1)
