"""The master's commands."""

from collections.abc import Iterator
from dataclasses import dataclass

from server.rules.clock import Stopped
from server.rules.events import ClockSet
from server.rules.face import Context, Origin, Refusal
from server.rules.realm import (
    amending,
    asking,
    commands,
    effects,
    events,
    field_battles,
    flow,
    timing,
)
from server.rules.realm.state import Decision, Realm


@dataclass(frozen=True)
class _RealDice:
    rolls: Iterator[int]

    def roll(self, faces: int, *purpose: str | int) -> int:
        return next(self.rolls)


def rule(realm: Realm, ruling: commands.Ruling, origin: Origin, context: Context) -> Decision:
    match ruling:
        case commands.Pause():
            return timing.pause(realm, context.now_ms, "master")
        case commands.Resume():
            return timing.resume(realm, context.now_ms)
        case commands.ChooseDice():
            return [events.DiceChosen(ruling.real)]
        case commands.Roll():
            return _roll(realm, ruling, context)
        case commands.StopAsking():
            return asking.stop(realm, ruling)
    decision = _decree(realm, ruling, context.now_ms)
    # S6: the master must not change or undo a position that he has not seen.
    is_stale = not isinstance(decision, Refusal) and not _has_seen(realm, ruling, origin)
    return Refusal("moved_on") if is_stale else decision


def _has_seen(realm: Realm, decree: commands.Decree, origin: Origin) -> bool:
    if isinstance(decree, commands.TakeBack) and decree.lines:
        # Secret orders do not change the moment, so the history's lines are compared instead.
        steps = realm.log[decree.entry :]
        undone = [step.line for step in steps if not isinstance(step.event, events.TakenBack)]
        return (*undone[:1], *undone[-1:]) == decree.lines
    return origin.written_at == realm.moment


def _decree(realm: Realm, decree: commands.Decree, now_ms: int) -> Decision:
    if isinstance(decree, commands.TakeBack):
        return _take_back(realm, decree, now_ms)
    if realm.land.result:
        return Refusal("realm_over")
    if isinstance(decree, commands.BattleRuling):
        return field_battles.rule(realm, decree, now_ms)
    amended = amending.amend(realm.land, decree)
    if isinstance(amended, Refusal):
        return amended
    return [amended, *_clock_after(realm, amended, now_ms)]


def _clock_after(realm: Realm, amended: events.Decreed, now_ms: int) -> list[events.Event]:
    seconds = realm.land.settings.impulse_seconds
    match amended.effects[0]:
        case effects.Ended():
            return [ClockSet(Stopped())]
        case effects.SettingsSet(settings=settings) if settings.impulse_seconds != seconds:
            return [ClockSet(timing.fresh(settings, now_ms, timing.cause_of_pause(realm)))]
    return []


def _roll(realm: Realm, roll: commands.Roll, context: Context) -> Decision:
    given = realm.awaiting_dice
    if given is None or given.id != roll.order or realm.land.result:
        return Refusal("not_held")
    if roll.dice is None:
        return [flow.run(realm, given, context.dice)]
    clash = flow.clash_of(realm, given)
    needed = sum(fighter.dice for fighter in clash.fighters) if clash else 0
    if len(roll.dice) != needed:
        return Refusal("other_dice", {"needed": needed})
    return [flow.run(realm, given, _RealDice(iter(roll.dice)), real_dice=True)]


def _take_back(realm: Realm, ruling: commands.TakeBack, now_ms: int) -> Decision:
    """The undone orders come back as drafts, and so do the held ones that rest on them (S5)."""
    if not 0 <= ruling.entry < len(realm.log):
        return Refusal("moved_on" if ruling.lines else "nothing_to_take_back")
    steps = realm.log[ruling.entry :]
    undone = [step.event.given for step in steps if isinstance(step.event, events.Ran)]
    factions = {given.faction for given in undone}
    resting = [given for given in realm.held if given.faction in factions]
    return [
        events.TakenBack(ruling.entry, ruling.reason),
        *(events.Returned(given, "taken_back") for given in undone + resting),
        ClockSet(timing.fresh(steps[0].before.settings, now_ms, "take_back")),
    ]
