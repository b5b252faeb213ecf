"""The browser's side of the calendar: time zones, and the file for calendar apps."""

import json
from datetime import UTC, datetime
from pathlib import Path

import icalendar
import pytest

from tests.node import ask_node

STATIC = Path(__file__).parents[3] / "static"


def call(module, function, *arguments):
    script = (
        # The modules ask the browser for its theme as they load.
        "globalThis.matchMedia = () => ({ addEventListener() {} });"
        f"const module = await import({json.dumps((STATIC / module).as_uri())});"
        f"console.log(JSON.stringify(module.{function}(...{json.dumps(arguments)})));"
    )
    return ask_node(script)


def utc_ms(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


@pytest.mark.parametrize(
    ("shown", "zone", "instants"),
    [
        ("2027-07-01T12:00", "Europe/Prague", ["2027-07-01T10:00"]),
        ("2027-03-28T02:30", "Europe/Prague", []),
        ("2027-03-28T03:00", "Europe/Prague", ["2027-03-28T01:00"]),
        ("2027-10-31T02:30", "Europe/Prague", ["2027-10-31T00:30", "2027-10-31T01:30"]),
        ("2027-10-31T00:00", "Asia/Kathmandu", ["2027-10-30T18:15"]),
    ],
)
def test_b1_a_time_is_read_in_the_wars_zone_across_a_clock_change(shown, zone, instants):
    assert call("shared/calendar/times.js", "instantsOf", shown, zone) == [*map(utc_ms, instants)]


def test_the_calendar_file_keeps_any_name_as_text():
    title = "Брод; у реки, \\ «Žďár»\nEND:VEVENT " * 4
    event = {
        "id": "war-1.1",
        "title": title,
        "place": "War",
        "starts_ms": utc_ms("2027-10-31T01:30"),
        "lasts_ms": 3_600_000,
        "revision": 2,
        "cancelled": False,
    }
    text = call("war/calendar.js", "calendarFile", [event], 0)
    [read] = icalendar.Calendar.from_ical(text).events
    assert read["SUMMARY"] == title
    assert (read.start, read.end.hour) == (datetime(2027, 10, 31, 1, 30, tzinfo=UTC), 2)
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
