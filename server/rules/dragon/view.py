"""What is shown of a dragon's table. Everything on it is in plain sight, so all see the same."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from server.rules.dragon.events import Logged, Opened
from server.rules.dragon.figures import Warrior
from server.rules.dragon.history import Line
from server.rules.dragon.state import Layout, Table
from server.rules.face import SPECTATOR, Moment


@dataclass(frozen=True)
class View:
    setup: Opened
    moment: Moment
    phones: list[str]
    layout: Layout
    dice_order: list[str]
    """The warriors in the order in which real dice go to them. A JSON object keeps no order."""
    log: Mapping[int, Logged]
    """The abilities that stand, and a mark for each taking back."""
    history: Mapping[int, Line] = field(default_factory=dict)


def view(table: Table, role: str) -> View:
    return View(
        setup=table.setup,
        moment=table.moment,
        phones=sorted(table.phones),
        layout=table.layout,
        dice_order=[warrior.id for warrior in table.layout.all(Warrior)],
        log=dict(enumerate(table.log)),
        history=dict(enumerate(table.history)),
    )


def review(table: Table, known: Table, views: Mapping[str, View]) -> dict[str, View]:
    """One view for all the roles, so that its patch is made once."""
    return dict.fromkeys(views, view(table, SPECTATOR))
