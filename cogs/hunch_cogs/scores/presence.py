"""Finding out who has left, or come back, by asking about just the members on a page."""

import asyncio

import discord

from hunch.services.core.backend import Backend
from hunch.services.core.calendar import Period
from hunch.services.scores import leaderboards, seasons
from hunch.services.scores.leaderboards import Measure, Table
from hunch_cogs.core.callers import name_of
from hunch_cogs.core.request import Request

ROUNDS = 3
"""Each member who has left lets another onto the page, who must be asked about in turn."""
WAIT_SECONDS = 6


async def refresh(request: Request, backend: Backend, table: Table, page: int) -> None:
    guild = request.interaction.guild
    if guild is None or not request.caller.place.has_member_list:
        return
    for _ in range(ROUNDS):
        if not (players := await request.read(leaderboards.to_check, table, page)):
            return
        names = await ask(guild, players)
        await backend.write(guild.id, leaderboards.record_presence, names)
        if len(names) < len(players):  # Discord is struggling, and a stale board will do.
            return


async def refresh_contenders(request: Request, backend: Backend, measure: Measure) -> None:
    """Ask about everyone who could win the season, however recently they were last checked."""
    guild, players = request.interaction.guild, await request.read(seasons.contenders, measure)
    if guild and players:
        await backend.write(guild.id, leaderboards.record_presence, await ask(guild, players))
    await refresh(request, backend, Table(measure, Period.SEASON), 1)


async def ask(guild: discord.Guild, players: list[int]) -> dict[int, str | None]:
    """Ask Discord for each player's name, or None if they have left. Late answers are left out."""
    asking = {player: asyncio.create_task(_name(guild, player)) for player in players}
    _, late = await asyncio.wait(asking.values(), timeout=WAIT_SECONDS)
    for task in late:
        task.cancel()
    return {p: t.result() for p, t in asking.items() if t not in late and not t.exception()}


async def _name(guild: discord.Guild, player: int) -> str | None:
    try:
        return name_of(await guild.fetch_member(player))
    except discord.NotFound:
        return None
