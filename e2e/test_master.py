"""The master's screen, on one tablet. The players are voices over HTTP."""

from playwright.sync_api import expect

from e2e.rig.people import ARMY, BLUE_CELLS, RED_CELLS, Battle, Master, agree, move


def test_a_whole_battle_on_the_tablet_alone_and_a_new_tablet(master, new_device):
    master.sign_in().make_battle(name="<b>Ford</b>", rounds=2, hold_rounds=1)
    master.sees("<b>Ford</b>")
    for seat in ("red-1", "blue-1"):
        master.play(seat)
        master.muster()
        master.sees(master.t("muster.approved"))
        master.press("master.stop_playing")
    master.press("master.start")
    master.play("red-1")
    master.deploy(RED_CELLS)
    master.press("master.stop_playing")
    master.play("blue-1")
    master.deploy(BLUE_CELLS)

    master.sees("Entering orders: Initiator")
    master.order("c10", "c6")
    master.order("j10", "j6")
    master.done()
    master.sees("Entering orders: Defender")
    master.order("c2", "c4")
    master.done()
    master.sees("The initiator wins")

    spare = new_device(Master).open()
    spare.type_code(master.link.server.master_code)
    spare.tap(spare.page.get_by_role("link", name="<b>Ford</b>"))
    spare.sees("The initiator wins")
    agree(master, spare)
    spare.confirm("command.take_back")
    master.sees_turn(1, "status.turn_of.defender")
    master.sees_piece("D1", "c2")


def test_armies_stragglers_and_a_silent_phone(server, master):
    battle = Battle(server, deployment_seconds=1, half_turn_seconds=1)
    red, blue = battle.voice("red-1"), battle.voice("blue-1")
    battle.seat_master(master).end_battle("no_show", "Defender")
    master.sees("The defender wins Initiator did not come.")
    master.press("master.change_result")
    master.decree("command.reopen", master.dialog)
    expect(master.page.locator(".result")).to_have_count(0)
    red.send("muster", army=ARMY)
    master.press("inbox.send_back")
    master.write("Too many horses", "inbox.send_back")
    master.tap(master.page.get_by_text(master.t("inbox.answered", count=1)))
    expect(master.inbox_card("inbox.army_sent_back")).to_be_visible()
    assert red.view()["camps"]["initiator"]["verdict"]["answer"] == "Too many horses"
    master.press("inbox.approve")
    expect(master.inbox_card("inbox.army_sent_back")).to_have_count(0)
    blue.send("muster", army=ARMY)
    master.press("inbox.approve", master.inbox_card("inbox.army"))
    master.press("master.start")
    expect(master.inbox_card("inbox.stragglers")).to_be_visible()

    red.send("deploy", places={"I1": "c10", "I2": "j10", "I3": "e10", "I4": "g10"})
    master.sees_piece("I4", "g10")
    lines = master.inbox_card("inbox.stragglers").get_by_role("paragraph")
    expect(lines).to_contain_text(["Initiator: Infantry 5", "Defender: Light cavalry 1,"])
    master.press("inbox.place", side="Initiator")
    master.tap_cells("h11")
    master.sees_piece("I5", "h11")
    master.press("command.pause")
    master.press("master.begin")
    master.sees("5 regiments have no cell", master.dialog)
    master.press("master.begin", master.dialog)
    master.sees_turn(1, "status.turn_of.initiator")
    assert len(master.board()) == 12

    # A restarted server has heard nobody, which spares waiting out 15 seconds of silence.
    server.kill()
    master.sees_link("offline")
    server.start()
    master.sees_link("online")
    master.press("command.resume")
    master.sees("Waiting for a phone with no link: Initiator · senior")
    red.view()
    master.sees("Waiting for a phone with no link: Defender · senior")
    master.sees("Not heard", master.page.locator('[data-seat="blue-1"]'))
    master.sees("Online", master.page.locator('[data-seat="red-1"]'))
    master.press("master.play", master.inbox_card("inbox.silent"), seat=master.seat_name("blue-1"))
    master.sees_inbox(1)
    master.tap(master.page.locator(".inbox-button"))
    master.press("inbox.more_time", master.dialog, time="1:00")
    master.sees(master.t("inbox.empty"), master.dialog)
    master.close_dialog()
    master.press("command.pause")
    master.confirm("master.close")
    master.sees_turn(2, "status.turn_of.initiator")

    blue.plan(1, move("D1", "f4"), refusal="late")
    master.sees("Light cavalry 1: Move to f4", master.inbox_card("inbox.offer.late"))
    master.confirm("inbox.take_back_and_admit", verb="command.take_back")
    master.sees(master.t("paused.take_back"))
    master.sees("Move to f4", master.orders)


def test_vetoes_requests_duels_and_a_latecomer(server, master):
    battle = Battle(server).muster().deploy().put(IA="b6", DA="b5")
    battle.seat_master(master)
    orders = (
        move("I1", "c7", hidden=True),
        move("I2", "j7", hidden=True),
        {"piece": "I5", "do": "request", "text": "Dig a <b>pit</b>"},
        {"piece": "IA", "do": "duel", "target": "DA"},
    )
    battle.red.plan(1, *orders, done=False)
    master.press("inbox.veto", master.inbox_card("inbox.hidden").get_by_role("listitem").first)
    master.write("<b>No</b>", "inbox.veto")
    master.sees(master.t("reason.vetoed"), master.orders.first)
    master.confirm("master.close")
    master.sees_piece("I2", "j7")
    master.sees_piece("I1", "c10")

    master.press("inbox.allow", master.inbox_card("inbox.hidden_ran"))
    master.tap(master.page.get_by_text(master.t("inbox.answered", count=2)))
    master.press("inbox.take_back_and_veto", master.inbox_card("inbox.allowed"))
    master.write("", "inbox.take_back_and_veto")
    master.sees_piece("I2", "j10")
    master.tap(master.page.get_by_text(master.t("inbox.answered", count=2)))
    expect(master.inbox_card("inbox.vetoed")).to_have_count(2)
    master.press("inbox.allow", master.inbox_card("inbox.vetoed").filter(has_text="c7"))
    master.confirm("master.close")
    master.sees_piece("I1", "c7")
    master.sees_piece("I2", "j10")

    request = master.inbox_card("inbox.request")
    master.sees("Dig a <b>pit</b>", request)
    master.press("command.amend", request)
    master.amend("h9", men=60)
    master.sees_piece("I5", "h9")
    assert battle.blue.view()["pieces"]["I5"]["at"] == "h11"
    master.press("command.answer", request)
    master.write("It cost <b>ten</b> men", "command.answer")
    master.sees("It cost <b>ten</b> men", master.page.locator(".entry").first)
    assert "ten</b>" in str(battle.red.view())
    assert "ten</b>" not in str(battle.blue.view())
    assert master.board()["I5"] == ["h9", "60"]

    master.tap_cells("h9")
    master.amend("g10")
    master.sees("Another regiment is on g10")
    master.press("news.dismiss")

    master.press("inbox.duel_result")
    master.press("inbox.loser_tossed")
    master.press("fate.captured", master.dialog.get_by_role("group", name="(Defender)"))
    master.sees("The loser was decided by a real coin.")
    master.sees("Commander A (Defender): captured (the master's word)")
    latecomer = battle.voice("blue-2")
    latecomer.view()
    master.press("inbox.place_commander")
    master.amend("a6")
    master.sees_piece("DB", "a6")
    battle.blue.plan(1)
    latecomer.plan(1, {"piece": "DB", "do": "duel", "target": "IA"})
    master.press("command.resume")
    master.press("inbox.toss")
    expect(master.piece("IA").or_(master.piece("DB"))).to_have_count(1)
    master.sees_inbox(0)


def test_a_half_turn_waits_for_his_word_his_dice_and_his_coin(server, master):
    settings = {"hidden_orders": "wait", "hidden_limit": 2, "coin": "real", "dragon_dice": "real"}
    battle = Battle(server, **settings).muster().deploy().put(IA="h3", D5="e6")
    battle.master.send("set_flier", side="initiator", at="f10")
    battle.seat_master(master)
    battle.red.plan(
        1,
        *(move(id_, to, hidden=True) for id_, to in (("I1", "c9"), ("I2", "j7"), ("I3", "e9"))),
        {"piece": "flier", "do": "fly", "to": "e7", "facing": "n", "ability": "fire"},
        move("IA", "h2"),
    )
    master.sees(master.t("reason.too_many_hidden"), master.orders.nth(2))
    master.sees_inbox(1)
    warned = master.inbox_card("inbox.word").locator("li:has(.warning)")
    expect(warned).to_contain_text("Move to e9")
    expect(master.page.locator(".panel")).not_to_contain_text(master.t("paused.dice"))
    master.loses_link()
    master.press("inbox.allow_and_run")
    master.sees_inbox(0)
    master.regains_link()
    enter = master.button("decree.roll")
    ones = master.page.get_by_label(master.t("inbox.dice_showing", face=1))
    ones.fill("6o")
    master.sees(master.t("amend.bad_men", most=70))
    ones.fill("60")
    expect(enter).to_be_disabled()
    master.page.get_by_label(master.t("inbox.dice_showing", face=6)).fill("10")
    master.tap(enter)
    master.sees("Commander", master.inbox_card("inbox.coin"))
    master.loses_link()
    master.press("fate.captured", master.inbox_card("inbox.coin"))
    master.sees("captured", master.page.locator(".queued"))
    master.sees_inbox(0)
    master.regains_link()
    master.sees("captured (a real coin)")
    assert (master.board()["D5"], master.board()["I3"][0]) == (["e6", "60"], "e10")

    master.tap_cells("j2")
    master.press("command.pause")
    expect(master.button("command.resume")).to_be_visible()
    master.press("amend.remove")
    expect(master.piece("D2")).to_have_count(0)
    master.tap_cells("c2")
    master.press("fate.killed", master.page.get_by_role("group", name=master.t("amend.remove")))
    master.sees("killed (a real coin)")
    expect(master.piece("D1")).to_have_count(0)


def test_s6_rulings_with_no_link_and_from_two_devices(server, master):
    battle = Battle(server).muster().deploy()
    sneak, other_device = move("I2", "j7", hidden=True), battle.master
    battle.red.plan(1, sneak, done=False)
    battle.seat_master(master).sees_inbox(1)
    master.loses_link()
    master.press("inbox.allow")
    master.sees_inbox(0)
    master.tap_cells("c10")
    master.press("spell.root")
    master.amend("c8", reason="A tunnel", only_for="Initiator")
    master.tap_cells("f6")
    master.press("terrain.swamp")
    master.decree("command.set_terrain", reason="Rain")
    expect(master.page.locator(".queued li")).to_have_count(3)

    other_device.send("judge_hidden", half_turn=1, order=sneak, vetoed=True)
    other_device.send("close")
    master.regains_link()
    master.sees_inbox(3)
    doubts = master.inbox_card("inbox.to_confirm")
    clash = doubts.filter(has_text="your other device")
    master.press("news.dismiss", clash)
    for ruling in ("c8", "f6"):
        master.press("inbox.confirm", doubts.filter(has_text=ruling))
    master.sees("f6: swamp")
    master.sees_inbox(0)
    master.sees("c8 · 60 men · Root (1 half-turn) · hidden: the enemy sees it on c10")
    assert "tunnel" in str(battle.red.view())
    assert "tunnel" not in str(battle.blue.view())
    assert battle.blue.view()["setup"]["map"]["rows"][5][5] == "S"

    master.loses_link()
    master.press("master.public_view")
    master.sees_piece("I1", "c10")
    master.press("menu")
    expect(master.button("codes.title")).to_have_count(0)
    master.press("log.title", master.dialog)
    master.sees("Rain", master.dialog)
    for secret in ("tunnel", "c8", "j7", "Root"):
        assert secret not in master.page.content()
    master.close_dialog()
    master.press("master.public_view")
    master.sees_piece("I1", "c8")


def test_s5_b32_taking_back_fates_the_clock_and_endings(server, master, red):
    battle = Battle(server).muster().deploy()
    for round_, cell in ((1, "c8"), (2, "c6")):
        battle.red.plan(round_, move("I1", cell))
        battle.blue.plan(round_)
    battle.seat_master(master).take_back(1, reason="A false start")
    red.join(battle.link("red-1")).sees("A false start")
    red.sees_piece("I1", "c10")
    for left in (2, 1):
        expect(red.button("news.confirm_plan")).to_have_count(left)
        red.tap(red.button("news.confirm_plan").first)
    red.sees_done()

    master.tap_cells("c2")
    master.choose("amend.subject", "Commander A")
    master.press("fate.killed")
    master.press("amend.fate_tossed")
    master.amend()
    red.sees("Commander A (Defender): killed (a real coin)")
    master.tap(master.page.get_by_text(master.t("master.pieces")))
    master.tap(master.page.get_by_role("button", name="killed"))
    master.amend("d3")
    red.sees_piece("DA", "d3")
    master.press("command.set_clock")
    master.tap(master.dialog.get_by_role("button", name="+1:00"))
    master.decree("command.set_clock", master.dialog)
    red.sees("3:30", red.page.get_by_role("timer"))

    red.choose_from_menu("command.surrender")
    red.press("command.surrender", red.dialog)
    master.sees("The defender wins Initiator surrendered.")
    red.sees("The defender wins Your side surrendered.")
    master.end_battle("no_show", "Initiator", verb="master.change_result")
    red.sees("The initiator wins Defender did not come.")
    master.press("master.change_result")
    master.decree("command.reopen", master.dialog)
    red.sees_turn(1, "status.your_turn")
    master.end_battle("cancelled", reason="Dusk")
    red.sees("No winner The battle was cancelled.")
    red.tap(red.page.locator(".ruling summary").first)
    expect(red.page.get_by_text("B32. Other endings").first).to_be_visible()
