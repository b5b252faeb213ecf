"""The state of a dragon's table, and how events change it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from server.rules.dragon import events
from server.rules.dragon.figures import Figure, Warrior
from server.rules.dragon.history import History, Line, Struck, Told, strike_last_ability
from server.rules.dragon.terms import Fate
from server.rules.events import SeatTaken
from server.rules.face import Moment, Origin

Sort = TypeVar("Sort")


@dataclass(frozen=True)
class Casualty:
    warrior: Warrior
    fate: Fate


@dataclass(frozen=True)
class Layout:
    """The state that taking an ability back restores."""

    turn: int = 0
    """Zero until the master opens the first."""
    figures: Mapping[str, Figure] = field(default_factory=dict)
    casualties: Mapping[str, Casualty] = field(default_factory=dict)
    spent: tuple[str, ...] = ()
    """The dragons that have used their ability in this turn."""

    def all(self, sort: type[Sort]) -> list[Sort]:
        return [figure for figure in self.figures.values() if isinstance(figure, sort)]

    def with_figures(self, laid: Iterable[Figure]) -> "Layout":
        figures = {**self.figures, **{figure.id: figure for figure in laid}}
        casualties = {id_: one for id_, one in self.casualties.items() if id_ not in figures}
        return replace(self, figures=figures, casualties=casualties)


@dataclass(frozen=True)
class Table:
    setup: events.Opened
    phones: frozenset[str] = frozenset()
    layout: Layout = field(default_factory=Layout)
    log: tuple[events.Logged, ...] = ()
    before: tuple[Layout, ...] = ()
    """The layout before each ability that still stands."""
    changes: int = 0
    unleashed_at: int = 0
    """How many changes there had been once the last ability was used."""
    takebacks: int = 0
    history: History = ()
    now_ms: int = 0
    """The time of the events being applied."""
    used_at: tuple[int, ...] = ()
    """How many changes there had been once each ability that still stands was used."""
    signer: str | None = field(default=None, compare=False)
    """The second master who ruled the latest events."""

    @property
    def moment(self) -> Moment:
        """Counts every change that could alter whom an ability hits."""
        return Moment(self.changes, self.takebacks)

    def was_shown_to(self, origin: Origin) -> bool:
        """A device counts its own queued changes into the moment, so none may have been refused."""
        return origin.written_at == self.moment and not origin.unfounded


def at_time(table: Table, now_ms: int) -> Table:
    return replace(table, now_ms=now_ms)


def evolve(table: Table, event: events.Event) -> Table:
    layout = table.layout
    if isinstance(event, Told):
        line = Line(table.now_ms, event, by=table.signer)
        table = replace(table, history=(*table.history, line))
    match event:
        case events.Opened():
            raise TypeError("A table is opened once")
        case SeatTaken():
            return replace(table, phones=table.phones | {event.seat})
        case events.SeatVacated():
            return table
        case events.Steered():
            return replace(table, layout=layout.with_figures([event.dragon]))
        case events.Rolled() | events.Unleashed():
            after = _unleash(layout, event) if isinstance(event, events.Unleashed) else layout
            log, before = (*table.log, event), (*table.before, layout)
            table = _changed(table, after)
            used_at = (*table.used_at, table.changes)
            return replace(
                table, log=log, before=before, unleashed_at=table.changes, used_at=used_at
            )
        case events.TakenBack():
            return _take_back(table, event)
        case _:
            return _changed(table, _arrange(layout, event))


def _changed(table: Table, layout: Layout) -> Table:
    return replace(table, layout=layout, changes=table.changes + 1)


def _arrange(layout: Layout, event: events.Laid | events.Removed | events.TurnOpened) -> Layout:
    match event:
        case events.Laid():
            return layout.with_figures(event.figures)
        case events.Removed(figure=gone):
            return replace(
                layout,
                figures={id_: one for id_, one in layout.figures.items() if id_ != gone},
                casualties={id_: one for id_, one in layout.casualties.items() if id_ != gone},
            )
        case events.TurnOpened():
            return replace(layout, turn=event.turn, spent=())


def _unleash(layout: Layout, event: events.Unleashed) -> Layout:
    # The master's ruling on cover lasts for one roll.
    warriors = {one.id: replace(one, cover=None) for one in layout.all(Warrior)}
    figures = {**layout.figures, **warriors, event.dragon.id: event.dragon}
    casualties = dict(layout.casualties)
    for outcome in event.outcomes:
        warrior = warriors[outcome.warrior.id]
        if outcome.roll.fate in (Fate.HOSPITAL, Fate.DEAD):
            casualties[warrior.id] = Casualty(warrior, outcome.roll.fate)
            del figures[warrior.id]
        elif outcome.route:
            figures[warrior.id] = replace(warrior, at=outcome.route[-1])
    return Layout(layout.turn, figures, casualties, (*layout.spent, event.dragon.id))


def _take_back(table: Table, event: events.TakenBack) -> Table:
    last = max(i for i, entry in enumerate(table.log) if not isinstance(entry, events.TakenBack))
    return replace(
        table,
        layout=table.before[-1],
        before=table.before[:-1],
        used_at=table.used_at[:-1],
        log=(*table.log[:last], *table.log[last + 1 :], event),
        takebacks=table.takebacks + 1,
        history=strike_last_ability(
            table.history, Struck(table.now_ms, event.reason, table.signer)
        ),
    )
