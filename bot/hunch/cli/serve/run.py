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
from pathlib import Path

import aiohttp
import click
import discord

from hunch import settings as host_settings
from hunch.cli.serve import file_check, runtime
from hunch.cli.serve.backup_schedule import NO_SCHEDULE, BackupSchedule
from hunch.cli.serve.connecting import (
    NO_MESSAGE_CONTENT,
    PORTAL,
    REJECTED,
    cannot_connect,
    point_at,
)
from hunch.cli.serve.login_budget import wait_for_turn
from hunch.cli.serve.process import start_logging, stop_signal, until
from hunch.client import Hunch
from hunch.database import opening
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite.backups import Backups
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
def run(*, sync: bool, back_off: bool) -> None:
    """Run the bot on Discord. Needs DISCORD_TOKEN."""
    with _failures_logged() if host_settings.asks_for_json() else nullcontext():
        _run(host_settings.load(), sync=sync, back_off=back_off)


@contextmanager
def _failures_logged() -> Iterator[None]:
    """The one line of a bad start would otherwise break a stream of JSON."""
    try:
        yield
    except (BadSettings, UnusableDatabase, click.ClickException) as error:
        if not logging.getLogger().handlers:
            start_logging("ERROR", as_json=True)
        log.error("%s", error)
        raise click.exceptions.Exit(getattr(error, "exit_code", 2)) from None


def _run(settings: Settings, *, sync: bool, back_off: bool) -> None:
    if settings.token is None:
        raise BadSettings(
            f"DISCORD_TOKEN is not set. Get one at {PORTAL} and put it in .env,"
            " or try `hunch demo`."
        )
    if settings.backup_hours and not isinstance(settings.database, Path):
        raise BadSettings(NO_SCHEDULE)
    token = settings.token.get_secret_value()
    start_logging(settings.log_level, *settings.secrets, as_json=settings.log_format == "json")
    point_at(settings)
    try:
        runtime.run(_serve(settings, token, sync=sync, back_off=back_off))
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


async def _serve(settings: Settings, token: str, *, sync: bool, back_off: bool) -> None:
    with stop_signal() as stop:
        async with opening.opened(
            settings.database, backup_folder=settings.backup_folder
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
            with _checked(settings, stop):
                async with bot, _monitored(bot, settings):
                    with _backed_up(settings):
                        connection = await until(stop, _connect(bot, token, settings, back_off))
                connection.cancel()
                await asyncio.gather(connection, return_exceptions=True)
    log.info("Stopped")


def _monitored(bot: Hunch, settings: Settings) -> AbstractAsyncContextManager[None]:
    if settings.monitor is None:
        return nullcontext()
    from hunch.cli.serve import monitor

    return monitor.serving(bot, settings.monitor)


def _checked(settings: Settings, stop: asyncio.Event) -> AbstractContextManager[None]:
    if not (isinstance(settings.database, Path) and sqlite_file.is_large(settings.database)):
        return nullcontext()
    loop = asyncio.get_running_loop()
    return file_check.running(settings.database, lambda: loop.call_soon_threadsafe(stop.set))


def _backed_up(settings: Settings) -> AbstractContextManager[None]:
    if settings.backup_hours is None or not isinstance(settings.database, Path):
        return nullcontext()
    backups = Backups(settings.database, settings.backup_folder)
    return BackupSchedule(backups, settings.backup_hours, settings.backup_keep).running()


async def _connect(bot: Hunch, token: str, settings: Settings, back_off: bool) -> None:
    await bot.login(token)
    log.info("Logged in as %s, with the database %s", bot.user, settings.database)
    say = log.info if settings.log_format == "json" else click.echo
    say(f"Invite Hunch to a server: {bot.invite_link()}")
    say(f"To let it hand out roles, use this instead: {bot.invite_link(with_roles=True)}")
    if back_off:
        await wait_for_turn(bot)
    await bot.connect()
