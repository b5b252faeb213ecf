"""What the war's forms foresee with no link, held to the server's answers."""

from datetime import datetime
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from server.rules.calendar import MINUTE_MS, Calendar, Closures, Period, QuietHours
from tests.node import ask_node
from tests.rules.war.rig import DRAGON, HOUR_MS, Campaign

SCRIPT = Path(__file__).with_name("forecasts.mjs")
ZONE = "Europe/Prague"
NIGHT = QuietHours(23 * 60, 8 * 60)


def at(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()) * 1000


def offset_at(ms):
    return 1000 * datetime.fromtimestamp(ms // 1000, ZoneInfo(ZONE)).utcoffset().seconds


def calendar_with(closures, taken_ms=()):
    """As the browser has it."""
    limits = {"notice_minutes": 120, "gap_minutes": 240}
    return {**limits, "taken_ms": taken_ms, "closures": closures, "time_zone": ZONE}


def random_calendar(random, now_ms):
    def some_ms():
        return now_ms + random.randrange(48 * 60) * MINUTE_MS

    # No quiet hours end in the hour that the clocks skip or repeat.
    quiet = QuietHours(random.randrange(20 * 60, 24 * 60), random.randrange(4 * 60, 10 * 60))
    starts = [some_ms() for _ in range(random.randrange(3))]
    periods = tuple(Period(ms, ms + random.randrange(1, 600) * MINUTE_MS) for ms in starts)
    closures = Closures(random.choice([None, quiet]), periods, random.choice([None, some_ms()]))
    return closures, [some_ms() + 7, some_ms()], some_ms()


def test_w9_the_first_free_time_is_the_servers_also_when_the_clocks_change():
    random = Random(9)
    questions, expected = [], []
    for now_ms in [at("2027-03-27T12:00"), at("2027-10-30T12:00")] * 40:
        closures, taken_ms, wanted_ms = random_calendar(random, now_ms)
        refusal = Calendar(120, 240, taken_ms, closures, offset_at).objection(wanted_ms, now_ms)
        questions.append(["firstFreeMs", calendar_with(closures, taken_ms), wanted_ms, now_ms])
        expected.append(refusal.params.get("earliest_ms") if refusal else wanted_ms)
    assert ask_node(SCRIPT, questions) == expected


def test_w9_offered_times_leave_time_for_a_runner_and_skip_the_night():
    ending = Closures(NIGHT, ends_ms=at("2027-07-02T09:00"))
    calendars = map(calendar_with, (Closures(NIGHT), ending))
    questions = [["offeredTimes", one, at("2027-07-01T19:50"), 3] for one in calendars]
    offers = [at("2027-07-01T22:30"), at("2027-07-02T08:00"), at("2027-07-02T10:00")]
    assert ask_node(SCRIPT, questions) == [offers, offers[:2]]


def test_w2_a_grant_is_foreseen_and_found_again_from_its_rosters():
    grants = [
        {"of": "regiments", "count": 2},
        {"of": "men", "slot": 7, "count": -15},
        {"of": "kind", "kind": "mages", "granted": False},
        {"of": "bonus", "bonus": "defence", "percent": 30},
        DRAGON,
        {"of": "kind", "kind": "mages", "granted": True},
        {"of": "regiments", "count": -5},
    ]
    master = Campaign().master
    questions, expected = [], []
    for grant in grants:
        before = master.view["forces"]["red"]["roster"]
        change = {"party": "red", "grant": grant, "lasts": "until_changed"}
        assert master.do({"type": "change_roster", **change}) is None
        after = master.view["forces"]["red"]["roster"]
        questions += [["withGrant", before, grant], ["grantsBetween", before, after]]
        expected += [after, [grant]]
    assert ask_node(SCRIPT, questions) == expected


def test_w10_an_edit_carries_only_what_changed_and_is_remade_around_anothers():
    seen = {"names": {"red": "North", "blue": "South"}, "closures": {"periods": [], "quiet": 1}}
    wanted = {"names": {"red": "North", "blue": "Horde"}, "closures": {"periods": []}}
    now = seen | {"closures": {"periods": [], "quiet": 2, "ends_ms": HOUR_MS}}
    edit = {
        "type": "change_war",
        "to": {"names": {"blue": "Horde"}, "closures": {"periods": []}},
        "was": {"names": {"blue": "South"}, "closures": seen["closures"]},
    }
    questions = [["editOf", seen, seen], ["editOf", seen, wanted], ["remade", edit, now]]
    unchanged, made, remade = ask_node(SCRIPT, questions)
    assert (unchanged, made) == (None, edit)
    assert remade["to"]["closures"] == {"periods": [], "ends_ms": HOUR_MS}
    assert remade["was"]["closures"] == now["closures"]
