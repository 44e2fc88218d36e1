"""What happens on Discord's side, while the bot is up or down."""


async def happen(world, bot_is, operation, *arguments):
    if bot_is == "up":
        await world.change(operation, *arguments)
    else:
        await world.restart(60, lambda: getattr(world.env.backend, operation)(*arguments))


async def rejoin(world, kept, bot_is="up", down_for=60):
    def come_back():
        world.env.backend.guilds[kept.id] = kept

    kept.channel_ids.clear()
    if bot_is == "down":
        await world.restart(down_for, come_back)
    else:
        come_back()
        await world.change("emit", "GUILD_CREATE", {"id": str(kept.id), "name": "back"})


async def remove_and_return(world, away_for, bot_is="up"):
    """The server is as it was, with its channels and members."""
    backend = world.env.backend
    kept, channels = backend.guilds[world.guild.id], dict(backend.channels)
    listed, messages = list(kept.channel_ids), dict(backend.messages)
    await happen(world, bot_is, "remove_guild", kept.id)
    await world.wait(3)
    await world.wait(away_for)
    backend.guilds[kept.id], kept.channel_ids[:] = kept, listed
    backend.channels.update(channels)
    backend.messages.update(messages)
    await world.restart()
    await world.wait(3)
