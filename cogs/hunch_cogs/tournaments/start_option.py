"""The `start` of a tournament: what was understood as it is typed, and which was meant."""

import discord
from discord import app_commands

from hunch.services.core.calendar import local_time
from hunch.services.servers import settings as server_settings
from hunch.services.servers import time_zones
from hunch.services.tournaments.start_times import BadStart, Start, WhichStart, parse_start
from hunch_cogs.core.cog import Cog
from hunch_cogs.core.questions import Question
from hunch_cogs.core.request import Request
from hunch_cogs.ui import words

_EXAMPLES = ("in 1 hour", "tomorrow 7pm", "every friday 8pm")
_REPEATS = {None: "{}", 1: "{}, then daily", 7: "{}, then weekly"}


async def meant(cog: Cog, request: Request, typed: str) -> Start:
    if answer := request.answers.get("start"):
        return Start(max(answer.at, cog.backend.clock()), answer.every_days)
    zone = (await request.read(server_settings.show)).time_zone
    try:
        return parse_start(typed, zone, cog.backend.clock())
    except WhichStart as which:
        raise Question(
            "start",
            words.lines(
                f"### Which time is “{words.plain(typed, 100)}”?",
                *(f"- {_label(each, zone)} ({words.relative(each.at)})" for each in which.readings),
                words.small(f"These are in the server's time zone, {time_zones.label(zone)}."),
            ),
            {_label(reading, zone): reading for reading in which.readings},
        ) from None


async def suggest(
    cog: Cog, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    zone = (await cog.app.request(interaction).read(server_settings.show)).time_zone
    found = []
    for text in [typed] if typed.strip() else _EXAMPLES:
        try:
            start = parse_start(text, zone, cog.backend.clock())
            found.append(app_commands.Choice(name=_label(start, zone), value=text))
        except WhichStart as which:
            # Picking a reading answers the question. A series is asked again, to keep its repeat.
            found += [
                app_commands.Choice(
                    name=_label(each, zone), value=text if each.every_days else f"<t:{each.at}>"
                )
                for each in which.readings
            ]
        except BadStart:
            continue
    return found


def _label(start: Start, zone: str) -> str:
    at = local_time(start.at, zone)
    return _REPEATS[start.every_days].format(f"{at:%a} {at.day} {at:%b %H:%M %Z}")
