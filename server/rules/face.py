"""The interface between a rule system and the rest of the server."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Generic, Literal, TypeVar

from server.rules.dice import Dice

# A role is one of these two, or the id of a seat.
MASTER = "master"
SPECTATOR = "spectator"
# How a device's id begins if it is a seat lent to the master's tablet.
LENT = "tablet-"

State = TypeVar("State")
Command = TypeVar("Command")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Moment:
    """How far a game has come. The same turn after a taking back is another moment."""

    turn: int
    takebacks: int


@dataclass(frozen=True)
class Origin:
    """Where a command comes from. The role is the credential's, never the message's."""

    role: str
    device: str
    seq: int
    id: str
    written_at: Moment
    replaced: bool = False
    """Another phone has taken this one's seat."""
    unfounded: bool = False
    """It builds on a command that was refused."""
    carried: bool = False
    """A courier brought it."""
    behind: bool = False
    """Its device had not seen the latest view."""


def is_lent(device: str) -> bool:
    return device.startswith(LENT)


@dataclass(frozen=True)
class Sent(Generic[Command]):
    """A command from a person."""

    command: Command
    origin: Origin


@dataclass(frozen=True)
class Joined:
    """A phone took a seat."""

    seat: str


@dataclass(frozen=True)
class Vacated:
    """The master has locked a seat's phone out, to give the seat to another."""

    seat: str
    keeps_plans: bool
    """Whether what that phone had queued is still to run."""


@dataclass(frozen=True)
class Tick:
    """A batch has ended or a deadline has come: the game may move on by itself."""

    heard_ms: Mapping[str, int]
    """When each seat's phone was last heard."""


@dataclass(frozen=True)
class Outage:
    """The server was down or asleep."""

    since_ms: int
    rewound: bool = False
    """It also went back in time, and may lack commands that it once acknowledged."""


@dataclass(frozen=True)
class Child:
    """A game that another game has opened, as a war opens a battle."""

    number: int
    system: str
    opening: object


@dataclass(frozen=True)
class Reported:
    """A child game's state. It may be reported any number of times, and must count once."""

    child: int
    state: object
    clock_may_lag: bool = False
    """S7: the referee's clock is no proof that another's was ahead."""


@dataclass(frozen=True)
class Context:
    """All that the rules know of the world outside."""

    now_ms: int
    dice: Dice
    compute: Callable[..., Any] = operator.call
    """Calls a slow, pure function of hashable values, unless it has the result already."""


@dataclass(frozen=True)
class Refusal(Generic[Event]):
    """Why a command was not accepted: a code for the catalogues, and its parameters."""

    code: str
    params: Mapping[str, str | int] = field(default_factory=dict)
    events: Sequence[Event] = ()
    """Events that are logged despite the refusal, such as a late plan for the master to see."""


@dataclass(frozen=True)
class Standing:
    """How far a game has come, for a master who must choose between two histories (S17)."""

    name: str
    round: int
    """0 before the first."""
    winners: tuple[str, ...] | None = None
    """Once it is over: their names, or the ids of sides that have none."""


Announcement = Literal["turn", "order", "dice", "result", "ruling", "other"]
"""What players were told, and would miss if it were undone. A plan is none: phones resend it."""

Signal = Joined | Vacated | Tick | Outage | Reported


def with_signer(state: Any, name: str | None) -> Any:
    """`System.signed`, for a state that has a `signer`."""
    return state if state.signer == name else replace(state, signer=name)


@dataclass(frozen=True)
class System(Generic[State, Command, Event]):
    """A rule system. `commands` and `events` are the unions that describe its messages."""

    name: str
    commands: Any
    events: Any
    begin: Callable[[Any], State]
    """The state that a game's first event makes."""
    decide: Callable[[State, Sent[Command] | Signal, Context], Sequence[Event] | Refusal[Event]]
    evolve: Callable[[State, Event], State]
    view: Callable[[State, str], object]
    due: Callable[[State], int | None]
    children: Callable[[State], Sequence[Child]] = lambda state: ()
    is_over: Callable[[State], bool] = lambda state: False
    """Only a command can change such a game, so it need not be kept in memory."""
    review: Callable[[State, State, Mapping[str, Any]], Mapping[str, object]] | None = None
    """A short cut to `view`: takes a state, and another of the same game with its views by role."""
    at_time: Callable[[State, int], State] = lambda state, now_ms: state
    """Tells a state the time of the events that follow, for its log. The journal keeps it."""
    announces: Callable[[Event], Sequence[Announcement]] = lambda event: ("other",)
    """S17: a history that has announced anything gives way to another only if the master says."""
    standing: Callable[[State], Standing | None] = lambda state: None
    settles: Callable[[Event], int | None] = lambda event: None
    """The child whose end an event records. Such a child is not replayed until it is wanted."""
    signed: Callable[[State, str | None], State] = lambda state, name: state
    """Tells a state which second master ruled the events that follow. The journal keeps it."""
    is_slow: bool = False
    """Its commands are first tried outside the hub's turn, where `Context.compute` is filled."""

    def after(
        self, state: State, events: Sequence[Event], at_ms: int, signer: str | None = None
    ) -> State:
        """The state once these events have happened, all at one time."""
        if not events:
            return state
        return reduce(self.evolve, events, self.signed(self.at_time(state, at_ms), signer))

    def views(self, state: State, known: State, seen: Mapping[str, Any]) -> Mapping[str, object]:
        """The views of `state`, for the roles whose views of `known` are `seen`."""
        if self.review:
            return self.review(state, known, seen)
        return {role: self.view(state, role) for role in seen}
