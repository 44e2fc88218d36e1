"""A server's settings."""

from dataclasses import asdict
from typing import Any

from hunch.services.core.calendar import local_time
from hunch.services.core.types import RUNNING, WAITING, Results, ServerSettings
from hunch.services.servers import time_zones
from hunch.services.tournaments.standings import Summary
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card

_RESULTS = {
    Results.FULL: "**Results:** a card for every game",
    Results.BRIEF: "**Results:** a line each, in one message",
    Results.OFF: "**Results:** only when a player shares one",
}


def settings_card(settings: ServerSettings, *, saved: bool, news: str | None = None) -> Card:
    return card(
        "### Settings saved" if saved else "### Settings",
        words.lines(*(setting_line(name, value) for name, value in asdict(settings).items())),
        news,
        None if saved else words.small("Change any of these with the options of `/settings`."),
        tone=Tone.GOOD if saved else Tone.PLAIN,
    )


def time_zone_news(zone: str, held_days: list[int], events: list[Summary]) -> str:
    days = None
    if held_days:
        days = (
            f"Today still ends <t:{held_days[0]}:f>, and tomorrow runs on until"
            f" <t:{held_days[-1]}:f>, so no limit resets early and no streak breaks."
        )
    repeating = [e.tournament for e in events if e.tournament.plan.every_days]
    return words.lines(
        days,
        *(
            f"**{words.plain(event.plan.name, 40)}** keeps its start, <t:{event.plan.start}:F>, and"
            f" then repeats at {local_time(event.plan.anchor, zone):%H:%M} in the new zone."
            " `/host edit` moves it."
            for event in repeating
            if event.phase in (*WAITING, *RUNNING)
        ),
    )


def setting_line(name: str, value: Any) -> str:
    match name:
        case "time_zone":
            return f"**Time zone:** `{time_zones.label(value)}`"
        case "play_channels":
            return f"**Play allowed in:** {words.channels(value) or 'every channel'}"
        case "public_boards":
            return f"**Boards:** {'public' if value else 'private'}"
        case "results":
            return _RESULTS[Results(value)]
        case "log_channel":
            return f"**Log channel:** {f'<#{value}>' if value else 'none'}"
        case "lobby_channel":
            return f"**Lobby:** <#{value}>" if value else "**Lobby:** none"
        case "recap_channel":
            return f"**Daily recap:** {f'<#{value}>' if value else 'none'}"
    raise ValueError(name)
