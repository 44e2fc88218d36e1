"""Opening the database at an address, on whichever engine that is."""

import importlib.util
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from hunch.store.address import Address
from hunch.store.database import Database, UnusableDatabase
from hunch.store.sqlite import SqliteDatabase


def opened(address: Address, *, read_only: bool = False) -> AbstractAsyncContextManager[Database]:
    """Creates or migrates the database, unless it is `read_only`. Raises `UnusableDatabase`."""
    if isinstance(address, Path):
        return SqliteDatabase.opened(address, read_only=read_only)
    require_asyncpg()
    from hunch.store.postgres import PostgresDatabase

    return PostgresDatabase.opened(address, read_only=read_only)


def require_asyncpg() -> None:
    if importlib.util.find_spec("asyncpg") is None:
        raise UnusableDatabase('PostgreSQL is an extra: in a clone, run pip install ".[postgres]"')
