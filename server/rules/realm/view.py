"""What each viewer may see of a realm (S11).

Everything is built up from what is allowed. `known` is always the factions whose secrets the viewer
may know: its people's for a faction, all for the master, none for a spectator.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from server.rules import logs
from server.rules.clock import Clock
from server.rules.face import MASTER, Moment
from server.rules.limits import Length
from server.rules.realm import events, field_battles, flow
from server.rules.realm.charter import District, Faction, Noble, People, Settings
from server.rules.realm.effects import Effect, MoneySet
from server.rules.realm.events import Dispatch, Given, Returned, Scheduled
from server.rules.realm.fighting import Clash
from server.rules.realm.land import Impulse, Land, Lock, Result
from server.rules.realm.orders import AnyOrder, EndImpulse, March
from server.rules.realm.secrecy import keepers
from server.rules.realm.state import Cut, Line, Realm, Step
from server.rules.realm.terms import Why


@dataclass(frozen=True)
class SeenLand:
    settings: Settings
    peoples: Mapping[str, People]
    factions: Mapping[str, Faction]
    turn_order: list[str]
    districts: Mapping[str, District]
    nobles: Mapping[str, Noble]
    treasuries: Mapping[str, int]
    purses: Mapping[str, int]
    impulse: Impulse | None
    locks: Mapping[int, Lock]
    result: Result | None


@dataclass(frozen=True)
class Camp:
    """What only this faction, its friends and the master may see."""

    held: list[Given]
    drafts: list[Returned]
    ambushes: list[str]
    asks: list[str] = field(default_factory=list)
    """The fortresses whose standing order is to ask first."""


@dataclass(frozen=True)
class SeenEntering:
    """R14: a march that waits at a fortress."""

    number: int
    noble: str
    district: str
    faction: str
    """The fortress's owner."""
    until_ms: int
    declined: bool | None
    """The owner has chosen to let him pass. Only its friends and the master see that."""


@dataclass(frozen=True)
class SeenBattle:
    declared: Scheduled
    is_open: bool
    dispatch: Dispatch | None
    losses: Annotated[tuple[int, ...], Length(2, 2)] | None
    """What the master has yet to confirm."""


@dataclass(frozen=True)
class DiceWanted:
    given: Given
    clash: Clash | None
    """None if the master has since changed the land so that there is no fight."""


@dataclass(frozen=True)
class Entry:
    what: str
    """`start`, `order` or `clock` where an impulse begins; else `ran`, `taken_back` or a decree."""
    effects: tuple[Effect, ...] = ()
    faction: str | None = None
    order: AnyOrder | None = None
    id: str | None = None
    why: Why | None = None
    by_master: bool | None = None
    real_dice: bool | None = None
    reason: str | None = None
    battle: int | None = None
    skipped: tuple[str, ...] | None = None


@dataclass(frozen=True)
class SeenLine:
    """With neither `entry` nor `note`, it stands for the next entry of the viewer's log."""

    at_ms: int
    entry: Entry | None = None
    """One that has left the log."""
    struck: Cut | None = None
    note: events.Noted | None = None
    by: str | None = None
    """The second master who ruled it."""


@dataclass(frozen=True)
class View:
    name: str
    fronts: Mapping[str, str]
    moment: Moment
    clock: Clock
    phones: list[str]
    land: SeenLand
    camps: Mapping[str, Camp]
    battles: Mapping[int, SeenBattle]
    real_dice: bool
    dice_wanted: DiceWanted | None
    log: Mapping[int, Entry]
    """Numbered for this viewer alone, so that no gap in the numbers reveals a secret."""
    history: Mapping[int, SeenLine] = field(default_factory=dict)
    """Numbered likewise. A line keeps its number for good."""
    entering: SeenEntering | None = None


def known_to(land: Land, role: str) -> list[str]:
    if role == MASTER:
        return list(land.factions)
    return [one for one in land.factions if role in land.factions and land.are_friends(role, one)]


def view(realm: Realm, role: str) -> View:
    known = known_to(realm.land, role)
    log, history = _log(realm.log, known), _history(realm.history, role, known)
    return _view(realm, role, dict(enumerate(log)), dict(enumerate(history)))


def review(realm: Realm, other: Realm, views: Mapping[str, View]) -> dict[str, View]:
    """What `view` gives each role, reusing the unchanged log entries of its view of `other`."""

    def renew(role: str, seen: View) -> View:
        known = known_to(realm.land, role)
        if known != known_to(other.land, role):
            return view(realm, role)
        log = logs.reread(realm.log, other.log, seen.log, partial(_log, known=known))
        read = partial(_history, role=role, known=known)
        return _view(
            realm, role, log, logs.reread(realm.history, other.history, seen.history, read)
        )

    return {role: renew(role, seen) for role, seen in views.items()}


def _view(
    realm: Realm, role: str, log: Mapping[int, Entry], history: Mapping[int, SeenLine]
) -> View:
    known = known_to(realm.land, role)
    awaiting = realm.awaiting_dice if role == MASTER else None
    return View(
        name=realm.setup.charter.name,
        fronts=realm.setup.fronts,
        moment=realm.moment,
        clock=realm.clock,
        phones=sorted(realm.phones),
        land=seen_land(realm.land, known),
        camps={faction: _camp(realm, faction, role) for faction in known},
        battles={
            number: SeenBattle(
                battle.declared,
                battle.is_open,
                battle.dispatch,
                field_battles.losses(realm, number),
            )
            for number, battle in realm.battles.items()
        },
        real_dice=realm.real_dice,
        dice_wanted=DiceWanted(awaiting, flow.clash_of(realm, awaiting)) if awaiting else None,
        log=log,
        history=history,
        entering=_entering(realm, known),
    )


def _entering(realm: Realm, known: Collection[str]) -> SeenEntering | None:
    entering = realm.entering
    if entering is None or not entering.is_open:
        return None
    asked = entering.asked
    assert isinstance(asked.given.order, March)
    declined = (asked.faction in known and entering.answer is not None) or None
    noble = asked.given.order.noble
    return SeenEntering(
        asked.number, noble, asked.district, asked.faction, asked.until_ms, declined
    )


def seen_land(land: Land, known: Collection[str]) -> SeenLand:
    nobles = (noble.id for noble in land.nobles.values() if noble.faction in known)
    return SeenLand(
        settings=land.settings,
        peoples=land.peoples,
        factions=land.factions,
        turn_order=list(land.factions),
        districts=land.districts,
        nobles=land.nobles,
        treasuries={faction: land.treasuries[faction] for faction in known},
        purses={noble: land.purses[noble] for noble in nobles},
        impulse=land.impulse,
        locks=land.locks,
        result=land.result,
    )


def seen_entry(event: events.Logged, known: Collection[str]) -> Entry | None:
    """None if the viewer may see none of it, as with an enemy's failed order."""
    if isinstance(event, events.TakenBack):
        return Entry("taken_back", reason=event.reason or None)
    effects = tuple(effect for effect in event.effects if _may_see(effect, known))
    if isinstance(event, events.Decreed):
        # The reason for a change of money is as secret as the change.
        is_secret = any(isinstance(one, MoneySet) and one not in effects for one in event.effects)
        reason = None if is_secret else event.reason or None
        entry = Entry(event.what, effects, reason=reason, battle=event.battle)
        return entry if effects or not event.effects else None
    entry = Entry("ran", effects)
    if isinstance(event, events.ImpulsePassed):
        what = "order" if event.by == "out" else event.by
        entry = Entry(what, effects, skipped=event.skipped or None)
    given = event.given
    if given is None:
        return entry
    is_own = given.faction in known
    if not (effects or is_own):
        return None
    ran = event if isinstance(event, events.Ran) else None
    return replace(
        entry,
        faction=given.faction,
        order=given.order,
        id=given.id if is_own else None,
        why=ran.why if ran else None,
        by_master=given.by_master or None,
        real_dice=(ran and ran.real_dice) or None,
    )


def _log(steps: Iterable[Step], known: Collection[str]) -> Iterator[Entry]:
    return filter(None, (seen_entry(step.event, known) for step in steps))


def _history(lines: Iterable[Line], role: str, known: Collection[str]) -> Iterator[SeenLine]:
    for line in lines:
        event = line.event
        if isinstance(event, events.Noted):
            if role == MASTER or _is_told(event, known):
                yield SeenLine(line.at_ms, note=event, by=line.by)
        elif entry := seen_entry(event, known):
            # A taking back that leaves the log is not undone: what it struck stays struck.
            struck = None if isinstance(event, events.TakenBack) else line.cut
            yield SeenLine(line.at_ms, entry if line.cut else None, struck, by=line.by)


def _is_told(note: events.Noted, known: Collection[str]) -> bool:
    """Only the master sees when orders were held, returned or withdrawn."""
    if isinstance(note, events.Admitted):
        return note.given.faction in known
    # S11: that a seat's orders were dropped would tell its enemies that none are waiting.
    return isinstance(note, events.SeatVacated) and note.seat in known


def _may_see(effect: Effect, known: Collection[str]) -> bool:
    factions = keepers(effect)
    return not factions or any(faction in known for faction in factions)


def _is_masters(draft: Returned) -> bool:
    """What a replaced phone sends is offered to him (S3), and his own end is no faction's order."""
    is_his_end = draft.given.by_master and isinstance(draft.given.order, EndImpulse)
    return draft.cause == "replaced" or is_his_end


def _camp(realm: Realm, faction: str, role: str) -> Camp:
    drafts = (draft for draft in realm.drafts if draft.given.faction == faction)
    return Camp(
        held=[given for given in realm.held if given.faction == faction],
        drafts=[draft for draft in drafts if role == MASTER or not _is_masters(draft)],
        ambushes=sorted(district for owner, district in realm.ambushes if owner == faction),
        asks=sorted(district for owner, district in realm.asking if owner == faction),
    )
