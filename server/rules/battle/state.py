"""The whole state of a battle, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from server.rules.battle.board import Board
from server.rules.battle.commands import GoOn, Muster, Orders, Plan
from server.rules.battle.events import (
    ArmyJudged,
    HiddenJudged,
    Logged,
    Offered,
    Opened,
    Planned,
    Wanted,
)
from server.rules.battle.half_turn import Sortie, grounded
from server.rules.battle.history import Happening
from server.rules.battle.maps import Map
from server.rules.battle.orders import Order
from server.rules.battle.position import Position
from server.rules.battle.rulebook import Settings
from server.rules.battle.terms import MUSTER, Side, side_of
from server.rules.cells import Cell
from server.rules.clock import Clock, Stopped
from server.rules.face import Moment

# The device that the computer's plans come from. A phone's id is hexadecimal.
COMPUTER = "computer"


@dataclass(frozen=True)
class Wait:
    """S2: a half-turn whose plans are final, but which has not run."""

    wanted: Wanted
    answers: Mapping[str | None, GoOn] = field(default_factory=dict)
    """By piece. The master's word has none."""


@dataclass(frozen=True)
class Battle:
    setup: Opened
    position: Position = field(default_factory=Position)
    clock: Clock = field(default_factory=Stopped)
    started_ms: int | None = None
    phones: frozenset[str] = frozenset()
    """The seats that a phone has joined."""
    plans: Mapping[tuple[str, int], Planned] = field(default_factory=dict)
    """By seat and half-turn. Those that ran are kept, to run again if they are taken back."""
    offers: tuple[Offered, ...] = ()
    army_verdicts: Mapping[Side, ArmyJudged] = field(default_factory=dict)
    hidden_verdicts: Mapping[tuple[int, Order], HiddenJudged] = field(default_factory=dict)
    log: tuple[Logged, ...] = ()
    closes: Mapping[int, tuple[Position, tuple[Logged, ...]]] = field(default_factory=dict)
    """The position and the log just before each half-turn closed."""
    takebacks: int = 0
    handed_over: Mapping[Side, frozenset[str]] = field(default_factory=dict)
    """The sides that the master gave the computer, with the seats that had a phone by then."""
    sortie: Sortie = grounded
    """The flier's rules, given by whoever begins the battle. Only their outcomes are stored."""
    history: tuple[Happening, ...] = ()
    now_ms: int = field(default=0, compare=False)
    """The time of the events that are being folded in."""
    signer: str | None = field(default=None, compare=False)
    """The second master who ruled the latest events."""
    wait: Wait | None = None
    deployed: Mapping[str, Cell] = field(default_factory=dict)
    """Where each piece took the field."""

    @property
    def settings(self) -> Settings:
        return self.setup.rulebook.settings

    @property
    def map(self) -> Map:
        return self.setup.map.with_terrain(self.position.terrain)

    @property
    def board(self) -> Board:
        return Board(self.setup.rulebook, self.map, self.position)

    @property
    def half_turn(self) -> int:
        return self.position.half_turn

    @property
    def first_open(self) -> int:
        """The first stage that a seat can still plan."""
        return self.half_turn + (self.wait is not None)

    @property
    def moment(self) -> Moment:
        return Moment(self.half_turn, self.takebacks)

    @property
    def is_practice(self) -> bool:
        return self.setup.practice_for is not None

    @property
    def computer(self) -> list[Side]:
        """The sides that the computer plays, each from its senior's seat."""
        person = self.setup.practice_for
        return [side for side in Side if side in self.handed_over or side.enemy is person]

    def senior(self, side: Side) -> str:
        return self.setup.seats[side][0]

    def side_of_seat(self, seat: str) -> Side | None:
        return next((side for side, seats in self.setup.seats.items() if seat in seats), None)

    def is_taken(self, seat: str) -> bool:
        """Whether a phone has joined the seat, or the master or the computer chose its army."""
        return seat in self.phones or isinstance(self.plan(seat, MUSTER), Muster)

    def plan(self, seat: str, half_turn: int) -> Plan | None:
        planned = self.plans.get((seat, half_turn))
        return planned.plan if planned else None

    def orders(self, half_turn: int) -> list[tuple[str, Order]]:
        """S3: the senior's orders, then the second seat's."""
        return [
            (seat, order)
            for seat in self.setup.seats[side_of(half_turn)]
            if isinstance(plan := self.plan(seat, half_turn), Orders)
            for order in plan.orders
        ]
