"""Stores what this version writes, for every later one to open.

`python -m e2e.tools.freeze_formats NAME` makes `tests/formats/NAME/` and `python-NAME.txt`, in
place of any that are there. The codes and tokens belong to a server that existed only for the run.
"""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from e2e.rig.people import Battle, Player, move
from e2e.rig.site import PATH, FileHost, visitor
from e2e.rig.stage import stage
from e2e.rig.storage import dump_storage
from e2e.rig.tablet import START_MS, Tablet
from e2e.tools import public_names
from e2e.tools.sample_wars import CHARTER, RULES, fill_library, play_dragon, play_realm, play_war
from server import backups, files, folder, map_files, static_site
from server.rules.battle.fronts import FRONTS
from tests.project.releases import FORMATS


def queue_orders(battle, phone):
    """Leaves a phone with two rounds that the server has not heard of."""
    phone.join(battle.link("red-1")).loses_link()
    phone.order("c10", "c6")
    phone.done()
    phone.plan_round(2)
    phone.order("j10", "j6")
    phone.sees_unsent(2)
    battle.blue.plan(1, move("D1", "c4"))
    return dump_storage(phone)


def save(device, file, key, within=None):
    with device.page.expect_download() as download:
        device.press(key, within)
    download.value.save_as(file)


def share_library(tablet, out):
    tablet.sign_in().press("library_file.door")
    save(tablet, out / "library.json", "library_file.save")
    tablet.press("pack.share")
    tablet.dialog.get_by_label("Своя").check()
    tablet.press("pack.make")
    link = tablet.dialog.get_by_role("textbox").input_value()
    (out / "practice-link.txt").write_text(f"https://example.org/{link[link.index('#') :]}\n")
    save(tablet, out / "practice.json", "pack.save")
    tablet.open("healthz")


def work_alone(tablet, battle, held, out):
    """Leaves a tablet with an unsent ruling, a map's draft, and a war that it referees."""
    tablet.gets_ready(held.game)
    battle.seat_master(tablet).loses_link()
    tablet.tap_cells("h2")
    tablet.amend(men=80, reason="Twenty went to dinner")
    tablet.sees_unsent(1)

    card = tablet.open("#/master").page.locator(f'[data-about="{battle.game}"]')
    save(tablet, out / "queued.macromap", "files.save", card)

    tablet.open("#/maps/own").sees("Своя")
    tablet.tap_cells("f6")
    tablet.sees(tablet.t("maps.on_device"))

    tablet.open(f"#/master/{held.game}").takes_over()
    tablet.sees_referee("tablet")
    tablet.tap_cells("h2")
    tablet.amend(men=70, reason="Ruled on the tablet")
    tablet.sees("70", tablet.piece("D3"))
    tablet.sees_unsent(0)
    return dump_storage(tablet)


def move_to_site(tablet, host, out):
    """Leaves a site's master with the library and the whole war."""
    tablet.link.server = host
    visitor(tablet).open().waits_for("site.kept")
    tablet.tap(tablet.page.get_by_role("button", name=tablet.t("site.door.master")))
    tablet.waits_for("lobby.start")
    tablet.press("library_file.door")
    tablet.page.get_by_label(tablet.t("library_file.open")).set_input_files(out / "library.json")
    tablet.sees(tablet.t("library_file.opened", maps=1, rules=1, realms=1, known=0), tablet.dialog)
    tablet.close_dialog()
    tablet.page.get_by_label(tablet.t("files.open")).set_input_files(out / "war-1.macromap")
    tablet.sees_referee("tablet")
    return dump_storage(tablet, f"{PATH}/ macromap")


def copy_backup(server, master, war, out):
    """The newest of the war with this name."""
    master.post("laptop/back-up")
    newest = max(server.data.glob(f"{backups.OWN_FOLDER}/{war} */*.macromap"))
    copy = out / newest.relative_to(server.data)
    copy.parent.mkdir(parents=True)
    shutil.copy(newest, copy)


def views(master):
    """The master's, of each game by war. A clock is paused by any restart."""
    seen = {}
    for war in master.get("wars")["wars"]:
        for master.game in war["games"]:
            seen.setdefault(war["id"], {})[master.game] = _timeless(master.view())
    return seen


def _timeless(view):
    return {key: value for key, value in view.items() if key not in ("clock", "public")}


def write_samples(out, scratch):
    def write(file, data):
        (out / file).write_text(json.dumps(data, ensure_ascii=False) + "\n", encoding="utf-8")

    with stage() as (server, new_device):
        fill_library(server)
        war, realm = play_war(server), play_realm(server)
        play_dragon(server, scratch)
        write("battle.record.json", war.get(f"games/{war.game}.1/record"))
        write("realm.record.json", realm.get(f"games/{realm.game}/record"))
        battle = Battle(server, name="Брод у Žďáru").muster().deploy()
        held = Battle(server, name="Held").muster().deploy()
        write("phone.json", queue_orders(battle, new_device(Player)))
        tablet = new_device(Tablet)
        share_library(tablet, out)
        write("tablet.json", work_alone(tablet, battle, held, out))
        tablet.quit()
        seen, set_aside = views(war), war.get("wars")["set_aside"]
        write("expected.json", {"views": seen, "library": war.get("library"), "aside": set_aside})
        copy_backup(server, war, "Held", out)
        for id_ in seen:
            files.export(server.data, id_, out / f"{id_}.macromap")
        with closing(sqlite3.connect(server.data / folder.DATABASE)) as database:
            database.execute("VACUUM INTO ?", [str(out / folder.DATABASE)])
        host = FileHost(scratch / "www")
        static_site.write(host.folder)
        tablet = new_device(Tablet, host="localhost")
        try:
            write("site.json", move_to_site(tablet, host.start(), out))
        finally:
            host.stop()
    write("house-rules.json", {"format": "macromap-rules", "version": 1, "name": "Long"} | RULES)
    write("realm.json", {"format": "macromap-realm", "version": 1, "charter": CHARTER})
    (out / "map.csv").write_bytes(map_files.as_csv(FRONTS["fords"], "ru"))
    (out / "map.xlsx").write_bytes(map_files.as_xlsx(FRONTS["fords"], "cs"))
    write(
        "map.json", {"map": FRONTS["fords"].rows, "points": list(map(str, FRONTS["fords"].points))}
    )


def main(name):
    expect.set_options(timeout=START_MS)
    # A run that fails must leave no half of a set.
    with TemporaryDirectory() as out, TemporaryDirectory() as scratch:
        write_samples(Path(out), Path(scratch))
        shutil.rmtree(FORMATS / name, ignore_errors=True)
        shutil.copytree(out, FORMATS / name)
    public_names.write(name)


if __name__ == "__main__":
    main(*sys.argv[1:])
