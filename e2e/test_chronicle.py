"""A side keeps its look from the war's map through a battle to the chronicle."""

from playwright.sync_api import expect

from e2e.rig import games, record
from e2e.rig.chronicle import open_chronicle, save_chronicle
from e2e.rig.people import ARMY, Voice

PURPLE = "rgb(116, 54, 163)"
NOTE = "Our spy is the <b>cook</b>"


def south_takes_the_dunes(server):
    fronts = [
        {"name": name.title(), "map": name, "owner": "red"}
        for name in ("dunes", "fords", "passes", "village")
    ]
    war = games.Game(
        server,
        "wars/whole",
        time_zone="UTC",
        fronts=fronts,
        reveal="after_war",
        colours={"red": "green", "blue": "purple"},
        generals={"blue-1": "Morgana"},
        kinds={"archers": "Longbows"},
    )
    war.master.send("declare_for", party="blue", front="1", reason="Both are here")
    battle = Voice(server, server.master_code)
    battle.game = f"{war.game}.1"
    for seat, name in (("red-1", "Oaks"), ("blue-1", "Wolves")):
        plan = {"type": "muster", "army": ARMY, "names": ["", "", name, "", ""]}
        battle.send("enter_plan", seat=seat, plan=plan)
    for _stage in ("muster", "deployment"):
        battle.send("close")
    orders = [{"do": "request", "piece": "I3", "text": NOTE}]
    battle.send("enter_plan", seat="blue-1", plan={"type": "orders", "round": 1, "orders": orders})
    battle.send("close")
    battle.send("amend", piece="D3", men=60)
    battle.send("set_fate", piece="IA", fate="captured")
    battle.send("end", by="ruling", winner="initiator")
    return war


def sees_south(counter):
    """A purple disc, although a battle's initiator is usually a red shield."""
    expect(counter).to_have_css("fill", PURPLE)
    assert counter.get_attribute("d").startswith("M-18.6 0a")


def test_a_side_keeps_its_look_and_the_chronicle_its_seals(server, master, tmp_path):
    war = south_takes_the_dunes(server)
    master.sign_in().sees(master.t("lobby.new"))
    master.open(f"#/master/{war.game}").press("war.look")
    sees_south(master.piece("I3").locator(".map-body"))
    master.choose_from_menu("log.title")
    master.sees("Oaks (Longbows\N{NO-BREAK SPACE}3, North)", master.dialog)
    master.sees("Morgana (Commander\N{NO-BREAK SPACE}A, South): captured", master.dialog)
    master.close_dialog()
    master.press("menu.back_to_war")

    # The master may read the note, but the page that he hands round must not have it.
    master.sees("3 fronts", master.page.locator(".war-realm.red"))
    chronicle = open_chronicle(master)
    master.sees(master.t("chronicle.sealed"), chronicle)
    assert "cook" not in save_chronicle(master, tmp_path / "sealed.html")

    war.master.send("end_war", winner="blue")
    master.sees(NOTE, chronicle)
    expect(chronicle.get_by_role("row", name="Men lost").locator("td")).to_have_text(["40", "0"])
    master.close_dialog()
    master.loses_link()
    master.sees(NOTE, open_chronicle(master))
    save_chronicle(master, tmp_path / "whole.html")
    sheet = record.printed(master, lambda: master.press("chronicle.print"))
    assert NOTE in sheet

    master.page.goto((tmp_path / "whole.html").as_uri())
    for words in ("The war is won by South", NOTE):
        master.sees(words, master.page.locator(".chronicle"))
    sees_south(master.page.locator('[data-piece="I3"] .map-body'))
