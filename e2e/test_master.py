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
    battle.seat_master(master)
    red.send("muster", army=ARMY)
    master.press("inbox.send_back")
    master.write("Too many horses", "inbox.send_back")
    expect(master.matter("inbox.army_sent_back")).to_be_visible()
    assert red.view()["camps"]["initiator"]["verdict"]["answer"] == "Too many horses"
    master.press("inbox.approve")
    blue.send("muster", army=ARMY)
    master.press("inbox.approve", master.matter("inbox.army"))
    master.press("master.start")
    master.sees(master.t("expired.waiting"))

    red.send("deploy", places={"I1": "c10", "I2": "j10", "I3": "e10", "I4": "g10"})
    master.sees_piece("I4", "g10")
    master.play("red-1")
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
    master.press("command.pause")
    master.confirm("master.close")
    master.sees_turn(2, "status.turn_of.initiator")

    blue.plan(1, move("D1", "f4"), refusal="late")
    master.sees("Light cavalry 1: Move to f4", master.matter("inbox.offer.late"))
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
    master.press("inbox.veto", master.matter("inbox.hidden").first)
    master.write("<b>No</b>", "inbox.veto")
    master.sees(master.t("reason.vetoed"), master.orders.first)
    master.confirm("master.close")
    master.sees_piece("I2", "j7")
    master.sees_piece("I1", "c10")

    master.press("inbox.take_back_and_veto")
    master.write("", "inbox.take_back_and_veto")
    master.sees_piece("I2", "j10")
    expect(master.matter("inbox.vetoed")).to_have_count(2)
    master.press("inbox.allow", master.matter("inbox.vetoed").filter(has_text="c7"))
    master.confirm("master.close")
    master.sees_piece("I1", "c7")
    master.sees_piece("I2", "j10")

    request = master.matter("inbox.request")
    master.sees("Dig a <b>pit</b>", request)
    master.press("command.amend", request)
    master.amend("H9", men=60)
    master.sees_piece("I5", "h9")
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
    master.tap(master.dialog.get_by_role("button", name="(Defender): captured"))
    master.sees("Commander A: captured, Defender")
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
    expect(master.page.locator(".matter")).to_have_count(0)
