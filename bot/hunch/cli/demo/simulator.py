"""The demo's simulated server or group chat, and the browser page that shows it."""

import asyncio
import itertools
import time
import webbrowser
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import click
import discord
import simcord
from simcord import components, interactions
from simcord.backend import Backend
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from hunch.cli.demo.chats import Chats, Context
from hunch.cli.demo.presses import keep_late_presses, take_turns_with_the_browser
from hunch.cli.demo.stand_ins import StandIns
from hunch.cli.serve.process import stop_signal
from hunch.client import Hunch
from hunch.database.base import Tx
from hunch.database.sqlite.connection import SqliteDatabase
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.settings import TypedGuesses
from hunch.store.core import servers

PLAYERS = ("Player 1", "Player 2", "Player 3")
FRIENDS = ("Friend 1", "Friend 2", "Friend 3")

_COMMIT = Backend.commit_message


class Scene(NamedTuple):
    """What the page shows, who can look at it, and what to try first."""

    channel: simcord.ChannelHandle
    members: list[simcord.MemberActor]
    advice: str


def settle_quickly() -> None:
    """Make simcord poll more often for the bot to be idle.

    It waits 50 ms, with no setting for that.
    """
    defaults = simcord.Env._settle_internal.__kwdefaults__
    if defaults is not None:
        defaults["idle"] = 0.001


def _renewed_menus() -> AbstractContextManager[object]:
    """Give every menu a new id, or the browser would carry a choice over to an edited card."""
    assign, unused = components._assign_ids, itertools.count(1_000)

    def assign_afresh(components_: list[dict[str, Any]], explicit_ids: set[int]) -> None:
        for part in components.walk_components(components_):
            if "placeholder" in part and not part.get("id"):
                part["id"] = next(unused)
        assign(components_, explicit_ids)

    return patch.object(components, "_assign_ids", assign_afresh)


def _fitted_to_phones() -> AbstractContextManager[object]:
    """Keep the Send button on a narrow screen, from which a command's description would push it."""
    serve = PreviewServer._static

    async def serve_mended(self: PreviewServer, request: Any) -> Any:
        response = await serve(self, request)
        if request.path == "/preview.css":
            response.text += ".channel-composer { grid-template-columns: minmax(0, 1fr); }"
        return response

    return patch.object(PreviewServer, "_static", serve_mended)


def commit_as_discord_does(backend: Backend, message: Any, **options: Any) -> Any:
    """Store a message. simcord would take a private reply for the last one in its channel."""
    channel = backend.get_channel(message.channel_id)
    last, committed = channel.last_message_id, _COMMIT(backend, message, **options)
    if discord.MessageFlags._from_value(message.flags).ephemeral:
        channel.last_message_id = last
    return committed


@contextmanager
def clients_in(language: str) -> Iterator[None]:
    """Send interactions in this language, in place of simcord's fixed American English."""
    in_english = interactions.base_payload

    def in_language(*args: Any, **kwargs: Any) -> Any:
        record, payload = in_english(*args, **kwargs)
        return record, payload | {"locale": language, "guild_locale": language}

    interactions.base_payload = in_language
    try:
        yield
    finally:
        interactions.base_payload = in_english


async def serve_demo(
    path: Path,
    port: int | None,
    typing: TypedGuesses,
    language: str,
    *,
    browser: bool,
    group_chat: bool,
) -> None:
    settle_quickly()
    with (
        _renewed_menus(),
        _fitted_to_phones(),
        patch.object(Backend, "commit_message", commit_as_discord_does),
        stop_signal() as stop,
        clients_in(language),
        Chats.simulated() as chats,
    ):
        async with SqliteDatabase.opened(path) as database:
            bot = Hunch(
                database,
                Workers(on_a_thread),
                shard_count=1,
                typed_guesses=typing,
                more_cogs=() if group_chat else (StandIns,),
            )
            try:
                async with simcord.run(bot, check_errors=False, settle_timeout=60) as env:
                    env.backend.bot_user.name = "Hunch"
                    if group_chat:
                        scene = await create_group_chat(env, chats)
                    else:
                        scene = await create_server(env, bot, language)
                    await _show(env, scene, port, language, stop, browser=browser)
            except simcord.SetupError as error:
                # The cause is an OSError if the port could not be opened.
                if not isinstance(error.__cause__, OSError):
                    raise
                raise click.UsageError(
                    f"Cannot use port {port}: {error.__cause__.strerror}. Give another with"
                    " --port, or leave it out to get a free one."
                ) from None


async def _show(
    env: simcord.Env,
    scene: Scene,
    port: int | None,
    language: str,
    stop: asyncio.Event,
    *,
    browser: bool,
) -> None:
    async with env.preview(
        scene.channel, viewers=scene.members, layout="channel", port=port, locale=language
    ) as preview:
        click.echo(f"The demo is at {preview.url}")
        click.echo(scene.advice)
        click.echo("Ctrl-C stops it.")
        if browser:
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, preview.url)
        await _keep_time(env, preview, stop)


async def create_group_chat(env: simcord.Env, chats: Chats) -> Scene:
    users = [env.create_user(name) for name in ("Installer", *FRIENDS)]
    _catch_up_with_the_real_clock(env)
    chat = chats.open(env, Context.GROUP_DM, users, "group chat")
    advice = (
        "Type /daily, /duel, /party or /hunch. Only Installer has the commands."
        ' To press the buttons as a friend, change "Viewing as".'
    )
    members = list(chat.members.values())
    await members[1].send(chat, advice)
    return Scene(chat, members, advice)


async def create_server(env: simcord.Env, bot: Hunch, language: str) -> Scene:
    # The simulated clock starts in the past, so the members are old enough to use /pay.
    long_ago, users = env.now().isoformat(), [env.create_user(n) for n in ("Admin", *PLAYERS)]
    _catch_up_with_the_real_clock(env)
    guild = env.create_guild("Hunch demo", preferred_locale=language)
    channel = guild.create_text_channel("games")
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    guild.create_role("Sleuth")  # The demo needs a role that can be sold or won.
    red, blue = guild.create_role("Red"), guild.create_role("Blue")  # These can be teams.
    held = ([admins], [red], [blue], [red, blue])
    members = [guild.add_member(user, roles=roles) for user, roles in zip(users, held, strict=True)]
    for member in members:
        env.backend.get_member(guild.id, member.id).joined_at = long_ago
    await env.settle()  # The bot hears that it has been added, and posts its welcome.
    await bot.app.backend.write(guild.id, _speak_in_public, language)
    advice = (
        'Press Play or Set up. To be another member, change "Viewing as".\n'
        "To see a group chat instead, run the demo with --group-chat."
    )
    return Scene(channel, members, advice)


def _catch_up_with_the_real_clock(env: simcord.Env) -> None:
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))


async def _speak_in_public(tx: Tx, language: str) -> None:
    await servers.save_settings(tx, replace(await servers.settings(tx), language=language))


async def _keep_time(env: simcord.Env, preview: Preview, stop: asyncio.Event) -> None:
    """Advance the simulated clock, which otherwise stands still."""
    keep_late_presses(preview)
    turn = take_turns_with_the_browser(preview)
    while not stop.is_set():
        await asyncio.sleep(1)
        async with turn:
            with suppress(simcord.SetupError):  # A capture is under way; the next second will do.
                calls = len(env.http_requests)
                await env.advance_time(1)
                # Countdowns such as "in 5 minutes" are measured from this time.
                preview.capture_time = env.now()
                # Refreshing when nothing was posted would get commands and pop-ups rejected.
                if len(env.http_requests) != calls:
                    await preview.refresh()
