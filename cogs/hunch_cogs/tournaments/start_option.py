"""The `start` of a tournament: what was understood as it is typed, and which was meant."""

import discord
from babel.dates import format_skeleton
from discord import app_commands

from hunch.services.core.calendar import DAY, local_time
from hunch.services.servers import settings as server_settings
from hunch.services.servers import time_zones
from hunch.services.tournaments.starts.days import RECENT
from hunch.services.tournaments.starts.start_times import (
    MAX_DAYS_AHEAD,
    BadStart,
    Start,
    WhichStart,
    parse_start,
)
from hunch_cogs.core.cog import Cog
from hunch_cogs.core.questions import Question
from hunch_cogs.core.request import Request
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _, language
from hunch_cogs.ui.vocabulary import vocabulary


def examples() -> list[str]:
    return [
        # Translators: A start that a host can type: use only words of the "typed" entries.
        _("in 1 hour"),
        # Translators: A start that a host can type: use only words of the "typed" entries.
        _("tomorrow 7pm"),
        # Translators: A start that a host can type: use only words of the "typed" entries.
        _("every friday 8pm"),
    ]


async def meant(cog: Cog, request: Request, typed: str) -> Start:
    if answer := request.answers.get("start"):
        return Start(max(answer.at, cog.backend.clock()), answer.every_days)
    zone, now = (await request.read(server_settings.show)).time_zone, cog.backend.clock()
    try:
        return _read(typed, zone, now)
    except WhichStart as which:
        readings = {label(each, zone, now): each for each in which.readings}
        raise Question(
            "start",
            words.lines(
                "### " + _("Which time is “{text}”?", text=words.plain(typed, 100)),
                *(f"- {name} ({words.relative(each.at)})" for name, each in readings.items()),
                words.small(
                    _("These are in the server's time zone, {zone}.", zone=time_zones.label(zone))
                ),
            ),
            readings,
        ) from None


async def suggest(
    cog: Cog, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    zone = (await cog.app.request(interaction).read(server_settings.show)).time_zone
    found, now = [], cog.backend.clock()
    for text in [typed] if typed.strip() else examples():
        try:
            start = _read(text, zone, now)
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
    """It can be typed back, as Discord does when a host edits a suggestion that they picked."""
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


def _read(text: str, zone: str, now: int) -> Start:
    # Public cards give times as Discord's stamps, which each member sees in their own language.
    return parse_start(text, zone, now, vocabulary(language(), language()))
