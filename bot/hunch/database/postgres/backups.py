"""Back up a PostgreSQL database into a SQLite file, which either engine can restore."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.postgres import connecting
from hunch.database.postgres import schema as postgres_schema
from hunch.database.sqlite import copy as sqlite_copy
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import rebuild
from hunch.database.sqlite.backups import DATABASE_ID, Backups
from hunch.database.sqlite.copy import Checkpoint

T = TypeVar("T")

ROWS_AT_ONCE = 1_000


class PostgresBackups(Backups):
    """The backups are named after the database. No method may be called on an event loop."""

    def __init__(self, url: PostgresUrl, folder: Path) -> None:
        name = re.sub(r"[^\w-]", "", urlsplit(url.url).path, flags=re.ASCII) or "hunch"
        super().__init__(folder / f"{name}.db", folder)
        self._url = url

    @contextmanager
    def drafted(self, name: Path, checkpoint: Checkpoint) -> Iterator[Path]:
        with sqlite_copy.draft_for(name) as draft:
            self._connected(partial(self._snapshot, draft, checkpoint))
            sqlite_file.inspect(draft, thorough=True)
            yield draft

    def read_id(self) -> str | None:
        found: str | None = self._connected(lambda server: server.fetchval(DATABASE_ID))
        return found

    def remove_expired(self, now: datetime, life: timedelta) -> list[str]:
        schemas = self._connected(partial(postgres_schema.drop_copies, now=now, life=life))
        return schemas + (super().remove_expired(now, life) if self.folder.is_dir() else [])

    async def _snapshot(
        self, draft: Path, checkpoint: Checkpoint, server: "connecting.Connection"
    ) -> None:
        async with server.transaction(isolation="repeatable_read", readonly=True):
            if (version := await postgres_schema.inspect(server, self._url)) == 0:
                raise UnusableDatabase(
                    f"The database {self._url} is empty, so there is nothing to copy."
                )
            await export(server, version, draft, checkpoint)

    def _connected(self, work: Callable[["connecting.Connection"], Awaitable[T]]) -> T:
        async def connect_and_work() -> T:
            async with connecting.connected(self._url) as server:
                return await work(server)

        return asyncio.run(connect_and_work())


async def export(
    server: "connecting.Connection", version: int, draft: Path, checkpoint: Checkpoint
) -> None:
    """Copy every row of the current schema, in the caller's transaction, into an empty file."""
    # PostgreSQL's formats 1 to 8 are SQLite's 3 to 10. Later ones have the same number on both.
    with rebuild.filling(draft, version + 2 if version <= 8 else version) as writer:
        for table, columns in rebuild.tables(writer).items():
            cursor = await server.cursor(f"SELECT {', '.join(columns)} FROM {table}")
            while rows := await cursor.fetch(ROWS_AT_ONCE):
                checkpoint()
                sqlite_copy.require_room(draft, 0)
                writer.executemany(rebuild.insert_into(table, columns), map(tuple, rows))
