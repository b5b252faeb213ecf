"""One tablet for the master and both generals."""

from playwright.sync_api import expect

from e2e.rig import games, passing
from e2e.rig.passing import pass_on, sees_curtain, start_passing, take_seat, take_tablet_back
from e2e.rig.people import BLUE_CELLS, RED_CELLS, Battle

RED_PIN, BLUE_PIN = "1122", "3456"


def generals(tablet):
    return tablet.seat_name("red-1"), tablet.seat_name("blue-1")


def test_two_generals_fight_a_battle_from_muster_to_result(server, master):
    battle = Battle(server, rounds=1)
    tablet = battle.seat_master(master)
    red, blue = generals(tablet)
    start_passing(tablet, red, blue)
    # One general cannot be the first to choose the other's PIN.
    passing.choose_at_curtain(tablet, blue)
    passing.type_pin(tablet, RED_PIN)
    tablet.sees(tablet.t("passing.pin.wrong"))
    for name, pin in ((red, RED_PIN), (blue, BLUE_PIN)):
        take_seat(tablet, name, pin)
        tablet.muster()
        pass_on(tablet)
    take_tablet_back(tablet)
    tablet.approve_armies()
    tablet.press("master.start")

    start_passing(tablet)
    for name, pin, cells in ((red, RED_PIN, RED_CELLS), (blue, BLUE_PIN, BLUE_CELLS)):
        take_seat(tablet, name, pin)
        expect(tablet.page.locator(".field [data-piece]")).to_have_count(0)
        tablet.deploy(cells)
        pass_on(tablet)

    # The curtain offers the next seat, so a pass is its PIN and one tap.
    taps = tablet.taps
    take_seat(tablet, red, RED_PIN)
    assert tablet.taps - taps == len(RED_PIN)
    tablet.sees_turn(1, "status.your_turn")

    # Orders that are queued when the curtain falls are delivered behind it.
    tablet.loses_link()
    tablet.order("c10", "c9")
    tablet.done()
    tablet.press("courier.title")
    tablet.sees(tablet.t("passing.no_courier"))
    pass_on(tablet)
    tablet.sees_unsent(1)
    expect(tablet.page.locator(".toast")).to_be_empty()
    tablet.regains_link()

    take_seat(tablet, blue, BLUE_PIN)
    tablet.sees_piece("I1", "c9")
    tablet.done()
    expect(tablet.page.locator(".result")).to_be_visible()


def test_nothing_leads_past_the_curtain_but_a_pin_or_the_masters_code(server, master):
    battle = Battle(server).muster().deploy()
    tablet = battle.seat_master(master)
    red, blue = generals(tablet)
    own_tab, tablet.page = tablet.page, tablet.context.new_page()
    tablet.open(f"#/master/{battle.game}").sees_link("online")
    start_passing(tablet, red, blue)
    tablet.page.close()
    tablet.page = own_tab
    sees_curtain(tablet)

    exits = [
        tablet.page.go_back,
        lambda: tablet.choose_from_menu("menu.home"),
        tablet.page.reload,
        lambda: tablet.open(f"#/play/{battle.game}/blue-1"),
        lambda: tablet.open(f"#/master/{battle.game}"),
        lambda: tablet.open(f"#/join/{server.master_code}"),
        lambda: tablet.open("#/carry/parcel"),
        lambda: tablet.open("#/maps"),
    ]
    for leave in exits:
        take_seat(tablet, red, RED_PIN)
        leave()
        sees_curtain(tablet)

    # Guessing is slowed, even over a restart, and then the right PIN has to wait too.
    passing.choose_at_curtain(tablet, tablet.t("role.master"))
    for wrong in ("0000", "0001", RED_PIN):
        passing.type_pin(tablet, wrong)
    expect(tablet.button("passing.forgot")).to_be_visible()
    expect(tablet.page.get_by_role("button", name="9", exact=True)).to_be_disabled()
    tablet.quit()
    sees_curtain(tablet.open())
    passing.choose_at_curtain(tablet, tablet.t("role.master"))
    passing.type_pin(tablet, passing.MASTERS_PIN)
    expect(tablet.page.get_by_role("button", name="9", exact=True)).to_be_disabled()

    # A seat is told that someone has tried its PIN.
    passing.choose_at_curtain(tablet, red)
    passing.type_pin(tablet, BLUE_PIN)
    tablet.sees(tablet.t("passing.pin.wrong"))
    take_seat(tablet, red, RED_PIN)
    tablet.sees("1 wrong PIN was tried")
    pass_on(tablet)

    tablet.loses_link()
    passing.choose_at_curtain(tablet, tablet.t("role.master"))
    tablet.press("passing.forgot")
    tablet.write(battle.codes["red-1"], "passing.take_back")
    tablet.sees(tablet.t("passing.wrong_code"))
    tablet.write(server.master_code, "passing.take_back")

    tablet.choose_from_menu("passing.title")
    tablet.press("passing.clear_pin", tablet.dialog.get_by_role("group", name=red))
    tablet.close_dialog()
    start_passing(tablet)
    take_seat(tablet, red, "7777")


def test_a_war_a_realm_and_a_dragons_table_are_passed_alike(server, master):
    master.sign_in().sees(master.t("lobby.new"))
    for game in (games.war(server), games.running_realm(server), games.drawn_table(server)):
        master.open("#/home").sees(master.t("home.lead"))
        master.open(f"#/master/{game.game}").sees_link("online")
        master.choose_from_menu("passing.title")
        name = master.dialog.locator(".lent-seat").first.get_attribute("aria-label")
        master.close_dialog()
        start_passing(master, name)
        take_seat(master, name, RED_PIN)
        master.sees_link("online")
        assert len(game.master.view()["phones"]) == 1
        master.press("menu")
        expect(master.button("rules.title")).to_be_visible()
        for key in ("codes.title", "passing.title", "lobby.title"):
            expect(master.button(key)).to_have_count(0)
        master.close_dialog()
        pass_on(master)
        take_tablet_back(master)
