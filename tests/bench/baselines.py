"""The bots that Hunch is measured beside. Each takes Hunch's settings and its two commands.

`idle` does nothing, and so is the most that discord.py can do; `tuned` is the same on Hunch's event
loop and collector settings. `tutorial` is the game as a tutorial would write it, with a connection
for each command and SQLite's defaults.
"""

import logging
import random
import sys

import aiosqlite
import discord
from discord.ext import commands

from hunch import settings as host_settings
from hunch.cli.serve import runtime
from hunch.cli.serve.connecting import point_at

SCHEMA = """
    CREATE TABLE games (guild, player, secret, attempts, PRIMARY KEY (guild, player));
    CREATE TABLE guesses (guild, player, guess);
    CREATE TABLE coins (guild, player, coins, PRIMARY KEY (guild, player));
"""


def idle(bot, _):
    @bot.tree.command()
    async def play(interaction: discord.Interaction):
        await interaction.response.send_message("Guess the number")

    @bot.tree.command()
    async def guess(interaction: discord.Interaction, number: str):
        await interaction.response.send_message("Higher")


def tutorial(bot, path):
    @bot.event
    async def setup_hook():
        async with aiosqlite.connect(path) as db:
            await db.executescript(SCHEMA)

    @bot.tree.error
    async def failed(interaction, _):
        await interaction.response.send_message("The database is locked")

    @bot.tree.command()
    async def play(interaction: discord.Interaction):
        game = (interaction.guild_id, interaction.user.id, random.randint(1, 100))
        async with aiosqlite.connect(path) as db:
            await db.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?, 0)", game)
            await db.commit()
        await interaction.response.send_message("Guess the number")

    @bot.tree.command()
    async def guess(interaction: discord.Interaction, number: str):
        who, own = (interaction.guild_id, interaction.user.id), "guild = ? AND player = ?"
        async with aiosqlite.connect(path) as db:
            ((secret,),) = await db.execute_fetchall(f"SELECT secret FROM games WHERE {own}", who)
            await db.execute("INSERT INTO guesses VALUES (?, ?, ?)", (*who, int(number)))
            if int(number) == secret:
                await db.execute(f"DELETE FROM games WHERE {own}", who)
                prize = "ON CONFLICT DO UPDATE SET coins = coins + 50"
                await db.execute(f"INSERT INTO coins VALUES (?, ?, 50) {prize}", who)
            else:
                await db.execute(f"UPDATE games SET attempts = attempts + 1 WHERE {own}", who)
            await db.commit()
        hint = "Correct" if int(number) == secret else "Higher" if secret > int(number) else "Lower"
        await interaction.response.send_message(hint)


if __name__ == "__main__":
    settings = host_settings.load()
    point_at(settings)
    client = commands.AutoShardedBot(
        commands.when_mentioned, intents=discord.Intents(guilds=True), max_messages=None
    )
    name, token = sys.argv[1], settings.token.get_secret_value()
    (tutorial if name == "tutorial" else idle)(client, settings.database)
    if name == "tuned":
        runtime.run(client.start(token))
    else:
        client.run(token, log_level=logging.ERROR)
