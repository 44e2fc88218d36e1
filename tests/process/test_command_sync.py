"""Discord refuses the list of slash commands."""

from tests.support.process.fake_discord import ENTRY_POINT


async def test_an_app_with_activities_starts_and_keeps_its_entry_point(host, discord):
    discord.commands = [launch := {"id": "5", "type": ENTRY_POINT, "name": "launch", "handler": 2}]
    bot = await host.start()
    synced = {command["name"]: command for command in discord.commands}
    assert synced["launch"].items() >= launch.items()
    assert "fr" in synced["play"]["description_localizations"]
    assert "7 attempts left" in await discord.ask("play")
    await host.stop(bot)


async def test_any_other_refusal_is_named(host, discord):
    discord.faults["sync"].append((400, 30034))
    status, output = await host.outcome(await host.launch("run"))
    assert status == 1
    assert "Discord refused the slash commands: 400 Bad Request (error code: 30034)" in output
