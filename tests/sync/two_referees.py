"""A server and a master's tablet, each with its own hub, as in the field."""

import json

from server import shapes, wars
from server.sync import credentials, handover, journal, restoring
from server.sync.hub import Hub
from server.sync.journal import Mark, Page, Played
from server.sync.messages import RefusedError
from server.sync.storage import Device
from server.systems.auditing import audit
from tests.sync.rig import BUILD, WAR, World


class Tablet(World):
    """The hub on a master's device, over that device's copy of the war."""

    def __init__(self, master):
        self.device = master.credential["device"]
        super().__init__()
        self.now_ms = master.world.now_ms
        self.storage.rewrite(WAR, copy_of(master))
        known = Device(self.device, None, "master", master.credential["key"])
        self.storage.add_master_device(known, credentials._hash(master.credential["token"]))
        self.restart()

    def restart(self):
        self.hub = Hub(self.storage, wars.SYSTEMS, lambda: self.now_ms, BUILD, self.device)

    def take_over(self, *phones):
        handover.take(self.hub, WAR, self.device)
        move(self, *phones)

    def hand_back(self, server, **how):
        handover.release(self.hub, WAR)
        return give(server, self.pages(), **how)


def copy_of(master):
    return [Page(**page) for page in master.copy]


def move(world, *phones):
    """They greet another referee, and return its answers."""
    for phone in phones:
        phone.disconnect()
        phone.world = world
    return [phone.connect() for phone in phones]


def give(server, pages, keep=None, choices=0, replace=False):
    """What the server answers to a copy, as JSON: a restoration, or the question's parameters."""
    answer = restoring.Answer(keep, choices) if keep else None
    try:
        done = restoring.restore(server.hub, pages, answer=answer, replace=replace, audit=audit)
    except RefusedError as error:
        if error.refused.code != "histories_differ":
            raise
        return {"question": shapes.dump(error.refused.params)}
    return shapes.dump(done)


def receipt_ids(world):
    records = (page.read().record for page in world.pages())
    return [one.id for record in records if isinstance(record, Played) for one in record.receipts]


def as_other_rules_had_it(pages):
    """They ended the battle after one round."""
    altered, end = [], Mark()
    for page in pages:
        entry = json.loads(page.text)
        closed = [one for one in entry["record"].get("events", ()) if "deeds" in one]
        for event in closed:
            event["result"] = {"by": "time", "round": 1} if event["half_turn"] == 2 else None
        is_altered = any(event["result"] for event in closed)
        altered.append(journal.page_after(end, json.dumps(entry) if is_altered else page.text))
        end = altered[-1].mark
    return altered
