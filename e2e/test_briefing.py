"""What the app gives to read with no link: a general's briefing, and the master's help."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from e2e.rig.people import Voice
from e2e.rig.record import printed

pytestmark = pytest.mark.keeps_app

# Each language's own name, its briefing's, and the start of its button for printing.
LANGUAGES = (
    ("English", "Briefing", "Print"),
    ("Русский", "Памятка", "Напечатать"),
    ("Čeština", "Tahák", "Vytisknout"),
)
KINDS = ("light_cavalry", "heavy_cavalry", "pikemen", "infantry", "mages", "archers")
FRONTS = ("dunes", "fords", "passes", "village")
# Each of these adds words to the page.
WORDY_SETTINGS = {
    "defence": "melee_always",
    "corners": "closed",
    "hidden_limit": 2,
    "hidden_orders": "wait",
    "silent_side": "hold",
    "half_turn_seconds": 90,
}


def longest_name(start):
    return f"{start} of the Most Serene Commonwealth of Both Shores of the Sea"[:60]


def found_war(server, **wish):
    fronts = [{"name": name, "map": name, "owner": "red"} for name in FRONTS]
    wish |= {"id": secrets.token_hex(8), "time_zone": "UTC", "fronts": fronts}
    return Voice(server, server.master_code).post("wars/whole", **wish)


def pages_of(device):
    return len(re.findall(rb"/Type\s*/Page\b", device.page.pdf(prefer_css_page_size=True)))


def test_a_general_reads_his_wars_briefing_and_it_prints_on_one_page(server, blue):
    war = found_war(
        server,
        name=longest_name("War"),
        names={"red": longest_name("Crown"), "blue": longest_name("League")},
        kinds={kind: longest_name(f"Host {number}") for number, kind in enumerate(KINDS)},
        settings=WORDY_SETTINGS,
    )
    blue.join(f"#/join/{war['codes']['blue-1']}").waits_until_kept_for_offline()
    blue.loses_link()
    blue.press("briefing.title")
    for words in (f"{longest_name('League')} (you)", "You have 1:30", longest_name("Host 5")):
        blue.sees(words, blue.dialog)
    blue.sees("Force 180, guard 140: it loses 40", blue.dialog)
    expect(blue.dialog.locator("[data-threat]")).to_be_attached()
    blue.close_dialog()

    for language, title, print_label in LANGUAGES:
        blue.tap(blue.page.locator(".status button").first)
        blue.tap(blue.dialog.get_by_role("button", name=language))
        blue.tap(blue.dialog.get_by_role("button", name=title))
        button = blue.dialog.get_by_role("button", name=print_label)
        assert longest_name("War") in printed(blue, lambda button=button: blue.tap(button))
        assert pages_of(blue) == 1, language


def test_a_master_finds_help_with_no_link(master):
    master.sign_in().waits_until_kept_for_offline()
    master.link.cut()
    master.choose_from_menu("help.title")
    master.tap(master.dialog.get_by_text(master.t("help.trouble.laptop_died")))
    expect(
        master.dialog.get_by_text(f"tap “{master.t('referee.take_here')}”, then")
    ).to_be_visible()
    assert master.t("help.remedy.reloaded") in printed(master, lambda: master.press("help.print"))
