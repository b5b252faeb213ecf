"""A field battle that is fought on the macro-map instead of with dice (R18)."""

from dataclasses import replace

from server.rules.calendar import Calendar
from server.rules.edits import clash_of_one
from server.rules.face import Refusal
from server.rules.realm import commands, conquest, judging
from server.rules.realm.effects import Locked, Lost
from server.rules.realm.events import Decreed, Dispatch, Event, Heard, Scheduled
from server.rules.realm.land import Force, Land, Lock
from server.rules.realm.state import Decision, Realm
from server.rules.realm.terms import FailedError, Fight


def pending(realm: Realm) -> list[Scheduled]:
    """The battles that have yet to open."""
    if realm.land.result:
        return []
    battles = (realm.battles[number] for number in realm.land.locks)
    return [battle.declared for battle in battles if not battle.is_open]


def hear(realm: Realm, number: int, dispatch: Dispatch | None) -> list[Event]:
    return [] if dispatch == realm.battles[number].dispatch else [Heard(number, dispatch)]


def losses(realm: Realm, number: int) -> tuple[int, ...] | None:
    """What a finished battle costs each side, until the master confirms it. A half rounds up."""
    lock, dispatch = realm.land.locks.get(number), realm.battles[number].dispatch
    if lock is None or dispatch is None:
        return None
    return tuple(
        (2 * force.units * toll.lost + toll.men) // (2 * toll.men) if toll.men else 0
        for force, toll in zip(_forces_now(realm.land, lock), dispatch.tolls, strict=True)
    )


def rule(realm: Realm, ruling: commands.BattleRuling, now_ms: int) -> Decision:
    if isinstance(ruling, commands.Declare):
        return _declare(realm, ruling, now_ms)
    number = ruling.battle
    # The lock is released with the losses, so they cannot be applied twice.
    if number not in realm.land.locks:
        return Refusal("battle_settled")
    if isinstance(ruling, commands.CallOff):
        return [Decreed("called_off", ruling.reason, (Locked(number, None),), number)]
    if isinstance(ruling, commands.Confirm):
        return _confirm(realm, ruling)
    if realm.battles[number].is_open:
        return Refusal("not_declared")
    now = realm.battles[number].declared.starts_ms
    if refusal := clash_of_one("starts_ms", ruling.was, now, ruling.starts_ms):
        return refusal
    moved = replace(realm.battles[number].declared, starts_ms=ruling.starts_ms or now_ms)
    decreed = Decreed("rescheduled", ruling.reason, (), number)
    return _objection(realm, moved, ruling.reason, now_ms) or [moved, decreed]


def _declare(realm: Realm, ruling: commands.Declare, now_ms: int) -> Decision:
    land = realm.land
    if ruling.front not in realm.setup.fronts:
        return Refusal("no_such_front")
    if land.impulse is None:
        return Refusal("no_field_battle")
    try:
        course = judging.judge(land, land.impulse.faction, ruling.attack, ambushes=())
    except FailedError as failure:
        return Refusal("attack_fails", {"why": failure.why})
    if course.clash is None or course.clash.fight is not Fight.FIELD:
        return Refusal("no_field_battle")
    number = len(realm.battles) + 1
    lock = Lock(course.clash.district, tuple(one.force for one in course.clash.fighters))
    factions = tuple(force.faction for force in lock.forces)
    declared = Scheduled(number, ruling.front, ruling.starts_ms or now_ms, lock.district, factions)
    decreed = Decreed("declared", ruling.reason, (*course.effects, Locked(number, lock)), number)
    return _objection(realm, declared, ruling.reason, now_ms) or [declared, decreed]


def _objection(realm: Realm, wanted: Scheduled, reason: str, now_ms: int) -> Refusal[Event] | None:
    """B1 and B2, which the master overrides by giving a reason."""
    if reason.strip():
        return None
    waiting = [one for one in pending(realm) if one.battle != wanted.battle]
    if any(one.factions[0] == wanted.factions[0] for one in waiting):
        return Refusal("already_declared")
    opened = [battle.declared for battle in realm.battles.values() if battle.is_open]
    settings, taken_ms = realm.land.settings, [one.starts_ms for one in waiting + opened]
    calendar = Calendar(settings.notice_minutes, settings.gap_minutes, taken_ms)
    return calendar.objection(wanted.starts_ms, now_ms)


def _confirm(realm: Realm, ruling: commands.Confirm) -> Decision:
    number, land = ruling.battle, realm.land
    if ruling.losses != losses(realm, number) and not ruling.reason.strip():
        return Refusal("other_losses")
    lock = land.locks[number]
    forces = zip(_forces_now(land, lock), ruling.losses, strict=True)
    lost = [Lost(lock.district, force.first(count)) for force, count in forces]
    effects = (Locked(number, None), *conquest.aftermath(land, lost))
    return [Decreed("confirmed", ruling.reason, effects, number)]


def _forces_now(land: Land, lock: Lock) -> list[Force]:
    """The master may have changed them since they were locked."""
    district = land.districts[lock.district]
    here = {noble.id: noble.units for noble in land.nobles_in(district.id)}
    return [
        Force(
            force.faction,
            district.garrison if force.garrison and district.owner == force.faction else 0,
            {noble: here[noble] for noble in force.nobles if noble in here},
        )
        for force in lock.forces
    ]
