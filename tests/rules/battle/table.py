"""A battle played through its public face, with a clock that only the test moves."""

from functools import reduce

from server import shapes
from server.rules.battle import BATTLE
from server.rules.battle.commands import Close, Deploy, EnterPlan, JudgeArmy, Muster, Orders
from server.rules.battle.events import Opened
from server.rules.battle.maps import Map
from server.rules.battle.orders import Order
from server.rules.battle.rulebook import Rulebook, Settings
from server.rules.battle.terms import Kind, Side, Spell, round_of, side_of
from server.rules.cells import Cell
from server.rules.dice import SeededDice
from server.rules.face import MASTER, Context, Joined, Origin, Refusal, Sent, Tick

SEATS = {Side.INITIATOR: ("red", "red-2"), Side.DEFENDER: ("blue", "blue-2")}
ARMY = (Kind.INFANTRY, Kind.INFANTRY, Kind.ARCHERS, Kind.MAGES, Kind.HEAVY_CAVALRY)
OTHER_ARMY = (Kind.PIKEMEN,) * 5
MEADOW = Map(
    ("......H",) + (".......",) * 7,
    zones={
        Side.INITIATOR: tuple(Cell(0, col) for col in range(7)),
        Side.DEFENDER: tuple(Cell(7, col) for col in range(7)),
    },
)
RED_LINE = "I1 a1, I2 b1, I3 c1, I4 d1, I5 e1"
BLUE_LINE = "D1 a8, D2 b8, D3 c8, D4 d8, D5 e8"


def order(text):
    """Reads "F move c1", "A shoot f", "M root f", "M smoke c1" or "hidden F request dig"."""
    piece, do, *rest = text.removeprefix("hidden ").split()
    data = {"piece": piece, "do": do, "hidden": text.startswith("hidden ")}
    if do in tuple(Spell):
        data |= {"do": "cast", "spell": do}
    if rest:
        data[{"move": "to", "smoke": "cell", "request": "text"}.get(do, "target")] = " ".join(rest)
    return shapes.load(Order, data)


def orders(round_, *texts, done=False):
    return Orders(round_, tuple(map(order, texts)), done)


def places(text, done=False):
    """Reads "I1 a1, I2 b1"."""
    return Deploy({id_: Cell.parse(at) for id_, at in map(str.split, text.split(","))}, done)


class Table:
    def __init__(self, battle, dice=None):
        self.first = self.battle = battle
        self.dice = dice or SeededDice("seed")
        self.now_ms = 0
        self.seq = 0
        self.events = []
        self.silent = set()
        """The seats whose phones have never been heard. The others are heard all the time."""

    def signal(self, message):
        decision = BATTLE.decide(self.battle, message, Context(self.now_ms, self.dice))
        events = decision.events if isinstance(decision, Refusal) else decision
        self.battle = reduce(BATTLE.evolve, events, self.battle)
        self.events += events
        return decision

    def attempt(self, role, command, **origin):
        """The refusal's code, or None. Like a command in a batch, it closes nothing by itself."""
        self.seq += 1
        usual = {"device": role, "seq": self.seq, "written_at": self.battle.moment}
        decision = self.signal(Sent(command, Origin(role, id=f"c{self.seq}", **usual | origin)))
        return decision.code if isinstance(decision, Refusal) else None

    def send(self, role, command, **origin):
        """A batch of one command, which must be accepted."""
        refusal = self.attempt(role, command, **origin)
        assert refusal is None, refusal
        self.wait(0)

    def rule(self, command, **origin):
        self.send(MASTER, command, **origin)

    def wait(self, seconds):
        self.now_ms += seconds * 1000
        heard_ms = dict.fromkeys(self.battle.phones - self.silent, self.now_ms)
        while self.signal(Tick(heard_ms)):
            pass

    def play(self, given):
        """The master enters the open half-turn's orders and closes it. Returns the deeds."""
        now = self.half_turn
        seat = self.battle.setup.seats[side_of(now)][0]
        self.rule(EnterPlan(seat, Orders(round_of(now), tuple(given))))
        self.rule(Close())
        return self.battle.log[-1].deeds

    def turn(self, *texts):
        """Plays a half-turn, and returns what became of each order."""
        self.play(map(order, texts))
        return self.outcomes

    def skip(self, half_turns=1):
        for _ in range(half_turns):
            self.rule(Close())

    def view(self, role):
        return BATTLE.view(self.battle, role)

    @property
    def outcomes(self):
        """For each order of the half-turn that has just closed: why it failed, or its status."""
        return [deed.reason or deed.status for deed in self.battle.log[-1].deeds]

    @property
    def half_turn(self):
        return self.battle.half_turn

    @property
    def result(self):
        return shapes.dump(self.battle.position.result)

    def piece(self, id_):
        return self.battle.position.pieces[id_]

    def at(self, id_):
        return shapes.dump(self.piece(id_).at)

    def men(self, id_):
        return self.piece(id_).men

    def seen(self, id_):
        """Where the enemy sees a piece."""
        enemy = self.battle.setup.seats[self.piece(id_).side.enemy][0]
        return shapes.dump(self.view(enemy).pieces[id_].at)


def mustering(seats=("red", "blue"), map_=MEADOW, **settings):
    table = Table(BATTLE.begin(Opened("Test", map_, Rulebook(Settings(**settings)), SEATS)))
    for seat in seats:
        table.signal(Joined(seat))
    return table


def deploying(*args, **kwargs):
    table = mustering(*args, **kwargs)
    for side, (senior, _) in SEATS.items():
        table.send(senior, Muster(ARMY))
        table.rule(JudgeArmy(side, ARMY, approved=True))
    table.rule(Close())
    return table


def fighting(*args, **kwargs):
    """Round 1 on the meadow. Each senior commander is with his regiment 1."""
    table = deploying(*args, **kwargs)
    table.send("red", places(RED_LINE))
    table.send("blue", places(BLUE_LINE))
    table.rule(Close())
    return table
