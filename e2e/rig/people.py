"""What a player and a master do: in taps, or over HTTP where a browser would show nothing new."""

import itertools
import json
import secrets
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import expect

from e2e.rig.device import TABLET, Device
from server.sync.messages import PROTOCOL

ARMY = ("light_cavalry", "light_cavalry", "archers", "mages", "infantry")
RED_CELLS = ("c10", "j10", "e10", "g10", "h11")
BLUE_CELLS = ("c2", "j2", "h2", "f2", "e1")
MOST_TABS = 40


class Player(Device):
    def join(self, link):
        """The link names the tablet's relay, and this phone has its own."""
        self.open(f"#{urlsplit(link).fragment}")
        self.sees_link("online")
        return self

    def type_code(self, code):
        self.page.get_by_label(self.t("home.code")).fill(code)
        self.press("home.join")

    def key_to(self, target, *keys):
        """Tabs round the page until `target` has the focus, and presses the keys there."""
        expect(target).to_be_visible()
        for _ in range(MOST_TABS):
            if target.evaluate("element => element === document.activeElement"):
                break
            self.page.keyboard.press("Tab")
        expect(target).to_be_focused()
        for key in keys:
            self.page.keyboard.press(key)

    def muster(self, army=ARMY):
        for kind in army:
            self.press("muster.more", kind=self.t(f"kind.{kind}"))
        self.press("muster.send")

    def deploy(self, cells):
        self.page.locator("[data-mark]").first.wait_for()
        self.tap_cells(*cells)
        self.done()

    def order(self, piece_cell, target_cell, spell=None):
        self.tap_cells(piece_cell)
        if spell:
            self.press(f"spell.{spell}")
        self.tap_cells(target_cell)

    def write(self, text, verb):
        self.dialog.get_by_role("textbox").last.fill(text)
        self.press(verb, self.dialog)

    def confirm(self, key, within=None, verb=None):
        self.press(key, within)
        self.press(verb or key, self.dialog)

    def done(self):
        """Says yes if he is asked about an empty plan."""
        unmarked = 'button.done[aria-pressed="false"]'
        about = self.page.locator(unmarked).get_attribute("data-about")
        self.tap(self.page.locator(unmarked))
        marked = self.page.locator(f'#app:not(:has({unmarked}[data-about="{about}"]))')
        marked.or_(self.dialog).wait_for(state="attached")
        if self.dialog.count():
            self.press("plan.done_empty", self.dialog)
            expect(marked).to_be_attached()

    def sees_done(self, done=True):
        expect(self.page.locator("button.done")).to_have_attribute(
            "aria-pressed", str(done).lower()
        )

    def plan_round(self, round_):
        self.press("plan.go_to", stage=self.t("stage.round", round=round_))

    @property
    def orders(self):
        return self.page.locator(".orders > li")


class Master(Player):
    size = TABLET

    def sign_in(self):
        return self.open(f"#/join/{self.link.server.master_code}")

    def make_battle(self, front="dunes", name="", **settings):
        self.tap(self.page.get_by_text(self.t(f"front.{front}"), exact=True).last)
        self.page.get_by_label(self.t("lobby.name")).fill(name)
        if settings:
            self.tap(self.page.get_by_text(self.t("lobby.settings"), exact=True))
        for setting, value in settings.items():
            self.page.locator(f'[name="{setting}"]').fill(str(value))
        self.press("lobby.create")
        self.sees_link("online")

    def seat_name(self, seat):
        colour, rank = seat.split("-")
        side = self.t("side.initiator" if colour == "red" else "side.defender")
        return f"{side} · {self.t('seat.senior' if rank == '1' else 'seat.second')}"

    def join_link(self, role):
        self.press("menu")
        self.press("codes.title", self.dialog)
        name = self.t("role.spectator") if role == "spectator" else self.seat_name(role)
        self.tap(self.dialog.get_by_role("button", name=name))
        link = self.read_qr_code()
        self.close_dialog()
        return link

    def play(self, seat):
        self.press("master.play", seat=self.seat_name(seat))

    def inbox_card(self, key):
        return self.page.get_by_role("region", name=self.t(key), exact=True)

    def approve_armies(self):
        for left in (2, 1):
            expect(self.inbox_card("inbox.army")).to_have_count(left)
            self.press("inbox.approve", self.inbox_card("inbox.army").first)

    def amend(self, to=None, men=None, **grounds):
        """Changes the piece that he has tapped."""
        if to:
            self.tap_cells(to)
        if men is not None:
            self.page.get_by_label(self.t("amend.men"), exact=True).fill(str(men))
        self.decree("command.amend", **grounds)

    def decree(self, verb, within=None, reason="", only_for=None):
        """Sends the ruling that is open. `only_for` is a side's name as the screen has it."""
        self.page.get_by_label(self.t("amend.reason")).fill(reason)
        if only_for:
            self.choose("ruling.audience", only_for)
        self.tap((within or self.page.locator(".bar")).get_by_role("button", name=self.t(verb)))

    def choose(self, key, text):
        group = self.page.get_by_role("group", name=self.t(key), exact=True)
        self.tap(group.get_by_role("button", name=text, exact=True))

    def end_battle(self, by, winner=None, verb="command.end", **grounds):
        self.choose_from_menu(verb)
        self.choose("ending.by", self.t(f"ending.{by}"))
        if winner:
            self.choose("ending.winner", winner)
        self.decree(verb, self.dialog, **grounds)

    def take_back(self, half_turn, reason=""):
        self.press("command.take_back")
        self.dialog.get_by_role("combobox").select_option(str(half_turn))
        self.decree("command.take_back", self.dialog, reason)

    def sees_inbox(self, count):
        expect(self.page.locator(".inbox-count")).to_have_text(str(count))


class Voice:
    """A device with no browser."""

    def __init__(self, server, code):
        self.server = server
        self.token = ""
        credential = self.post("join", code=code)
        self.token, self.game = credential["token"], credential.get("game")
        self._numbers = itertools.count(1)

    def post(self, path, **body):
        return self._ask(path, json.dumps(body).encode())

    def upload(self, path, content):
        return self._ask(path, content)

    def get(self, path):
        return self._ask(path, None)

    def _ask(self, path, body):
        headers = {"Authorization": f"Bearer {self.token}"}
        request = Request(f"{self.server.url}/api/{path}", body, headers)
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)

    def _sync(self, *outbox):
        return self.post("sync", protocol=PROTOCOL, token=self.token, game=self.game, outbox=outbox)

    def view(self):
        return self._sync()["update"]["patch"]

    def send(self, type_, refusal=None, **fields):
        stamp = {"id": secrets.token_hex(8), "seq": next(self._numbers)}
        letter = {**stamp, "moment": self.view()["moment"], "command": {"type": type_, **fields}}
        [receipt] = self._sync(letter)["receipts"]
        assert receipt.get("code") == refusal, receipt

    def plan(self, round_, *orders, done=True, refusal=None):
        self.send("orders", refusal, round=round_, orders=orders, done=done)


class Battle:
    """A battle set up over HTTP. A browser that joins a seat takes it from that seat's voice."""

    def __init__(self, server, front="dunes", name="Test", **settings):
        self.server = server
        self.master = Voice(server, server.master_code)
        war = self.master.post(
            "wars", id=secrets.token_hex(8), name=name, front=front, settings=settings
        )
        self.codes = war["codes"]
        self.game = self.master.game = war["games"][0]

    def voice(self, seat):
        return Voice(self.server, self.codes[seat])

    def link(self, role):
        """For `Player.join`."""
        return f"#/join/{self.codes[role]}"

    def seat_master(self, tablet):
        tablet.sign_in().sees(tablet.t("lobby.new"))
        tablet.open(f"#/master/{self.game}").sees_link("online")
        return tablet

    def muster(self, red=ARMY, blue=ARMY):
        """On to deployment. `self.red` and `self.blue` are the seniors' voices from here on."""
        self.red, self.blue = self.voice("red-1"), self.voice("blue-1")
        for voice, side, army in ((self.red, "initiator", red), (self.blue, "defender", blue)):
            voice.send("muster", army=army)
            self.master.send("judge_army", side=side, army=army, approved=True)
        self.master.send("close")
        return self

    def deploy(self, red=RED_CELLS, blue=BLUE_CELLS):
        """On to round 1."""
        for voice, letter, cells in ((self.red, "I", red), (self.blue, "D", blue)):
            places = {f"{letter}{slot}": cell for slot, cell in enumerate(cells, start=1)}
            voice.send("deploy", places=places, done=True)
        return self

    def put(self, **cells):
        """Anywhere on the map, by the master's hand: `put(I1="c6")`."""
        for piece, cell in cells.items():
            self.master.send("amend", piece=piece, at=cell)
        return self


def move(piece, to, hidden=False):
    return {"piece": piece, "do": "move", "to": to, "hidden": hidden}


def take_the_field(master, red, blue, **settings):
    """From an empty server to the start of round 1, on the dunes."""
    master.sign_in().make_battle(**settings)
    for phone, seat in ((red, "red-1"), (blue, "blue-1")):
        phone.join(master.join_link(seat)).muster()
    master.approve_armies()
    master.press("master.start")
    red.deploy(RED_CELLS)
    blue.deploy(BLUE_CELLS)
    red.sees_turn(1, "status.your_turn")
    blue.sees_turn(1, "status.turn_of.initiator")


def agree(*screens):
    """All show the first one's board, once they have caught up with it."""
    board = screens[0].board()
    assert board
    for screen in screens[1:]:
        for id_, (cell, _) in board.items():
            screen.sees_piece(id_, cell)
        assert screen.board() == board
