"""Bounds to put in `Annotated`. They are enforced where outside input is read."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Between:
    """The least and the greatest value of a number."""

    low: int
    high: int


@dataclass(frozen=True)
class Length:
    """The least and the greatest length of a text or a collection."""

    low: int
    high: int


Id = Annotated[str, Length(1, 64)]
Name = Annotated[str, Length(1, 60)]
Text = Annotated[str, Length(0, 500)]
