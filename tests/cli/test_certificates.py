"""The real command meets a self-signed server on loopback, as a Python with no roots meets any."""

import asyncio
import ssl

import pytest

from tests.support.process.fake_discord import FakeDiscord
from tests.support.process.host import Host

pytestmark = pytest.mark.slow


@pytest.fixture
async def untrusted(certificate):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate)
    server = await asyncio.start_server(lambda _, line: line.close(), "127.0.0.1", 0, ssl=context)
    yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    server.close()


@pytest.fixture
async def host(tmp_path):
    async with FakeDiscord() as fake, Host(tmp_path, fake, tmp_path / "hunch.db") as running:
        yield running


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_missing_root_is_named_and_the_network_is_not_blamed(host, untrusted, command):
    process = await host.launch(command, HUNCH_API_URL=f"https://{untrusted}/api")
    status, output = await host.outcome(process)
    assert (status, "certificate verify failed" in output) == (1, True)
    assert "network" not in output and "HUNCH_API_URL" not in output


async def test_a_file_of_roots_can_be_named(host, untrusted, certificate):
    settings = {"HUNCH_API_URL": f"https://{untrusted}/api", "SSL_CERT_FILE": str(certificate)}
    _, output = await host.outcome(await host.launch("doctor", **settings))
    assert "Cannot connect to Discord" in output and "certificate" not in output


async def test_the_gateways_certificate_is_explained_in_the_log(host, untrusted):
    bot = await host.launch("run", HUNCH_GATEWAY_URL=f"wss://{untrusted}", HUNCH_SHARD_COUNT="1")
    async with asyncio.timeout(60):
        line = await anext(line async for line in bot.stdout if b"Failed to connect" in line)
    assert b"certificate verify failed" in line
