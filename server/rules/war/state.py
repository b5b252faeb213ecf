"""The state of a war, and how events change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from server.rules.events import SeatTaken
from server.rules.face import Moment
from server.rules.war import events
from server.rules.war.events import Decreed, Dispatch, Founded, Logged, Note
from server.rules.war.reports import Tolls
from server.rules.war.terms import Party


@dataclass(frozen=True)
class Engagement:
    """A battle as the war's calendar has it."""

    number: int
    front: str
    initiator: Party
    starts_ms: int
    stage: Literal["declared", "opened", "called_off"] = "declared"
    dispatch: Dispatch = field(default_factory=Dispatch)
    released: tuple[str, ...] = ()
    revision: int = 0
    """How often it was moved or called off, by which a calendar app knows the newer entry."""
    sealed: bool = False
    """W1: even when it is over, it shows a viewer only what he saw at the time."""
    tolls: Tolls | None = None
    """Each side's regiments by slot, once it is over. None if they never took the field."""

    @property
    def takes_its_time(self) -> bool:
        """B2: a battle that never took place keeps no other away."""
        ending = self.dispatch.ending
        return self.stage != "called_off" and not (ending and ending.by == "cancelled")


@dataclass(frozen=True)
class Claim:
    """A reason why a front belongs to a side: a battle's result, or the master's word."""

    front: str
    owner: Party | None
    """None while the battle has no winner, as after its result is taken back."""
    battle: int | None = None


@dataclass(frozen=True)
class PlacedNote:
    after: int
    """How many entries of the log came before it."""
    note: Note


@dataclass(frozen=True)
class PlacedDecree:
    after: int
    """How many entries of the log came before it."""
    decree: Decreed


@dataclass(frozen=True)
class War:
    setup: Founded
    phones: frozenset[str] = frozenset()
    battles: Mapping[int, Engagement] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    log: tuple[Logged, ...] = ()
    notes: tuple[PlacedNote, ...] = ()
    signer: str | None = field(default=None, compare=False)
    """The second master who ruled the latest events."""

    @property
    def moment(self) -> Moment:
        """The master's own rulings do not count, so those he queues do not outdate each other."""
        return Moment(sum(entry.word is None for entry in self.log), takebacks=0)

    def party_of(self, seat: str) -> Party | None:
        return next((party for party, seats in self.setup.seats.items() if seat in seats), None)

    def owner(self, front: str) -> Party:
        """B3: the latest claim stands."""
        owners = (claim.owner for claim in reversed(self.claims) if claim.front == front)
        return next(filter(None, owners), self.setup.fronts[front].owner)

    def declared(self) -> list[Engagement]:
        """The battles that have yet to open."""
        return [battle for battle in self.battles.values() if battle.stage == "declared"]


def evolve(war: War, event: events.Event) -> War:
    match event:
        case events.Founded():
            raise TypeError("A war is founded once")
        case SeatTaken():
            return replace(war, phones=war.phones | {event.seat})
        case events.DeclarationRefused() | events.SeatVacated():
            return replace(war, notes=(*war.notes, PlacedNote(len(war.log), event)))
    assert isinstance(event, Logged)
    return replace(_happen(war, event), log=(*war.log, event))


def _happen(war: War, event: Logged) -> War:
    match event:
        case events.Declared():
            battle = Engagement(event.battle, event.front, event.initiator, event.starts_ms)
            return replace(war, battles={**war.battles, event.battle: battle})
        case events.Rescheduled():
            return _revise(war, event.battle, starts_ms=event.starts_ms)
        case events.CalledOff():
            return _revise(war, event.battle, stage="called_off")
        case events.BattleOpened():
            return _change(war, event.battle, stage="opened")
        case events.Heard():
            return _hear(war, war.battles[event.battle], event.dispatch)
        case events.HandedOver():
            return replace(war, claims=(*war.claims, Claim(event.front, event.owner)))
        case events.Released():
            released = (*war.battles[event.battle].released, event.seat)
            return _change(war, event.battle, released=released)


def _change(war: War, number: int, **changes: Any) -> War:
    return replace(war, battles={**war.battles, number: replace(war.battles[number], **changes)})


def _revise(war: War, number: int, **changes: Any) -> War:
    """S11: a ruling that moves nothing may be one side's secret, so it is not counted."""
    battle = war.battles[number]
    if replace(battle, **changes) == battle:
        return war
    return _change(war, number, revision=battle.revision + 1, **changes)


def _hear(war: War, battle: Engagement, dispatch: Dispatch) -> War:
    """A battle has one claim, in the place where it first ended, however often it is corrected."""
    ending = dispatch.ending
    claim = Claim(battle.front, ending.winner if ending else None, battle.number)
    claims = tuple(claim if one.battle == battle.number else one for one in war.claims)
    if ending and claim not in claims:
        claims = (*claims, claim)
    released = tuple(seat for seat in battle.released if seat in dispatch.fallen)
    return replace(_change(war, battle.number, dispatch=dispatch, released=released), claims=claims)
