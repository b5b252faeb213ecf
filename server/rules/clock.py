"""The states of a game's clock (B7, S4, S7)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Cause = Literal["master", "outage", "rewound", "take_back", "dice", "ambush"]

SILENT_AFTER_MS = 15_000


@dataclass(frozen=True)
class Running:
    ends_ms: int
    state: Literal["running"] = "running"


@dataclass(frozen=True)
class Paused:
    left_ms: int
    cause: Cause
    state: Literal["paused"] = "paused"


@dataclass(frozen=True)
class Expired:
    """Time is up, and the game waits: for silent seats, or for stragglers to be placed."""

    since_ms: int
    silent: tuple[str, ...]
    state: Literal["expired"] = "expired"


@dataclass(frozen=True)
class Stopped:
    """No time is kept: the game has not begun, is over, or is played with no clock."""

    state: Literal["stopped"] = "stopped"


Clock = Running | Paused | Expired | Stopped


def left_ms(clock: Clock, at_ms: int) -> int:
    match clock:
        case Running():
            return max(0, clock.ends_ms - at_ms)
        case Paused():
            return clock.left_ms
        case _:
            return 0


def is_silent(seat: str, heard_ms: Mapping[str, int], now_ms: int) -> bool:
    return seat not in heard_ms or now_ms - heard_ms[seat] >= SILENT_AFTER_MS


def still_silent(clock: Expired, heard_ms: Mapping[str, int]) -> tuple[str, ...]:
    """The seats that it waits for, less those that have been heard since it ran out."""
    return tuple(seat for seat in clock.silent if heard_ms.get(seat, -1) < clock.since_ms)
