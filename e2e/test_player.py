"""A player's screen, on one phone. Everyone else is a voice over HTTP."""

import re

from playwright.sync_api import expect

from e2e.rig.people import ARMY, RED_CELLS, Battle, move

MAGES = ("mages",) * 5
SPY_ON_VIBRATION = """({dataset}) => {
    dataset.buzzes = "";
    navigator.vibrate = (pattern) => (dataset.buzzes += `${pattern};`);
}"""


def test_from_a_typed_code_to_round_1_planned_with_no_link(server, red):
    battle = Battle(server, name="<b>Ford</b>")
    red.open().type_code("123")
    red.sees(red.t("refusal.wrong_code"))
    red.type_code(" ".join(battle.codes["red-1"]))
    red.muster((*ARMY[:4], "archers"))
    red.sees(red.t("muster.waiting"))
    verdict = {"side": "initiator", "army": (*ARMY[:4], "archers"), "answer": "<b>No</b>"}
    battle.master.send("judge_army", approved=False, **verdict)
    red.sees("The master sent this army back. <b>No</b>")

    red.loses_link()
    red.press("muster.fewer", kind="Archers")
    red.muster(["infantry"])
    red.press("bonus.defence")
    red.press("plan.go_to", stage="Deployment")
    red.tap_cells("a1")
    red.sees(red.t("deploy.in_zone"))
    red.tap_cells(*RED_CELLS)
    red.sees_piece("I5", "h11")
    red.order("j10", "i11")
    red.sees_piece("I2", "i11")
    # The second tap on a regiment is for its commander.
    red.tap_cells("c10", "c10", "e10")
    red.sees_piece("IA", "e10")
    red.done()
    red.plan_round(1)
    red.order("i11", "i7")
    red.done()
    red.sees_unsent(3)
    red.regains_link()

    battle.master.send("judge_army", side="initiator", army=ARMY, approved=True)
    blue = battle.voice("blue-1")
    blue.send("muster", army=ARMY)
    battle.master.send("judge_army", side="defender", army=ARMY, approved=True)
    for _stage in ("muster", "deployment"):
        battle.master.send("close")
    red.sees_turn(1, "status.turn_of.defender")
    red.sees_piece("I2", "i7")
    red.sees("Commander A, Initiator e10 · bonus to guard")

    red.join(battle.link("spectator"))
    red.sees("Light cavalry 2 (Initiator) Moved to i7")
    red.tap_cells("i7", "i6")
    blue.plan(1, {"piece": "D1", "do": "request", "text": "A secret"})
    red.sees_turn(2, "status.turn_of.initiator")
    expect(red.page.get_by_role("button")).to_have_count(1)
    expect(red.page.locator("#app")).not_to_contain_text("A secret")
    red.open("#/home").sees("<b>Ford</b>")


def test_orders_are_changed_resequenced_and_hidden_by_taps_and_by_keys(server, red):
    battle = Battle(server).muster().deploy().put(I1="e5", I3="d8", D1="d5")
    red.join(battle.link("red-1"))
    red.order("e5", "d5")
    red.sees("Nobody would die: 132 against 180", red.orders)
    red.sees("With Archers 3 first: 60", red.orders)
    red.order("d8", "d5")
    red.sees("200 − 48 = 152, all 60", red.orders.last)
    red.sees("It wears down the guard for Archers 3.", red.orders.first)
    red.order("j10", "d5")
    red.sees(red.t("plan.already_destroyed"), red.dialog)
    red.press("cancel", red.dialog)
    expect(red.button("order.defend")).to_have_count(0)
    red.press("plan.deselect")
    expect(red.orders).to_have_count(2)
    red.press("plan.earlier", piece="Archers 3")
    red.sees("200 − 180 = 20", red.orders.first)

    red.order("j10", "j8")
    red.order("h11", "h9")
    red.press("plan.hide", piece="Light cavalry 2")
    expect(red.page.locator('.secret[aria-pressed="true"]')).to_have_count(1)
    red.order("j10", "i8")
    red.sees("Move to i8", red.orders.nth(2))
    red.tap_cells("h11")
    red.press("plan.withdraw")
    expect(red.orders).to_have_count(3)

    red.tap_cells("e5", "e5", "f2")
    red.sees(red.t("plan.commander_falls"), red.dialog)
    red.press("cancel", red.dialog)
    red.press("plan.deselect")

    red.key_to(red.page.get_by_role("button", name="Mages 4"), "Enter")
    red.key_to(red.page.get_by_role("combobox"), "g", "9", "Tab", "Enter")
    red.sees("Move to g9", red.orders.last)
    red.key_to(red.page.locator("button.done"), "Space")

    red.sees("Light cavalry 2 (Initiator) · Hidden Move to i8 Carried out")
    red.sees("the enemy sees it on j10")
    seen = {id_: piece.get("at") for id_, piece in battle.blue.view()["pieces"].items()}
    assert [seen[id_] for id_ in ("I2", "I4", "I5", "D1")] == ["j10", "g9", "h11", None]


def test_the_enemys_half_turn_is_read_from_the_board_and_the_news_with_no_link(server, red):
    battle = Battle(server).muster().deploy()
    battle.put(I1="c6", I3="e8", I5="g8", D1="b5", D3="g4", D4="e3", D5="e5")
    battle.red.plan(1)
    battle.blue.plan(
        1,
        {"piece": "D4", "do": "cast", "spell": "blindness", "target": "I1"},
        {"piece": "D1", "do": "melee", "target": "I1"},
        {"piece": "D3", "do": "shoot", "target": "I5"},
        move("D2", "j5"),
    )
    red.join(battle.link("red-1"))
    field, news = red.page.locator(".field"), red.page.locator(".news")
    red.sees("You lost 120 men", news)
    red.loses_link()
    expect(news.locator(".losses-list li")).to_contain_text(
        [
            re.compile(r"cavalry\s1 \(c6\): destroyed.*Commander.*Blindness.*\(b5\)", re.DOTALL),
            re.compile(r"Infantry\s5 \(g8\): 10 left.*−60.*Archers\s3 \(g4\)", re.DOTALL),
        ]
    )
    red.sees("Infantry 5 (g8): may lose all 10 to the enemy's Archers 3", news)
    expect(news.locator(".losses-list")).to_be_in_viewport(ratio=1)
    for trace in (
        '[data-fallen="I1"][data-cell="c6"]',
        '[data-fallen="IA"][data-cell="c6"]',
        '[data-trace="move"][data-from="j2"][data-to="j5"]',
        '[data-trace="shoot"][data-from="g4"][data-to="g8"]',
    ):
        expect(field.locator(trace)).to_be_attached()
    expect(field.locator('[data-lost="g8"]')).to_have_text("−60")

    red.page.evaluate("() => { window.setInterval = () => 0 }")  # Holds the first frame.
    red.press("advice.play")
    red.sees_piece("I1", "c6")
    red.tap_cells("a1")
    expect(red.piece("I1")).to_have_count(0)

    red.tap_cells("g4")
    red.sees("force 200 · guard 100 · speed 2")
    expect(field.locator('[data-tag="g8"]')).to_have_text("−10")
    red.tap_cells("e8")
    expect(field.locator('[data-obstacle="e6"]')).to_be_attached()
    red.sees("In the way: e6 (copse)")
    red.sees("You lost 120 men", news)

    expect(field.locator('[data-threat="g8"]')).to_have_text("10")
    red.press("plan.deselect")
    red.order("g8", "g9")
    expect(field.locator('[data-threat="g9"]')).to_have_text("10")
    red.order("g8", "h10")
    red.sees("Move to h10", red.orders)
    expect(field.locator('[data-threat="g9"], [data-threat="h10"]')).to_have_count(0)
    red.order("j10", "l7")
    red.sees("In the way: sand")
    red.order("e8", "g4")
    expect(field.locator('[data-tag="g4"]')).to_have_text("−100")
    red.press("news.read")
    expect(news).to_have_count(0)
    expect(field.locator('[data-fallen="I1"]')).to_be_attached()


def test_the_five_spells_wait_for_the_master_and_how_long_they_last(server, red):
    battle = Battle(server, hidden_orders="wait").muster(red=MAGES).deploy()
    battle.put(D1="c7", D3="e7", D4="j7").master.send("set_terrain", cell="c10", terrain="house")
    red.join(battle.link("red-1"))
    red.order("c10", "c7", "root")
    red.order("j10", "j7", "silence")
    red.order("e10", "e7", "blindness")
    red.order("g10", "g10", "protection")
    red.order("h11", "h8", "smoke")
    map_box = red.page.locator(".field").bounding_box()
    expect(red.page.locator('[data-house="c10"]')).to_be_attached()
    red.sees("Received", red.orders.nth(4))
    red.tap_cells("c10")
    picked = red.page.locator(".field .map-halo").first
    expect(picked).to_be_attached()
    battle.master.send("close")

    expect(red.page.locator("button.done")).to_be_disabled()
    expect(picked).to_have_count(0)
    red.order("c10", "c9")
    expect(red.orders).to_have_count(5)
    expect(red.orders.get_by_role("button")).to_have_count(0)
    red.plan_round(2)
    red.order("c10", "c9")
    red.sees("Received", red.orders)
    assert battle.master.view()["inbox"]["offers"] == []
    battle.master.send("go_on")

    chips = red.page.locator(".conditions .spell")
    expect(chips).to_have_count(5)
    assert red.page.locator(".field").bounding_box() == map_box
    assert sorted(chip.get_attribute("aria-label") for chip in chips.all()) == [
        "Blindness: Archers\xa03, e7, 3 half-turns",
        "Protection: Mages\xa04, g10, 1 half-turn",
        "Root: Light cavalry\xa01, c7, 3 half-turns",
        "Silence: Mages\xa04, j7, 3 half-turns",
        "Smoke: h8, 3 half-turns",
    ]
    expect(red.piece("I4").locator(".map-boon")).to_be_attached()
    battle.blue.plan(1)
    battle.master.send("go_on")
    expect(chips).to_have_text([re.compile("·2")] * 4)


def test_the_second_seat_yields_to_the_senior_and_then_to_another_phone(server, red):
    battle = Battle(server).muster()
    red.join(battle.link("red-2"))
    battle.red.send("deploy", places={"I1": "c10", "I2": "j10", "I3": "e10", "I4": "g10"})
    expect(red.page.get_by_role("button", name="Mages 4")).to_be_disabled()
    red.tap_cells("h11")
    red.sees_piece("I5", "h11")
    battle.master.send("close")

    battle.red.plan(1, move("I2", "j7"))
    red.sees("Move to j7", red.orders)
    red.sees("Initiator · senior", red.orders)
    red.sees("Initiator · senior: done. Waiting for you.")
    red.tap_cells("j10")
    red.sees(red.t("reason.overridden"))
    red.tap_cells("i8")
    shaft = red.page.locator('[data-arrow="2"] .map-shaft')
    expect(shaft).to_have_attribute("d", re.compile(r"^M3[67]\d(\.\d)? 36\d"))  # From j10, not j7.
    expect(red.page.get_by_role("button", name="Commander")).to_have_text(re.compile(r"\sB,"))
    red.tap_cells("c10", "c10", "d9")
    red.done()
    red.sees(f"Failed. {red.t('reason.overridden')}")
    for id_, cell in {"I2": "j7", "IA": "c10", "IB": "d9"}.items():
        red.sees_piece(id_, cell)

    battle.voice("red-2")
    red.sees(red.t("refusal.replaced"))
    expect(red.page.get_by_role("timer")).to_have_count(0)
    red.order("e10", "e9")
    red.sees("Not accepted: Round 2")
    assert [offer["cause"] for offer in battle.master.view()["inbox"]["offers"]] == ["replaced"]
    red.press("news.dismiss")
    red.press("trouble.rejoin")
    red.press("trouble.rejoin", red.dialog)
    expect(red.page.get_by_role("timer")).to_be_visible()


def test_signals_and_a_late_plan_that_is_reused_and_one_that_is_admitted(server, blue):
    battle = Battle(server, half_turn_seconds=32).muster().deploy()
    battle.master.send("pause")
    blue.is_muted = False
    blue.join(battle.link("blue-1"))
    body = blue.page.locator("body")
    body.evaluate(SPY_ON_VIBRATION)
    blue.order("c2", "c4")
    blue.sees("Received")
    battle.red.plan(1)
    expect(body).to_have_attribute("data-buzzes", "")
    battle.master.send("resume")
    # Two long ones for the turn, and two seconds later three short ones.
    expect(body).to_have_attribute("data-buzzes", "200,100,200;100,60,100,60,100;")
    battle.master.send("pause")

    def be_late(*orders):
        blue.loses_link()
        for order in orders:
            blue.order(*order)
        battle.master.send("close")
        blue.regains_link()
        blue.sees(blue.t("refusal.late"))

    be_late(("c2", "c5"), ("j2", "j4"))
    blue.order("c4", "d4")
    blue.press("news.reuse", round=2)
    # The draft fills in, and leaves alone the order that was already there.
    expect(blue.orders).to_contain_text(["Move to d4", "Move to j4"])
    blue.sees_unsent(0)

    battle.master.send("close")
    blue.sees_turn(2, "status.your_turn")
    be_late(("f2", "f3"))
    offer = battle.master.view()["inbox"]["offers"][-1]
    battle.master.send("judge_offer", offer=offer["id"], admitted=True)
    blue.sees(blue.t("paused.take_back"))
    blue.sees("Move to f3 Received", blue.orders.last)
    expect(blue.page.get_by_role("alert")).to_have_count(0)
