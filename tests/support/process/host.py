"""The real `hunch` command in a process of its own, pointed at a fake Discord on loopback."""

import asyncio
import os
import re
import sys
from pathlib import Path

from tests.support import databases
from tests.support.process.fake_discord import TOKEN

ROOT = Path(__file__).parents[3]


async def eventually(condition, every=0.05):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110 - the bot is another process.
            await asyncio.sleep(every)


def shard(number, count):
    """The settings of a process that serves one shard."""
    return {"HUNCH_SHARD_COUNT": str(count), "HUNCH_SHARDS": str(number)}


class Host:
    def __init__(self, folder, discord, database):
        self.folder, self.discord, self.database = folder, discord, database
        self.processes = []
        self._logs = {}

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            if process.returncode is None:
                process.kill()
            await self.outcome(process)

    async def launch(self, *arguments, module="hunch", **settings):
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("HUNCH_", "DISCORD_"))
        }
        roots = (ROOT / root for root in (".", "bot", "cogs", "data"))
        environment = inherited | {
            "PYTHONPATH": os.pathsep.join(map(str, roots)),
            "XDG_DATA_HOME": str(self.folder),
            "DISCORD_TOKEN": TOKEN,
            "HUNCH_DATABASE": databases.setting(self.database),
            "HUNCH_API_URL": self.discord.api_url,
            "HUNCH_GATEWAY_URL": self.discord.gateway.url,
        }
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *arguments),
            cwd=self.folder,
            env=environment | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(process)
        return process

    async def start(self, command="run", module="tests.support.process.in_full", **settings):
        """Launch the bot, and wait until it has connected."""
        ready = self.discord.gateway.ready
        ready.clear()
        process = await self.launch(command, module=module, **settings)
        # Read all along, or a full pipe would stop the bot.
        self._logs[process] = ended = asyncio.create_task(process.stdout.read())
        connected = asyncio.create_task(ready.wait())
        await asyncio.wait([ended, connected], timeout=60, return_when=asyncio.FIRST_COMPLETED)
        connected.cancel()
        assert ready.is_set(), ended.result().decode() if ended.done() else "it never connected"
        return process

    async def outcome(self, process):
        """Its exit status and output, once it and every process that it started have ended."""
        async with asyncio.timeout(60):
            output = await (self._logs.get(process) or process.stdout.read())
            return await process.wait(), output.decode()

    async def until(self, statement, rows):
        await eventually(lambda: self.sql(statement) == rows, every=0.1)

    async def stop(self, process):
        """Stop it as a host would. It must go cleanly, having logged no error."""
        process.terminate()
        status, output = await self.outcome(process)
        assert " ERROR " not in output, output[output.index(" ERROR ") :][:10_000]
        assert status == 0, output[-3_000:]

    async def audit(self):
        """The number of mismatches that `hunch audit` finds."""
        _, output = await self.outcome(await self.launch("audit"))
        found = re.search(r"Mismatches: ([\d,]+)", output)
        assert found, output
        return int(found[1].replace(",", ""))

    def sql(self, statement, *values):
        return databases.sql(self.database, statement, *values)
