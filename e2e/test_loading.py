"""What comes with the first screen, and what comes on demand."""

import pytest
from playwright.sync_api import expect

from e2e.rig.people import Battle
from e2e.rig.tablet import War

pytestmark = pytest.mark.keeps_app


def loaded_sheets(phone):
    return phone.page.evaluate("[...document.styleSheets].map(({href}) => href.split('/').at(-1))")


def test_a_part_never_opened_comes_offline_with_its_words_and_styles(server, red):
    battle = Battle(server).muster().deploy()
    red.join(battle.link("red-1")).waits_until_kept_for_offline()
    # The advice comes by itself after the first paint.
    red.sees("force 200")
    red.loses_link()

    red.choose_from_menu("rules.title")
    red.sees(red.t("rule.B11.title"), red.dialog)
    assert loaded_sheets(red) == ["all.css"]

    red.close_dialog()
    red.press("menu")
    for name in ("Русский", "Правила"):
        red.tap(red.dialog.get_by_role("button", name=name, exact=True))
    red.sees("Движение", red.dialog)


@pytest.mark.keeps_engine
def test_a_players_phone_never_asks_for_the_engine(server, red):
    asked = []
    red.launch()
    red.context.on("request", lambda request: asked.append(request.url))
    red.join(Battle(server).link("red-1")).waits_until_kept_for_offline()
    red.choose_from_menu("ready.title")
    red.sees(red.t("ready.opens"), red.dialog)
    assert any(url.endswith("/all.js") for url in asked)
    assert [url for url in asked if "/api/engine" in url or "pyodide" in url] == []


@pytest.mark.parametrize("file", ["**/all.en.json", "**/all.js*"])
def test_a_part_that_did_not_come_whole_is_not_shown_and_comes_at_the_next_try(server, red, file):
    battle = Battle(server).muster().deploy()
    red.launch()
    red.context.route(file, lambda route: route.abort())
    red.join(battle.link("red-1"))
    red.order("c10", "c8")
    red.sees("Move to c8", red.orders)
    red.choose_from_menu("rules.title")
    red.sees(red.t("refusal.no_link"))
    expect(red.page.locator(".rule")).to_have_count(0)

    red.context.unroute(file)
    red.press("rules.title", red.dialog)
    red.sees(red.t("rule.B11.title"), red.dialog)


def test_a_war_and_the_advice_do_not_wait_for_the_rest_of_the_app(server, red):
    battle = War(server).first_battle(front="2").muster().deploy()
    red.launch()
    held = []
    red.context.route("**/all.js*", lambda route: held.append(route))
    red.join(battle.link("red-1")).press("war.enter")
    red.sees("force 200")
    red.choose_from_menu("menu.back_to_war")
    expect(red.button("war.enter")).to_be_visible()
    for route in held:
        route.abort()
