"""The real `hunch` command in a process of its own, pointed at a fake Discord on loopback."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

from tests import databases
from tests.process.fake_discord import TOKEN, FakeDiscord

ROOT = Path(__file__).parents[2]


class Host:
    def __init__(self, folder, discord, database):
        self.folder, self.discord, self.database = folder, discord, database
        self.processes = []

    async def launch(self, *arguments, **settings):
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("HUNCH_", "DISCORD_"))
        }
        environment = inherited | {
            "PYTHONPATH": os.pathsep.join(str(ROOT / root) for root in ("bot", "cogs", "data")),
            "DISCORD_TOKEN": TOKEN,
            "HUNCH_DATABASE": databases.setting(self.database),
            "HUNCH_API_URL": self.discord.api_url,
            "HUNCH_GATEWAY_URL": self.discord.gateway_url,
        }
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "hunch", *arguments),
            cwd=self.folder,
            env=environment | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(process)
        return process

    async def start(self, **settings):
        self.discord.ready.clear()
        process = await self.launch("run", **settings)
        await asyncio.wait_for(self.discord.ready.wait(), 60)
        return process

    async def outcome(self, process):
        output, _ = await asyncio.wait_for(process.communicate(), 60)
        return process.returncode, output.decode()

    async def until(self, statement, rows):
        async with asyncio.timeout(60):
            while self.sql(statement) != rows:  # noqa: ASYNC110 - the bot is another process.
                await asyncio.sleep(0.1)

    def sql(self, statement):
        return databases.sql(self.database, statement)


@pytest.fixture
async def discord():
    async with FakeDiscord() as fake:
        yield fake


@pytest.fixture
async def host(tmp_path, discord):
    running = Host(tmp_path, discord, tmp_path / "hunch.db")
    yield running
    for process in running.processes:
        if process.returncode is None:
            process.kill()
        await process.communicate()
