"""A realm set up over HTTP, and what a faction does in it by taps."""

import secrets

from playwright.sync_api import expect

from e2e.rig.people import Player, Voice


class Realm:
    """Its master is a voice."""

    def __init__(self, server, charter):
        self.master = Voice(server, server.master_code)
        war = self.master.post("wars/realm", id=secrets.token_hex(8), charter=charter)
        self.codes = war["codes"]
        self.game = self.master.game = war["games"][0]

    def link(self, role):
        """For `Player.join`."""
        return f"#/join/{self.codes[role]}"

    @property
    def land(self):
        return self.master.view()["land"]

    def held(self, faction):
        """Each waiting order's round and kind."""
        held = self.master.view()["camps"][faction]["held"]
        return [(one["round"], one["order"]["do"]) for one in held]

    def pass_to(self, round_, faction):
        """The master ends every impulse before that one."""
        while ((now := self.land["impulse"])["round"], now["faction"]) != (round_, faction):
            self.master.send(
                "give", faction=now["faction"], round=now["round"], order={"do": "end"}
            )

    def roll(self, *dice):
        self.master.send("roll", order=self.master.view()["dice_wanted"]["given"]["id"], dice=dice)


class Faction(Player):
    def banner(self, id_):
        return self.page.locator(f'.field [data-noble="{id_}"]')

    def site(self, id_):
        return self.page.locator(f'.field [data-district="{id_}"] .realm-map-site')

    def tap_noble(self, id_):
        self.tap(self.banner(id_))

    def tap_district(self, id_):
        self.tap(self.site(id_))

    def offer(self, key, **params):
        return self.page.locator(".realm-selection").get_by_role(
            "button", name=self.t(key, **params)
        )

    def choose(self, key, **params):
        self.tap(self.offer(key, **params))

    def transfer(self, what, wanted):
        """`load` or `take`, so that the selected noble has that many."""
        self.choose(f"realm.transfer.{what}")
        field = self.dialog.get_by_role("spinbutton")
        field.fill(str(wanted))
        field.blur()
        self.agree()

    def agree(self):
        self.tap(self.dialog.locator(".primary"))

    def end_impulse(self):
        self.confirm("realm.order.end")

    def sees_own_impulse(self):
        self.sees(self.t("realm.your_impulse"), self.page.locator(".status h1"))

    def sees_odds(self, key, *sides, **params):
        row = self.dialog.get_by_role("row", name=self.t(f"realm.odds.{key}", **params))
        expect(row.get_by_role("cell")).to_have_text(sides)

    def sees_waiting(self, *states):
        expect(self.page.locator(".realm-queue .delivery")).to_have_text([*map(self.t, states)])

    @property
    def news(self):
        return self.page.locator(".realm-news:not(.realm-changes)")
