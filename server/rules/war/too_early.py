"""Notices a battle that opened only because the referee's clock was ahead (S7)."""

from server.rules.battle.state import Battle
from server.rules.battle.terms import MUSTER

# The clocks of a server and a tablet may differ by a little, and either may referee.
_SLACK_MS = 5 * 60_000


def opened_too_early(battle: Battle, starts_ms: int, now_ms: int) -> bool:
    """One that is past its muster is being fought, whatever the clock says."""
    is_untouched = battle.half_turn == MUSTER and battle.position.result is None
    return is_untouched and starts_ms > now_ms + _SLACK_MS
