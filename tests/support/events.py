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
