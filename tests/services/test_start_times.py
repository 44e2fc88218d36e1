from datetime import datetime

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from hunch.services.core.parsing.times.start_times import (
    BadStart,
    Start,
    StartFault,
    WhichStart,
    next_start,
    parse_start,
)
from hunch.services.core.zones import zone

ZONE = "America/New_York"


def at(local, name=ZONE):
    return int(datetime.fromisoformat(local).replace(tzinfo=zone(name)).timestamp())


def cases(table):
    return [(text, key) for key, texts in table.items() for text in texts.split("|")]


def offered(text, now, name=ZONE):
    try:
        return [parse_start(text, name, now).at]
    except WhichStart as question:
        return [start.at for start in question.readings]


WEDNESDAY = at("2026-12-16 15:00")
READINGS = {
    "2026-12-16 15:00": "now|Right now!|asap",
    "2026-12-16 15:01": "1m|in a minute|60s|in 1 min.",
    "2026-12-16 15:15": "in a quarter of an hour|15 mins|in fifteen minutes",
    "2026-12-16 15:30": "half an hour|in half an hour|30M|0.5h|+30m|in about 30 minutes",
    "2026-12-16 15:45": "in forty-five minutes|45min|0.75h",
    "2026-12-16 16:15": "in 1.25h|1h15",
    "2026-12-16 16:30": "1h30|1h 30m|1H30M|in 1h30|1.5h|1,5h|90 minutes|in 1:30|1:30h|1 hr 30"
    "|an hour and a half|in one and a half hours|1 hour, 30 minutes|1 hour and 30 minutes",
    "2026-12-16 17:00": "2h|2 hrs|in two hours|2 hours from now|after 2 hours"
    f"|2 hours later|<t:{WEDNESDAY + 7200}:F>|{WEDNESDAY + 7200}|starts in 2h",
    "2026-12-16 18:00": "23:00 UTC|23:00Z|11pm GMT|2300 utc|11pm London time|11pm UK time",
    "2026-12-16 19:00": "1900 hrs|1900hrs|1900|1900h|1900 hours|19:00|at 19|7pm|7 P.M.|7p|seven pm"
    "|7 in the evening|tonight 7:00|this evening at 7|19:00:00|１９：００",
    "2026-12-16 19:30": "19.30h|19h30|19 h 30|19.30|19:30h|19:30 hrs|7.30pm|730pm|7 30 pm|19:30pm"
    "|today 7:30|half past seven tonight|tonight 7.30",
    "2026-12-16 20:00": "20h|20 h|20.00|20.00 hrs|20h00|tonight at 8|8 tonight|tonite 8|8pm EST"
    "|8pm ET|8pm (EST)|8pm eastern|8pm Eastern Time|8 o'clock tonight|8 at night|8pm server time"
    "|5pm PT|8pm America/New_York|8pm in New York|today at 8pm sharp|wednesday 8pm|dec 16 8pm",
    "2026-12-17 00:00": "midnight|midnight tonight|tonight at 12|24:00|00:00|12am|12 midnight",
    "2026-12-17 01:00": "tonight 1am|tonight at 1|1am",
    "2026-12-17 07:30": "07:30|7:30am|0730|0730 hrs|07h30|tomorrow morning 7:30|tomorrow 7h30",
    "2026-12-17 09:30": "20:00 GMT+5:30|20:00 UTC +5:30|20:00 +05:30|8pm India time",
    "2026-12-17 11:00": "in 20h|20 hours|in 20 hrs|20h from now|20h 0m",
    "2026-12-17 12:00": "noon|12:00|12pm|12 noon|tomorrow midday",
    "2026-12-17 15:00": "24h|1d|in a day",
    "2026-12-17 19:00": "tmrw 7pm|tmr 7pm|tomorrow @ 7pm|tomorrow@7pm|tommorow 7pm|7pm tomorrow"
    "|tomorrow, 7pm|tomorrow - 7pm|thurs 7pm|Thu. 19h|tomorrow thursday 7pm|tomorrow 19",
    "2026-12-17 20:00": "tomorrow night 8pm|tomorrow evening at 8|8pm tomorrow night",
    "2026-12-18 20:00": "friday 8pm|this friday at 8pm|friday night at 8|friday 20h|fri 2000"
    "|friday the 18th 8pm|day after tomorrow 8pm|in 2 days at 8pm|in 2 days 20h"
    "|8pm EST on friday"
    "|this coming friday 8pm|friday at 20|Friday, December 18, 2026 8:00 PM",
    "2026-12-19 11:00": "2d 20h|in 2 days 20 hours|in 2 days and 20h",
    "2026-12-18 23:00": "friday 8pm PST|8pm PST friday|fri 8pm pacific|friday 8pm Los Angeles",
    "2026-12-25 20:00": "Dec. 25 8pm|25.12. 20:00|25.12.2026 20.00|25.12 20.00|12/25 8pm|25dec 8pm"
    "|25/12/26 20h|the 25th at 8pm|25th of December at 8pm|25-Dec-2026 20:00|25. December 20:00"
    "|8pm on Dec 25th|dec 25 2000|friday next week 8pm|2026-12-26T01:00Z|2026/12/25 20:00"
    "|2026-12-26T01:00:00.000Z|2026-12-25T20:00:00-05:00|2026-12-26T02:00+01:00|dec 25,2026 8pm"
    "|Fri, 25 Dec 2026 20:00:00 -0500",
    "2027-01-07 22:00": "jan 7 10pm|7 jan 10 pm",
    "2027-01-16 15:00": "in 1 month|1mo|in a month",
    "2027-03-03 10:00": "٣ march 10:00|3/3 10:00",
    "2027-04-03 20:00": "3.4. 20:00|saturday 03/04 20:00",
    "2027-07-04 20:00": "july 4 8pm EDT|july 4 8pm ET",
    "2027-09-05 09:00": "sept 5 9am|2027-09-05 9:00",
}
CHOICES = {
    ("2026-12-16 19:30", "2026-12-17 07:30"): "7:30|7.30|half past 7|at 730",
    ("2026-12-16 20:00", "2026-12-17 08:00"): "8|at 8|8 o'clock",
    ("2026-12-16 22:30", "2026-12-17 10:30"): "10:30",
    ("2026-12-18 07:30", "2026-12-18 19:30"): "friday 7:30",
    ("2026-12-18 20:00", "2026-12-25 20:00"): "next friday 8pm|8pm next fri",
    ("2026-12-18 00:00", "2026-12-19 00:00"): "friday midnight",
    ("2026-12-18 01:00", "2026-12-19 01:00"): "friday night 1am",
    ("2027-03-04 20:00", "2027-04-03 20:00"): "03/04 20:00|3-4-2027 8pm",
    ("2027-03-12 20:00", "2027-12-03 20:00"): "12/03 8pm",
    ("2026-12-16 15:01", "2027-01-16 15:00"): "1M|in 1M",
    ("2026-12-16 23:00", "2026-12-17 08:00"): "8h",
    ("2026-12-16 20:00", "2026-12-17 11:00"): "20 hrs",
    ("2026-12-18 09:00", "2026-12-19 00:00"): "in 2 days 9h",
    ("2026-12-16 16:18", "2026-12-16 16:30"): "1.30h",
    ("2026-12-17 07:20", "2027-01-15 15:00"): "720 hours",
    ("2026-12-17 01:15", "2026-12-17 10:25"): "10.25 hours",
    ("2026-12-17 02:00", "2026-12-17 14:00"): "tomorrow 2h",
    ("2026-12-17 09:30", "2026-12-17 13:00"): "8pm IST",
    ("2026-12-16 21:00", "2026-12-17 07:00"): "8pm CST",
    ("2026-12-17 06:00", "2026-12-18 06:00"): "tomorrow 8pm JST",
    ("2027-07-04 20:00", "2027-07-04 21:00"): "july 4 8pm EST",
    ("2027-11-07 01:30", "2027-11-07 01:30"): "2027-11-07 01:30",
}
FAULTS = {
    "UNCLEAR": "|soon|25:00|13pm|7:75|30 feb 7pm|mon 5 7pm|8pm-10pm|09:00-10:00|8pm or 9pm|half 7"
    "|friday 2 hours|quarter to 8 tonight|in a couple of hours|in 1 month 20h|in 1,001 minutes"
    "|8pm christmas|easter 8pm|8pm Mars|8pm UTC+15|not friday 8pm|in 5|2027|7pm" + " " * 98,
    "NO_TIME_OF_DAY": "friday|2026-12-31|march 9|9 march|dec 25 2026|tonight|tomorrow evening"
    "|next friday|25/12|the 25th|every friday",
    "AMBIGUOUS": "20|friday 18|20.12|tonight 9am|next friday 7:30 CST",
    "WRONG_WEEKDAY": "sun 25 dec 7pm",
    "SKIPPED": "14 march 2:30|2027-03-14 02:30",
    "PAST": "Dec 15 8pm|15/12 8pm|dec 16 9am|nov 30 8pm|today 12:00|2 hours ago|<t:123:F>"
    "|0001-01-01 00:00|yesterday 8pm|last friday 8pm|this morning at 9",
    "TOO_FAR": f"in 366 days|<t:{10**40}>|9999-12-31 23:59|in 13 months|2 years",
    "UNSUPPORTED_REPEAT": "every other friday 8pm|monthly 8pm|every 2 days|weekdays 8pm"
    "|every monday and friday 8pm",
    "REPEATS_IN_OTHER_ZONE": "every friday 8pm UTC|daily 8pm CET",
}
SERIES = {
    ("2026-12-18 20:00", 7): "every friday 8pm|fridays at 8pm|each Fri 20:00|weekly on friday 8pm"
    "|8pm every friday|every friday night at 8|every friday 8pm EST|every friday 5pm PT",
    ("2026-12-16 20:00", 1): "daily at 8pm|every day 20h|8pm everyday|every night at 8|daily 20h",
    ("2026-12-17 20:00", 1): "daily at 8pm starting tomorrow",
    ("2026-12-17 08:00", 1): "daily 08h|every morning at 8",
}


@pytest.mark.parametrize(("text", "local"), cases(READINGS))
def test_an_ordinary_start_is_understood(text, local):
    assert parse_start(text, ZONE, WEDNESDAY) == Start(at(local))


@pytest.mark.parametrize(("text", "locals_"), cases(CHOICES))
def test_two_ordinary_readings_are_both_offered(text, locals_):
    shown = [datetime.fromtimestamp(each, zone(ZONE)) for each in offered(text, WEDNESDAY)]
    assert tuple(f"{each:%Y-%m-%d %H:%M}" for each in shown) == locals_


@pytest.mark.parametrize(("text", "fault"), cases(FAULTS))
def test_a_doubtful_start_is_refused_with_the_reason(text, fault):
    with pytest.raises(BadStart) as refusal:
        parse_start(text, ZONE, WEDNESDAY)
    assert (refusal.value.text, refusal.value.fault) == (text, StartFault[fault])


@pytest.mark.parametrize(("text", "series"), cases(SERIES))
def test_a_start_may_repeat(text, series):
    assert parse_start(text, ZONE, WEDNESDAY) == Start(at(series[0]), series[1])


@pytest.mark.parametrize(
    ("name", "now", "text", "locals_"),
    [
        (ZONE, "2026-03-06 12:00", "in 2 days", ["2026-03-08 13:00"]),
        (ZONE, "2026-03-06 12:00", "fri noon", ["2026-03-13 12:00"]),
        (ZONE, "2026-03-06 12:00", "in 7 days at 12pm", ["2026-03-13 12:00"]),
        (ZONE, "2026-03-06 12:00", "jan 2 12am", ["2027-01-02 00:00"]),
        (ZONE, "2026-03-06 12:00", "next fri 7pm", ["2026-03-13 19:00"]),
        (ZONE, "2026-12-17 00:30", "tonight 1am", ["2026-12-17 01:00", "2026-12-18 01:00"]),
        (ZONE, "2027-01-02 12:00", "dec 31 8pm 2027", ["2027-12-31 20:00"]),
        ("Asia/Kolkata", "2026-12-16 15:00", "8pm IST", ["2026-12-16 20:00"]),
        ("Asia/Manila", "2026-12-16 15:00", "8pm PST", ["2026-12-16 20:00", "2026-12-17 12:00"]),
        ("Europe/London", "2027-07-01 15:00", "8pm GMT", ["2027-07-01 20:00", "2027-07-01 21:00"]),
    ],
)
def test_a_reading_depends_on_when_and_where_it_is_typed(name, now, text, locals_):
    assert offered(text, at(now, name), name) == [at(local, name) for local in locals_]


def test_a_date_just_before_new_year_has_gone_by():
    with pytest.raises(BadStart) as refusal:
        parse_start("dec 31 8pm", ZONE, at("2027-01-02 12:00"))
    assert refusal.value.fault is StartFault.PAST


WORDS = sorted(
    {word for table in (READINGS, FAULTS) for t, _ in cases(table) for word in t.split()}
)


@seed(1)
@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join))
def test_any_text_gives_a_few_coming_starts_or_a_refusal(text):
    try:
        starts = offered(text, WEDNESDAY)
    except BadStart as refusal:
        assert refusal.text == text
    else:
        assert starts == sorted(set(starts))
        assert len(starts) <= 4
        assert starts[0] >= WEDNESDAY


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
