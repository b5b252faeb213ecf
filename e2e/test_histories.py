"""A war that went on in two ways: the master is asked once, and can change his mind (S17, S18)."""

import shutil

from playwright.sync_api import expect

from e2e.rig.people import Battle
from server import folder
from server.sync import war_file
from tests.sync.two_referees import as_other_rules_had_it


def test_s17_he_chooses_once_and_brings_the_other_history_back(server, master, tmp_path):
    battle = Battle(server).muster().deploy()
    server.kill()
    shutil.copytree(server.data, tmp_path / "backup")
    server.start()
    battle.seat_master(master)
    battle.put(I1="a6").master.send("close")
    master.sees_turn(1, "status.turn_of.defender")
    master.loses_link()
    server.kill()
    shutil.rmtree(server.data)
    shutil.copytree(tmp_path / "backup", server.data)
    server.start()
    battle.red.send("surrender")

    master.link.restore()
    master.press("histories.compare")
    won = master.t("histories.won", name="Test", winners=master.t("side.defender"))
    mine, servers = (master.dialog.locator("section").nth(index) for index in range(2))
    master.sees(master.t("histories.in_round", name="Test", round=1), mine)
    master.sees(won, servers)
    master.link.cut()
    master.press("histories.keep.tablet")
    master.sees(master.t("refusal.no_link"), master.dialog)
    master.link.restore()
    master.press("histories.keep.tablet")
    master.sees_link("online")
    assert battle.red.view()["pieces"]["I1"]["at"] == "a6"

    master.open("#/master")
    master.tap(master.page.get_by_text(master.t("histories.set_aside", count=1)))
    master.sees(won)
    with master.page.expect_download() as download:
        master.press("histories.save")
    assert "surrender" in war_file.read(download.value.path().read_bytes())[-1].text
    master.press("histories.bring_back")
    master.press("histories.keep.file")
    # The tablet's own copy is now the rival, and it gives way with no second question.
    master.sees_piece("I1", "c10")
    expect(master.button("histories.compare")).to_have_count(0)
    assert battle.red.view()["result"]["by"] == "surrender"


def test_s18_he_is_shown_where_the_server_counts_otherwise(server, new_server, master):
    battle = Battle(server).muster().deploy()
    for _ in range(2):
        battle.master.send("close")
    with folder.open_storage(server.data) as storage:
        pages = as_other_rules_had_it(storage.pages(storage.wars()[0].id))
    master.link.server = new_server()
    file = {"name": "war", "mimeType": "text/plain", "buffer": war_file.write(pages)}
    master.sign_in().page.get_by_label(master.t("files.open")).set_input_files(file)
    master.sees(master.t("histories.differences"), master.dialog)
    master.press("files.carry_on", master.dialog)
    master.sees_link("online")
