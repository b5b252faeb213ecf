"""A dragon over a battle: brought in, aimed with no link, logged, taken back and looked back on."""

from playwright.sync_api import expect

from e2e.rig.people import Battle, Master
from e2e.rig.record import open_replay, printed, replay_to_the_end, save_record, verify


def sees_dragon(device, at, uses, within=".field"):
    counter = device.page.locator(f'{within} [data-dragon="present"]')
    expect(counter).to_have_attribute("data-at", at)
    expect(counter).to_have_attribute("data-uses", str(uses))


def test_d12_d13_s11_a_dragon_burns_friend_and_foe(server, new_device, tmp_path):
    master, red = new_device(Master, language="ru"), new_device(language="ru")
    battle = Battle(server).muster().deploy().put(D3="e6", D4="f5", D5="g4", I5="h6")
    battle.seat_master(master).press("dragon.battle.add")
    master.tap_cells("f10")
    master.press("command.set_flier")
    sees_dragon(master, "f10", 3)
    battle.red.plan(1)
    battle.blue.plan(1, {"piece": "D1", "do": "move", "to": "e5", "hidden": True})

    red.join(battle.link("red-1"))
    sees_dragon(red, "f10", 3)
    red.loses_link()
    red.tap_cells("f10", "f6")
    red.press("dragon.battle.turn_right")
    red.press("dragon.battle.turn_left")
    red.press("dragon.fire")
    reached = red.page.locator(".reached > li")
    expect(reached).to_have_count(4)
    red.sees(red.t("dragon.immune"), reached.filter(has_text=red.t("kind.mages")))
    red.sees(f"{red.t('dragon.fate.dead')} 1/6", reached.filter(has_text=red.t("kind.archers")))
    red.sees(red.t("dragon.battle.own_burn", pieces=f"{red.t('kind.infantry')} 5"))
    expect(red.page.locator('[data-mark="hit"]')).to_have_count(13)
    red.tap(red.page.get_by_role("button", name=red.t("dragon.battle.give")))
    red.sees(red.t("fate_of_order.unsent"), red.orders)
    assert "fly" not in str(battle.blue.view())
    red.done()
    red.regains_link()

    sees_dragon(red, "f6", 2)
    red.sees_piece("D1", "e5")
    line = red.page.locator(".news .workings").filter(has_text=red.t("dragon.battle.name"))
    red.tap(line.locator("summary"))
    expect(line.locator(".throws")).to_have_count(4)
    burnt = red.board()
    assert int(burnt["I5"][1]) < 70
    assert f"f6 · {red.t('dragon.battle.facing', facing='север')}" in printed(
        red, lambda: red.choose_from_menu("print.position")
    )

    master.take_back(3)
    sees_dragon(master, "f10", 3)
    battle.master.send("close")
    sees_dragon(master, "f6", 2)
    assert master.board() == burnt

    battle.master.send("end", by="cancelled")
    master.sees(master.t("result.nobody"))
    open_replay(master)
    replay_to_the_end(master)
    sees_dragon(master, "f6", 2, within="dialog")
    master.press("record.tab.report")
    expect(master.dialog.locator(".toll tbody tr")).to_have_count(4)
    published = save_record(master, tmp_path / "record.json")
    assert "Rolls that match the seed: 600." in verify(tmp_path / "record.json", published)

    master.open(battle.link("spectator")).sees_link("online")
    master.choose_from_menu("projector.title")
    sees_dragon(master, "f6", 2, within=".projector")
