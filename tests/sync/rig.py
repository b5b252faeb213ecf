"""The real sync, store and rules under a fake clock, and clients that speak JSON to them."""

import json
import sqlite3
from contextlib import closing
from copy import deepcopy

from server import shapes, wars
from server.rules.battle.rulebook import Settings
from server.store import SqliteStorage, open_database
from server.sync import credentials
from server.sync.clock import ASLEEP_AFTER_MS
from server.sync.hub import Hub
from server.sync.session import Session
from server.sync.storage import StorageError
from server.tablet.memory import MemoryStorage

BUILD = "test-build"
WAR = "war-1"
ARMY = ["infantry"] * 5
HALF_TURN_MS = 30_000
START_MS = 1_700_000_000_000
START = {"position": 0, "hash": ""}


def orders(round_=1, *, done=False, defend=None):
    given = [{"do": "defend", "piece": defend}] if defend else []
    return {"type": "orders", "round": round_, "orders": given, "done": done}


def merge(target, patch):
    """RFC 7386."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge(merged.get(key), value)
    return merged


def refusal(code, **params):
    return {"type": "refused", "code": code, "params": params}


def take_the_field(master):
    """The master gives both sides the same army, and closes the muster and the deployment."""
    for seat in ("red-1", "blue-1"):
        master.do({"type": "enter_plan", "seat": seat, "plan": {"type": "muster", "army": ARMY}})
    master.do({"type": "close"})
    master.do({"type": "close"})


class World:
    """One server, with its database in memory unless it is given a file."""

    def __init__(self, path=None):
        self.now_ms = START_MS
        self.engine = open_database(path)
        self.storage = SqliteStorage(self.engine)
        with self.engine.connect() as connection:
            self.sqlite = connection.connection.driver_connection
        self.restart()

    def close(self):
        self.engine.dispose()

    def restart(self):
        """As after SIGKILL: only the database is left."""
        self.hub = Hub(self.storage, wars.SYSTEMS, lambda: self.now_ms, BUILD)

    def run(self, duration_ms):
        """Lets time pass with the server awake."""
        end_ms = self.now_ms + duration_ms
        while self.now_ms < end_ms:
            self.now_ms = min(end_ms, self.now_ms + ASLEEP_AFTER_MS // 5)
            self.hub.tick()

    def found(self, id_=WAR, name="Брод у Žďáru"):
        settings = Settings(half_turn_seconds=HALF_TURN_MS // 1000)
        return wars.found(self.hub, wars.QuickBattle(id_, name, "fords", settings))

    def join(self, role, war=WAR):
        war = self.storage.war(war)
        code = credentials.master_code(self.storage) if role == "master" else war.codes[role]
        return Phone(self, shapes.dump(self.hub.join(code)), war.games[0])

    def start_battle(self):
        """Returns the master, red and blue, connected, at the start of red's first half-turn."""
        self.found()
        master, red, blue = (self.join(role) for role in ("master", "red-1", "blue-1"))
        master.copy = []
        for phone in (master, red, blue):
            phone.connect()
        take_the_field(master)
        return master, red, blue

    def pages(self):
        return self.storage.pages(WAR)

    def back_up(self):
        with closing(sqlite3.connect(":memory:")) as backup:
            self.sqlite.backup(backup)
            return backup.serialize()

    def put_back(self, backup):
        self.sqlite.deserialize(backup)
        self.restart()

    def fill_disk(self):
        """The file may not grow, and its pages have no room for another of the journal's."""
        self.sqlite.executescript("""
            CREATE TABLE ballast (weight);
            CREATE TRIGGER heavy BEFORE INSERT ON pages
            BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END;
            PRAGMA max_page_count = 1;
        """)

    def free_disk(self):
        self.sqlite.execute("PRAGMA max_page_count = 1000000")


class _FillingMemory(MemoryStorage):
    is_full = False

    def append(self, war, entries):
        self._require_room()
        return super().append(war, entries)

    def rewrite(self, *args, **kwargs):
        self._require_room()
        super().rewrite(*args, **kwargs)

    def _require_room(self):
        if self.is_full:
            raise StorageError("database or disk is full")


class MemoryWorld(World):
    """The same over the tablet's store."""

    def __init__(self):
        self.now_ms = START_MS
        self.storage = _FillingMemory()
        self.restart()

    def close(self):
        pass

    def back_up(self):
        return deepcopy(self.storage)

    def put_back(self, backup):
        self.storage = deepcopy(backup)
        self.restart()

    def fill_disk(self):
        self.storage.is_full = True

    def free_disk(self):
        self.storage.is_full = False


class Client:
    """What every client keeps, whatever carries its messages."""

    def __init__(self, credential, game, build=BUILD):
        self.credential = credential
        self.game = game
        self.build = build
        self.view = {}
        self.seen = START
        self.copy = None
        self.heard = []
        self._seq = 0

    @property
    def turn(self):
        return self.view["moment"]["turn"]

    def write(self, command, *, after=None):
        self._seq += 1
        envelope = {
            "id": f"{self.credential['device']}-{self._seq}",
            "seq": self._seq,
            "moment": self.view.get("moment", {"turn": -1, "takebacks": 0}),
            "command": command,
        }
        return envelope | {"after": after["id"]} if after else envelope

    def greeting(self, *outbox):
        where = {"game": self.game, "build": self.build, "seen": self.seen}
        return {"protocol": 1, **where, "outbox": outbox}

    def hello(self, *outbox):
        hello = {"type": "hello", "token": self.credential["token"], **self.greeting(*outbox)}
        if self.copy is not None:
            end = self.copy[-1] if self.copy else START
            hello["copy"] = {"position": end["position"], "hash": end["hash"]}
        return hello

    def hear(self, message):
        self.heard.append(message)
        if update := message.get("update"):
            assert update["base"] in (0, self.seen["position"])
            self.view = merge(self.view if update["base"] else {}, update["patch"])
            self.seen = update["mark"]
        if copy := message if message["type"] == "copy" else message.get("copy"):
            self.copy += copy["pages"]
        return message


class Phone(Client):
    """A client wired straight to a session."""

    def __init__(self, world, credential, game):
        super().__init__(credential, game)
        self.world = world
        self.session = None

    def open(self):
        self.disconnect()
        self.session = Session(
            self.world.hub, lambda out: self.hear(json.loads(shapes.to_json(out)))
        )

    def connect(self, *outbox, **changes):
        self.open()
        return self.say(self.hello(*outbox) | changes)

    def disconnect(self):
        if self.session:
            self.session.close()
            self.session = None

    def say(self, message):
        """Returns the answer."""
        before = len(self.heard)
        self.session.receive(json.dumps(message) if isinstance(message, dict) else message)
        return self.heard[before:][-1]

    def ping(self):
        return self.say({"type": "ping"})

    def send(self, *outbox):
        return self.say({"type": "batch", "outbox": outbox})

    def do(self, command):
        """Returns the receipt's code, which is None if the command was accepted."""
        (code,) = codes(self.send(self.write(command)))
        return code

    def new_tab(self):
        """The same credential, with nothing seen."""
        return Phone(self.world, self.credential, self.game)

    def plan(self, half_turn):
        """The plan that the server holds for this phone's seat."""
        (camp,) = self.view["camps"].values()
        return camp["plans"][self.credential["role"]].get(str(half_turn), {}).get("plan")


def codes(answer):
    return [receipt.get("code") for receipt in answer["receipts"]]
