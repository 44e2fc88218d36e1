"""Kinds of slash-command option that several commands take."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import ChannelType, app_commands
from discord.app_commands import Choice

from hunch.engine.limits import MAX_ATTEMPTS, MAX_NUMBER
from hunch.engine.twists import TWISTS
from hunch.services.core.backend import Location
from hunch.services.servers.presets import PRESETS
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.wording import secrets_of

MAX_CHOICES = 25
AMOUNT = "Such as 1500, 2k, half or all"
WHICH_GAME = "The number at the foot of a board, if you have several open"

Bound = app_commands.Range[int, 0, MAX_NUMBER]
Attempts = app_commands.Range[int, 1, MAX_ATTEMPTS]
GameNumber = app_commands.Range[int, 1, 2**53 - 1]

DIFFICULTIES = [
    Choice(name=f"{name} ({secrets_of(preset.rules(()))})", value=name)
    for name, preset in PRESETS.items()
]
TWIST_NAMES = [Choice(name=f"{name}: {twists.teaser(name).lower()}", value=name) for name in TWISTS]


def choices(values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=str(value), value=str(value)) for value in values][:MAX_CHOICES]


def lie_chance(typed: float | None) -> float | None:
    """Read a lie's chance. No chance is as high as 1, so a number from 1 up is a percentage."""
    return typed / 100 if typed is not None and typed >= 1 else typed


class _Channel(app_commands.Transformer):
    """A channel option, read as a `Location`.

    It needs no cache, so it works for archived threads too.
    """

    def __init__(self, *kinds: ChannelType) -> None:
        self._kinds = list(kinds)

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._kinds

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Location:
        in_thread = isinstance(value, app_commands.AppCommandThread)
        return Location(value.id, value.parent_id if in_thread else None)


TEXT_KINDS = (ChannelType.text, ChannelType.news)
_TOP = (
    *TEXT_KINDS,
    ChannelType.forum,
    ChannelType.media,
    ChannelType.voice,
    ChannelType.stage_voice,
)
_THREADS = (ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread)
ALL_KINDS = (*_TOP, *_THREADS)

TextChannel = app_commands.Transform[Location, _Channel(*TEXT_KINDS)]
TopChannel = app_commands.Transform[Location, _Channel(*_TOP)]
AnyChannel = app_commands.Transform[Location, _Channel(*ALL_KINDS)]
