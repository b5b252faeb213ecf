"""What must be true once the network has healed (S3, S8, S10, S17)."""

import json
from collections import Counter, defaultdict
from itertools import pairwise

from server import shapes
from server.rules.battle.effects import Struck
from server.rules.battle.events import HalfTurnClosed
from server.rules.dice import SeededDice
from server.rules.face import MASTER, Context, Reported
from server.sync import set_aside, war_file
from server.sync.journal import CodeRenewed, DeviceJoined, GameOpened, Played, Restored
from server.wars import SYSTEMS
from tests.simulation.games import WAR

# The events that move a game on. They are listed here, so as not to take the systems' word for it.
_STEPS = {"deployed", "half_turn_closed", "ran", "impulse_passed"}
_ANNOUNCEMENTS = _STEPS | {"result_set", "taken_back", "declared", "called_off", "letter"}
_COUNTED = {
    "half_turn_closed": "half-turn closed",
    "taken_back": "taken back",
    "ran": "realm's order run",
    "heard": "result reported",
    "battle_opened": "battle opened",
    "roster_changed": "roster changed",
    "war_changed": "war changed",
    "letter": "dispatch sent",
    "acknowledged": "news acknowledged",
}


class Game:
    """Replayed with no help from the referee."""

    def __init__(self, opened):
        self.system = SYSTEMS[opened.system]
        self.dice = SeededDice(opened.seed)
        self.state = self.system.begin(shapes.load(self.system.events, opened.opening))
        self.timed_events = []

    @property
    def events(self):
        return [event for _, event in self.timed_events]

    def add(self, at_ms, played):
        for event in (shapes.load(self.system.events, event) for event in played.events):
            self.timed_events.append((at_ms, event))
            self.state = self.system.after(self.state, [event], at_ms)


class Journal:
    """A war as the server's store has it."""

    def __init__(self, world):
        self.pages = world.disk.pages(WAR)
        self.entries = [page.read() for page in self.pages]
        self.records = [entry.record for entry in self.entries]
        self.played = [record for record in self.records if isinstance(record, Played)]
        self.receipts = [shapes.dump(one) for played in self.played for one in played.receipts]
        self.games = {one.game: Game(one) for one in self.records if isinstance(one, GameOpened)}
        self.first = self.games[world.game]
        for entry in self.entries:
            if isinstance(entry.record, Played):
                self.games[entry.record.game].add(entry.at_ms, entry.record)


def audit(world, tablets_disk=None):
    """Heals the network, checks every promise, and returns the journal."""
    world.heal()
    journal = Journal(world)
    kept = set(journal.pages)
    committed = world.disk.committed + (tablets_disk.committed if tablets_disk else [])
    gone = {page: entry.record for page, entry in committed if page not in kept}
    assert tablets_disk or world.disk.destroyed or not gone, "A committed page is gone"
    lost = [record for record in gone.values() if isinstance(record, Played)]
    _nothing_announced_has_vanished(world, gone)
    _each_command_has_one_receipt(world, journal, lost)
    _nothing_acknowledged_is_lost(world, journal, lost, has_rival=bool(tablets_disk))
    _every_view_agrees(world, journal)
    _each_result_counts_once(world, journal)
    _a_replaced_phone_changes_nothing(world, journal)
    _a_restored_game_waits_for_the_master(journal)
    assert world.copy.pages == journal.pages, "The tablet's copy is not the journal"
    if not tablets_disk:
        _nothing_the_tablet_saw_has_changed(world, journal)
    _count_the_fighting(world.met, journal)
    return journal


def _nothing_announced_has_vanished(world, gone):
    kept = set_aside.kept(world.disk, world.disk.wars())
    filed = {page for one in kept for page in war_file.read(set_aside.file(world.disk, one.id))}
    for page in gone.keys() - filed - world.disk.destroyed:
        if isinstance(played := gone[page], Played):
            is_ruling = played.role == MASTER and any(not one.code for one in played.receipts)
            types = {event.type for event in played.events}
            assert not is_ruling, f"A ruling has vanished: {played}"
            assert not types & _ANNOUNCEMENTS, f"An announcement has vanished: {played}"


def _each_command_has_one_receipt(world, journal, lost):
    times = Counter(receipt["id"] for receipt in journal.receipts)
    assert not (twice := [id_ for id_ in times if times[id_] > 1]), f"Judged twice: {twice}"
    # Only a history that was lost or set aside can have given a command a second receipt.
    committed = defaultdict(list)
    for receipt in (*journal.receipts, *shapes.dump([r for one in lost for r in one.receipts])):
        committed[receipt["id"]].append(receipt)
    told = [
        receipt
        for device in world.devices
        for _, text in device.network.frames
        if '"receipts":[{' in text.replace(": ", ":")
        for receipt in json.loads(text).get("receipts", ())
    ]
    for receipt in told:
        assert receipt in committed[receipt["id"]], f"Told, but never committed: {receipt}"
        assert receipt.get("code") not in ("bad_command", "server_error"), receipt
    world.met["receipt repeated"] += len(told) - len({receipt["id"] for receipt in told})


def _nothing_acknowledged_is_lost(world, journal, lost, has_rival):
    # S10: a phone does not repeat a refused command, nor miss one that changed nothing it sees.
    # S17: a ruling goes with its history, and is then in the file that was set aside.
    forgivable = [
        shapes.dump(receipt)
        for played in lost
        for receipt in played.receipts
        if (has_rival if played.role == MASTER else receipt.code or played.role not in played.marks)
    ]
    held = [stored.receipt for device in world.in_play() for stored in device.commands.values()]
    for receipt in held:
        assert receipt in journal.receipts or receipt in forgivable, f"Lost: {receipt}"
    lost_ids = {receipt.id for played in lost for receipt in played.receipts if not receipt.code}
    world.met["lost command recovered"] += sum(one["id"] in lost_ids for one in journal.receipts)


def _every_view_agrees(world, journal):
    for device in world.in_play():
        game = journal.games[device.game]
        live = world.referee_of(device.game).state
        assert game.state == live, "The journal does not give the live state"
        if not world.is_replaced(device):
            allowed = shapes.dump(game.system.view(game.state, device.role))
            assert device.view == allowed, f"The view of {device.name} is not the rules' view"


def _each_result_counts_once(world, journal):
    parent = journal.first
    for child in parent.system.children(parent.state):
        state = journal.games[f"{world.game}.{child.number}"].state
        news = parent.system.decide(
            parent.state, Reported(child.number, state), Context(world.clock.now_ms, parent.dice)
        )
        assert not news, f"The war has not heard of {news}"
        heard = (one for one in parent.events if one.type == "heard" and one.battle == child.number)
        assert all(a.dispatch != b.dispatch for a, b in pairwise(heard)), "A result counted twice"


def _a_replaced_phone_changes_nothing(world, journal):
    phones, replaced = {}, set()
    owners = {device.name: device.credential["device"] for device in world.devices}
    for record in journal.records:
        if isinstance(record, DeviceJoined | CodeRenewed):
            replaced.add(phones.get(record.role))
            phones[record.role] = getattr(record, "device", None)
        for receipt in getattr(record, "receipts", ()):
            if owners.get(receipt.id.partition(".")[0], "nobody") in replaced:
                assert receipt.code, f"A replaced phone was obeyed: {receipt}"
                world.met["replaced phone refused"] += 1


def _nothing_the_tablet_saw_has_changed(world, journal):
    stream = {played.marks.get(MASTER) for played in journal.played}
    seen = (mark for one in world.devices if one.role == MASTER for mark in one.marks_seen)
    # The first mark of a stream stands for the opening, and is on no page.
    undone = [mark for mark in seen if mark.position > 1 and mark not in stream]
    assert not undone, f"The tablet saw what is no longer so: {undone}"


def _a_restored_game_waits_for_the_master(journal):
    opened, waiting = set(), set()
    for record in journal.records:
        match record:
            case GameOpened():
                opened.add(record.game)
            case Restored():
                waiting = set(opened)
            case Played() if record.role == MASTER:
                waiting.discard(record.game)
            case Played() if record.game in waiting:
                types = {event["type"] for event in record.events}
                assert not types & _STEPS, "A restored game went on by itself"


def _count_the_fighting(met, journal):
    codes = Counter(receipt.get("code") for receipt in journal.receipts)
    met.update({"late plan": codes["late"], "overtaken plan": codes["superseded"]})
    met["restored"] += sum(isinstance(record, Restored) for record in journal.records)
    for event in (event for game in journal.games.values() for event in game.events):
        if event.type in _COUNTED:
            met[_COUNTED[event.type]] += 1
        if isinstance(event, HalfTurnClosed):
            effects = (effect for deed in event.deeds for effect in deed.effects)
            met["blow struck"] += sum(isinstance(effect, Struck) for effect in effects)
