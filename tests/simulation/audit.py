"""What must be true once the network has healed (S8, S10)."""

import json
from collections import Counter, defaultdict

from server import shapes
from server.rules.battle.effects import Struck
from server.rules.battle.events import Deployed, HalfTurnClosed, TakenBack
from server.rules.face import MASTER
from server.sync.journal import GameOpened, Played, Restored
from server.wars import SYSTEMS

BATTLE = SYSTEMS["battle"]


class Journal:
    """A war as its database has it, read and replayed with no help from the referee."""

    def __init__(self, world):
        self.pages = world.disk.pages(world.war)
        self.entries = [page.read() for page in self.pages]
        records = [entry.record for entry in self.entries]
        self.played = [record for record in records if isinstance(record, Played)]
        self.receipts = [shapes.dump(one) for played in self.played for one in played.receipts]
        self.timed_events = [
            (entry.at_ms, shapes.load(BATTLE.events, event))
            for entry in self.entries
            if isinstance(entry.record, Played)
            for event in entry.record.events
        ]
        self.events = [event for _, event in self.timed_events]
        [opened] = (record for record in records if isinstance(record, GameOpened))
        first = BATTLE.begin(shapes.load(BATTLE.events, opened.opening))
        self.battle = first
        for at_ms, event in self.timed_events:
            self.battle = BATTLE.after(self.battle, [event], at_ms)


def audit(world, was_put_back=False):
    """Heals the network, checks every promise, and returns the journal."""
    world.heal()
    journal = Journal(world)
    kept = set(journal.pages)
    lost = [entry.record for page, entry in world.disk.committed if page not in kept]
    assert was_put_back or not lost, "A committed page is gone"
    _each_command_has_one_receipt(world, journal, lost)
    _nothing_acknowledged_is_lost(world, journal, lost)
    assert journal.battle == world.referee._state, "The journal does not give the live state"
    _every_view_agrees(world, journal)
    _nothing_the_tablet_saw_has_changed(world, journal)
    _a_restored_battle_waits_for_the_master(journal)
    _count_the_fighting(world.met, journal)
    return journal


def _each_command_has_one_receipt(world, journal, lost):
    times = Counter(receipt["id"] for receipt in journal.receipts)
    assert not (twice := [id_ for id_ in times if times[id_] > 1]), f"Judged twice: {twice}"
    # Only a database that went back in time can have given a command a second receipt.
    committed = defaultdict(list)
    for receipt in (*journal.receipts, *shapes.dump([r for one in lost for r in one.receipts])):
        committed[receipt["id"]].append(receipt)
    told = [
        receipt
        for device in world.devices
        for _, text in device.network.frames
        for receipt in json.loads(text).get("receipts", ())
    ]
    for receipt in told:
        assert receipt in committed[receipt["id"]], f"Told, but never committed: {receipt}"
        assert receipt.get("code") not in ("bad_command", "server_error"), receipt
    world.met["receipt repeated"] += len(told) - len({receipt["id"] for receipt in told})


def _nothing_acknowledged_is_lost(world, journal, lost):
    # S10: a phone does not repeat a refused command, nor miss one that changed nothing it sees.
    forgivable = [
        shapes.dump(receipt)
        for played in lost
        for receipt in played.receipts
        if played.role != MASTER and (receipt.code or played.role not in played.marks)
    ]
    held = [stored.receipt for device in world.devices for stored in device.commands.values()]
    for receipt in held:
        assert receipt in journal.receipts or receipt in forgivable, f"Lost: {receipt}"
    lost_ids = {receipt.id for played in lost for receipt in played.receipts if not receipt.code}
    world.met["lost command recovered"] += sum(one["id"] in lost_ids for one in journal.receipts)


def _every_view_agrees(world, journal):
    for device in world.devices:
        allowed = shapes.dump(BATTLE.view(journal.battle, device.role))
        assert device.view == allowed, f"The view of {device.role} is not the rules' view"


def _nothing_the_tablet_saw_has_changed(world, journal):
    assert world.tablet.pages == journal.pages, "The tablet's copy is not the journal"
    stream = {played.marks.get(MASTER) for played in journal.played}
    # The first mark of a stream stands for the opening, and is on no page.
    undone = [mark for mark in world.tablet.marks_seen if mark.position > 1 and mark not in stream]
    assert not undone, f"The tablet saw what is no longer so: {undone}"


def _a_restored_battle_waits_for_the_master(journal):
    is_waiting = False
    for record in (entry.record for entry in journal.entries):
        if isinstance(record, Restored):
            is_waiting = True
        elif isinstance(record, Played) and is_waiting:
            is_waiting = record.role != MASTER
            closes = any(one["type"] in ("deployed", "half_turn_closed") for one in record.events)
            assert not (is_waiting and closes), "A restored battle went on by itself"


def _count_the_fighting(met, journal):
    codes = Counter(receipt.get("code") for receipt in journal.receipts)
    met.update({"late plan": codes["late"], "overtaken plan": codes["superseded"]})
    met["restored"] += sum(isinstance(entry.record, Restored) for entry in journal.entries)
    for event in journal.events:
        match event:
            case Deployed():
                met["deployed"] += 1
            case TakenBack():
                met["taken back"] += 1
            case HalfTurnClosed():
                met["half-turn closed"] += 1
                effects = (effect for deed in event.deeds for effect in deed.effects)
                met["blow struck"] += sum(isinstance(effect, Struck) for effect in effects)
