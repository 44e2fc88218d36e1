"""Records what a release must keep: its names, and databases and records of each new format.

Run it once for each release: python -m tests.releases.make
"""

import asyncio
import hashlib
import itertools
import json
import tempfile
from pathlib import Path
from unittest.mock import patch

from hunch.database import migrations
from hunch.services.games import dealing
from tests.support.databases import PrivatePostgres, columns, sql
from tests.support.games import seed
from tests.support.releases import names, records
from tests.support.releases.scenario import live_a_little
from tests.support.releases.stored import FOLDER
from tests.support.world import World


async def play(address):
    """Returns the facts that its tests check, and the names in use."""
    seeds = map(seed, itertools.count())
    async with World.running(address) as world:
        with patch.object(dealing, "new_seed", lambda: next(seeds)):
            await live_a_little(world)
        facts = {
            "server": world.guild.id,
            "now": world.now,
            "balances": dict(world.sql("SELECT owner, balance FROM account WHERE kind = 'player'")),
            "secrets": await _secrets(world, world.guild.id),
            "chats": {
                chat: await _secrets(world, chat)
                for (chat,) in world.sql("SELECT id FROM guild WHERE id < 0")
            },
        }
        in_use = await names.of_the_bot(world)
    empty = [table for table in columns(address) if not sql(address, f"SELECT * FROM {table}")]
    assert not empty, empty
    return facts, in_use


def main(path, postgres):
    facts, in_use = asyncio.run(play(path))
    _write(FOLDER / "names.json", in_use | names.of_the_command_line(), indent=1)
    hashes = {
        engine: [hashlib.sha256(each.encode()).hexdigest() for each in migrations.scripts(engine)]
        for engine in ("sqlite", "postgres")
    }
    _write(FOLDER / "migrations.json", hashes, indent=2)
    for format_, written in records.by_format().items():
        if not (kept := FOLDER / f"records-{format_.removeprefix('hunch/')}.jsonl").exists():
            kept.write_text("".join(json.dumps(each) + "\n" for each in written))
    if not (kept := _next("format", "sqlite", ".sqlite")).exists():
        sql(path, "VACUUM INTO ?", str(kept))
        _write(kept.with_suffix(".json"), facts)
    if not (kept := _next("postgres", "postgres", ".sql")).exists():
        facts, _ = asyncio.run(play(url := postgres.new_database()))
        kept.write_text(postgres.dump(url), "utf-8")
        _write(kept.with_suffix(".json"), facts)


async def _secrets(world, place):
    return {
        number: (await world.backend.read(place, dealing.load, number)).game.truth.secret
        for (number,) in world.sql("SELECT id FROM game WHERE guild_id = ? ORDER BY id", place)
    }


def _next(stem, engine, suffix):
    return FOLDER / f"{stem}-{len(migrations.scripts(engine)):04}{suffix}"


def _write(path, value, indent=None):
    path.write_text(json.dumps(value, indent=indent) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, PrivatePostgres() as server:
        main(Path(folder) / "hunch.db", server)
