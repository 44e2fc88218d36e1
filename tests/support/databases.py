"""The tests' own way into a database on either engine, and a private PostgreSQL on loopback."""

import asyncio
import itertools
import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from decimal import Decimal
from pathlib import Path

import asyncpg
import psutil

from hunch.database.address import PostgresUrl
from tests.support import pooler

IntegrityError = (sqlite3.IntegrityError, asyncpg.IntegrityConstraintViolationError)


def sql(address, statement, *values):
    """Run one statement, with `?` placeholders, on a connection of its own."""
    if isinstance(address, Path):
        with closing(sqlite3.connect(address, isolation_level=None, timeout=30)) as connection:
            return connection.execute(statement, values).fetchall()

    numbers = itertools.count(1)
    numbered = re.sub(r"\?", lambda _: f"${next(numbers)}", statement)
    rows = _on_postgres(address, lambda connection: connection.fetch(numbered, *values))
    return [tuple(int(v) if isinstance(v, Decimal) else v for v in row) for row in rows]


def script(url, statements):
    _on_postgres(url, lambda connection: connection.execute(statements))


def _on_postgres(url, work):
    async def connected():
        connection = await asyncpg.connect(url.url, ssl=False)
        try:
            return await work(connection)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:  # The caller's thread may be running a loop already.
        return thread.submit(asyncio.run, connected()).result()


def setting(address):
    """The value of HUNCH_DATABASE for it."""
    return str(address) if isinstance(address, Path) else address.url


def columns(address):
    """The names of each table's columns, in order."""
    query = (
        """SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
           WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid"""
        if isinstance(address, Path)
        else """SELECT table_name, column_name FROM information_schema.columns
                WHERE table_schema = 'public' AND table_name <> 'hunch_format'
                ORDER BY table_name, ordinal_position"""
    )
    found = {}
    for table, column in sql(address, query):
        found.setdefault(table, []).append(column)
    return found


class PrivatePostgres:
    """A server in a temporary folder, which only loopback can reach.

    With a `pool_mode`, its URLs and `port` are a PgBouncer's, which stays up while it is stopped.
    """

    def __init__(self, *, durable=False, pool_mode=None, certificate=None):
        self._pool_mode, self._certificate = pool_mode, certificate
        self._options = "" if durable else "-c fsync=off"
        self._names = (f"hunch{number}" for number in itertools.count())
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        with ExitStack() as stack:
            self.folder = Path(tempfile.mkdtemp(prefix="hunch-postgres-"))
            stack.callback(self._remove)
            self._give(self.folder)
            self._call("initdb", "-A", "trust", "-U", "hunch", "-E", "UTF8", "--no-locale", "-N")
            if self._certificate:
                for name in ("server.crt", "server.key"):
                    self._give(shutil.copy(self._certificate, self.folder / "data" / name))
                self._options += " -c ssl=on"
            self.port = self._own_port = pooler.free_port()
            self.start()
            if self._pool_mode:
                self.port = stack.enter_context(
                    pooler.running(self.folder, self._user, self._own_port, self._pool_mode)
                )
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _give(self, path):
        path.chmod(0o700 if path.is_dir() else 0o600)
        if self._user:
            shutil.chown(path, self._user)

    def _remove(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._own_port} -k '' {self._options}"
        self._call("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self):
        """With no checkpoint and no goodbye, as in a crash."""
        self._call("pg_ctl", "stop", "--wait", "-m", "immediate")

    def cpu_seconds(self):
        first = psutil.Process(
            int((self.folder / "data" / "postmaster.pid").read_text().split()[0])
        )
        return sum(sum(each.cpu_times()[:4]) for each in (first, *first.children()))

    def new_database(self, options=""):
        name = next(self._names)
        sql(self.direct(self._url("postgres")), f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def direct(self, url):
        """The same database, past any pooler."""
        return PostgresUrl(url.url.replace(f":{self.port}/", f":{self._own_port}/"))

    def drop(self, url):
        sql(
            self.direct(self._url("postgres")),
            f"DROP DATABASE {url.url.rpartition('/')[2]} (FORCE)",
        )

    def dump(self, url):
        """As plain statements, with none of psql's own commands."""
        options = ("--no-owner", "--no-privileges", "--rows-per-insert=1000")
        dumped = subprocess.check_output([_program("pg_dump"), *options, url.url], text=True)
        return re.sub(r"(?m)^(--.*|\\.*|)\n", "", dumped)

    def _url(self, name):
        return PostgresUrl(f"postgresql://hunch@127.0.0.1:{self.port}/{name}")

    def _call(self, program, *arguments):
        subprocess.run(
            [_program(program), "-D", "data", *arguments],
            cwd=self.folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )


def _program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = shutil.which(name) or (debian and debian[-1])
    assert found, f"PostgreSQL's {name} is not installed"
    return found
