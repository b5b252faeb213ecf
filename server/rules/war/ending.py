"""Opening a battle's secrets, and ending the war (W1, W14)."""

from server.rules.face import Origin, Refusal, Standing
from server.rules.war import commands, events
from server.rules.war.events import Word
from server.rules.war.state import Decision, War


def unseal(war: War, ruling: commands.Unseal, now_ms: int) -> Decision:
    battle = war.battles.get(ruling.battle)
    if battle is None or battle.stage != "opened":
        return Refusal("not_opened")
    word = Word(ruling.reason, None)
    return [events.Unsealed(battle.number, at_ms=now_ms, word=word)] if battle.sealed else []


def end(war: War, ruling: commands.EndWar, origin: Origin, now_ms: int) -> Decision:
    if war.end:
        return [] if war.end.winner is ruling.winner else Refusal("decided_otherwise")
    # S6: he must not name a winner over a result, or another master's hand-over, unseen.
    if origin.written_at != war.moment or ruling.owners not in (None, war.owners()):
        return Refusal("moved_on")
    for battle in war.battles.values():
        if battle.stage == "opened" and not battle.dispatch.ending:
            return Refusal("battle_in_progress", {"name": war.setup.fronts[battle.front].name})
    word = Word(ruling.reason, None)
    called_off = [events.CalledOff(one.number, at_ms=now_ms, word=word) for one in war.declared()]
    return [*called_off, events.WarEnded(ruling.winner, at_ms=now_ms, word=word)]


def resume(war: War, ruling: commands.ResumeWar, now_ms: int) -> Decision:
    return [events.WarResumed(at_ms=now_ms, word=Word(ruling.reason, None))] if war.end else []


def standing(war: War) -> Standing | None:
    """S17: until the war ends, its battles say how far it has come."""
    if war.end is None:
        return None
    winners = (war.setup.names[war.end.winner],) if war.end.winner else ()
    return Standing(war.setup.name, 0, winners)
