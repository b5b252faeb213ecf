"""Dispatches, peeks, who has been told, and the masters' notes (W7, W8, W12, W13)."""

from server.rules.face import MASTER, Origin, Refusal
from server.rules.war import commands, events, reports, rosters
from server.rules.war.events import Letter
from server.rules.war.reports import Peek, Seen
from server.rules.war.state import Decision, War
from server.rules.war.terms import Party

# Every dispatch stays in the master's view, so one side must not be able to flood it.
MOST_DISPATCHES = 500


def send(war: War, command: commands.SendDispatch, role: str, now_ms: int) -> Decision:
    if not command.text.strip():
        return Refusal("empty_dispatch")
    party = command.to if role == MASTER else war.party_of(role)
    written = sum(one.party is party and one.role != MASTER for one in war.letters)
    if role != MASTER and written >= MOST_DISPATCHES:
        return Refusal("too_many_dispatches", {"most": MOST_DISPATCHES})
    return [Letter(_next_id(war, party, now_ms), role, party, command.text, now_ms)]


def sell_peek(war: War, command: commands.SellPeek, now_ms: int) -> Decision:
    seen = _look(war, command.to.enemy, command.peek)
    if seen is None:
        return Refusal("nothing_to_see")
    id_ = _next_id(war, command.to, now_ms)
    return [Letter(id_, MASTER, command.to, command.text, now_ms, seen)]


def acknowledge(war: War, command: commands.Acknowledge, role: str, now_ms: int) -> Decision:
    """S11: it is never refused, so it cannot be used to ask whether a dispatch exists."""
    sighted = {(one.battle, one.revision) for one in command.declarations}
    battles = tuple(
        number
        for number, battle in war.battles.items()
        if role != MASTER and (number, battle.revision) in sighted
        if role not in war.told.get(number, {})
    )
    letters = tuple(
        one.id
        for one in letters_for(war, role)
        if one.id in command.dispatches and (one.role == MASTER) != (role == MASTER)
        if role not in war.got.get(one.id, {})
    )
    return [events.Acknowledged(role, battles, letters, now_ms)] if battles or letters else []


def write_memo(war: War, command: commands.WriteMemo, origin: Origin, now_ms: int) -> Decision:
    is_blank, replaces = not command.text.strip(), command.replaces
    if replaces is None and is_blank:
        return Refusal("empty_dispatch")
    # S6: another master has rewritten or deleted it, since a note gets a new id each time.
    if replaces is not None and all(memo.id != replaces for memo in war.memos):
        return Refusal("edit_clashed", {"field": "text"})
    return [events.Memo(origin.id, command.text.strip(), now_ms, replaces=replaces)]


def letters_for(war: War, role: str) -> list[Letter]:
    party = war.party_of(role)
    return [one for one in war.letters if role == MASTER or (party and one.party in (None, party))]


def _next_id(war: War, party: Party | None, now_ms: int) -> str:
    """S11: it counts only what its readers have. The time tells two histories' dispatches apart."""
    return f"{party or 'all'}-{sum(one.party is party for one in war.letters) + 1}-{now_ms}"


def _look(war: War, enemy: Party, peek: Peek) -> Seen | None:
    if peek.battle is None:
        return reports.RosterSeen(None, rosters.roster_of(war, enemy))
    terms, secrets = war.terms.get(peek.battle), war.secrets.get(peek.battle)
    match peek:
        case reports.AtRoster() if terms:
            return reports.RosterSeen(peek.battle, terms.rosters[enemy])
        case reports.AtArmy() if secrets and enemy in secrets.armies:
            return reports.ArmySeen(peek.battle, secrets.armies[enemy])
        case reports.AtPiece() if secrets:
            found = (one for one in secrets.hidden if (one.id, one.party) == (peek.piece, enemy))
            return next((reports.PieceSeen(peek.battle, one) for one in found), None)
    return None
