"""The words of the war."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from server.rules.limits import Between

FRONTS_IN_A_WAR = 4

Lasting = Literal["next_battle", "until_changed"]
Recovery = Annotated[int, Between(0, 100)]


class Party(StrEnum):
    """One of the war's two sides. Which of them initiates is a matter of each battle."""

    RED = auto()
    BLUE = auto()

    @property
    def enemy(self) -> "Party":
        return Party.BLUE if self is Party.RED else Party.RED
