"""Notices a battle that opened only because the referee's clock was ahead (S7)."""

from server.rules.battle.state import Battle
from server.rules.battle.terms import MUSTER

# The clocks of two servers may differ by a little.
_SLACK_MS = 5 * 60_000


def is_at_muster(battle: Battle) -> bool:
    return battle.half_turn == MUSTER and battle.position.result is None


def opened_too_early(battle: Battle, starts_ms: int, now_ms: int, declared_ms: int = 0) -> bool:
    """One that is past its muster is being fought, whatever the clock says.

    A clock that stands before the declaration itself has lost time, and proves nothing.
    """
    return is_at_muster(battle) and declared_ms <= now_ms + _SLACK_MS < starts_ms
