"""`hunch run`."""

import asyncio
import logging

import aiohttp
import click
import discord
import yarl

from hunch import settings as host_settings
from hunch.cli.process import start_logging, stop_signal, until
from hunch.client import Hunch
from hunch.services.workers import Workers, in_a_process
from hunch.settings import BadSettings, Settings
from hunch.store import opening
from hunch.store.address import PostgresUrl

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
_BAD_TOKEN = 4004  # The gateway's close code.


@click.command()
@click.option("--sync", is_flag=True, help="Send Discord the commands even if they are unchanged.")
def run(*, sync: bool) -> None:
    """Run the bot on Discord. Needs DISCORD_TOKEN."""
    settings = host_settings.load()
    if settings.token is None:
        raise BadSettings(
            f"DISCORD_TOKEN is not set. Get one at {PORTAL} and put it in .env,"
            " or try `hunch demo`."
        )
    token = settings.token.get_secret_value()
    passwords = settings.database.secrets if isinstance(settings.database, PostgresUrl) else ()
    start_logging(settings.log_level, token, *passwords)
    _point_at(settings)
    try:
        asyncio.run(_serve(settings, token, sync=sync))
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        if isinstance(error, discord.LoginFailure) or getattr(error, "code", 0) == _BAD_TOKEN:
            raise BadSettings(
                f"Discord rejected DISCORD_TOKEN. Reset it on your Bot page at {PORTAL}."
            ) from None
        cause = str(error).replace(token, "[hidden]")[:300] or type(error).__name__
        raise click.ClickException(f"Cannot connect to Discord: {cause}") from None


def _point_at(settings: Settings) -> None:
    """discord.py keeps these addresses in class attributes."""
    if settings.api_url is not None:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url is not None:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))


async def _serve(settings: Settings, token: str, *, sync: bool) -> None:
    with stop_signal() as stop:
        async with opening.opened(settings.database) as database:
            async with Hunch(
                database,
                Workers(in_a_process),
                shard_count=settings.shard_count,
                shard_ids=settings.shards,
                force_sync=sync,
            ) as bot:
                connection = await until(stop, _connect(bot, token, settings))
            connection.cancel()
            await asyncio.gather(connection, return_exceptions=True)
    log.info("Stopped")


async def _connect(bot: Hunch, token: str, settings: Settings) -> None:
    await bot.login(token)
    log.info("Logged in as %s, with the database %s", bot.user, settings.database)
    click.echo(f"Invite Hunch to a server: {bot.invite_link()}")
    click.echo(f"To let it hand out roles, use this instead: {bot.invite_link(with_roles=True)}")
    await bot.connect()
