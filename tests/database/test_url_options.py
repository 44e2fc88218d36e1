import asyncio
import os
import socket

import pytest

from hunch.database import opening
from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.postgres import options
from tests.support.databases import PrivatePostgres

ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(autouse=True)
def no_settings_of_the_developers(monkeypatch):
    for name in [name for name in os.environ if name.startswith("PG")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def silent():
    """The URL of a server that never answers, and the connections that were made to it."""
    lines = []
    server = await asyncio.start_server(lambda _, line: lines.append(line), "127.0.0.1", 0)
    yield (
        PostgresUrl(f"postgresql://me:sesame@127.0.0.1:{server.sockets[0].getsockname()[1]}/a"),
        lines,
    )
    for each in (*lines, server):
        each.close()


async def ask(url, query, statement="SELECT 1"):
    async with opening.opened(PostgresUrl(f"{url.url}?{query}")) as database:
        return await database.write(1, 0, lambda tx: tx.one(statement))


async def refusal(url, query):
    """The message of a fault that a restart cannot mend."""
    with pytest.raises(UnusableDatabase) as refused:
        await ask(url, query)
    assert "sesame" not in str(refused.value)
    assert not opening.is_unreachable(url, refused.value)
    return str(refused.value)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=require&channel_binding=require", "channel_binding is not supported"),
        ("gssencmode=require", "gssencmode is not supported"),
        ("require_auth=scram-sha-256", "require_auth is not supported"),
        ("requirepeer=sesame", "requirepeer is not supported"),
        ("sslcertmode=require", "sslcertmode is not supported"),
        ("sslcrldir=sesame", "sslcrldir is not supported"),
        ("hostaddr=127.0.0.1", "hostaddr is not supported"),
        ("sslMode=require", "sslMode is not supported"),
        ("ssl=sesame", "use sslmode"),
        ("sslmode=sesame", "sslmode"),
        ("sslmode=require&sslrootcert=system", "needs sslmode=verify-full"),
        ("sslmode=verify-full&sslrootcert=sesame", "named by sslrootcert"),
        ("connect_timeout=sesame", "connect_timeout should be a whole number"),
        ("keepalives=sesame", "keepalives should be a whole number"),
        ("password=open&sslsesame=1", "an option is not supported"),
    ],
)
async def test_what_cannot_be_honoured_is_named_before_any_connection(silent, query, cause):
    url, lines = silent
    assert (cause in await refusal(url, query), lines) == (True, [])


async def test_a_demand_in_the_environment_counts_unless_the_url_lifts_it(silent, monkeypatch):
    url, lines = silent
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert ("PGCHANNELBINDING" in await refusal(url, ""), lines) == (True, [])
    lifted = options.read(PostgresUrl(f"{url.url}?channel_binding=prefer"), os.environ)
    assert lifted.dsn == f"{url.url}?"


@pytest.mark.parametrize(
    ("query", "inherited", "mode"),
    [
        ("ssl=true", "disable", "require"),
        ("ssl=true", "verify-full", "verify-full"),
        ("requiressl=1&sslmode=prefer", "", "require"),
        ("ssl=verify-ca&sslmode=require", "", "verify-ca"),
        ("ssl=false&sslmode=require", "", "require"),
    ],
)
def test_the_strictest_demand_for_tls_wins(query, inherited, mode):
    found = options.read(PostgresUrl(f"postgresql://db/a?{query}"), {"PGSSLMODE": inherited})
    assert found.dsn == f"postgresql://db/a?sslmode={mode}"


@pytest.mark.parametrize("rest", ["me:47?sesame@db/a", "db/a?password=open&sesame"])
def test_a_password_that_spills_into_the_options_is_not_shown(rest):
    with pytest.raises(ValueError, match="%26") as refused:
        PostgresUrl(f"postgresql://{rest}")
    assert "sesame" not in str(refused.value)


def test_a_keys_password_is_a_secret_too():
    assert set(PostgresUrl("postgresql://db/a?sslpassword=a%40b").secrets) == {"a%40b", "a@b"}


async def test_connect_timeout_replaces_the_default(silent, monkeypatch):
    url, _ = silent
    monkeypatch.setattr(options, "CONNECT_SECONDS", 0)
    assert options.read(url, {}).timeout is None
    assert options.read(url, {"PGCONNECT_TIMEOUT": "90"}).timeout == 90
    assert options.read(PostgresUrl(f"{url.url}?connect_timeout=1"), {}).timeout == 1
    with pytest.raises(UnusableDatabase, match="did not answer in time"):
        await ask(url, "connect_timeout=1")


async def test_options_that_asyncpg_lacks_open_the_database(postgres, address):
    query = (
        "channel_binding=prefer&connect_timeout=10&keepalives=1&gssencmode=disable&sslsni=1"
        "&client_encoding=UTF8&fallback_application_name=other&application_name=my+bot&"
    )
    assert await ask(address, query, "SHOW application_name") == ("my bot",)


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="these are Linux's names")
async def test_keepalives_are_set_on_the_socket(postgres, address):
    async def of_the_socket(tx):
        line = tx._connection._transport.get_extra_info("socket")
        names = ("KEEPIDLE", "KEEPINTVL", "KEEPCNT", "USER_TIMEOUT")
        tuned = [line.getsockopt(socket.IPPROTO_TCP, getattr(socket, f"TCP_{n}")) for n in names]
        return [line.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE), *tuned]

    query = "keepalives_idle=31&keepalives_interval=7&keepalives_count=3&tcp_user_timeout=9000"
    async with opening.opened(PostgresUrl(f"{address.url}?{query}")) as database:
        assert await database.read(1, 0, of_the_socket) == [1, 31, 7, 3, 9000]
    assert "value of keepalives_count" in await refusal(address, "keepalives_count=999")


async def test_a_servers_own_settings_reach_it(postgres, address):
    url, statement = postgres.direct(address), "SHOW statement_timeout"
    assert await ask(url, "options=-c%20statement_timeout%3D7s", statement) == ("7s",)
    assert await ask(url, "statement_timeout=8s", statement) == ("8s",)
    assert "colour" in await refusal(url, "colour=red")
    assert "unrecognized" in await refusal(url, "password=open&sesame=1")


async def test_a_variable_in_a_url_is_pointed_out(postgres, address):
    url = PostgresUrl(postgres.direct(address).url + "${NAME}")
    assert "Variables are not filled in" in await refusal(url, "")


@pytest.mark.parametrize("query", ["sslmode=require", "ssl=true", "requiressl=1"])
async def test_a_server_without_tls_is_refused_if_that_was_asked_for(postgres, address, query):
    with pytest.raises(UnusableDatabase, match="rejected SSL"):
        await ask(address, query)


async def test_a_server_is_verified_by_the_systems_roots(postgres, certificate, monkeypatch):
    with PrivatePostgres(certificate=certificate) as server:
        url = server.new_database()
        assert await ask(url, "ssl=true&keepalives=1", ENCRYPTED) == (True,)
        assert "certificate" in await refusal(url, "sslrootcert=system")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert await ask(url, "sslrootcert=system", ENCRYPTED) == (True,)
