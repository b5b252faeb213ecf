"""Quiet hours, closed periods and the game's end (W9)."""

from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from server.rules.calendar import Calendar, Closures, Period, QuietHours
from server.systems.war import zone_offset_ms

ZONE = "Europe/Prague"
NIGHT = Closures(QuietHours(23 * 60, 7 * 60))


def at(text):
    """Reads a local time of 2026, such as "07-04 23:00"."""
    local = datetime.fromisoformat(f"2026-{text}")
    return 1000 * int(local.replace(tzinfo=local.tzinfo or ZoneInfo(ZONE)).timestamp())


def answer(closures, wanted, now="01-01 12:00", taken=()):
    calendar = Calendar(120, 240, list(map(at, taken)), closures, partial(zone_offset_ms, ZONE))
    refusal = calendar.objection(at(wanted), at(now))
    return refusal and (refusal.code, refusal.params.get("earliest_ms"))


@pytest.mark.parametrize(
    ("wanted", "earliest"),
    [
        ("07-04 22:59", None),
        ("07-04 23:00", "07-05 07:00"),
        ("07-05 01:30", "07-05 07:00"),
        ("07-05 06:59:59", "07-05 07:00"),
        ("07-05 07:00", None),
        ("03-28 23:30", "03-29 07:00"),
        ("10-24 23:30", "10-25 07:00"),
    ],
)
def test_w9_no_battle_starts_in_the_quiet_hours_whatever_the_clocks_do(wanted, earliest):
    assert answer(NIGHT, wanted) == (earliest and ("quiet_hours", at(earliest)))


@pytest.mark.parametrize(
    ("wanted", "earliest"),
    [
        ("03-29 01:30", "03-29 03:30"),
        ("10-25 02:10+02:00", "10-25 02:30+02:00"),
        ("10-25 02:10+01:00", "10-25 02:30+01:00"),
    ],
)
def test_w9_quiet_hours_may_end_in_an_hour_that_is_skipped_or_repeated(wanted, earliest):
    assert answer(Closures(QuietHours(60, 150)), wanted) == ("quiet_hours", at(earliest))


def test_w9_the_earliest_time_passes_every_obstacle():
    feast = Period(at("07-05 06:00"), at("07-05 09:00"))
    closures = Closures(NIGHT.quiet, (feast,))
    assert answer(closures, "07-04 22:00", now="07-04 21:30") == ("too_soon", at("07-05 09:00"))
    assert answer(closures, "07-05 08:00") == ("closed_period", at("07-05 09:00"))
    taken = ["07-04 20:00", "07-05 12:00"]
    assert answer(closures, "07-04 21:00", taken=taken) == ("too_close", at("07-05 16:00"))


def test_w9_no_time_after_the_games_end_is_taken_or_offered():
    closures = Closures(NIGHT.quiet, ends_ms=at("07-05 07:00"))
    assert answer(closures, "07-04 22:00") is None
    for wanted in ("07-04 23:30", "07-05 07:00", "07-05 12:00"):
        assert answer(closures, wanted) == ("after_the_end", None)


def test_w9_a_night_declaration_is_refused_unless_the_master_gives_a_reason(war):
    hour = datetime.fromtimestamp(war.at(3) / 1000, ZoneInfo(ZONE)).hour
    quiet = {"from_minute": 60 * hour, "to_minute": 60 * ((hour + 8) % 24)}
    war.change(closures={"quiet": quiet})
    assert war.declare(war.red, 4) == ("quiet_hours", 11)
    command = {"type": "declare_for", "party": "red", "front": "2", "starts_ms": war.at(4)}
    assert war.master.do(command) == "quiet_hours"
    assert war.master.do(command | {"reason": "A night raid"}) is None
    for closures in (
        {"quiet": quiet | {"to_minute": 60 * hour}},
        {"periods": [{"from_ms": 2, "to_ms": 1}]},
    ):
        assert war.change(closures=closures) == "bad_command"
