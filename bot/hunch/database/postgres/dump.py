"""Convert a `pg_dump` archive into a SQLite file, so that it can be restored."""

import asyncio
import io
import re
import subprocess
from pathlib import Path

from hunch.database import migrations
from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.postgres import backups, connecting
from hunch.database.postgres import schema as postgres_schema

_DATA_ENTRY = re.compile(r"(?m)^\d+; \d+ \d+ TABLE DATA (\S+) (\S+) ")
_COPY = re.compile(rb"(?ms)^COPY \S+ \(([^\n]*)\) FROM stdin;\r?\n(.*?)^\\\.\r?$")


def convert(archive: Path, url: PostgresUrl, draft: Path) -> None:
    """Fill the empty file `draft` with the archive's rows.

    The server at `url` parses them, in a scratch schema whose transaction is rolled back.
    """
    entries = _DATA_ENTRY.findall(_pg_restore(archive, "--list").decode())
    entries = [entry for entry in entries if not entry[0].startswith(postgres_schema.COPY_PREFIX)]
    schema = next((schema for schema, table in entries if table == "hunch_format"), None)
    if schema is None:
        raise UnusableDatabase(f"{archive} is not a dump of a Hunch database.")
    asyncio.run(_convert(archive, schema, {t for s, t in entries if s == schema}, url, draft))


async def _convert(
    archive: Path, schema: str, dumped: set[str], url: PostgresUrl, draft: Path
) -> None:
    scripts = migrations.scripts("postgres")
    async with connecting.connected(url) as server:
        await (scratch := server.transaction()).start()
        await server.execute("CREATE SCHEMA hunch_scratch; SET LOCAL search_path = hunch_scratch")
        await server.execute(f"{scripts[0]}; DELETE FROM hunch_format")
        await _load(server, archive, schema, "hunch_format")
        version = await server.fetchval("SELECT version FROM hunch_format")
        migrations.require_known(archive, version, len(scripts))
        for script in filter(None, scripts[1:version]):
            await server.execute(script)
        for table in set(await postgres_schema.tables(server)) - {"hunch_format"}:
            if table not in dumped:
                raise UnusableDatabase(f"{archive} lacks the table {table}.")
            # The scratch copy has no keys or triggers, so the tables can be filled in any order.
            await server.execute(
                f"""CREATE TABLE stand_in (LIKE {table}); DROP TABLE {table} CASCADE;
                    ALTER TABLE stand_in RENAME TO {table}"""
            )
            await _load(server, archive, schema, table)
        await backups.export(server, version, draft, lambda: None)
        await scratch.rollback()


async def _load(server: "connecting.Connection", archive: Path, schema: str, table: str) -> None:
    """Pass one table's `COPY` block from the archive to the server."""
    script = _pg_restore(archive, "--data-only", "--file=-", f"--schema={schema}", "-t", table)
    if (block := _COPY.search(script)) is None:
        raise UnusableDatabase(f"{archive} was made with --inserts, which Hunch cannot read.")
    columns = block[1].decode().replace('"', "").split(", ")
    await server.copy_to_table(table, source=io.BytesIO(block[2]), columns=columns)


def _pg_restore(archive: Path, *options: str) -> bytes:
    try:
        done = subprocess.run(["pg_restore", *options, archive.resolve()], capture_output=True)
    except FileNotFoundError:
        raise UnusableDatabase(
            f"Reading {archive} needs pg_restore. Install PostgreSQL's client programs."
        ) from None
    if done.returncode:
        raise UnusableDatabase(f"Cannot read {archive}: {done.stderr.decode(errors='replace')}")
    return done.stdout
