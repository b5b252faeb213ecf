"""A practice battle while waiting, and the computer at a side that did not come."""

from playwright.sync_api import expect

from e2e.rig.people import ARMY, BLUE_CELLS, Battle, Master


def sees_lesson(phone, name):
    expect(phone.page.get_by_role("note")).to_have_attribute("data-lesson", name)


def fails_and_then_solves_a_puzzle(phone):
    phone.choose_from_menu("practice.choose")
    phone.tap(phone.dialog.get_by_role("button", name=phone.t("puzzle.force")))
    phone.sees(phone.t("puzzle.force.goal"))
    phone.tap_cells("c3", "c2", "d3", "d2")
    phone.done()
    phone.sees(phone.t("puzzle.failed"))
    phone.press("puzzle.retry")
    phone.sees(phone.t("puzzle.force.goal"))
    phone.tap_cells("c3", "d2", "d3", "c2")
    phone.done()
    phone.press("puzzle.next")
    expect(phone.page.get_by_role("note")).to_have_attribute("data-puzzle", "joining")


def test_a_waiting_player_practises_to_the_end_and_is_called_back(server, blue):
    battle = Battle(server, rounds=1)
    blue.join(battle.link("blue-1")).muster()
    blue.press("practice.while_waiting")
    with blue.page.expect_request("**/api/practice") as first:
        blue.press("practice.start")
    assert first.value.post_data_json["level"] == "easy"
    sees_lesson(blue, "army")
    blue.press("practice.hide_hint")
    expect(blue.page.get_by_role("note")).to_have_count(0)
    blue.muster()
    sees_lesson(blue, "deploy")
    blue.deploy(BLUE_CELLS)

    blue.sees_turn(1, "status.your_turn")
    sees_lesson(blue, "piece")
    blue.tap_cells("c2")
    sees_lesson(blue, "target")
    blue.tap_cells("c3")
    sees_lesson(blue, "done")
    blue.done()
    blue.sees(blue.t("result.nobody"))
    blue.sees_piece("D1", "c3")

    blue.press("practice.other_side")
    blue.sees(blue.t("side.initiator"), blue.page.locator(".status h1"))
    fails_and_then_solves_a_puzzle(blue)
    battle.master.send("seat_computer", side="initiator", playing=True)
    battle.master.send("judge_army", side="defender", army=ARMY, approved=False)
    blue.sees(blue.t("practice.summons.sent_back"), blue.page.get_by_role("alert"))
    blue.press("practice.answer_summons")
    blue.sees(blue.t("muster.sent_back"))
    blue.sees(blue.t("computer.plays", side=blue.t("side.initiator")))


def test_the_master_lends_a_side_to_the_computer_and_then_tries_a_battle(server, new_device, red):
    battle = Battle(server).muster().deploy()
    red.join(battle.link("red-1"))
    master = battle.seat_master(new_device(Master))
    verb, side = master.t("command.seat_computer"), master.t("side.initiator")
    master.press("menu")
    master.tap(master.page.get_by_role("button", name=f"{verb}: {side}"))
    master.press("command.seat_computer", master.dialog)
    master.sees_turn(1, "status.turn_of.defender")

    red.sees(red.t("computer.has_your_side"))
    red.press("computer.take_over")
    master.sees(master.t("computer.log.left.player", side=side))
    battle.blue.plan(1)
    red.sees_turn(2, "status.your_turn")

    master.open("#/master")
    master.tap(master.page.get_by_role("button", name=master.t("lobby.door.try")))
    master.press("practice.level.normal")
    with master.page.expect_request("**/api/practice") as first:
        master.press("practice.start")
    sees_lesson(master, "army")
    address = master.page.url
    with master.page.expect_request("**/api/practice") as second:
        master.choose_from_menu("practice.anew")
    assert second.value.post_data_json == first.value.post_data_json | {"side": "initiator"}
    assert first.value.post_data_json["level"] == "normal"
    expect(master.page).not_to_have_url(address)
    expect(master.dialog).to_have_count(0)
    sees_lesson(master, "army")
    master.choose_from_menu("practice.leave")
    expect(master.page.locator('a[href^="#/master/"]')).to_have_count(1)
