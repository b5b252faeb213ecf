"""Disputes settled from the tablet: the log's times, its struck lines, and a plan's versions."""

import re

from playwright.sync_api import expect

from e2e.rig.hurry import double_tap
from e2e.rig.people import Battle, move
from e2e.rig.record import open_replay, replay_to_the_end

TIME = r"\d\d:\d\d:\d\d"


def timed(*texts):
    return [re.compile(rf"{TIME}\s*{text}", re.DOTALL) for text in texts]


def test_s9_the_master_settles_what_was_ordered_and_when(server, master):
    battle = Battle(server).muster().deploy()
    battle.red.plan(1, move("I1", "c9"), done=False)
    battle.red.plan(1, move("I1", "c8", hidden=True))
    battle.red.plan(1, move("I1", "b9"), refusal="late")
    [offer] = battle.master.view()["inbox"]["offers"]
    battle.master.send("judge_offer", offer=offer["id"], admitted=True)
    battle.master.send("close")
    battle.master.send("set_flier", side="defender", at="f6")
    battle.red.plan(2, move("I2", "j9"))
    [war] = battle.master.get("wars")["wars"]
    renewal = {"role": "red-1", "code": "123456789", "replaces": [battle.codes["red-1"]]}
    battle.master.post("wars/codes", war=war["id"], keeps_plans=False, **renewal)

    battle.seat_master(master)
    expect(master.page.locator(".panel .entry")).to_have_text(
        timed(
            "Given to a new phone: Initiator.*Plans dropped: Round 2",
            "The master changed the board.*Side: Defender",
            "Round 1 · Initiator.*Move to b9",
            "Taken back: Round 1",
            "The master admitted a late plan",
            "Round 1 · Initiator.*Move to c8",
        )
    )
    expect(master.page.locator(".struck-line del")).to_contain_text("Move to c8")

    master.press("versions.title")
    rows = master.dialog.locator("li")
    expect(rows).to_contain_text(
        timed(
            "The plan was dropped",
            "By link · marked done.*j9",
            "Closed",
            "Taken back, and open again",
            "By link · marked done · late · admitted · this one counted.*b9",
            "Closed",
            r"By link · marked done\s+Light.*c8 · ",
            r"By link\s+Light.*c9",
        )
    )
    plan = {"type": "orders", "round": 2, "orders": []}
    battle.master.send("enter_plan", seat="red-1", plan=plan)
    expect(rows.first).to_have_text(timed(r"Entered by the master\s+Empty"))
    master.close_dialog()

    # Struck lines outlive the pieces that they name, and the versions outlive the link.
    battle.master.send("take_back", to=0, reason="Wrong <b>zones</b>")
    struck = master.page.locator(".struck-line").filter(has_text="Move to b9")
    expect(struck).to_contain_text(re.compile(f"Taken back at {TIME}: Wrong <b>zones</b>"))
    master.tap(struck.locator("summary"))
    master.sees("Light cavalry\u00a01", struck)
    master.sees("c10 → b9, at speed", struck)
    master.loses_link()
    master.press("versions.title")
    master.sees("late · admitted", master.dialog)


def test_a_report_adds_up_after_a_winning_blow_and_a_late_change(server, master):
    battle = Battle(server, rounds=2).muster().deploy().put(I3="e6", D5="e4")
    for piece, men in {"D1": 0, "D2": 0, "D3": 0, "D4": 0, "D5": 10, "I1": 50}.items():
        battle.master.send("amend", piece=piece, men=men)
    for _ in range(2):
        battle.master.send("close")
    battle.red.plan(2, {"piece": "I3", "do": "shoot", "target": "D5"}, move("I1", "c9"))
    battle.master.send("amend", piece="I1", men=90)
    battle.seat_master(master)
    master.sees("Move to c9Not carried out: the battle had ended")

    battle.master.send("take_back")
    battle.master.send("amend", piece="D5", men=500)
    for _ in range(2):
        battle.master.send("close")
    battle.master.send("amend", piece="I1", men=90)
    open_replay(master)
    double_tap(master, master.button("record.forward"), gap_ms=100)
    expect(master.dialog.get_by_role("slider")).to_have_value("2")
    replay_to_the_end(master)
    master.sees(master.t("record.after_the_end"), master.dialog)
    master.press("record.tab.report")
    expect(master.dialog.locator(".men tbody th")).to_have_text(["Start", "1", "2"])
    regiment = master.dialog.locator(".losses tbody tr").first
    expect(regiment.locator("td")).to_have_text(["60 + 40", "10", "90"])
