"""The events that several rule systems log. A stored format: add to them, never change them."""

from dataclasses import dataclass
from typing import Literal

from server.rules.clock import Clock


@dataclass(frozen=True)
class SeatTaken:
    seat: str
    type: Literal["seat_taken"] = "seat_taken"


@dataclass(frozen=True)
class ClockSet:
    clock: Clock
    type: Literal["clock_set"] = "clock_set"
