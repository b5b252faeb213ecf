"""W1: what the replay and the record of a war's battle give away, and when."""

import pytest

from server import shapes, wars
from server.app import create_app
from tests.rules.war.rig import WISH
from tests.sync.rig import Phone, take_the_field

PATHS = [*(f"replay/{eyes}" for eyes in ("initiator", "defender", "public", "all")), "record"]
SEALED = "battle_sealed"


def found(world, reveal):
    wars.found(world.hub, shapes.load(wars.WholeWar, WISH | {"reveal": reveal}))
    return world


class Fought:
    """A war whose first battle red has won, after a request to the master."""

    def __init__(self, world, http, secret="The cook is our spy"):
        self.http = http
        self.phones = {
            role: world.join(role) for role in ("master", "red-1", "blue-1", "spectator")
        }
        self.master = self.phones["master"]
        self.master.connect()
        self.master.do({"type": "declare_for", "party": "red", "front": "2", "reason": "Now"})
        self.game = f"{self.master.game}.1"
        self.inside = {
            role: Phone(world, phone.credential, self.game) for role, phone in self.phones.items()
        }
        for phone in self.inside.values():
            phone.connect()
        take_the_field(self.inside["master"])
        request = {"piece": "I1", "do": "request", "text": secret}
        plan = {"type": "orders", "round": 1, "orders": [request], "done": True}
        assert self.inside["red-1"].do(plan) is None
        ending = {"type": "end", "by": "ruling", "winner": "initiator"}
        assert self.inside["master"].do(ending) is None

    def get(self, role, path):
        token = self.phones[role].credential["token"]
        headers = {"Authorization": f"Bearer {token}"}
        return self.http.get(f"/api/games/{self.game}/{path}", headers=headers).json

    def refusals(self, role):
        return [self.get(role, path).get("code") for path in PATHS]


def test_w1_a_sealed_battle_gives_a_side_its_own_and_the_public_replay_and_no_seed(world, http):
    war = Fought(found(world, "after_war"), http)
    assert war.refusals("blue-1") == [SEALED, None, None, SEALED, SEALED]
    assert war.refusals("spectator") == [SEALED, SEALED, None, SEALED, SEALED]
    assert war.refusals("master") == [None] * 5
    assert "seed" not in war.get("blue-1", "replay/defender")
    assert "our spy" in str(war.get("red-1", "replay/initiator"))


@pytest.mark.parametrize(
    ("reveal", "opening"),
    [
        ("after_battle", None),
        ("after_war", {"type": "unseal", "battle": 1}),
        ("after_war", {"type": "end_war", "winner": "red"}),
    ],
)
def test_w1_an_open_battle_gives_everyone_everything(world, http, reveal, opening):
    war = Fought(found(world, reveal), http)
    assert opening is None or war.master.do(opening) is None
    assert war.refusals("blue-1") == war.refusals("spectator") == [None] * 5
    assert "our spy" in str(war.get("blue-1", "replay/all"))
    assert war.get("blue-1", "replay/all")["seed"] == war.get("blue-1", "record")["seed"]


def test_w1_twin_wars_that_differ_in_a_secret_look_alike_to_the_enemy(world, build, site):
    founded = found(world, "after_war").back_up()

    def seen(secret):
        """Both twins go on from one founding, and so have one seed."""
        world.put_back(founded)
        war = Fought(world, create_app(world.hub, build, site).test_client(), secret)
        return [
            (war.inside[role].heard, [war.get(role, path) for path in PATHS])
            for role in ("blue-1", "spectator")
        ]

    assert seen("The cook is our spy") == seen("We have no spy")
