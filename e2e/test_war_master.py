"""A hurried master at the war's screen and in the lobby, with and without a link."""

import json
import time

import icalendar
from playwright.sync_api import expect

from e2e.rig import war_master
from e2e.rig.hurry import double_tap
from e2e.rig.people import ARMY, Master, Voice

DAY_MS = 86_400_000


def found_war(server, tablet):
    """Returns the master's voice and the war, with the tablet at its screen."""
    voice = Voice(server, server.master_code)
    maps = {"dunes": "red", "fords": "red", "passes": "blue", "village": "blue"}
    fronts = [{"name": name.title(), "map": name, "owner": owner} for name, owner in maps.items()]
    names = {"red": "North", "blue": "South"}
    war = voice.post("wars/whole", id="w", name="War", time_zone="UTC", names=names, fronts=fronts)
    voice.game = war["games"][0]
    tablet.sign_in().sees(tablet.t("lobby.new"))
    tablet.open(f"#/master/{voice.game}").sees_link("online")
    return voice, war


def in_days(days):
    return int(time.time()) * 1000 + days * DAY_MS


def give(master, front, side):
    master.press("war.hand_over", front=front)
    master.dialog.get_by_role("textbox").fill("Sold")
    double_tap(master, master.button("war.give_to", side=side))


def downloaded(device, key):
    with device.page.expect_download() as download:
        device.press(key)
    return download.value.path()


def test_each_tap_is_one_deed_and_the_log_keeps_them_all(server, master):
    voice, war = found_war(server, master)
    north = Voice(server, war["codes"]["red-1"])

    # Two rulings come back to be confirmed, and a double tap confirms only the first.
    master.loses_link()
    give(master, "Dunes", "South")
    give(master, "Fords", "South")
    north.send("declare", "too_soon", front="3", starts_ms=in_days(0))
    north.send("declare", front="3", starts_ms=in_days(2))
    master.regains_link()
    expect(master.button("war.confirm")).to_have_count(2)
    double_tap(master, master.button("war.confirm").first, gap_ms=550)
    expect(master.page.locator(".front.blue")).to_have_count(3)
    master.press("news.dismiss")
    assert list(voice.view()["owners"].values()) == ["blue", "red", "blue", "blue"]

    # A battle that is called off can be cancelled in a calendar.
    [added] = icalendar.Calendar.from_ical(
        downloaded(master, "war.add_to_calendar").read_bytes()
    ).events
    north.send("withdraw", battle=1)
    [off] = icalendar.Calendar.from_ical(
        downloaded(master, "war.cancel_in_calendar").read_bytes()
    ).events
    assert (off["UID"], off["STATUS"]) == (added["UID"], "CANCELLED")
    assert off["SEQUENCE"] > added["SEQUENCE"]

    # A time that has passed opens nothing unasked.
    master.press("war.declare")
    master.page.locator('[name="starts"]').fill("2020-01-01T12:00")
    master.write("Agreed", "war.declare")
    master.sees(master.t("war.time_passed_opens"), master.dialog)
    assert len(voice.view()["battles"]) == 1
    double_tap(master, master.button("war.open_now", master.dialog))
    master.sees(master.t("war.is_open"))
    assert len(voice.view()["battles"]) == 2

    voice.game += ".2"
    for seat in ("red-1", "blue-1"):
        voice.send("enter_plan", seat=seat, plan={"type": "muster", "army": ARMY})
    voice.send("close")
    voice.send("close")
    voice.send("set_fate", piece="DA", fate="captured")
    voice.send("end", by="ruling", winner="initiator")
    voice.send("end", by="ruling", winner="defender", overrule=True)
    master.choose_from_menu("war.log")
    master.sees("Won by North", master.dialog.locator("del"))
    master.sees("commander (South · senior) captured", master.dialog)
    master.sees("refused: too little notice. Sent by: North · senior", master.dialog)
    expect(master.dialog.locator("time")).to_have_count(9)

    # A spectator finds the replay.
    master.open(f"#/join/{war['codes']['spectator']}")
    expect(master.page.locator(".projector")).to_be_visible()
    master.press("close")
    master.press("menu.back_to_war")
    master.press("war.look")
    master.press("record.title")
    expect(master.dialog.get_by_role("slider")).to_be_visible()


def test_the_master_founds_a_war_and_changes_it_with_no_link(server, master):
    master.sign_in().press("founding.whole_war")
    master.page.get_by_label(master.t("founding.time_zone")).select_option("Europe/Prague")
    war_master.set_quiet_hours(master)
    # A wrong choice that is folded away is shown again.
    names = master.page.get_by_text(master.t("war.change.names"))
    for target in (names, master.page.get_by_role("radio", name="blue").first, names):
        master.tap(target)
    master.press("founding.create")
    master.tap(master.page.get_by_role("radio", name="gold").last)
    master.press("founding.create")
    master.sees_link("online")
    voice = Voice(server, server.master_code)
    [war] = voice.get("wars")["wars"]
    voice.game = war["games"][0]
    setup = voice.view()["setup"]
    assert setup["reveal"] == "after_war"
    assert setup["colours"] == {"red": "blue", "blue": "gold"}
    assert setup["closures"]["quiet"] == {"from_minute": 1380, "to_minute": 480}

    # With no link each change of a roster builds on the last.
    master.loses_link()
    war_master.change_regiments(master, "North", -1)
    master.sees("North · \N{MINUS SIGN}1 regiment")
    master.press("roster.change", side="North")
    expect(master.dialog.get_by_label("Regiments", exact=True)).to_have_value("4")
    master.press("muster.more", kind="Regiment 1")
    master.press("kind.mages")
    master.press("roster.lasts.next_battle")
    master.write("<i>A plague</i>", "roster.apply")

    # Another master changes the same rule first. Insisting keeps the rest of his change.
    war_master.change_war(master, "rules", "Dusk", rounds=8)
    war_master.change_war(master, "names", "Elves", kind_archers="Elves", side_blue="Horde")
    settings = setup["rulebook"]["settings"]
    voice.send("change_war", to={"settings": settings | {"rounds": 9, "hold_rounds": 2}})
    master.regains_link()
    master.sees(master.t("edit.now", now=9))
    master.press("edit.insist")
    master.choose_from_menu("war.log")
    for text in ("9 → 8", "South → Horde", "<i>A plague</i>", "Lost in the game"):
        master.sees(text, master.dialog)
    assert voice.view()["setup"]["rulebook"]["settings"] == settings | {
        "rounds": 8,
        "hold_rounds": 2,
    }
    roster = voice.view()["forces"]["red"]["roster"]
    assert (len(roster["regiments"]), roster["barred"]) == (4, ["mages"])

    # The fronts' count offers the winner, with a hand-over that is still on the tablet.
    master.close_dialog()
    master.loses_link()
    front = next(id_ for id_, owner in voice.view()["owners"].items() if owner == "blue")
    give(master, setup["fronts"][front]["name"], "North")
    master.sees_unsent(1)
    war_master.end_war(master)
    master.regains_link()
    master.sees("The war is won by North")


def test_a_file_carries_what_the_tablet_had_not_sent(server, new_server, master, new_device):
    _, war = found_war(server, master)
    master.loses_link()
    give(master, "Fords", "South")
    for year in (2090, 2091):
        master.press("war.declare")
        master.page.locator('[name="starts"]').fill(f"{year}-01-01T12:00")
        master.press("war.declare", master.dialog)
    master.press("codes.title")
    master.tap(master.dialog.get_by_role("button", name="North · senior"))
    master.press("codes.renew")
    master.choose("codes.plans", master.t("codes.drop_plans"))
    master.press("codes.renew")
    code = master.read_qr_code().rpartition("/")[2]
    master.close_dialog()
    master.choose_from_menu("lobby.title")
    master.sees("This tablet's copy goes up to")
    file = downloaded(master, "files.save")
    master.sees("Unsent rulings and codes in it: 4")

    spare = new_server()
    other = new_device(Master)
    other.link.server = spare
    upload = other.sign_in().page.get_by_label(other.t("files.open"))
    record = json.dumps({"format": "macromap-battle", "version": 1}, indent=2).encode()
    upload.set_input_files({"name": "battle.json", "mimeType": "text/plain", "buffer": record})
    expect(other.page.get_by_text(other.t("files.is.macromap-battle"))).to_be_in_viewport()
    other.close_dialog()
    upload.set_input_files(file)
    other.sees(other.t("files.taken_in_with_queue", count=3), other.dialog)
    other.press("files.carry_on")
    other.sees(other.t("refusal.already_declared"))
    expect(other.page.locator(".front.blue")).to_have_count(3)
    other.choose_from_menu("war.log")
    other.sees(other.t("war.log.plans_dropped", seat="North · senior"))
    north = Voice(spare, code)
    log = north.view()["log"]

    # The first tablet comes to the spare with the same rulings, and none runs again.
    master.link.server = spare
    master.link.restore()
    master.sign_in().page.wait_for_url("**/#/master")
    master.open(f"#/master/{war['games'][0]}").sees(master.t("refusal.already_declared"))
    master.sees_unsent(0)
    assert north.view()["log"] == log

    # From the lobby, the copy is first brought up to date.
    other.close_dialog()
    other.choose_from_menu("lobby.title")
    other.sees(other.t("lobby.yours"))
    north.send("withdraw", battle=1)
    assert "called_off" in downloaded(other, "files.save").read_text()


def test_a_battle_starts_once_and_on_the_map_as_it_was_last_painted(server, master):
    voice = Voice(server, server.master_code)
    voice.post("library/maps", id="own", name="Marsh", map=voice.get("wars")["fronts"]["dunes"])
    master.sign_in().sees("Marsh")
    master.open("#/house-rules/default").page.locator('[name="rounds"]').fill("9")
    master.open("#/maps/own").sees(master.t("maps.on_server"))
    # The lobby then has a link, but the map's changes do not get through.
    master.page.route("**/api/library/edit", lambda route: route.abort())
    master.press("terrain.swamp")
    master.tap_cells("f6")
    master.sees(master.t("maps.on_device"))
    master.open("#/master").sees(master.t("lobby.unsent", name="Marsh"))
    master.sees(master.t("lobby.unsaved", name=master.t("house_rules.ready.default")))
    master.tap(master.page.get_by_role("radio", name="Marsh"))
    master.press("lobby.create")
    master.sees(master.t("lobby.not_until_sent", name="Marsh"))
    assert voice.get("wars")["wars"] == []

    master.page.unroute("**/api/library/edit")
    double_tap(master, master.button("lobby.create"))
    master.sees_link("online")
    [war] = voice.get("wars")["wars"]
    voice.game = war["games"][0]
    [painted] = voice.get("library")["maps"]
    rows = voice.view()["setup"]["map"]["rows"]
    assert rows == painted["map"]["rows"] != voice.get("wars")["fronts"]["dunes"]["rows"]
