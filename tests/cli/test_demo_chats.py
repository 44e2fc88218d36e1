"""The simulated chats keep Discord's rules. The bot here is bare, so that it can break them."""

from contextlib import asynccontextmanager
from types import SimpleNamespace

import discord
import pytest
import simcord
from discord import app_commands

from hunch.cli.demo.chats import Chats, Context
from hunch.cli.demo.simulator import settle_quickly
from tests.support.world import message_of


class Bare(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), shard_count=1)
        self.tree, self.heard, self.responses = app_commands.CommandTree(self), [], []

        @self.tree.command()
        @app_commands.allowed_installs(guilds=True, users=True)
        async def card(interaction):
            view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="Go"))
            self.responses.append(await interaction.response.send_message("card", view=view))

        @self.tree.command()
        @app_commands.allowed_installs(guilds=True, users=False)
        async def admin(interaction): ...

        @self.tree.command()
        @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
        async def alone(interaction): ...

    async def setup_hook(self):
        await self.tree.sync()

    async def on_interaction(self, interaction):
        self.heard.append(interaction)
        if interaction.message:
            await interaction.response.defer()


@asynccontextmanager
async def chatting(context=Context.GROUP_DM):
    settle_quickly()
    with Chats.simulated() as chats:
        async with simcord.run(Bare()) as env:
            chat = chats.open(env, context, [env.create_user("ann"), env.create_user("ben")], "us")
            ann, ben = chat.members.values()
            yield SimpleNamespace(env=env, chats=chats, chat=chat, ann=ann, ben=ben)


async def code_of(call):
    with pytest.raises(discord.HTTPException) as refused:
        await call
    return refused.value.code


@pytest.mark.parametrize(
    ("context", "channel"),
    [
        (Context.SERVER, discord.TextChannel),
        (Context.BOT_DM, discord.DMChannel),
        (Context.GROUP_DM, discord.GroupChannel),
    ],
)
async def test_a_press_names_the_presser_and_the_installer_even_after_a_restart(context, channel):
    async with chatting(context) as at:
        card = await at.ann.slash(at.chat, "card")
        await at.env.restart_bot(Bare())
        await at.ben.click(card.response, label="Go")
        (press,) = at.env.bot.heard
        assert not at.env.bot.guilds and not [g async for g in at.env.bot.fetch_guilds()]
        assert at.env.bot.application.user_integration_config
        assert isinstance(press.channel, channel) and press.context.to_array() == [context]
        assert press.user.id == at.ben.id
        in_server = context is Context.SERVER
        assert bool(press.guild_id) == press.permissions.use_external_apps == in_server
        owners = press.message.interaction_metadata._integration_owners
        assert press._integration_owners == owners == {1: at.ann.id}


async def test_only_the_installer_has_commands_and_only_those_for_the_context():
    async with chatting() as at:
        assert at.ann.available_commands(at.chat) == ("card",)
        with pytest.raises(simcord.SetupError, match="not installed"):
            await at.ben.slash(at.chat, "card")


async def test_the_bot_speaks_only_through_a_token_within_its_limits():
    async with chatting() as at:
        card = await at.ann.slash(at.chat, "card")
        pressed = await at.ben.click(card.response, label="Go")
        press = at.env.bot.heard[-1]
        assert await code_of(at.env.bot.get_partial_messageable(at.chat.id).send("hi")) == 50001
        assert at.chats.trespasses == [f"POST /channels/{at.chat.id}/messages"]
        await press.followup.send("yours", ephemeral=True)
        for _ in range(4):
            await press.followup.send("everyone's")
        assert message_of(pressed).content == "yours"
        assert await code_of(press.followup.send("sixth")) == 40094
        assert (
            await code_of(press.followup.edit_message(card.response.id, content="by id")) == 10008
        )
        await at.env.advance_time(899)
        await press.edit_original_response(content="redrawn")
        await at.env.advance_time(1)
        assert await code_of(press.edit_original_response(content="late")) == 50027
        assert card.response.content == "redrawn"


@pytest.mark.parametrize(
    ("setting", "first_is_private"), [("forces_private", True), ("private_followups", False)]
)
async def test_a_reply_that_is_forced_to_be_private_says_so(setting, first_is_private):
    async with chatting() as at:
        setattr(at.chat, setting, True)
        card = await at.ann.slash(at.chat, "card")
        assert card.response.ephemeral == at.env.bot.responses[0].is_ephemeral() == first_is_private
        assert (await at.env.bot.heard[0].followup.send("more")).flags.ephemeral
