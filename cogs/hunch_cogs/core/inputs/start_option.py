"""Suggest an event's `start` while it is typed, and offer menus where it is not clear."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

import discord
from babel.dates import format_date, format_skeleton
from discord import app_commands

from hunch.services.core import zones
from hunch.services.core.calendar import DAY, local_time
from hunch.services.core.parsing.times import time_zones
from hunch.services.core.parsing.times.days import RECENT
from hunch.services.core.parsing.times.start_times import (
    MAX_DAYS_AHEAD,
    BadStart,
    Start,
    StartFault,
    WhichStart,
    parse_start,
)
from hunch.services.servers import settings as server_settings
from hunch_cogs.core.cog import Cog
from hunch_cogs.core.questions import Question, QuestionMenu
from hunch_cogs.core.request import Request
from hunch_cogs.ui import words
from hunch_cogs.ui.card import MAX_OPTIONS, Option
from hunch_cogs.ui.translation import Message, _, language
from hunch_cogs.ui.vocabulary import vocabulary

DAYS_PER_PAGE = MAX_OPTIONS - 2
MINUTE_STEP = 5

_START_FAULTS = {
    StartFault.UNCLEAR: Message("“{text}” is not a time that I can read."),
    StartFault.NO_TIME_OF_DAY: Message("“{text}” has no time of day."),
    StartFault.AMBIGUOUS: Message("“{text}” could mean more than one time."),
    StartFault.SKIPPED: Message("“{text}” is skipped when the clocks change."),
    StartFault.WRONG_WEEKDAY: Message("The date in “{text}” is not on that day of the week."),
    StartFault.UNSUPPORTED_REPEAT: Message(
        "“{text}” cannot be done: a tournament repeats daily or weekly."
    ),
    StartFault.REPEATS_IN_OTHER_ZONE: Message(
        "“{text}” cannot be done: repeats follow the server's clocks."
    ),
    StartFault.PAST: Message("“{text}” is in the past."),
    StartFault.TOO_FAR: Message("“{text}” is more than a year away."),
}
_REPEAT_FAULTS = (StartFault.UNSUPPORTED_REPEAT, StartFault.REPEATS_IN_OTHER_ZONE)
_ONLY_ONCE = Message("“{text}” is a time that repeats, but this can start only once.")


@dataclass(frozen=True)
class _Picks:
    """What the host has picked from the menus so far."""

    page: int = 0
    day: date | None = None
    hour: int | None = None
    minute: int = 0

    def with_day(self, value: str) -> "_Picks":
        """Apply a choice from the menu of days, which is a date or the number of another page."""
        if value.isdecimal():
            return replace(self, page=int(value), day=None)
        return replace(self, day=date.fromisoformat(value))

    def moment(self, zone: str) -> int | None:
        if self.day is None or self.hour is None:
            return None
        clock = time(self.hour, self.minute)
        return int(datetime.combine(self.day, clock, zones.zone(zone)).timestamp())


def examples() -> list[str]:
    return [
        # Translators: A start that a host can type: use only words of the "typed" entries.
        _("in 1 hour"),
        # Translators: A start that a host can type: use only words of the "typed" entries.
        _("tomorrow 7pm"),
        # Translators: A start that a host can type: use only words of the "typed" entries.
        _("every friday 8pm"),
    ]


async def meant(cog: Cog, request: Request, typed: str, *, once: bool = False) -> Start:
    """Return the start that was typed or picked, or raise a `Question` that asks for it.

    With `once`, a start that repeats is not accepted.
    """
    answer, now = request.answers.get("start"), cog.backend.clock()
    if isinstance(answer, Start):
        return Start(max(answer.at, now), answer.every_days)
    zone = (await request.read(server_settings.show)).time_zone
    if isinstance(answer, _Picks):
        may_repeat = not once and "repeat" not in request.options
        raise _ask_to_confirm(answer, zone, now, may_repeat=may_repeat)
    text = words.plain(typed, 100)
    try:
        return _read(typed, zone, now, once=once)
    except WhichStart as which:
        said = words.lines(
            "### " + _("Which time is “{text}”?", text=text),
            *(f"- {label(each, zone, now)} ({words.relative(each.at)})" for each in which.readings),
            _("Press the one that you mean, or pick another day and time."),
        )
        raise _question(said, which.readings, _Picks(), zone, now) from None
    except BadStart as bad:
        fault = _ONLY_ONCE if once and bad.fault in _REPEAT_FAULTS else _START_FAULTS[bad.fault]
        said = words.lines(
            "⚠️ " + fault(text=text),
            _("Pick a day and a time here. I have kept the rest of your command."),
        )
        raise _question(said, [], _Picks(), zone, now) from None


def _ask_to_confirm(picks: _Picks, zone: str, now: int, *, may_repeat: bool) -> Question:
    at, starts = picks.moment(zone), []
    if at is None:
        news = _("Pick a day and a time here. I have kept the rest of your command.")
    elif at <= now:
        news = "⚠️ " + _("That time has passed. Pick a later day or time.")
    else:
        news = _("That is {when}. Press a button to use it.", when=words.relative(at))
        starts = [Start(at, days) for days in ((None, 1, 7) if may_repeat else (None,))]
    return _question(words.lines("### " + _("When does it start?"), news), starts, picks, zone, now)


def _question(said: str, starts: Sequence[Start], picks: _Picks, zone: str, now: int) -> Question:
    """Build a question with a button for each of `starts`, and menus that show `picks`."""
    in_zone = _("These are in the server's time zone, {zone}.", zone=time_zones.label(zone))
    minutes = [
        Option(f":{minute:02}", str(minute), chosen=minute == picks.minute)
        for minute in range(0, 60, MINUTE_STEP)
    ]
    days, hours = _page_of_days(picks, local_time(now, zone).date()), hour_options(picks.hour)
    return Question(
        "start",
        words.lines(said, words.small(in_zone)),
        {label(start, zone, now): start for start in starts},
        [
            QuestionMenu(_("Pick a day"), days, picks.with_day),
            QuestionMenu(_("Pick a time"), hours, lambda value: replace(picks, hour=int(value))),
            QuestionMenu(_("Minutes"), minutes, lambda value: replace(picks, minute=int(value))),
        ],
    )


def _page_of_days(picks: _Picks, today: date) -> list[Option]:
    skipped = picks.page * DAYS_PER_PAGE
    left = MAX_DAYS_AHEAD - skipped
    options = day_options(today + timedelta(days=skipped), min(left, DAYS_PER_PAGE), picks.day)
    if picks.page:
        options.insert(0, Option(_("Earlier days…"), str(picks.page - 1)))
    if left > DAYS_PER_PAGE:
        options.append(Option(_("Later days…"), str(picks.page + 1)))
    return options


def day_options(first: date, count: int, chosen: date | None) -> list[Option]:
    days = (first + timedelta(days=ahead) for ahead in range(count))
    return [
        Option(format_date(day, "full", language().locale), str(day), chosen=day == chosen)
        for day in days
    ]


def hour_options(chosen: int | None) -> list[Option]:
    return [Option(words.clock(time(hour)), str(hour), chosen=hour == chosen) for hour in range(24)]


async def suggest(
    cog: Cog, interaction: discord.Interaction, typed: str, *, once: bool = False
) -> list[app_commands.Choice[str]]:
    zone = (await cog.app.request(interaction).read(server_settings.show)).time_zone
    found, now = [], cog.backend.clock()
    for text in [typed] if typed.strip() else examples():
        try:
            start = _read(text, zone, now, once=once)
            found.append(app_commands.Choice(name=label(start, zone, now), value=text))
        except WhichStart as which:
            # Picking a reading answers the question. A series is asked again, to keep its repeat.
            found += [
                app_commands.Choice(
                    name=label(each, zone, now), value=text if each.every_days else f"<t:{each.at}>"
                )
                for each in which.readings
            ]
        except BadStart:
            continue
    return found


def label(start: Start, zone: str, now: int) -> str:
    """Write a start in a form that the parser can read, since a host may edit a suggestion."""
    at = local_time(start.at, zone)
    needs_year = start.at - now > (MAX_DAYS_AHEAD - RECENT.days - 2) * DAY
    day = format_skeleton("yMMMEd" if needs_year else "MMMEd", at.date(), locale=language().locale)
    clocks = f"{at:%Z}"
    text = f"{day} {at:%H:%M} {clocks if clocks.isalpha() else f'UTC{clocks}'}"
    if start.every_days == 1:
        # Translators: A host can type this back: use only words of the "typed" entries.
        return _("{start}, then daily", start=text)
    if start.every_days:
        # Translators: A host can type this back: use only words of the "typed" entries.
        return _("{start}, then weekly", start=text)
    return text


def _read(text: str, zone: str, now: int, *, once: bool) -> Start:
    # Public cards give times as Discord's stamps, which each member sees in their own language.
    try:
        start = parse_start(text, zone, now, vocabulary(language(), language()))
    except WhichStart as which:
        if not (once and (start := which.readings[0]).every_days):
            raise
    if once and start.every_days:
        raise BadStart(text, StartFault.UNSUPPORTED_REPEAT)
    return start
