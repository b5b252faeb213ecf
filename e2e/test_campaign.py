"""The live game feeds a war that the first release stored, from a lost regiment to its end."""

import json
import shutil

from playwright.sync_api import expect

from e2e.rig import post, record, war_master
from e2e.rig.chronicle import open_chronicle, save_chronicle
from e2e.rig.people import ARMY, Master, Voice, move
from e2e.rig.storage import dump_storage
from server.folder import DATABASE
from tests.project.releases import RELEASES

PURPLE = "rgb(116, 54, 163)"
NOTE = "Our <b>spy</b> is the cook"
MEMO = "North owes a goat"


class Campaign:
    """North has won one battle of the stored war. South and a further master are voices."""

    def __init__(self, server, new_device):
        self.server = server
        self.voice = Voice(server, server.master_code)
        [war] = (one for one in self.voice.get("wars")["wars"] if one["name"] == "The Long War")
        self.voice.game = war["games"][0]
        self.south = Voice(server, war["codes"]["blue-1"])
        self.north = new_device(server=server).join(f"#/join/{war['codes']['red-1']}")
        self.master = head = new_device(Master, server=server)
        head.sign_in().sees(head.t("lobby.new"))
        head.open(f"#/master/{self.voice.game}").sees_link("online")
        self.anna = new_device(Master, server=server).join(post.add_master(head, "Anna"))
        expect(self.anna.button("codes.title")).to_have_count(0)

    def enter_battle(self):
        """From here on South speaks in the battle, and `referee` is a master's voice there."""
        self.referee = Voice(self.server, self.server.master_code)
        self.referee.game = self.south.game = f"{self.voice.game}.2"
        for screen in (self.north, self.anna):
            screen.press("war.enter")
        self.north.sees("Choose 4 regiments")
        self.anna.sees(self.anna.t("master.start"))


def sees_south(counter):
    """A purple disc, whichever side began the battle."""
    expect(counter).to_have_css("fill", PURPLE)
    assert counter.get_attribute("d").startswith("M-18.6 0a")


def the_master_brings_in_nights_seals_and_names(war):
    master = war.master
    war_master.change_war(master, "options", "Three days", reveal="after_war")
    war_master.open_topic(master, "calendar")
    war_master.set_quiet_hours(master)
    war_master.apply_change(master, "Sleep")
    names = {"colours": {"blue": "purple"}, "generals": {"blue-1": "Morgana"}}
    war.voice.send("change_war", to=names | {"kinds": {"archers": "Longbows"}})


def north_loses_a_regiment_and_south_gains_one(war):
    master, north = war.master, war.north
    before = master.taps
    war_master.change_regiments(master, "North", -1)
    assert master.taps - before == 3
    war_master.change_regiments(master, "South", 1, reason="Hired in the tavern")
    for grant in (
        {"of": "men", "slot": 1, "count": 10},
        {"of": "kind", "kind": "mages", "granted": False},
        {"of": "bonus", "bonus": "attack", "percent": 10},
    ):
        war.voice.send("change_roster", party="red", grant=grant, lasts="next_battle")
    master.sees("6 regiments", war_master.roster_card(master, "blue"))
    for line in ("4 regiments", "Not allowed: Mages", "10% to force"):
        north.sees(line, war_master.roster_card(north, "red"))
    north.sees("Last seen: 5 regiments", north.page.locator(".war-realm.blue"))
    assert "tavern" not in json.dumps(dump_storage(north))


def a_night_declaration_is_refused(war):
    master, north = war.master, war.north
    war_master.declare(north, "2090-01-01T01:30")
    north.sees("quiet hours", north.page.get_by_role("alert"))
    north.tap(north.page.get_by_role("button", name="08:00"))
    north.sees("08:00", north.page.locator('[data-battle="2"]'))

    # The form offered an enemy's front, and the enemy has not heard.
    master.sees(master.t("told.untold", front="Passes", side="South"))
    master.press("told.title")
    master.sees("got it at", master.dialog.locator(".declaration .good"))
    master.sees("South", master.dialog.locator(".declaration .lacking"))
    master.close_dialog()
    war.voice.send("reschedule", battle=2, reason="Both are here")


def north_buys_a_peek_and_musters_four(war):
    north, anna = war.north, war.anna
    war.south.send("muster", army=[*ARMY, "infantry"], names=["Oaks", *[""] * 5])
    unaware = war.south.view()
    anna.choose_from_menu("dispatches.title")
    post.sell_peek(anna, "North", "Army: South")
    peek = post.read_new_dispatch(north)
    for words in ("Anna", "Oaks"):
        north.sees(words, peek)
    anna.sees("got it at", anna.dialog.locator(".letter"))
    assert war.south.view() == unaware

    # His answer waits for the link.
    north.loses_link()
    post.send_dispatch(north, "Worth a <i>goat</i>")
    north.sees(north.t("war.unsent"), north.dialog)
    north.regains_link()
    war.master.sees("Worth a <i>goat</i>", post.read_new_dispatch(war.master))
    north.sees("A master's device got it", north.dialog)
    anna.press("notes.title")
    anna.write(MEMO, "notes.save")
    war.master.press("notes.title")
    war.master.sees(MEMO, war.master.dialog.locator(".memo").filter(has_text="Anna"))
    for screen in (north, anna, war.master):
        screen.close_dialog()

    expect(north.button("muster.more", kind="Mages")).to_have_count(0)
    north.page.get_by_label(north.t("roster.name", slot=1)).fill("Wolves")
    for kind in ("Infantry", "Longbows", "Longbows", "Longbows"):
        north.press("muster.more", kind=kind)
    north.press("roster.raise", slot=2)
    north.press("muster.send")
    anna.approve_armies()
    anna.press("master.start")


def four_fight_six(war):
    north, anna, referee = war.north, war.anna, war.referee
    north.sees("Wolves (Longbows")
    north.deploy(("c10", "d10", "e10", "f10"))
    expect(north.piece("I1")).to_have_attribute("data-men", "110")
    north.sees_unsent(0)
    places = {f"D{slot}": f"{column}2" for slot, column in enumerate("cdefgh", start=1)}
    war.south.send("deploy", places=places, done=True)
    north.sees_turn(1, "status.your_turn")
    regiments = sorted(id_ for id_ in north.board() if id_[1].isdigit())
    assert regiments == [*places, "I1", "I2", "I3", "I4"]
    sees_south(north.piece("D1").locator(".map-body"))

    referee.send("amend", piece="D1", at="e8")
    north.sees_piece("D1", "e8")
    north.order("c10", "e8")
    north.done()
    north.sees(north.t("status.turn_of.named", side="South"))
    shot = north.page.locator(".news .workings").first
    north.tap(shot.locator("summary"))
    north.sees("110 men \N{MULTIPLICATION SIGN} 2 + 44 (bonuses)", shot)
    note = {"do": "request", "piece": "D3", "text": NOTE}
    war.south.plan(1, note, move("D2", "d4", hidden=True))

    anna.sees_piece("D2", "d4")
    anna.choose_from_menu("dispatches.title")
    post.sell_peek(anna, "North", "Hidden piece: South")
    north.sees("on d4, shown on d2", post.read_new_dispatch(north))
    for screen in (north, anna):
        screen.close_dialog()
    north.sees_piece("D2", "d2")
    anna.end_battle("ruling", "South")
    north.sees("Victory: South")


def the_loser_cannot_read_the_winners_note(war, folder):
    north, master = war.north, war.master
    north.sees("Anna", north.page.locator(".entry .signature").first)
    north.press("record.title")
    north.sees(north.t("sealing.sealed"), north.dialog)
    assert post.eyes_offered(north) == ["initiator", "public"]
    record.replay_to_the_end(north)
    north.close_dialog()
    north.press("menu.back_to_war")
    north.sees("Last seen: 6 regiments", north.page.locator(".war-realm.blue"))
    assert "cook" not in json.dumps(dump_storage(north))

    # The master may read it, but the page that he hands round must not have it.
    master.sees("Won by South")
    master.sees(master.t("chronicle.sealed"), open_chronicle(master))
    page = save_chronicle(master, folder / "sealed.html")
    assert [secret for secret in ("cook", "goat", "tavern") if secret in page] == []
    master.close_dialog()


def the_second_master_changes_a_rule(war):
    north, anna = war.north, war.anna
    anna.press("menu.back_to_war")
    war_master.change_war(anna, "rules", "Dusk comes early", rounds=8)
    north.choose_from_menu("war.log")
    line = north.dialog.locator("details").filter(has_text="10 → 8")
    for words in ("Anna", "Dusk comes early"):
        north.sees(words, line)
    north.close_dialog()
    assert war.referee.view()["setup"]["rulebook"]["settings"]["rounds"] == 10


def the_war_ends_on_the_count_that_the_master_has_seen(war):
    master = war.master
    war.voice.send("declare_for", party="red", front="4", starts_ms=4_000_000_000_000, reason="Go")
    master.sees(master.t("told.untold", front="Dunes", side="South"))
    master.loses_link()
    war_master.end_war(master, "Well fought", winner="South")
    war.voice.send("hand_over", front="1", owner="blue")
    master.regains_link()
    master.sees("South 3", master.page.locator(".war-count"))
    master.press("war.confirm")
    master.sees("The war is won by South")
    expect(master.button("told.title").or_(master.button("war.declare"))).to_have_count(0)


def a_master_who_is_locked_out_keeps_no_secret(war):
    master, anna = war.master, war.anna
    assert MEMO in json.dumps(dump_storage(anna))
    post.lock_out(master, "Anna")
    master.sees("Locked out at", master.dialog)
    anna.sees(anna.t("refusal.master_locked_out"), anna.page.locator("main.narrow"))
    kept = json.dumps(dump_storage(anna))
    assert [secret for secret in (MEMO, "cook", "tavern") if secret in kept] == []


def the_chronicle_has_the_note(war, folder):
    north = war.north
    north.sees("The war is won by South")
    expect(north.button("practice.while_waiting")).to_have_count(0)
    chronicle = open_chronicle(north)
    north.sees(NOTE, chronicle)
    expect(chronicle.locator(".chapter .last-position")).to_have_count(2)
    # South lost 60 men in the stored battle, and as many to the Wolves.
    men_lost = chronicle.get_by_role("row", name="Men lost").locator("td")
    expect(men_lost).to_have_text(["0", "120"])
    north.close_dialog()

    north.loses_link()
    north.sees(NOTE, open_chronicle(north))
    assert "goat" not in save_chronicle(north, folder / "whole.html")
    assert NOTE in record.printed(north, lambda: north.press("chronicle.print"))
    north.page.goto((folder / "whole.html").as_uri())
    for words in ("The war is won by South", "Well fought", "Wolves", NOTE):
        north.sees(words, north.page.locator(".chronicle"))
    sees_south(north.page.locator('[data-chapter="2"] [data-piece="D3"] .map-body'))


def test_the_live_game_feeds_a_stored_war_to_its_end(new_server, new_device, tmp_path):
    (tmp_path / "data0").mkdir()
    shutil.copy(RELEASES[0] / DATABASE, tmp_path / "data0")
    war = Campaign(new_server(), new_device)

    the_master_brings_in_nights_seals_and_names(war)
    north_loses_a_regiment_and_south_gains_one(war)
    a_night_declaration_is_refused(war)
    war.enter_battle()
    north_buys_a_peek_and_musters_four(war)
    four_fight_six(war)
    the_loser_cannot_read_the_winners_note(war, tmp_path)
    the_second_master_changes_a_rule(war)
    the_war_ends_on_the_count_that_the_master_has_seen(war)
    the_chronicle_has_the_note(war, tmp_path)
    a_master_who_is_locked_out_keeps_no_secret(war)
