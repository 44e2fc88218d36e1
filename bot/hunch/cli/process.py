"""What the long-running commands share: logging, and stopping on a signal."""

import asyncio
import logging
import re
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from aiohttp import ClientError

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class _Redacting(logging.Formatter):
    def __init__(self, secrets: tuple[str, ...]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1[hidden]", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return text


def _without_network_traces(record: logging.LogRecord) -> bool:
    """discord.py logs a trace for each try at an unreachable gateway. The cause is enough."""
    error = record.exc_info[1] if record.exc_info else None
    if record.name.startswith("discord.") and isinstance(error, ClientError | OSError):
        record.msg, record.args = f"{record.getMessage()} ({error or type(error).__name__})", None
        record.exc_info = None
    return True


def start_logging(level: str, *secrets: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    handler.addFilter(_without_network_traces)
    # Libraries stay at warnings whatever the level: their debug lines hold payloads and tokens.
    logging.basicConfig(level="ERROR" if level == "ERROR" else "WARNING", handlers=[handler])
    for package in ("hunch", "hunch_cogs"):
        logging.getLogger(package).setLevel(level)


@contextmanager
def stop_signal() -> Iterator[asyncio.Event]:
    """An event that Ctrl-C or SIGTERM sets, for as long as the block runs."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    previous = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield stop
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


async def until(stop: asyncio.Event, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Wait until `work` ends, raising what it raises, or `stop` is set, leaving it running."""
    working, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    if working.done():
        working.result()
    return working
