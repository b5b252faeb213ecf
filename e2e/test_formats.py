"""A phone's outbox from each release reaches that release's database through today's app."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from e2e.rig.people import Voice
from e2e.rig.storage import load_storage
from server.folder import DATABASE
from tests.project.releases import RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_stored_outbox_is_delivered_and_carried_out(release, new_server, new_device, tmp_path):
    (tmp_path / "data0").mkdir()
    shutil.copy(release / DATABASE, tmp_path / "data0")
    server, stored = new_server(), json.loads((release / "phone.json").read_bytes())
    [credential] = stored["stores"]["credentials"]["values"]
    master = Voice(server, server.master_code)
    master.game = credential["game"]
    master.send("resume")

    phone = new_device(server=server)
    load_storage(phone, stored)
    phone.open(f"#/play/{credential['game']}/{credential['role']}")

    phone.sees_turn(2, "status.your_turn")
    phone.sees_piece("I1", "c6")
    phone.sees_unsent(0)
    expect(phone.orders).to_contain_text(["j6"])
