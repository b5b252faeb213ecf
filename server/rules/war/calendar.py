"""When a battle may start (B1, B2)."""

from server.rules.face import Refusal
from server.rules.war.events import Event
from server.rules.war.state import War
from server.rules.war.terms import MINUTE_MS, Party


def objection(
    war: War, party: Party, starts_ms: int, now_ms: int, moving: int | None = None
) -> Refusal[Event] | None:
    """`moving` is a battle that is being given this time, and so is not in its own way."""
    if any(one.initiator is party and one.number != moving for one in war.declared()):
        return Refusal("already_declared")
    notice_ends_ms = now_ms + war.setup.notice_minutes * MINUTE_MS
    earliest_ms = _first_free_ms(war, max(starts_ms, notice_ends_ms), moving)
    if earliest_ms == starts_ms:
        return None
    # People choose whole minutes, and rounding up may bring the next battle too near.
    while (whole_ms := -(-earliest_ms // MINUTE_MS) * MINUTE_MS) != earliest_ms:
        earliest_ms = _first_free_ms(war, whole_ms, moving)
    if starts_ms < notice_ends_ms:
        return Refusal(
            "too_soon", {"earliest_ms": earliest_ms, "minutes": war.setup.notice_minutes}
        )
    return Refusal("too_close", {"earliest_ms": earliest_ms, "minutes": war.setup.gap_minutes})


def _first_free_ms(war: War, wanted_ms: int, moving: int | None) -> int:
    gap_ms = war.setup.gap_minutes * MINUTE_MS
    others = (one for one in war.battles.values() if one.takes_its_time and one.number != moving)
    for taken_ms in sorted(one.starts_ms for one in others):
        if abs(wanted_ms - taken_ms) < gap_ms:
            wanted_ms = taken_ms + gap_ms
    return wanted_ms


def due(war: War) -> int | None:
    return min((battle.starts_ms for battle in war.declared()), default=None)
