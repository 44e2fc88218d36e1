"""Roles and rights, where Discord tells the bot less than it needs."""

import discord
import pytest
import simcord

from tests.support.economy import open_log
from tests.support.events import happen
from tests.support.tournaments import Cup
from tests.support.world import text


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_a_deleted_required_role_locks_nobody_out_and_is_reported(
    world, admin, alice, bot_is
):
    logged, role = await open_log(world), world.guild.create_role("Club")
    cup = await Cup.announced(world, "arena", 0, required_role=role, repeat="weekly")
    await admin.do("race start", required_role=role, high=10**6)
    await happen(world, bot_is, "delete_role", world.guild.id, role.id)
    await world.wait(3)
    assert "anyone may play" in logged() and "Only for" not in cup.news
    assert "deleted" in await admin.says("permissions")
    assert "Higher" in await alice.says("guess", number="1")
    await cup.until("start")
    assert "You are in" in await Cup(world, 2, []).join(alice)


@pytest.mark.parametrize(
    ("command", "options"), [("economy sell", {"price": "5"}), ("season end", {})]
)
async def test_an_admin_vouches_for_a_role_where_the_bot_cannot_see(world, admin, command, options):
    role, staff = world.guild.create_role("Sleuth"), world.guild.create_text_channel("staff")
    hidden = simcord.backend.models.Overwrite(
        world.guild.id, 0, deny=discord.Permissions(view_channel=True).value
    )
    await world.change("set_overwrite", staff.id, hidden)
    asked = await admin.do(command, role=role, **options)
    assert f"<#{staff.id}>" in text(asked) and not world.sql("SELECT 1 FROM listing")
    went_on = text(await admin.press(asked, "It has no powers there"))
    assert "is on sale" in went_on or "End season 1?" in went_on


async def test_a_moderator_who_was_granted_a_command_can_confirm_it(world, alice):
    for command in world.env.backend.commands[None].values():
        command["default_member_permissions"] = None  # As an override in the server's settings.
    assert "Season 1 is over" in text(
        await alice.press(await alice.do("season end"), "End season 1")
    )
    asked = await alice.do("season end")
    await world.wait(16 * 60)
    assert "Manage Server" in text(await alice.press(asked, "End season 2"))
