"""The world of tests/sync, with the computer and practice battles in it."""

from server import computer, shapes
from server.practice.founding import Practices, Wish
from server.practice.opponent import Opponent
from server.rules.cells import Cell
from tests.sync.rig import Phone, World

MOST_PLANS = 50


class Arena(World):
    think = staticmethod(computer.think)

    def restart(self):
        super().restart()
        self.opponent = Opponent(self.hub, lambda *question: self.think(*question))
        self.practices = Practices(self.hub)

    def let_it_play(self):
        """Until it owes nothing. Returns how often it thought."""
        for count in range(MOST_PLANS):
            if not self.opponent.play():
                return count
        raise AssertionError("The computer never stops")

    def arrive(self, role):
        phone = self.join(role)
        phone.connect()
        return phone

    def practise(self, owner, **wish):
        seat = self.practices.start(owner.credential["token"], shapes.load(Wish, wish))
        phone = Phone(self, shapes.dump(seat), seat.game)
        phone.connect()
        return phone


def hand(side, playing=True):
    return {"type": "seat_computer", "side": side, "playing": playing}


def deployment(phone, side):
    """In the first cells of the zone that infantry can enter."""
    map_ = phone.view["setup"]["map"]
    cells = [cell for cell in map_["zones"][side] if terrain(map_, cell) != "^"]
    places = {f"{side[0].upper()}{slot}": cells[slot] for slot in range(1, 6)}
    return {"type": "deploy", "places": places, "done": True}


def terrain(map_, name):
    row, col = Cell.parse(name)
    return map_["rows"][row][col]


def handovers(phone):
    entries = (entry for entry in phone.view["log"].values() if entry["type"] == "computer_seated")
    return [(entry["side"], entry["playing"], entry["by"]) for entry in entries]
