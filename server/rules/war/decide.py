"""Turns a command to the war into events, or refuses it."""

from dataclasses import replace

from server.rules.battle.state import Battle
from server.rules.events import SeatTaken
from server.rules.face import (
    MASTER,
    Context,
    Joined,
    Origin,
    Refusal,
    Reported,
    Sent,
    Signal,
    Tick,
    Vacated,
)
from server.rules.war import battles, calendar, changing, commands, ending, events, post, rosters
from server.rules.war.events import Event, Logged, Word
from server.rules.war.state import Decision, War
from server.rules.war.terms import Party

_FromSeat = commands.Declare | commands.Withdraw | commands.SendDispatch | commands.Acknowledge
_MasterOnly = commands.Ruling | commands.Decree | commands.SellPeek | commands.WriteMemo


def decide(war: War, message: Sent[commands.Command] | Signal, context: Context) -> Decision:
    now_ms = context.now_ms
    match message:
        case Sent():
            decision = _obey(war, message.command, message.origin, now_ms)
            if isinstance(decision, Refusal):
                return replace(decision, events=_notes_of(war, message, decision.code, now_ms))
            return decision
        case Vacated():
            return [events.SeatVacated(message.seat, message.keeps_plans, now_ms)]
        case Joined(seat=seat) if seat not in war.phones:
            return [SeatTaken(seat)]
        case Tick():
            return battles.open_due(war, now_ms)
        case Reported(child=number, state=Battle() as battle):
            return battles.hear(war, number, battle, now_ms, message.clock_may_lag)
    # The calendar runs on real time, so an outage changes nothing.
    return []


def _notes_of(war: War, refused: Sent[commands.Command], code: str, now_ms: int) -> list[Event]:
    """B1: a declaration that was refused is logged, to settle when it came."""
    command, role = refused.command, refused.origin.role
    if not isinstance(command, commands.Declare | commands.DeclareFor):
        return []
    party = war.party_of(role) if isinstance(command, commands.Declare) else command.party
    if party is None or command.front not in war.setup.fronts or code == "master_only":
        return []
    starts_ms = command.starts_ms or now_ms
    return [events.DeclarationRefused(role, command.front, party, starts_ms, code, now_ms)]


def _obey(war: War, command: commands.Command, origin: Origin, now_ms: int) -> Decision:
    is_master, party = origin.role == MASTER, war.party_of(origin.role)
    if not isinstance(command, _FromSeat):
        return _obey_master(war, command, origin, now_ms) if is_master else Refusal("master_only")
    if party and origin.replaced:
        return Refusal("locked_out")
    if isinstance(command, commands.SendDispatch) and (party or is_master):
        return post.send(war, command, origin.role, now_ms)
    if isinstance(command, commands.Acknowledge) and (party or is_master):
        return post.acknowledge(war, command, origin.role, now_ms)
    if party is None or not isinstance(command, commands.Declare | commands.Withdraw):
        return Refusal("no_such_seat")
    return _obey_side(war, party, command, now_ms)


def _obey_master(war: War, command: _MasterOnly, origin: Origin, now_ms: int) -> Decision:
    match command:
        case commands.ChangeRoster():
            return rosters.change(war, command, now_ms)
        case commands.ChangeWar():
            return changing.change(war, command, now_ms)
        case commands.Unseal():
            return ending.unseal(war, command, now_ms)
        case commands.EndWar():
            return ending.end(war, command, origin, now_ms)
        case commands.ResumeWar():
            return ending.resume(war, command, now_ms)
        case commands.SellPeek():
            return post.sell_peek(war, command, now_ms)
        case commands.WriteMemo():
            return post.write_memo(war, command, origin, now_ms)
    return _rule(war, command, origin, now_ms)


def _obey_side(
    war: War, party: Party, command: commands.Declare | commands.Withdraw, now_ms: int
) -> Decision:
    if isinstance(command, commands.Declare):
        # B1: the notice counts from now, whenever the phone wrote it.
        return _declare(war, party, command.front, command.starts_ms, now_ms, word=None)
    if not any(one.number == command.battle and one.initiator is party for one in war.declared()):
        return Refusal("not_declared")
    return [events.CalledOff(command.battle, at_ms=now_ms)]


def _declare(
    war: War, party: Party, front: str, starts_ms: int, now_ms: int, word: Word | None
) -> Decision:
    if front not in war.setup.fronts:
        return Refusal("no_such_front")
    if war.end:
        return Refusal("war_over")
    # Even with the master's reason, a declaration sent twice makes one battle.
    wish = (party, front, starts_ms)
    if any((one.initiator, one.front, one.starts_ms) == wish for one in war.declared()):
        return Refusal("already_declared")
    objection = calendar.objection(war, party, starts_ms, now_ms)
    if objection and not _overrides(word):
        return objection
    return [events.Declared(len(war.battles) + 1, front, party, starts_ms, at_ms=now_ms, word=word)]


def _overrides(word: Word | None) -> bool:
    """B2: the master may override the calendar, with a recorded reason."""
    return word is not None and bool(word.reason.strip())


def _rule(war: War, ruling: commands.Ruling, origin: Origin, now_ms: int) -> Decision:
    word = Word(ruling.reason, ruling.only_for)
    if isinstance(ruling, commands.Release):
        return _release(war, ruling, now_ms, word)
    # S6: the master must not overrule a result or a declaration that he has not seen.
    if origin.written_at != war.moment:
        return Refusal("moved_on")
    if isinstance(ruling, commands.DeclareFor):
        return _declare(war, ruling.party, ruling.front, ruling.starts_ms or now_ms, now_ms, word)
    if not isinstance(ruling, commands.HandOver):
        return _change_declared(war, ruling, now_ms, word)
    if ruling.front not in war.setup.fronts:
        return Refusal("no_such_front")
    return _once(war, events.HandedOver(ruling.front, ruling.owner, at_ms=now_ms, word=word))


def _once(war: War, event: Logged) -> Decision:
    """A ruling that repeats the log's last entry word for word has been obeyed already."""
    is_repeat = bool(war.log) and replace(war.log[-1], at_ms=event.at_ms) == event
    return [] if is_repeat else [event]


def _change_declared(
    war: War, ruling: commands.Cancel | commands.Reschedule, now_ms: int, word: Word
) -> Decision:
    battle = war.battles.get(ruling.battle)
    if battle is None or battle.stage != "declared":
        return Refusal("not_declared")
    if isinstance(ruling, commands.Cancel):
        return [events.CalledOff(battle.number, at_ms=now_ms, word=word)]
    starts_ms = ruling.starts_ms or now_ms
    objection = calendar.objection(war, battle.initiator, starts_ms, now_ms, moving=battle.number)
    if objection and not _overrides(word):
        return objection
    return _once(war, events.Rescheduled(battle.number, starts_ms, at_ms=now_ms, word=word))


def _release(war: War, ruling: commands.Release, now_ms: int, word: Word) -> Decision:
    battle = war.battles.get(ruling.battle)
    if not battle or ruling.seat not in battle.dispatch.fallen or ruling.seat in battle.released:
        return Refusal("not_in_inbox")
    return [events.Released(battle.number, ruling.seat, at_ms=now_ms, word=word)]
