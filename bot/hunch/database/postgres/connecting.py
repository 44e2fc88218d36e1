"""Open one connection to PostgreSQL or its pooler, with the options in the URL."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, TypeAlias, cast

import asyncpg

from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.postgres import options as url_options
from hunch.database.postgres.options import BadOption, ConnectionOptions

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]

_SERVER_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
FAILURES = (OSError, *_SERVER_FAILURES)


def options_of(url: PostgresUrl) -> ConnectionOptions:
    """Read the URL's options, or raise `UnusableDatabase`."""
    try:
        return url_options.read(url, os.environ)
    except BadOption as error:
        raise UnusableDatabase(f"Cannot open the database {url}: {error}.") from None


async def connect(url: PostgresUrl) -> "Connection":
    """Open a connection outside the pools, or raise `UnusableDatabase`."""
    options = options_of(url)
    try:
        return await session(options, "SELECT 1")
    except (*FAILURES, ValueError) as error:
        cause = _cause(error, options).rstrip(".")
        for name in options.doubtful:
            cause = cause.replace(name, "[hidden]")
        hint = " Variables are not filled in inside a URL." if "${" in url.url else ""
        # A file that is missing will be missing at the next try too.
        transient = None if _missing_file(error, options) else error
        raise UnusableDatabase(f"Cannot open the database {url}: {cause}.{hint}") from transient


@asynccontextmanager
async def connected(url: PostgresUrl) -> AsyncIterator["Connection"]:
    """Lend the block a connection, and turn its failures into `UnusableDatabase`."""
    connection = await connect(url)
    try:
        yield connection
    except (ConnectionError, *_SERVER_FAILURES) as error:  # Any other OSError is the block's own.
        raise UnusableDatabase(f"Cannot use the database {url}: {error}.") from error
    finally:
        await connection.close()


async def session(options: ConnectionOptions, first: str, **arguments: Any) -> "Connection":
    """Connect and run the statement `first`, both within the time limit.

    A pooler may accept a client while it has no server, so only a statement proves the connection.
    """
    async with asyncio.timeout(options.timeout):
        arguments["timeout"] = None  # asyncpg's default would cap the limit at a minute.
        connection: Connection = await asyncpg.connect(options.dsn, **arguments)
        try:
            _tune(connection, options)
            await connection.execute(first)
        except BaseException:
            connection.terminate()
            raise
    return connection


def _tune(connection: "Connection", options: ConnectionOptions) -> None:
    if not options.on_socket:
        return
    # asyncpg has no public way to its socket.
    line = cast(Any, connection)._transport.get_extra_info("socket")
    if line.family in (socket.AF_INET, socket.AF_INET6):
        for option, arguments in options.on_socket.items():
            try:
                line.setsockopt(*arguments)
            except OSError:
                raise BadOption(f"this system refuses that value of {option}") from None


def _cause(error: Exception, options: ConnectionOptions) -> str:
    if option := _missing_file(error, options):
        return f"the file named by {option} cannot be read"
    return str(error) or "it did not answer in time"


def _missing_file(error: Exception, options: ConnectionOptions) -> str | None:
    """Name the option whose file cannot be read, since Python's own error does not."""
    if not isinstance(error, FileNotFoundError | PermissionError):
        return None
    return next((o for o, path in options.files.items() if not os.access(path, os.R_OK)), None)
