"""A server's settings."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from hunch.services.core.calendar import local_time
from hunch.services.core.parsing.times import time_zones
from hunch.services.core.types import LIVE, Results, ServerSettings
from hunch.services.tournaments.standings import Summary
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import Message, _

_RESULTS = {
    Results.FULL: Message("**Results:** a card for every game"),
    Results.BRIEF: Message("**Results:** a line each, in one message"),
    Results.NOTABLE: Message("**Results:** a line each, except for plain games"),
    Results.OFF: Message("**Results:** only when a player shares one"),
}


def settings_card(settings: ServerSettings, *, saved: bool, news: str | None = None) -> Card:
    return card(
        "### " + _("Settings saved") if saved else "### " + _("Settings"),
        words.lines(*(setting_line(name, value) for name, value in asdict(settings).items())),
        news,
        None if saved else words.small(_("Change any of these with the options of `/settings`.")),
        tone=Tone.GOOD if saved else Tone.PLAIN,
    )


def time_zone_news(zone: str, held_days: list[int], events: list[Summary]) -> str:
    days = None
    if held_days:
        days = _(
            "Today still ends {today}, and tomorrow runs on until {tomorrow}, so no limit resets"
            " early and no streak breaks.",
            today=f"<t:{held_days[0]}:f>",
            tomorrow=f"<t:{held_days[-1]}:f>",
        )
    repeating = [e.tournament for e in events if e.tournament.plan.every_days]
    return words.lines(
        days,
        *(
            _(
                "**{name}** keeps its start, {start}, and then repeats at {time} in the new"
                " zone. `/host edit` moves it.",
                name=words.plain(event.plan.name, 40),
                start=f"<t:{event.plan.start}:F>",
                time=words.clock(local_time(event.plan.anchor, zone).time()),
            )
            for event in repeating
            if event.phase in LIVE
        ),
    )


def setting_line(name: str, value: Any) -> str:
    channel = f"<#{value}>"
    match name:
        case "time_zone":
            return _("**Time zone:** {zone}", zone=f"`{time_zones.label(value)}`")
        case "play_channels" if value:
            return _("**Play allowed in:** {channels}", channels=words.channels(value))
        case "play_channels":
            return _("**Play allowed in:** every channel")
        case "public_boards":
            # Translators: Whether others see a game's board while it is played.
            return _("**Boards:** public") if value else _("**Boards:** private")
        case "results":
            return _RESULTS[Results(value)]()
        case "log_channel":
            return (
                _("**Log channel:** {channel}", channel=channel)
                if value
                else _("**Log channel:** none")
            )
        case "lobby_channel":
            return _("**Lobby:** {channel}", channel=channel) if value else _("**Lobby:** none")
        case "recap_channel":
            return (
                _("**Daily recap:** {channel}", channel=channel)
                if value
                else _("**Daily recap:** none")
            )
        case "weekly_post" if value:
            return _("**Weekly post:** last week's winners, with Tuesday's recap")
        case "weekly_post":
            return _("**Weekly post:** off")
        case "language":
            return _(
                "**Language of public cards:** {language}", language=language_of(value).own_name
            )
        case "channel_languages":
            return _channel_languages(value)
    raise ValueError(name)


def _channel_languages(own: Iterable[tuple[int, str]]) -> str:
    speakers: dict[str, list[int]] = {}
    for channel, code in own:
        speakers.setdefault(language_of(code).own_name, []).append(channel)
    return words.lines(
        *(
            # Translators: The channels that have a language other than the server's.
            _("**{language} in:** {channels}", language=name, channels=words.channels(channels))
            for name, channels in speakers.items()
        )
    )
