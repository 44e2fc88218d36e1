import re

import discord
import pytest

from hunch.services.core.refusals import RoleFault
from hunch.services.upkeep.needed_permissions import Posting
from hunch_cogs.core.delivery.posting import Need
from hunch_cogs.servers.permissions_cards import Elsewhere, permissions_card
from hunch_cogs.ui.card import room_beside
from tests.support.economy import sell
from tests.support.world import SetupError


def named(card):
    return re.findall(r"^- \*\*(.+?)\*\*", card, re.MULTILINE)


async def channel_without(world, *permissions):
    """Everyone is denied them, but for the admins."""
    overwrites = {
        world.guild.default_role: discord.PermissionOverwrite(**dict.fromkeys(permissions, False)),
        world.admins: discord.PermissionOverwrite(**dict.fromkeys(permissions, True)),
    }
    channel = world.guild.create_text_channel("closed", overwrites=overwrites)
    await world.env.settle()
    return channel


async def test_only_admins_are_told_and_a_bot_with_all_it_needs_says_so(world, admin, alice):
    await sell(world)
    card = await admin.says("permissions")
    assert ("I have all I need" in card, "Elsewhere" in card) == (True, False)
    with pytest.raises(SetupError):
        await alice.do("permissions")


async def test_just_what_is_missing_is_named_even_where_the_bot_cannot_see(world, admin):
    hidden = await channel_without(world, "view_channel", "attach_files")
    assert named(await admin.says("permissions", hidden)) == ["View Channel", "Attach Files"]
    assert named(await admin.says("permissions", channel=hidden)) == [
        "View Channel",
        "Attach Files",
    ]


async def test_a_thread_needs_its_own_permission_and_to_be_unlocked(world, admin):
    muted = await channel_without(
        world, "send_messages", "send_messages_in_threads", "manage_threads"
    )
    thread = world.thread(muted)
    await world.env.settle()
    assert named(await admin.says("permissions", thread)) == ["Send Messages in Threads"]
    world.env.backend.get_channel(thread.id).thread_metadata.locked = True
    assert named(await admin.says("permissions", channel=thread))[1:] == ["An unlocked thread"]


async def test_a_private_thread_needs_the_bot_in_it(world, admin):
    parent = await channel_without(world, "manage_threads")
    private = {"type": discord.ChannelType.private_thread.value, "broadcast": False}
    world.env.backend.create_thread(parent.id, "ours", admin.id, **private)
    (thread,) = parent.threads
    assert named(await admin.says("permissions", thread)) == ["A place in this private thread"]


async def test_the_log_and_a_tournament_are_checked_from_anywhere(world, admin):
    log, crowd = world.guild.create_text_channel("log"), world.guild.create_role("Crowd")
    await world.env.settle()
    await admin.do("settings", log_channel=log)
    quiet = await channel_without(world, "attach_files", "mention_everyone")
    await admin.do(
        "host create", quiet, name="Cup", format="arena", start="in 1 hour", remind_role=crowd
    )
    await world.mute_bot(log)
    card = await admin.says("permissions")
    assert f"the log in <#{log.id}> I lack **Send Messages**." in card
    assert f"a tournament in <#{quiet.id}> I lack **Attach Files**." in card
    assert f"will not ping {crowd.mention}" in card


async def test_a_role_on_sale_needs_manage_roles_and_to_be_below_the_bots(world, admin):
    role = await sell(world)
    await world.change("edit_role", world.guild.id, role.id, {"position": 99})
    assert f"hand out {role.mention}, move my role" in await admin.says("permissions")
    own = world.bot.get_guild(world.guild.id).me.top_role
    await world.change("edit_role", world.guild.id, own.id, {"permissions": 0})
    assert f"**Manage Roles** to hand out {role.mention}" in await admin.says("permissions")


async def test_each_deleted_role_is_named_with_what_it_was_for(world, admin, alice):
    roles = [world.guild.create_role(f"Role {number}") for number in range(6)]
    await world.change("edit_role", world.guild.id, world.admins.id, {"position": 50})
    own = world.bot.get_guild(world.guild.id).me.top_role
    await world.change("edit_role", world.guild.id, own.id, {"position": 60})
    await alice.win()
    await admin.press(await admin.do("season end", role=roles[5]), "End season 1")
    cup = dict(zip(("required_role", "champion_role", "remind_role"), roles, strict=False))
    await admin.do("host create", name="Cup", format="arena", start="in 1 hour", **cup)
    await admin.do("race start", required_role=roles[3], winner_role=roles[4])
    assert "deleted" not in await admin.says("permissions")
    for role in roles:
        await world.change("delete_role", world.guild.id, role.id)
    card = await admin.says("permissions")
    assert (card.count("was deleted"), card.count("**Cup**")) == (6, 3)
    assert "Nothing is missing" not in card


def test_a_long_list_of_faults_still_fits_on_the_card():
    many = range(10**18, 10**18 + 300)
    elsewhere = Elsewhere(
        posts=[(Posting.RACE, channel, list(Need)) for channel in many],
        grants=[(role, RoleFault.MODERATES) for role in many],
        unpinged=list(many),
        deleted=[],
        lacks_two_factor=True,
        hidden=list(many),
    )
    assert room_beside(*permissions_card(many[0], list(Need), elsewhere).blocks) >= 0
