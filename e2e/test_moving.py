"""The files that a master takes away: a war with its picture, his library, a practice pack."""

import json

from playwright.sync_api import expect

from e2e.rig.map_editor import Mapmaker, photograph
from e2e.rig.people import Voice
from server import shapes
from server.rules.battle.fronts import FRONTS
from server.sync import war_file


def saved(master, key):
    with master.page.expect_download() as download:
        master.press(key)
    return download.value.path().read_bytes()


def test_pictures_leave_with_a_war_and_the_library_but_not_with_a_pack(new_device, server):
    voice = Voice(server, server.master_code)
    picture = voice.upload("library/pictures", photograph())["picture"]
    plain = shapes.dump(FRONTS["dunes"])
    voice.post("library/maps", id="moved", name="Moved <b>", map=plain | {"picture": picture})
    war = voice.post("wars", id="moved", name="Moved", front="moved")
    master = new_device(Mapmaker).sign_in()
    master.press("library_file.door")
    library = saved(master, "library_file.save")
    voice.post("library/discard", id="moved")
    master.give_file("library_file.open", "library.json", library)
    master.sees(master.t("library_file.opened", maps=1, rules=0, realms=0, known=0))

    master.press("pack.share")
    master.dialog.get_by_label("Moved <b>").check()
    master.press("pack.make")
    link = master.dialog.get_by_role("textbox").input_value()
    assert json.loads(saved(master, "pack.save"))["maps"] == [{"name": "Moved <b>", "map": plain}]
    master.open(link[link.index("#") : -9]).sees(master.t("refusal.link_damaged"))
    master.page.evaluate("link => { location.hash = new URL(link).hash }", link)
    expect(master.page.get_by_role("region", name="Moved <b>")).to_be_visible()

    master.open("#/home").press("pack.door")
    expect(master.page.get_by_role("region", name="Moved <b>")).to_be_visible()

    master.open("#/master")
    card = master.page.locator(f'[data-about="{war["games"][0]}"]')
    with master.page.expect_download() as download:
        master.press("files.save", card)
    content = download.value.path().read_bytes()
    assert content == war_file.write(war_file.read(content), [photograph()])
    assert json.loads(library)["pictures"] == war_file.contents(content).pictures
