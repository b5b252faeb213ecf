"""How much one device may ask of the server. docs/protocol.md states these."""

import math
from dataclasses import dataclass

MAX_MESSAGE_BYTES = 256 * 1024
MAX_BATCH = 100
MAX_SOCKETS_A_DEVICE = 8


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


MESSAGES_A_SOCKET = Rate(burst=100, per_second=20)
# Every new command is stored for good, refused or not. Repeats are free.
NEW_COMMANDS_A_ROLE = Rate(burst=600, per_second=5)


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._spent = 0.0
        self._at_ms = 0

    def spent(self, now_ms: int) -> float:
        # A clock that is set back must not shut anyone out until it has caught up.
        regained = abs(now_ms - self._at_ms) / 1000 * self._rate.per_second
        return max(0.0, self._spent - regained)

    def seconds_to_wait(self, now_ms: int) -> int:
        """Zero while the bucket has tokens."""
        lacking = self.spent(now_ms) + 1 - self._rate.burst
        return max(0, math.ceil(lacking / self._rate.per_second))

    def spend(self, now_ms: int, amount: int = 1) -> None:
        self._spent, self._at_ms = self.spent(now_ms) + amount, now_ms
