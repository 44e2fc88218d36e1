"""A simulated server with the real bot and a real database. The tests' only door to simcord."""

import asyncio
import json
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.actors import MemberActor

from hunch.cli.demo.chats import SERVER_INSTALL, Chats, Context
from hunch.cli.demo.simulator import settle_quickly
from hunch.client import Hunch
from hunch.database import opening
from hunch.database.sqlite import durable
from hunch.engine.game import read_move, replay
from hunch.engine.rules import Rules
from hunch.services.core import command_sync
from hunch.services.core.backend import NO_GUILD, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from tests.support import databases
from tests.support.games import nearest_legal

SetupError = simcord.SetupError


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component["accessory"]] if "accessory" in component else [])


def message_of(shown):
    """Return the answer in an interaction's result, or the message that is given.

    A private answer comes first, since in a chat the same token may go on to post shared cards.
    """
    if not isinstance(shown, simcord.InteractionResult):
        return shown
    sent = [message for message in (shown.response, *shown.followups) if message]
    return next(reversed([m for m in sent if m.ephemeral] or sent), None)


def components(shown):
    return list(
        walk([c if isinstance(c, dict) else c.to_dict() for c in message_of(shown).components])
    )


def text(shown):
    return "\n".join(c["content"] for c in components(shown) if "content" in c)


def buttons(shown):
    return [c["label"] for c in components(shown) if c["type"] == 2 and not c.get("disabled")]


class Member:
    def __init__(self, world, actor: MemberActor):
        self.world, self.actor, self.id = world, actor, actor.id

    def actor_in(self, channel_id):
        """Return the simcord actor that is this member in a channel or a chat."""
        chat = self.world.chats.find(self.world.env.backend, channel_id)
        return chat.members.get(self.id, self.actor.user) if chat else self.actor

    def _actor_at(self, message):
        response = isinstance(message, simcord.ResponseMessage)
        return self.actor_in(message.channel_id if response else message.channel.id)

    async def do(self, command, /, where=None, **options):
        """Use a slash command, which must be answered."""
        where = where or self.world.channel
        named = {k: v.actor_in(where.id) for k, v in options.items() if isinstance(v, Member)}
        result = await self.actor_in(where.id).slash(where, command, **options | named)
        assert result.acknowledged
        return result

    async def confirms(self, command, /, where=None, **options):
        """Use a command, and take the first choice if it asks a question."""
        shown = await self.do(command, where, **options)
        asked = [c for c in components(shown) if c.get("custom_id", "").startswith("chose:")]
        return text(await self.press(shown, custom_id=asked[0]["custom_id"]) if asked else shown)

    async def says(self, command, /, where=None, **options):
        return text(await self.do(command, where, **options))

    async def press(self, shown, label=None, custom_id=None):
        message = message_of(shown)
        result = await self._actor_at(message).click(message, label=label, custom_id=custom_id)
        assert result.acknowledged
        return result

    async def choose(self, shown, *values, custom_id=None):
        message = message_of(shown)
        values = [v._actor_at(message) if isinstance(v, Member) else v for v in values]
        result = await self._actor_at(message).select(message, values, custom_id=custom_id)
        assert result.acknowledged
        return result

    async def submit(self, modal, number):
        return await self.fill(modal, number=str(number))

    async def fill(self, modal, /, **fields):
        """Submit a pop-up with these fields, by their custom ids."""
        return await self.actor_in(modal._interaction.channel_id).submit_modal(modal, fields)

    async def chats(self, where, words="hello"):
        """Send an ordinary message."""
        return await self.actor_in(where.id).send(where, words)

    @property
    def game(self):
        """The member's newest game, replayed from the file."""
        ((game_id,),) = self.world.sql("SELECT max(id) FROM game WHERE player_id = ?", self.id)
        return self.world.game(game_id)

    @property
    def wrong(self):
        """A legal guess that misses."""
        game = self.game
        span, secret = game.board.span, game.truth.secret
        return nearest_legal(game.board, span.low if secret > span.low + 60 else span.high, secret)

    async def miss(self, where=None):
        return await self.do("guess", where, number=self._typed(self.wrong))

    async def hit(self, where=None):
        return await self.do("guess", where, number=self._typed(self.game.truth.secret))

    def _typed(self, guess):
        return self.game.rules.kind.text(guess).replace(",", "")

    async def win(self, misses=0, where=None, **options):
        await self.do("play", where, **options)
        for _ in range(misses):
            await self.miss(where)
        return await self.hit(where)

    async def lose(self, **options):
        await self.do("play", **options)
        return await self.do("giveup")

    @property
    def coins(self):
        rows = self.world.sql(
            "SELECT balance FROM account WHERE kind = 'player' AND owner = ?", self.id
        )
        return rows[0][0] if rows else 0


class World:
    _first_sync = None
    """The fingerprint and the commands that the first bot of this process sent to Discord."""

    def __init__(self, address):
        self.address = address
        self.options = {}
        """What the bot is started with at the next restart."""
        self.locales = {}
        """The language of each member's Discord, by id, where that is not English."""
        self._opened = AsyncExitStack()
        self._connection = None

    @classmethod
    @asynccontextmanager
    async def running(cls, address):
        settle_quickly()
        world = cls(address)
        async with world._opened, AsyncExitStack() as stack:
            stack.enter_context(world._with_locales())
            world.chats = stack.enter_context(Chats.simulated())
            stack.callback(world._check_no_trespass)
            # Not simcord.run, which must be left in the task that entered it.
            world.env = simcord.Env(await world._new_bot(), settle_timeout=60)
            await world._start()
            stack.callback(world.env.raise_errors)
            stack.push_async_callback(world.env.shutdown)
            # It has had the bot for years, so no welcome is due.
            with patch.object(world.env.backend, "now_iso", lambda: "2020-01-01T00:00:00+00:00"):
                world.guild = world.env.create_guild()
            world.channel = world.guild.create_text_channel("games")
            world.admins = world.guild.create_role(
                "Admins", permissions=discord.Permissions(manage_guild=True)
            )
            world.alice, world.bob = world.member("alice"), world.member("bob")
            world.admin = world.member("admin", roles=[world.admins])
            await world.env.settle()
            yield world

    def _check_no_trespass(self):
        assert not self.chats.trespasses, f"The bot's token was used: {self.chats.trespasses}"

    async def _start(self):
        """Start the bot. All but the first find their commands synced already, which is quicker."""
        if World._first_sync:
            fingerprint, commands = World._first_sync
            ids = {
                c["name"]: int(c["id"]) for c in self.env.backend.register_commands(None, commands)
            }
            await self.backend.write(NO_GUILD, command_sync.commands_synced, fingerprint, ids)
        await self.env.start()
        if not World._first_sync:
            fingerprint, _ = await self.backend.read(NO_GUILD, command_sync.synced_commands)
            given = self.env.backend.commands[None].values()
            sent = [
                {k: v for k, v in c.items() if k not in ("id", "application_id")} for c in given
            ]
            World._first_sync = fingerprint, sent

    def _with_locales(self):
        build = interactions.base_payload

        def in_their_language(*arguments, **named):
            record, payload = build(*arguments, **named)
            payload["locale"] = self.locales.get(named["user_id"], payload["locale"])
            return record, payload

        return patch.object(interactions, "base_payload", in_their_language)

    async def _new_bot(self):
        database = await self._opened.enter_async_context(opening.opened(self.address))
        if isinstance(self.address, Path):
            self._opened.enter_context(self._connected())
        return Hunch(database, Workers(on_a_thread), shard_count=1, **self.options)

    @contextmanager
    def _connected(self):
        """Keep one connection for `sql` while the bot is up, as each new one parses the schema."""
        connection = sqlite3.connect(
            self.address, isolation_level=None, timeout=30, check_same_thread=False
        )
        with closing(connection):
            connection.executescript(durable.PRAGMAS)
            self._connection = connection
            try:
                yield
            finally:
                self._connection = None

    @property
    def bot(self):
        return self.env.bot

    @property
    def backend(self):
        return self.bot.app.backend

    @property
    def now(self):
        return int(self.env.now().timestamp())

    def member(self, name, **details):
        return Member(self, self.guild.add_member(self.env.create_user(name), **details))

    def group_dm(self, installer, *friends):
        return self._chat(Context.GROUP_DM, installer, *friends)

    def foreign_channel(self, installer, *friends):
        """Open a channel of a server that does not have the bot."""
        return self._chat(Context.SERVER, installer, *friends)

    def dm(self, member, installed=True):
        """Open a DM with the bot, which one who has not installed it reaches through a server."""
        chat = self._chat(Context.BOT_DM, member)
        if not installed:
            chat.install = SERVER_INSTALL
        return chat

    def _chat(self, context, *members):
        return self.chats.open(self.env, context, [m.actor.user for m in members], "friends")

    def thread(self, parent):
        made = self.env.backend.create_thread(parent.id, "a thread", self.alice.id)
        return next(thread for thread in parent.threads if thread.id == made.id)

    def posts(self, channel=None):
        """What everyone can see in a channel."""
        history = (channel or self.channel).history()
        return [message for message in history if not message.flags.ephemeral]

    def sql(self, statement, *values):
        if self._connection:
            return self._connection.execute(statement, values).fetchall()
        return databases.sql(self.address, statement, *values)

    def game(self, game_id):
        ((rules, seed),) = self.sql("SELECT rules, seed FROM game WHERE id = ?", game_id)
        rows = self.sql("SELECT guess, pass FROM move WHERE game_id = ? ORDER BY position", game_id)
        moves = [guess if passed is None else read_move(passed) for guess, passed in rows]
        return replay(Rules.from_json(json.loads(rules), any_kind=True), seed, moves)

    def dump(self):
        """Everything that members' commands can change."""
        bookkeeping = {"meta", "heartbeat", "interaction", "erased", "counter_floor"}
        tables = databases.columns(self.address).keys() - bookkeeping
        return {name: sorted(self.sql(f"SELECT * FROM {name}"), key=repr) for name in tables}

    async def wait(self, seconds):
        """Let time pass with the bot up. A long wait skips the ticks, and leaves no gap."""
        if seconds > 60:
            self.env.backend.advance_clock(seconds - 2)
            self.sql("UPDATE heartbeat SET at = ?", self.now)
            seconds = 2
        await self.env.advance_time(seconds)

    async def redrawn(self):
        """Wait until no posted card has a redraw waiting."""
        while due := self.sql("SELECT max(due) FROM outbox WHERE kind = 'Redraw'")[0][0]:
            await self.wait(max(1, due - self.now))

    async def restart(self, down_for=0, meanwhile=None):
        """Replace the bot and its connections. It hears nothing of what happens `meanwhile`."""
        await self.env.restart_bot(
            discord.AutoShardedClient(intents=self.bot.intents, shard_count=1)
        )
        await self._opened.aclose()
        self.env.backend.advance_clock(down_for)
        if meanwhile:
            meanwhile()
        await self.env.restart_bot(await self._new_bot())

    async def change(self, operation, *arguments):
        """Do something on Discord's side, such as `delete_channel`."""
        getattr(self.env.backend, operation)(*arguments)
        await self.env.settle()

    async def mute_bot(self, channel=None):
        found = self.bot.get_channel((channel or self.channel).id)
        overwrite = simcord.backend.models.Overwrite(
            self.bot.user.id, 1, deny=discord.Permissions(send_messages=True).value
        )
        await self.change("set_overwrite", found.id, overwrite)

    async def write(self, job, *arguments):
        with self.env.time_context():
            return await self.backend.write(self.guild.id, job, *arguments)

    async def at_once(self, *acts):
        """Run (member, use case, *arguments) side by side, which simcord's members cannot do."""

        def caller(member):
            place, interaction = Location(self.channel.id), self.env.backend.snowflake()
            roles = frozenset(self.env.backend.get_member(self.guild.id, member.id).role_ids)
            return Caller(self.guild.id, place, member.id, member.actor.name, interaction, roles)

        running = (self.backend.act(caller(member), *rest) for member, *rest in acts)
        with self.env.time_context():
            return await asyncio.gather(*running, return_exceptions=True)
