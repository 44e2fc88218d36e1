"""What the long-running commands share: logging, and stopping on a signal."""

import asyncio
import json
import logging
import re
import signal
import sys
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from aiohttp import ClientError

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


def redacted(text: str, secrets: tuple[str, ...]) -> str:
    text = _INTERACTION_TOKEN.sub(r"\1[hidden]", text)
    for secret in sorted(secrets, key=len, reverse=True):  # One may be part of another.
        text = text.replace(secret, "[hidden]")
    return text


class _Redacting(logging.Formatter):
    def __init__(self, secrets: tuple[str, ...]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._secrets)


class _RedactingJson(_Redacting):
    def format(self, record: logging.LogRecord) -> str:
        texts = {"message": record.getMessage()}
        if record.exc_info:
            texts["trace"] = self.formatException(record.exc_info)
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        # Hidden before it is escaped, which would change how a secret is spelled.
        hidden = {key: redacted(text, self._secrets) for key, text in texts.items()}
        return json.dumps({"time": time, "level": record.levelname, "logger": record.name} | hidden)


def _without_network_traces(record: logging.LogRecord) -> bool:
    """Shorten to one line the trace that discord.py logs for each failure to connect."""
    error = record.exc_info[1] if record.exc_info else None
    if record.name.startswith("discord.") and isinstance(error, ClientError | OSError):
        cause = str(error) or type(error).__name__
        record.msg, record.args = f"{record.getMessage()} ({cause})", None
        record.exc_info = None
    return True


def start_logging(level: str, *secrets: str, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter((_RedactingJson if as_json else _Redacting)(secrets))
    handler.addFilter(_without_network_traces)
    # Libraries stay at warnings whatever the level: their debug lines hold payloads and tokens.
    logging.basicConfig(level="ERROR" if level == "ERROR" else "WARNING", handlers=[handler])
    for package in ("hunch", "hunch_cogs"):
        logging.getLogger(package).setLevel(level)
    # Python would print these by itself, with nothing hidden and not as JSON.
    logging.captureWarnings(True)
    sys.excepthook = lambda _, error, __: _log_uncaught(error)
    sys.unraisablehook = lambda raised: _log_uncaught(raised.exc_value)
    threading.excepthook = lambda raised: _log_uncaught(raised.exc_value)


def _log_uncaught(error: BaseException | None) -> None:
    logging.getLogger("hunch").error("Uncaught error", exc_info=error)


@contextmanager
def stop_signal() -> Iterator[asyncio.Event]:
    """Give the block an event that Ctrl-C or SIGTERM sets."""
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
    """Run `work` until it ends or `stop` is set. Return its task, which may still be running."""
    working, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    if working.done():
        working.result()
    return working
