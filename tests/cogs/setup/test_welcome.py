import asyncio

import discord
import pytest
from simcord.backend.models import Overwrite

from hunch.services.core.calendar import DAY
from hunch.services.setup import welcome
from tests.support.setup import Panel
from tests.support.world import Member, buttons, text


class NewServer:
    """It adds the bot now. The bot hears of it at the next await."""

    def __init__(self, world, system=None, muted=()):
        self.world, self.guild, backend = world, world.env.create_guild(), world.env.backend
        self.channels = {n: self.guild.create_text_channel(n) for n in ("rules", "chat", "hello")}
        if system:
            backend.edit_guild(self.guild.id, {"system_channel_id": self.channels[system].id})
        deny = discord.Permissions(send_messages=True).value
        for name in muted:
            backend.set_overwrite(self.channels[name].id, Overwrite(self.guild.id, 0, deny=deny))

    @property
    def welcomed_in(self):
        return [name for name, channel in self.channels.items() for _ in self.world.posts(channel)]


async def added(world, **details):
    server = NewServer(world, **details)
    await world.wait(2)
    return server


@pytest.mark.parametrize(
    ("system", "muted", "expected"),
    [
        ("hello", [], ["hello"]),
        (None, [], ["rules"]),
        ("hello", ["hello", "rules"], ["chat"]),
        ("hello", ["hello", "rules", "chat"], []),
    ],
)
async def test_it_goes_to_the_system_channel_or_the_first_that_allows_it(
    world, system, muted, expected
):
    server = await added(world, system=system, muted=muted)
    assert server.welcomed_in == expected


async def test_four_presses_lead_from_the_welcome_to_a_server_that_is_set_up(world):
    server = await added(world)
    channel = server.channels["rules"]
    admins = server.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin = Member(world, server.guild.add_member(world.env.create_user("eve"), roles=[admins]))
    member = Member(world, server.guild.add_member(world.env.create_user("max")))
    (post,) = world.posts(channel)
    assert buttons(post) == ["Play", "Set up", "Home"]
    assert "Manage Server" in text(await member.press(post, "Set up"))
    assert "50" in buttons(await member.press(post, "Play"))

    panel = await Panel(admin, post).press("Set up", "Next")
    await (await panel.pick("Asia/Tokyo")).press("Confirm")
    assert "Hunch is set up" in panel.text and panel.shown.response.ephemeral
    assert "I am Hunch" in text(world.posts(channel)[0])


async def test_neither_a_restart_nor_an_outage_repeats_it(world):
    server = await added(world)
    await world.restart(600)
    world.bot.dispatch("guild_available", world.bot.get_guild(server.guild.id))
    await world.wait(2)
    assert server.welcomed_in == ["rules"]


@pytest.mark.parametrize(("down_for", "expected"), [(DAY, ["rules"]), (8 * DAY, [])])
async def test_a_server_that_added_the_bot_while_it_was_down(world, down_for, expected):
    made = []

    def add():
        made.append(NewServer(world))
        world.env.backend.advance_clock(down_for)

    await world.restart(60, add)
    await world.wait(2)
    assert made[0].welcomed_in == expected


async def test_two_processes_that_hear_of_one_join_post_one_welcome(world):
    greet = (welcome.greet, world.now, world.channel.id)
    with world.env.time_context():
        await asyncio.gather(*(world.backend.write(world.guild.id, *greet) for _ in range(2)))
    await world.wait(2)
    assert len(world.posts()) == 1
