"""Dice that give the same roll for the same purpose, so that taking back changes no luck."""

import hashlib
import hmac
from dataclasses import dataclass
from typing import Protocol


class Dice(Protocol):
    def roll(self, faces: int, *purpose: str | int) -> int:
        """A number from 1 to `faces`."""


@dataclass(frozen=True)
class SeededDice:
    """Derives each roll from the game's secret seed and from what the roll is for."""

    seed: str

    @property
    def hash(self) -> str:
        """S12: published at the start, so that the seed can be checked at the end."""
        return hashlib.sha256(self.seed.encode()).hexdigest()

    def seed_for(self, child: int) -> str:
        """Showing a child's seed gives away neither this one nor its other children's."""
        return hmac.digest(self.seed.encode(), f"child/{child}".encode(), "sha256").hex()

    def roll(self, faces: int, *purpose: str | int) -> int:
        message = "/".join(map(str, purpose))
        digest = hmac.digest(self.seed.encode(), message.encode(), "sha256")
        return int.from_bytes(digest) % faces + 1
