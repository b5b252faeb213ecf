"""What the rest of the server must be told of a rule system."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from server.rules.audit import Audit, Trusted
from server.rules.dice import Dice
from server.rules.face import State, System
from server.sync.hub import Hub


class Wish(Protocol):
    """The body of a founding request: what the master asks for."""

    @property
    def id(self) -> str:
        """Chosen by the device, so that asking twice founds one war."""

    @property
    def name(self) -> str: ...


OwnWish = TypeVar("OwnWish", bound=Wish)


@dataclass(frozen=True)
class Start:
    seats: Sequence[str]
    opening: object
    """The game's first event."""


@dataclass(frozen=True)
class Summary:
    """The lines with which `macromap verify` reports a record that holds."""

    outcome: str
    checked: Sequence[str]


class UnsoundError(Exception):
    """The message is one line: the first thing in a record that does not hold."""


@dataclass(frozen=True)
class RecordFormat(Generic[State]):
    """A finished game's file, and how `macromap verify` checks it and words what it finds."""

    name: str
    opening: type
    audit: Callable[[Sequence[Any], Dice, Callable[[Any], State]], Audit[State]]
    """Takes the events, the dice, and what makes a state of the first event."""
    summary: Callable[[Audit[State]], Summary]
    """Raises `UnsoundError` if the events stop before the end."""
    word_when: Callable[[Any], str]
    word_trusted: Callable[[Trusted], str]
    published: Callable[[Sequence[Any]], Iterable[object]] = lambda events: events
    """The events as the file has them, less what is private."""


@dataclass(frozen=True)
class Description(Generic[State, OwnWish]):
    system: System[State, Any, Any]
    route: str
    """Where a wish is posted, after `/api/wars`."""
    wish: type[OwnWish]
    start: Callable[[Hub, OwnWish], Start]
    """Runs inside the hub's turn. It may raise `RefusedError`."""
    frames: Callable[[State, Iterable[Any], str, str], Sequence[object] | None] | None = None
    """A replay, from the state, the events, a role and `eyes`. None if that role may not look."""
    record: RecordFormat[State] | None = None
    keeps_seed: Callable[[State], bool] = lambda state: False
    """S12: whether the seed and the record must wait, although the game is over."""
    seals: Callable[[State, int], bool] = lambda state, child: False
    """W1: whether this game keeps a child's secrets after that child's end."""
    sealed_eyes: Callable[[State, str], Collection[str]] = lambda state, role: ()
    """The `eyes` through which a role may still replay this game, while its parent seals it."""
