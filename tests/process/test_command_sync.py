"""The list of slash commands that Discord is sent, and its refusals."""

from tests.support.process.fake_discord import ENTRY_POINT


async def test_commands_follow_the_user_install_setting_from_one_start_to_the_next(host, discord):
    link = "client_id=11&scope=applications.commands&integration_type=1"
    for ticked, in_chats, advice in (
        (False, ([0, 1], [0]), "tick User Install"),
        (True, ([0, 1, 2], [0, 1]), link),
        (False, ([0, 1], [0]), "tick User Install"),
    ):
        discord.user_install = ticked
        bot = await host.start()
        synced = {c["name"]: (c["contexts"], c["integration_types"]) for c in discord.commands}
        for name in ("hunch", "play", "daily", "duel", "party", "privacy"):
            assert synced[name] == in_chats
        for_admins = [c["name"] for c in discord.commands if c["default_member_permissions"]]
        for name in ("pay", "shop", "tournament", *for_admins):
            assert synced[name] == ([0], [0])
        await host.stop(bot)
        assert advice in (await host.outcome(bot))[1]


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
