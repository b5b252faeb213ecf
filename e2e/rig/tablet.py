"""The master's tablet as a referee, in taps, and a whole war set up over HTTP."""

import io
import secrets
from contextlib import contextmanager

from PIL import Image

from e2e.rig import courier
from e2e.rig.people import Battle, Master, Voice

# Python has to start in a worker, on a machine that may be running other browsers too.
START_MS = 90_000


def pictured_map(server):
    """Puts the dunes in the library with a picture under them, and returns the map's id."""
    master = Voice(server, server.master_code)
    file = io.BytesIO()
    Image.new("RGB", (120, 110), "teal").save(file, "PNG")
    drawn = master.get("wars")["fronts"]["dunes"] | master.upload(
        "library/pictures", file.getvalue()
    )
    master.post("library/maps", id="pictured", name="Pictured", map=drawn)
    return "pictured"


class War:
    """North holds the first and third fronts, and South the others."""

    def __init__(self, server, map_="dunes", **settings):
        self.server = server
        self.master = Voice(server, server.master_code)
        fronts = [
            {"name": f"Front {number}", "map": map_, "owner": owner}
            for number, owner in enumerate(["red", "blue"] * 2, start=1)
        ]
        names = {"red": "North", "blue": "South"}
        wish = {"name": "The Long War", "time_zone": "UTC", "names": names, "fronts": fronts}
        war = self.master.post("wars/whole", id=secrets.token_hex(8), settings=settings, **wish)
        self.codes = war["codes"]
        self.game = self.master.game = war["games"][0]

    def first_battle(self, front):
        """North attacks at once."""
        self.master.send("declare_for", party="red", front=front, reason="Both are here")
        return _Engagement(self)


class _Engagement(Battle):
    def __init__(self, war):
        self.server, self.codes = war.server, war.codes
        self.master = Voice(war.server, war.server.master_code)
        self.game = self.master.game = f"{war.game}.1"

    def voice(self, seat):
        voice = super().voice(seat)
        voice.game = self.game
        return voice


class Tablet(Master):
    def gets_ready(self, game):
        """Signs in, waits for the app and the engine, and opens the game."""
        self.sign_in().waits_until_kept_for_offline()
        self.waits_for("referee.engine.kept")
        self.open(f"#/master/{game}").sees_referee("server")
        return self

    def waits_for(self, key, **params):
        self.sees(self.t(key, **params), timeout=START_MS)

    def sees_referee(self, who):
        self.sees(self.t(f"referee.{who}"), self.page.locator(".link-state.online"), START_MS)

    def takes_war_along(self):
        self.choose_from_menu("referee.title")
        self.press("referee.take_along", self.dialog)
        self.sees_referee("tablet")

    def takes_over(self):
        self.press("referee.take_here")
        self.sees(self.t("referee.may_play_on"), self.dialog)
        self.press("referee.take", self.dialog)

    @contextmanager
    def new_tab(self):
        """As the camera app opens one."""
        first, self.page = self.page, self.context.new_page()
        try:
            yield
        finally:
            self.page.close()
            self.page = first

    def scans(self, phone):
        """Reads the code on a phone's screen, which must be in one part."""
        [orders] = courier.links_on(phone)
        courier.scan(self, [orders])
        self.page.locator(".referee-reply").wait_for(timeout=START_MS)
