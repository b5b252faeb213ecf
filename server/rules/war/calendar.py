"""When a war's battles may start, and when the next one does (B1, B2, W9)."""

from functools import partial

from server.rules.calendar import Calendar
from server.rules.face import Refusal
from server.rules.war.events import Event
from server.rules.war.state import War
from server.rules.war.terms import Party


def objection(
    war: War, party: Party, starts_ms: int, now_ms: int, moving: int | None = None
) -> Refusal[Event] | None:
    """`moving` is a battle that is being rescheduled, so its old time is ignored."""
    if any(one.initiator is party and one.number != moving for one in war.declared()):
        return Refusal("already_declared")
    others = (one for one in war.battles.values() if one.takes_its_time and one.number != moving)
    taken_ms = [one.starts_ms for one in others]
    setup = war.setup
    offset_at = partial(war.zone_offset_ms, setup.time_zone)
    calendar = Calendar(
        setup.notice_minutes, setup.gap_minutes, taken_ms, setup.closures, offset_at
    )
    return calendar.objection(starts_ms, now_ms)


def due(war: War) -> int | None:
    return min((battle.starts_ms for battle in war.declared()), default=None)
