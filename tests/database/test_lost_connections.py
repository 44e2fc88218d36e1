"""The line to PostgreSQL is cut at every step of a write."""

import asyncio
import itertools
from contextlib import suppress
from functools import partial

import pytest

from hunch.database import opening
from hunch.database.address import PostgresUrl
from hunch.database.base import StorageUnavailable, Unconfirmed
from tests.support import databases


class Line:
    """A relay on loopback. It passes `left` more packets, in either direction, and then cuts."""

    def __init__(self, port):
        self._port = port
        self.left = None

    async def relay(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while packet := await reader.read(1 << 16):
                if self.left == 0:
                    self.left = None
                    break
                self.left = self.left and self.left - 1
                writer.write(packet)
        writer.close()


async def save(key, tx):
    await tx.run("INSERT INTO meta VALUES ($1, '')", key)


async def refuse(tx):
    await save("refused", tx)
    raise LookupError


@pytest.mark.parametrize("line_is", ["new", "used"])
async def test_a_write_says_that_nothing_changed_only_if_that_is_so(postgres, address, line_is):
    line, seen = Line(postgres.port), set()
    async with await asyncio.start_server(line.relay, "127.0.0.1", 0) as relay:
        port = relay.sockets[0].getsockname()[1]
        relayed = PostgresUrl(address.url.replace(f":{postgres.port}/", f":{port}/"))
        for packets in itertools.count():
            async with opening.opened(relayed) as database:
                if line_is == "used":
                    await database.write(1, 0, partial(save, f"before {packets}"))
                line.left, batch = packets, (refuse, partial(save, str(packets)))
                refusal, outcome = await asyncio.gather(
                    *(database.write(1, 0, job) for job in batch), return_exceptions=True
                )
                was_cut, line.left = line.left is None, None
                await database.write(1, 0, partial(save, f"after {packets}"))
            assert isinstance(refusal, LookupError | StorageUnavailable)
            saved = databases.sql(address, "SELECT 1 FROM meta WHERE key = ?", str(packets))
            seen.add((outcome and type(outcome), bool(saved)))
            if not was_cut:
                break
    honest = {(StorageUnavailable, False), (Unconfirmed, False), (Unconfirmed, True), (None, True)}
    assert seen == honest
