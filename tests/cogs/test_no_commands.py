"""A server's first evening, in which nobody types a command."""

import discord

from tests.support.setup import Panel
from tests.support.taps import numbers, tap_to_the_end
from tests.support.world import Member, buttons, text


async def test_from_the_welcome_to_a_tournament_by_buttons_alone(world, monkeypatch):
    monkeypatch.delattr(Member, "do")
    guild = world.env.create_guild()
    channel = guild.create_text_channel("general")
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    eve, max_, ada = (
        Member(world, guild.add_member(world.env.create_user(name), roles=roles))
        for name, roles in (("eve", [admins]), ("max", []), ("ada", []))
    )
    await world.wait(2)

    def latest(label):
        return next(post for post in reversed(world.posts(channel)) if label in buttons(post))

    panel = await Panel(eve, await eve.press(latest("Set up"), "Set up")).press("Next")
    await (await panel.pick("Europe/Paris")).press("Confirm")
    await world.wait(2)

    assert "You found" in text(
        await tap_to_the_end(max_, await max_.press(latest("Daily"), "Play"))
    )

    daily = await tap_to_the_end(max_, await max_.press(latest("Daily"), "Daily"))
    assert "Daily" in text(daily) and "Share" in buttons(daily)

    race = latest("Daily")
    while offered := numbers(race):
        race = await ada.press(race, str(offered[(len(offered) - 1) // 2]))
        await world.wait(6)
    assert "You won the race" in text(race)

    await panel.press("New tournament")
    await (await panel.pick("soon")).press("Schedule")
    await world.wait(2)
    for member in (max_, ada):
        assert "You are in" in text(await member.press(latest("Daily"), "Join"))
    await world.wait(605)
    for member in (max_, ada):
        result = await tap_to_the_end(member, await member.press(latest("Daily"), "Play my round"))
        assert "found" in text(result)
    await world.wait(20)
    await world.wait(5)
    assert "is in round 2" in text(latest("Daily"))
