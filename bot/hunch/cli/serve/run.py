"""`hunch run`."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    contextmanager,
    nullcontext,
)

import aiohttp
import click
import discord

from hunch import settings as host_settings
from hunch.cli.serve import runtime
from hunch.cli.serve.backup_schedule import BackupSchedule
from hunch.cli.serve.connecting import (
    NO_MESSAGE_CONTENT,
    PORTAL,
    REJECTED,
    about_chats,
    cannot_connect,
    point_at,
)
from hunch.cli.serve.login_budget import wait_for_turn
from hunch.cli.serve.process import start_logging, stop_signal, until
from hunch.client import Hunch
from hunch.database import opening
from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite.connection import OnDamage
from hunch.database.sqlite.file import Damaged
from hunch.services.core.queues.workers import Workers, in_a_process, one_for_each_core
from hunch.settings import BadSettings, Settings

log = logging.getLogger(__name__)

_BAD_TOKEN = 4004  # The gateway's close code.


@click.command()
@click.option("--sync", is_flag=True, help="Send Discord the commands even if they are unchanged.")
@click.option(
    "--back-off",
    is_flag=True,
    help="After many starts in a day, wait before connecting. For automatic restarts.",
)
@click.option(
    "--start-afresh",
    "afresh",
    is_flag=True,
    help="Create a new database although the missing one has backups. They are kept.",
)
def run(*, sync: bool, back_off: bool, afresh: bool) -> None:
    """Run the bot on Discord. Needs DISCORD_TOKEN."""
    with _failures_logged() if host_settings.asks_for_json() else nullcontext():
        _run(host_settings.load(), sync=sync, back_off=back_off, afresh=afresh)


@contextmanager
def _failures_logged() -> Iterator[None]:
    """Log a failed start as JSON, since a plain line would break the stream."""
    try:
        yield
    except (BadSettings, UnusableDatabase, click.ClickException) as error:
        if not logging.getLogger().handlers:
            start_logging("ERROR", as_json=True)
        log.error("%s", error)
        raise click.exceptions.Exit(getattr(error, "exit_code", 2)) from None


def _run(settings: Settings, *, sync: bool, back_off: bool, afresh: bool) -> None:
    if settings.token is None:
        raise BadSettings(
            host_settings.near_miss()
            or f"DISCORD_TOKEN is not set. Get one at {PORTAL} and put it in .env,"
            " or try `hunch demo`."
        )
    token = settings.token.get_secret_value()
    start_logging(settings.log_level, *settings.secrets, as_json=settings.log_format == "json")
    point_at(settings)
    try:
        runtime.run(_serve(settings, token, sync=sync, back_off=back_off, afresh=afresh))
    except UnusableDatabase as error:
        if opening.is_unreachable(settings.database, error):  # Not 2, so that it is restarted.
            raise click.ClickException(str(error)) from None
        raise
    except discord.PrivilegedIntentsRequired:
        raise BadSettings(NO_MESSAGE_CONTENT) from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        if isinstance(error, discord.LoginFailure) or getattr(error, "code", 0) == _BAD_TOKEN:
            raise BadSettings(REJECTED) from None
        raise click.ClickException(cannot_connect(error, settings)) from None


async def _serve(
    settings: Settings, token: str, *, sync: bool, back_off: bool, afresh: bool
) -> None:
    with stop_signal() as stop, _stopping_on_damage(stop) as on_damage:
        async with opening.opened(
            settings.database, backup_folder=settings.backups, afresh=afresh, on_damage=on_damage
        ) as database:
            bot = Hunch(
                database,
                Workers(in_a_process, one_for_each_core()),
                shard_count=settings.shard_count,
                shard_ids=settings.shards,
                force_sync=sync,
                privacy_url=settings.privacy_url,
                typed_guesses=settings.typed_guesses,
                retention_days=settings.retention_days,
            )
            async with bot, _monitored(bot, settings):
                connection = await until(stop, _connect(bot, token, settings, back_off, on_damage))
            connection.cancel()
            await asyncio.gather(connection, return_exceptions=True)
    log.info("Stopped")


def _monitored(bot: Hunch, settings: Settings) -> AbstractAsyncContextManager[None]:
    if settings.monitor is None:
        return nullcontext()
    from hunch.cli.serve import monitor

    return monitor.serving(bot, settings.monitor)


@contextmanager
def _stopping_on_damage(stop: asyncio.Event) -> Iterator[OnDamage]:
    """Give the block a function by which any thread can stop the bot. The damage is then raised."""
    loop = asyncio.get_running_loop()
    found: list[Damaged] = []

    def on_damage(damage: Damaged) -> None:
        found.append(damage)
        loop.call_soon_threadsafe(stop.set)

    try:
        yield on_damage
    finally:
        if found:
            raise found[0]


def _backed_up(settings: Settings, on_damage: OnDamage) -> AbstractContextManager[None]:
    backups = opening.backups_of(settings.database, settings.backups)
    # Of the processes that share a PostgreSQL database, one is enough to back it up.
    shared = isinstance(settings.database, PostgresUrl) and 0 not in (settings.shards or [0])
    hours = None if shared else settings.backup_hours
    return BackupSchedule(backups, hours, settings.backup_keep, on_damage).running()


async def _connect(
    bot: Hunch, token: str, settings: Settings, back_off: bool, on_damage: OnDamage
) -> None:
    await bot.login(token)
    log.info("Logged in as %s, with the database %s", bot.user, settings.database)
    say = log.info if settings.log_format == "json" else click.echo
    say(f"Invite Hunch to a server: {bot.invite_link()}")
    say(f"To let it hand out roles, use this instead: {bot.invite_link(with_roles=True)}")
    say(about_chats(bot.app.user_install_link))
    with _backed_up(settings, on_damage):
        if back_off:
            await wait_for_turn(bot)
        await bot.connect()
