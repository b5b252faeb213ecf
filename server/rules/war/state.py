"""The state of a war, and how events change it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from server.rules.battle.roster import USUAL_ROSTER, Roster
from server.rules.events import SeatTaken
from server.rules.face import Moment, Refusal
from server.rules.war import events, setups
from server.rules.war.events import Decreed, Dispatch, Founded, Logged, Note
from server.rules.war.reports import Secrets, Tolls
from server.rules.war.terms import Party

_Known = TypeVar("_Known")

Decision = list[events.Event] | Refusal[events.Event]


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
class Granted:
    change: events.RosterChanged
    spent_in: int | None = None
    """The battle that took it, if it was for one battle."""


@dataclass(frozen=True)
class Terms:
    """W10: what a battle opened with, which no later change reaches."""

    setup: Founded
    rosters: Mapping[Party, Roster]


@dataclass(frozen=True)
class War:
    setup: Founded
    phones: frozenset[str] = frozenset()
    battles: Mapping[int, Engagement] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    log: tuple[Logged, ...] = ()
    notes: tuple[PlacedNote, ...] = ()
    decrees: tuple[PlacedDecree, ...] = ()
    grants: tuple[Granted, ...] = ()
    terms: Mapping[int, Terms] = field(default_factory=dict)
    """By battle, in the order of opening."""
    secrets: Mapping[int, Secrets] = field(default_factory=dict)
    tallies: Mapping[int, Tolls] = field(default_factory=dict)
    """By battle, for each that is over."""
    letters: tuple[events.Letter, ...] = ()
    got: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """When each dispatch reached each role."""
    told: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    """When each battle's latest revision reached each seat."""
    memos: tuple[events.Memo, ...] = ()
    end: events.WarEnded | None = None
    zone_offset_ms: Callable[[str, int], int] = field(default=lambda zone, at_ms: 0, compare=False)
    """A time zone's lead on UTC at an instant. It reads files, so it is given from outside."""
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

    def owners(self) -> dict[str, Party]:
        return {front: self.owner(front) for front in self.setup.fronts}

    def declared(self) -> list[Engagement]:
        """The battles that have yet to open."""
        return [battle for battle in self.battles.values() if battle.stage == "declared"]

    def live_grants(self) -> list[Granted]:
        """W2: a battle that was cancelled gives back what it took."""
        return [
            one
            for one in self.grants
            if one.spent_in is None or not self.battles[one.spent_in].takes_its_time
        ]


def evolve(war: War, event: events.Event) -> War:
    match event:
        case events.Founded():
            raise TypeError("A war is founded once")
        case SeatTaken():
            return replace(war, phones=war.phones | {event.seat})
        case events.DeclarationRefused() | events.SeatVacated():
            return replace(war, notes=(*war.notes, PlacedNote(len(war.log), event)))
    if isinstance(event, events.Learnt):
        return _learn(war, event)
    if isinstance(event, events.Posted):
        return _post(war, event)
    if isinstance(event, Decreed):
        placed = PlacedDecree(len(war.log), event)
        return replace(_decree(war, event), decrees=(*war.decrees, placed))
    return replace(_happen(war, event), log=(*war.log, event))


def _happen(war: War, event: Logged) -> War:
    match event:
        case events.Declared():
            battle = Engagement(event.battle, event.front, event.initiator, event.starts_ms)
            return replace(war, battles={**war.battles, event.battle: battle})
        case events.Rescheduled():
            return _revise(war, event.battle, starts_ms=event.starts_ms, stage="declared")
        case events.CalledOff():
            return _revise(war, event.battle, stage="called_off")
        case events.BattleOpened():
            return _open(war, event.battle)
        case events.Heard():
            return _hear(war, war.battles[event.battle], event.dispatch)
        case events.HandedOver():
            return replace(war, claims=(*war.claims, Claim(event.front, event.owner)))
        case events.Released():
            released = (*war.battles[event.battle].released, event.seat)
            return _change(war, event.battle, released=released)


def _decree(war: War, event: Decreed) -> War:
    match event:
        case events.RosterChanged():
            return replace(war, grants=(*war.grants, Granted(event)))
        case events.WarChanged():
            return replace(war, setup=setups.changed(war.setup, event.to))
        case events.Unsealed():
            return _change(war, event.battle, sealed=False)
        case events.WarEnded():
            battles = {number: replace(one, sealed=False) for number, one in war.battles.items()}
            return replace(war, battles=battles, end=event)
        case events.WarResumed():
            return replace(war, end=None)


def _learn(war: War, event: events.Learnt) -> War:
    match event:
        case events.Mustered():
            return replace(war, terms={**war.terms, event.battle: Terms(war.setup, event.rosters)})
        case events.Scouted():
            return replace(war, secrets=_put(war.secrets, event.battle, event.secrets))
        case events.Tallied():
            war = replace(war, tallies=_put(war.tallies, event.battle, event.tolls))
            return _change(war, event.battle, tolls=event.tolls or None)


def _post(war: War, event: events.Posted) -> War:
    match event:
        case events.Letter():
            return replace(war, letters=(*war.letters, event))
        case events.Acknowledged():
            when = {event.role: event.at_ms}
            told = {number: {**war.told.get(number, {}), **when} for number in event.battles}
            got = {id_: {**war.got.get(id_, {}), **when} for id_ in event.dispatches}
            return replace(war, told={**war.told, **told}, got={**war.got, **got})
        case events.Memo():
            kept = tuple(memo for memo in war.memos if memo.id != event.replaces)
            return replace(war, memos=(*kept, event) if event.text else kept)


def _put(by_battle: Mapping[int, _Known], number: int, value: _Known | None) -> dict[int, _Known]:
    """With None, the battle is left out."""
    return {key: one for key, one in {**by_battle, number: value}.items() if one is not None}


def _open(war: War, number: int) -> War:
    openings = (one.battle for one in war.log if isinstance(one, events.BattleOpened))
    if number in war.terms and number in openings:
        return _change(war, number, stage="opened")  # S7: it has taken its grants already.
    terms = war.terms.get(number) or Terms(war.setup, dict.fromkeys(Party, USUAL_ROSTER))
    spent = [one for one in war.live_grants() if one.change.lasts == "next_battle"]
    grants = tuple(replace(one, spent_in=number) if one in spent else one for one in war.grants)
    war = replace(war, terms={**war.terms, number: terms}, grants=grants)
    return _change(war, number, stage="opened", sealed=war.setup.reveal == "after_war")


def _change(war: War, number: int, **changes: Any) -> War:
    return replace(war, battles={**war.battles, number: replace(war.battles[number], **changes)})


def _revise(war: War, number: int, **changes: Any) -> War:
    """S11: a ruling that moves nothing may be one side's secret, so it is not counted."""
    battle = war.battles[number]
    if replace(battle, **changes) == battle:
        return war
    war = replace(war, told=_put(war.told, number, None))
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
