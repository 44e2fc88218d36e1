"""What a party of four asks of Discord, from its start to its end, in a quiet and a busy channel.

Run: python -m tests.bench.party
"""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from simcord.backend import Backend

from hunch.cli.demo.simulator import commit_as_discord_does
from tests.support.bench.tables import show
from tests.support.parties import Table
from tests.support.world import World

TURN_SECONDS = 10
GUESSES = 7
CALLS = {
    "Posts": ("POST", "channels"),
    "Deletions": ("DELETE", "channels"),
    "Edits": ("PATCH", "channels"),
    "Checks for chat": ("GET", "channels"),
    "Edits of panels": ("PATCH", "webhooks"),
}


async def cost(world, kind, *, chat):
    """Everyone keeps a panel open. The Mole goes to its vote, and every game to its last guess."""

    async def think():
        for _ in range(TURN_SECONDS):
            if chat:
                await world.bob.actor.send(world.channel, "hm")
            await world.wait(1)

    table = await Table.gathered(world, kind, people=4)
    await world.redrawn()
    before = len(world.env.http_requests)
    await table.press(table.members[0], "Start")
    for member in table.members:
        await table.panel(member)
    if kind == "mole":
        await think()
        await table.get_ready()
    for guess in range(1, GUESSES + 1):
        await think()
        if kind == "versus":
            for member in table.members:
                await (member.hit() if guess == GUESSES else member.miss())
            continue
        if kind == "mole" and table.phase.name == "VOTE":
            await table.vote(table.mole)
            await think()
        await (table.hit() if guess == GUESSES else table.miss())
    await world.wait(3)
    assert table.stage == "over"
    made = Counter((c.method, c.path.split("/")[1]) for c in world.env.http_requests[before:])
    return [made[call] for call in CALLS.values()]


async def main(folder):
    async with World.running(folder / "hunch.db") as world:
        rows = [
            [kind, "busy" if chat else "quiet", *await cost(world, kind, chat=chat)]
            for kind in ("coop", "versus", "mole")
            for chat in (False, True)
        ]
    show(["Kind", "Channel", *CALLS], *rows)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as temporary,
        patch.object(Backend, "commit_message", commit_as_discord_does),
    ):
        asyncio.run(main(Path(temporary)))
