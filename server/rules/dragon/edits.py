"""A change to some of a figure's traits, which leaves the others as they are by now (S6)."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from server.rules.dragon.figures import Armour, Degrees, Figure, Manoeuvre, Point, Wall
from server.rules.dragon.terms import Cover, Kind
from server.rules.limits import Id


@dataclass(frozen=True)
class Traits:
    """Some of a figure's fields. Those that are None are not part of the edit."""

    at: Point | None = None
    start: Point | None = None
    end: Point | None = None
    side: Id | None = None
    facing: Degrees | None = None
    kind: Literal["warrior", "mage", "special", "gun", "solid", "holed"] | None = None
    armour: Armour | None = None
    manoeuvre: Manoeuvre | None = None
    cover: Literal["open", "partial", "hidden", "solid", "by_walls"] | None = None

    @property
    def given(self) -> dict[str, Any]:
        """As a figure holds them: one whose cover is left to the walls has None."""
        values = {one.name: getattr(self, one.name) for one in fields(self)}
        given = {name: value for name, value in values.items() if value is not None}
        if self.cover:
            given["cover"] = None if self.cover == "by_walls" else Cover(self.cover)
        if self.kind in list(Kind):
            given["kind"] = Kind(self.kind)
        return given


def misfit(figure: Figure, to: Traits) -> str | None:
    """A trait that this sort of figure cannot have."""
    if to.kind and (to.kind in list(Kind)) == isinstance(figure, Wall):
        return "kind"
    return next((name for name in to.given if not hasattr(figure, name)), None)


def amended(figure: Figure, to: Traits) -> Figure:
    return replace(figure, **to.given)
