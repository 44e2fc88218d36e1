from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from hunch.services.tournaments.start_times import BadStart, StartFault, next_start, parse_start

ZONE = "America/New_York"


def at(local):
    return int(datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(ZONE)).timestamp())


FRIDAY_NOON = at("2026-03-06 12:00")
READINGS = {
    "2026-03-06 14:00": ["in 2 hours", "2h", "in 1h 60m", f"<t:{FRIDAY_NOON + 7200}:F>"],
    "2026-03-06 19:00": ["friday 19:00", "19:00", "Tonight at 7 p.m."],
    "2026-03-07 07:00": ["7:00", "7am tomorrow"],
    "2026-03-07 19:00": ["tomorrow 7pm", "Sat, March 7th at 7pm"],
    "2026-03-08 13:00": ["in 2 days"],
    "2026-03-13 12:00": ["fri noon", "in 7 days at 12pm"],
    "2026-12-31 18:30": ["2026-12-31 18:30", "2026-12-31T18:30", "31/12 6.30pm", "31 dec 18:30"],
    "2027-01-02 00:00": ["jan 2 12am"],
}
FAULTS = {
    "UNCLEAR": [
        "",
        "soon",
        "25:00",
        "13pm",
        "7pm PST",
        "30 feb 7pm",
        "mon 5 7pm",
        "7pm" + " " * 98,
    ],
    "NO_TIME_OF_DAY": ["friday", "2026-12-31", "march 9"],
    "AMBIGUOUS": [
        "7",
        "friday 7",
        "01/02 7pm",
        "2026-11-01 01:30",
        "next fri 7pm",
        "sun 7 mar 7pm",
    ],
    "SKIPPED": ["sunday 2:30"],
    "PAST": ["today 12:00", "2 hours ago", "<t:123:F>", "0001-01-01 00:00", "march 6 9am"],
    "TOO_FAR": ["in 366 days", f"<t:{10**40}>", "9999-12-31 23:59"],
}


@pytest.mark.parametrize(("text", "local"), [(t, k) for k in READINGS for t in READINGS[k]])
def test_a_start_is_read_in_the_servers_zone(text, local):
    assert parse_start(text, ZONE, FRIDAY_NOON) == at(local)


@pytest.mark.parametrize(("text", "fault"), [(t, k) for k in FAULTS for t in FAULTS[k]])
def test_a_doubtful_start_is_refused_with_the_reason(text, fault):
    with pytest.raises(BadStart) as refusal:
        parse_start(text, ZONE, FRIDAY_NOON)
    assert (refusal.value.text, refusal.value.fault) == (text, StartFault[fault])


@pytest.mark.parametrize(
    ("anchor", "days", "after", "expected"),
    [
        ("2026-03-01 19:00", 7, "2026-03-01 19:00", "2026-03-08 19:00"),
        ("2026-03-01 19:00", 7, "2026-10-27 10:00", "2026-11-01 19:00"),
        ("2026-03-07 02:30", 1, "2026-03-07 02:30", "2026-03-08 03:30"),
        ("2026-03-07 02:30", 1, "2026-03-08 03:30", "2026-03-09 02:30"),
        ("2026-10-31 01:30", 1, "2026-11-01 01:30", "2026-11-02 01:30"),
    ],
)
def test_a_series_keeps_its_local_time(anchor, days, after, expected):
    assert next_start(at(anchor), ZONE, days, at(after)) == at(expected)
