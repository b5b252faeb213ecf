"""What each release left on a phone and a tablet reaches its database through today's app."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from e2e.rig.people import Master, Voice
from e2e.rig.storage import load_storage
from server.folder import DATABASE
from tests.project.releases import FORMATS, RELEASES, having, name_of, store_of


@pytest.fixture
def server(release, new_server, tmp_path):
    (tmp_path / "data0").mkdir()
    shutil.copy(release / DATABASE, tmp_path / "data0")
    return new_server()


def voice_in(server, game):
    master = Voice(server, server.master_code)
    master.game = game
    return master


def tablet_of(release):
    """The first release's set has none, so that release stored one later, on the same database."""
    file = release / "tablet.json" if release.name != "0.1" else FORMATS / "tablet-0.1.json"
    return json.loads(file.read_bytes())


def unsent(stored):
    return [one for one in stored["stores"]["commands"]["values"] if "receipt" not in one]


@pytest.mark.parametrize("release", RELEASES, ids=name_of)
def test_a_stored_outbox_is_delivered_and_carried_out(release, server, new_device):
    stored = json.loads((release / "phone.json").read_bytes())
    [credential] = stored["stores"]["credentials"]["values"]
    voice_in(server, credential["game"]).send("resume")

    phone = new_device()
    load_storage(phone, stored)
    phone.open(f"#/play/{credential['game']}/{credential['role']}")

    phone.sees_turn(2, "status.your_turn")
    phone.sees_piece("I1", "c6")
    phone.sees_unsent(0)
    expect(phone.orders).to_contain_text(["j6"])


@pytest.mark.parametrize("release", RELEASES, ids=name_of)
def test_a_stored_tablet_shows_its_games_and_delivers_its_work(release, server, new_device):
    stored = tablet_of(release)
    [ruling] = unsent(stored)
    battle = ruling["place"].partition("/")[0]
    tablet = new_device(Master)
    load_storage(tablet, stored)

    # With no answer from the server, today's screens have only the release's views.
    tablet.link.blocks_sockets = True
    tablet.context.route("**/api/**", lambda route: route.abort())
    for place in stored["stores"]["snapshots"]["keys"]:
        tablet.open(f"#/master/{place.partition('/')[0]}")
        expect(tablet.button("menu")).to_be_visible()
    tablet.open(f"#/master/{battle}").sees_unsent(1)

    tablet.link.blocks_sockets = False
    tablet.context.unroute("**/api/**")
    tablet.page.reload()
    expect(tablet.piece("D3")).to_have_attribute("data-men", "80")
    tablet.sees_link("online")
    tablet.sees_unsent(0)
    assert voice_in(server, battle).view()["pieces"]["D3"]["men"] == 80
    if release in having("tablet.json"):
        hands_back_its_war_and_its_draft(tablet, stored, server)


def hands_back_its_war_and_its_draft(tablet, stored, server):
    notes = store_of(stored, "notes")
    [holding], [draft] = notes["holdings"], notes["library-drafts"]
    master = voice_in(server, holding["game"])
    tablet.open(f"#/master/{holding['game']}").sees(tablet.t("referee.server"))
    assert master.view()["pieces"]["D3"]["men"] == 70
    tablet.open(f"#/maps/{draft['id']}").sees(tablet.t("maps.on_server"))
    assert master.get("library")["maps"][0]["map"]["rows"] == draft["content"]["map"]["rows"]
