"""The impulse's clock, which is optional (S4, S7)."""

from collections.abc import Mapping

from server.rules.clock import (
    Cause,
    Clock,
    Expired,
    Paused,
    Running,
    Stopped,
    is_silent,
    left_ms,
    still_silent,
)
from server.rules.events import ClockSet
from server.rules.realm.charter import Settings
from server.rules.realm.events import Event
from server.rules.realm.state import Realm

# The pauses that end by themselves.
WAITS = ("dice", "ambush")


def fresh(settings: Settings, now_ms: int, paused_for: Cause | None) -> Clock:
    allowed_ms = settings.impulse_seconds * 1000
    if paused_for:
        return Paused(allowed_ms, paused_for)
    return Running(now_ms + allowed_ms) if allowed_ms else Stopped()


def cause_of_pause(realm: Realm) -> Cause | None:
    return realm.clock.cause if isinstance(realm.clock, Paused) else None


def pause(realm: Realm, at_ms: int, cause: Cause) -> list[Event]:
    # A wait gives way to any pause, and whoever resumes must be told of a rewind (S10).
    earlier = cause_of_pause(realm)
    is_news = earlier is None or (earlier != cause and (earlier in WAITS or cause == "rewound"))
    if realm.land.result or not is_news:
        return []
    left = min(left_ms(realm.clock, at_ms), realm.land.settings.impulse_seconds * 1000)
    return [ClockSet(Paused(left, cause))]


def resume(realm: Realm, now_ms: int) -> list[Event]:
    if not isinstance(realm.clock, Paused):
        return []
    has_clock = realm.land.settings.impulse_seconds > 0
    return [ClockSet(Running(now_ms + realm.clock.left_ms) if has_clock else Stopped())]


def expiry(realm: Realm, heard_ms: Mapping[str, int], now_ms: int) -> Expired | None:
    """None while there is time. Once it names no silent seat, the impulse is over."""
    clock, impulse = realm.clock, realm.land.impulse
    may_wait = realm.land.settings.silent_side == "wait"
    if isinstance(clock, Expired):
        return Expired(clock.since_ms, still_silent(clock, heard_ms) if may_wait else ())
    if impulse is None or not isinstance(clock, Running) or now_ms < clock.ends_ms:
        return None
    seat = impulse.faction
    waits = may_wait and seat in realm.phones
    return Expired(now_ms, (seat,) if waits and is_silent(seat, heard_ms, now_ms) else ())
