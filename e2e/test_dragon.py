"""The dragon on a drawn table, beside real miniatures, and over a battle."""

from playwright.sync_api import expect

from e2e.rig.dragon_table import TableMaster, TablePlayer
from e2e.rig.hurry import double_tap, tap_quickly
from e2e.rig.people import Battle, Master, Voice
from e2e.rig.record import open_replay, printed, replay_to_the_end, save_record, verify

NAMES = {"red": "North", "blue": "South"}


def test_a_dragon_burns_and_roars_on_a_drawn_table(server, new_device):
    war = Voice(server, server.master_code).post(
        "wars/dragon", id="table", name="The lair", names=NAMES, size=[30, 24], wounded=True
    )
    master, phone = new_device(TableMaster).sign_in(), new_device(TablePlayer)
    master.tap(master.page.get_by_text("The lair"))
    master.sees_link("online")
    phone.join(f"#/join/{war['codes']['red-1']}")
    phone.sees(phone.t("dragon.table.no_dragon"))

    # The master lays the table out.
    master.lay("wall", (14, 8), (14, 10.5))
    master.lay("wall", (14, 13.5), (14, 16), sort="holed")
    master.lay("dragon", (12, 12), side="North")
    master.lay("warrior", (13, 12.5))
    master.lay("warrior", (15, 9), (15, 15), side="South")
    master.press("muster.more", kind=master.t("dragon.armour"))
    master.press("muster.more", kind=master.t("dragon.armour"))
    master.tap_table((16, 12))
    master.lay("warrior", (15, 11), (25, 20), sort="mage")
    master.sees_figures(wall=2, dragon=1, warrior=6)
    master.take_up("move")
    master.tap_table((25, 20))
    master.press("dragon.table.sort.gun")
    master.sees(master.name("gun", 6))
    master.press("dragon.table.remove")
    master.press("dragon.table.open_turn", turn=1)

    # The player sees cover, odds and immunities, and is warned about his own man.
    phone.sees_figures(wall=2, dragon=1, warrior=5)
    phone.sees(phone.t("dragon.table.own_burn", count=1))
    phone.sees("unharmed 4/6", phone.row("preview", "warrior", 4))
    phone.sees(phone.t("dragon.cover.hidden"), phone.row("preview", "warrior", 3))
    phone.sees(phone.t("dragon.table.immune.wall"), phone.row("immune", "warrior", 2))
    phone.sees(phone.t("dragon.table.immune.kind"), phone.row("immune", "mage", 5))

    # An ability aimed with no link comes back as a draft, since the table has changed.
    phone.loses_link()
    phone.tap_table((12, 18))
    phone.press("dragon.table.flight.low")
    phone.press("dragon.roar")
    phone.press("dragon.table.unleash.roar")
    phone.sees(phone.t("dragon.table.waits", what=phone.t("dragon.roar")))
    master.tap_table((13, 12.5))
    master.set_down_by_numbers(5, 5)
    master.take_up("aim")
    expect(master.page.locator(".table-preview li")).to_have_count(2)
    master.sees_unsent(0)
    phone.regains_link()
    phone.sees(phone.t("dragon.table.draft"))
    phone.sees("90°")
    expect(phone.button("dragon.table.flight.low")).to_have_attribute("aria-pressed", "true")
    phone.press("dragon.table.unleash.roar")
    phone.sees(phone.t("dragon.table.done", what=phone.t("dragon.roar"), turn=1))
    expect(phone.page.locator(".table-report .die")).to_have_count(3)
    expect(phone.button("dragon.table.unleash.roar")).to_be_disabled()

    # The master takes it back, roars with real dice, and corrects where a man ended.
    master.confirm("dragon.take_back")
    expect(phone.page.locator("del .table-report .die")).to_have_count(3)
    master.press("dragon.roar")
    master.type_dice("4 1 6")
    phone.sees("−1 cover = 3", phone.row("report", "warrior", 2))
    expect(phone.page.locator(".table-route")).to_have_count(1)
    master.press("dragon.table.correct", name=master.name("warrior", 4))
    master.tap_table((11, 15))
    phone.key_to(phone.page.locator("summary"), "Enter")
    phone.sees("(11; 15)", phone.row("figures", "warrior", 4))

    # With no link his changes are drawn at once, and do not spoil the fire that he aims after.
    master.loses_link()
    master.lay("warrior", (25, 5))
    master.sees_figures(warrior=6)
    master.press("dragon.table.open_turn", turn=2)
    master.take_up("aim")
    master.press("dragon.fire")
    master.press("dragon.table.overrule", name=master.name("warrior", 3))
    master.press("dragon.cover.open", master.dialog)
    master.sees(master.t("dragon.table.overruled"))
    master.type_dice("5 5")
    master.regains_link()
    phone.sees("−1 armour = 4", phone.row("report", "warrior", 4))
    phone.sees(phone.name("warrior", 3), phone.fallen("dead"))
    phone.sees(phone.name("warrior", 4), phone.fallen("hospital"))
    phone.sees_figures(warrior=4)


def test_beside_miniatures_the_odds_show_offline_and_dice_are_rolled_or_typed(new_device):
    master = new_device(Master, viewport={"width": 360, "height": 740}).sign_in()
    master.press("dragon.title")
    master.press("dragon.miniatures")
    master.sees_link("online")
    master.loses_link()

    # Six warriors, armour 2, behind a ruin.
    master.taps = 0
    master.page.get_by_label("Warriors", exact=True).fill("6")
    for _ in range(2):
        master.press("muster.more", kind="Armour")
    master.press("dragon.cover.partial")
    expect(master.page.locator(".group .luck")).to_have_text(["unharmed 5/6", "hospital 1/6"])
    real_dice = master.page.locator('[name="dice"]')
    real_dice.fill("1 2 3 4 5")
    master.press("dragon.use_dice")
    master.sees_unsent(0)
    real_dice.fill("1 2 3 4 5 6")
    master.press("dragon.use_dice")
    master.sees(master.t("dragon.roll_waits"))
    assert master.taps <= 5
    expect(real_dice).to_have_value("")

    master.regains_link()
    rolled = master.page.locator(".rolled:not(del *)")
    master.sees("real dice", rolled)
    master.sees("−1 armour, −1 cover", rolled)
    expect(rolled.locator(".luck")).to_have_text(["hospital 1", "unharmed 5"])

    master.press("dragon.roar")
    master.press("dragon.add_group")
    master.press("dragon.cover.solid", master.page.locator(".group").last)
    expect(master.page.locator(".group .luck")).to_have_text(
        ["stands 3/6", "flees 3/6", "stands 4/6", "flees 2/6"]
    )
    roll = master.page.get_by_role("button", name="Roll 7 dice")
    master.tap(roll)
    expect(rolled).to_have_count(2)
    dice = rolled.first.locator(".die").all_text_contents()
    master.confirm("dragon.take_back")
    expect(rolled).to_have_count(1)
    master.tap(roll)
    expect(rolled).to_have_count(2)
    assert (len(dice), rolled.first.locator(".die").all_text_contents()) == (7, dice)


def open_game(server, master, **wish):
    """Returns the master's other device, and the codes."""
    other = Voice(server, server.master_code)
    war = other.post("wars/dragon", id="table", name="The lair", names=NAMES, **wish)
    other.game = war["games"][0]
    master.sign_in().tap(master.page.get_by_text("The lair"))
    master.sees_link("online")
    return other, war["codes"]


def test_s6_a_hurried_master_at_a_drawn_table_overwrites_nothing(server, new_device):
    master = new_device(TableMaster)
    other, codes = open_game(server, master, size=[30, 24])

    def figures(sort):
        master.sees_unsent(0)
        return [one for one in other.view()["layout"]["figures"].values() if one["type"] == sort]

    # A double tap sets down one figure, and a new dragon turns to face its enemy.
    master.lay("dragon", side="North")
    double_tap(master, master.place_of_point((20, 12)), 100)
    master.sees_figures(dragon=1)
    assert [one["facing"] for one in figures("dragon")] == [180]
    master.lay("warrior", side="South")
    tap_quickly(master, *map(master.place_of_point, [(20, 9), (20.4, 9), (22, 4), (24, 4)]))
    master.sees_figures(warrior=3)
    master.tap_table((20, 9))
    master.sees(master.t("dragon.table.taken"))
    [dragon] = figures("dragon")
    assert (dragon["facing"], len(figures("warrior"))) == (270, 3)
    master.press("dragon.table.open_turn", turn=1)
    master.sees(master.t("dragon.table.turn", turn=1))
    master.sees_unsent(0)
    assert other.view()["layout"]["turn"] == 1

    # With no link he changes a warrior's armour and moves him. Meanwhile the warrior flees.
    master.loses_link()
    master.take_up("move")
    double_tap(master, master.place_of_point((20, 9)))
    double_tap(master, master.button("muster.more", kind="Armour"))
    master.sees("Armour 2")
    master.tap_table((10, 10))
    aim = {"dragon": dragon["id"], "facing": 270, "flight": "ground"}
    other.send("unleash", **aim, ability="roar", dice=[6])
    master.regains_link()
    assert (figures("warrior")[0]["at"], figures("warrior")[0]["armour"]) == ([20, 3], 2)
    master.sees(master.t("edit.now", now="(20; 3)"))
    master.press("edit.insist")
    expect(master.page.get_by_role("alert")).to_have_count(0)
    assert figures("warrior")[0]["at"] == [10, 10]

    # The log keeps what he takes back, and tells of a seat's new phone.
    other.post("wars/codes", war="table", role="red-1", code="123456789", replaces=[codes["red-1"]])
    master.press("dragon.take_back")
    master.dialog.get_by_role("textbox").fill("<b>Wrong</b> dragon")
    master.press("dragon.take_back", master.dialog)
    master.press("dragon.table.log")
    master.sees("<b>Wrong</b> dragon", master.dialog)
    master.sees("Dragon 1 · North", master.dialog.locator("del"))
    master.sees("Seat given to a new phone: North", master.dialog)
    expect(master.dialog.locator("time")).to_have_count(3)


def test_beside_miniatures_two_taps_roll_once_and_erase_one_roll(server, new_device):
    master = new_device(Master, viewport={"width": 360, "height": 740})
    other, codes = open_game(server, master)
    rolled, struck = master.page.locator(".rolled"), master.page.locator("del .rolled")
    count = master.page.get_by_label("Warriors", exact=True)
    roll = master.page.get_by_role("button", name="Roll 6 dice")

    # The groups outlast a reload, and a number past the limit is not kept.
    count.fill("5000")
    master.press("dragon.cover.partial")
    expect(count).to_have_value("500")
    count.fill("6")
    master.press("dragon.roar")
    double_tap(master, roll)
    expect(rolled).to_have_count(1)
    master.page.reload()
    expect(count).to_have_value("6")
    expect(master.button("dragon.cover.partial")).to_have_attribute("aria-pressed", "true")
    master.sees_link("online")

    # With no link he taps again, and a player makes the same roll first.
    master.loses_link()
    master.tap(roll)
    master.tap(roll)
    master.sees(master.t("dragon.same_roll_waits"))
    master.sees_unsent(1)
    red = Voice(server, codes["red-1"])
    red.send("roll_for", ability="roar", groups=[{"count": 6, "cover": "partial"}])
    master.regains_link()
    master.sees(master.t("refusal.rolled_already"))
    expect(rolled).to_have_count(2)
    master.sees("Rolled by: North", rolled.first)
    master.press("dragon.roll_anyway")
    expect(rolled).to_have_count(3)

    # Both his devices take the same roll back.
    master.loses_link()
    master.press("dragon.take_back")
    double_tap(master, master.button("dragon.take_back", master.dialog))
    master.sees_unsent(1)
    expect(master.button("dragon.take_back")).to_be_disabled()
    other.send("take_back", line=2)
    master.regains_link()
    master.sees(master.t("refusal.taken_back_already"))
    expect(struck).to_have_count(1)
    expect(rolled.locator("time")).to_have_count(3)


def sees_dragon(device, at, uses, within=".field"):
    counter = device.page.locator(f'{within} [data-dragon="present"]')
    expect(counter).to_have_attribute("data-at", at)
    expect(counter).to_have_attribute("data-uses", str(uses))


def test_d12_d13_s11_a_dragon_burns_friend_and_foe(server, new_device, tmp_path):
    master, red = new_device(Master, language="ru"), new_device(language="ru")
    battle = Battle(server).muster().deploy().put(D3="e6", D4="f5", D5="g4", I5="h6")
    battle.seat_master(master).choose_from_menu("dragon.battle.add")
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

    master.open(battle.link("spectator"))
    expect(master.button("command.take_back")).to_have_count(0)
    master.sees_link("online")
    master.choose_from_menu("projector.title")
    sees_dragon(master, "f6", 2, within=".projector")
