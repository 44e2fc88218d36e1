"""The /health and /metrics pages."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import disable_created_metrics

from hunch.cli.serve.metrics import Metrics
from hunch.client import Hunch
from hunch.settings import BadSettings, Listener

log = logging.getLogger(__name__)

MAX_SILENCE = 15
"""The seconds allowed between heartbeats. A write may wait 10 for a lock, and still succeed."""
_METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"


def health_problem(bot: Hunch) -> str | None:
    """Return why the bot cannot serve players just now, or None if it can."""
    uptime = bot.app.backend.uptime
    if not uptime.live.ids:
        return "not connected to Discord"
    if missing := sorted(set(bot.shard_ids or range(uptime.live.count)) - uptime.live.ids):
        return f"shards not connected to Discord: {', '.join(map(str, missing))}"
    if (silence := uptime.silent_for()) is None:
        return "no heartbeat has been committed to the database since connecting"
    if silence > MAX_SILENCE:
        return f"no heartbeat has been committed to the database for {silence} s"
    return None


@asynccontextmanager
async def serving(bot: Hunch, listener: Listener) -> AsyncIterator[None]:
    disable_created_metrics()  # type: ignore[no-untyped-call]
    metrics = Metrics(bot.app, lambda: health_problem(bot) is None)

    async def health(_: web.Request) -> web.Response:
        cause = health_problem(bot)
        return web.Response(text=f"{cause or 'ok'}\n", status=503 if cause else 200)

    async def scrape(_: web.Request) -> web.Response:
        return web.Response(body=await metrics.page(), headers={"Content-Type": _METRICS_TYPE})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", scrape)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    watching = asyncio.create_task(metrics.watch_lag())
    bot.app.observers.append(metrics.observe)
    bot.app.backend.waits.observe = metrics.observe_wait
    try:
        await _listen(runner, listener)
        yield
    finally:
        bot.app.observers.remove(metrics.observe)
        watching.cancel()
        await runner.cleanup()


async def _listen(runner: web.AppRunner, listener: Listener) -> None:
    try:
        await web.TCPSite(runner, *listener).start()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "that is no address of this machine"
        raise BadSettings(
            f"Cannot listen on port {listener.port}: {cause.lower()}. Change HUNCH_MONITOR."
        ) from None
    log.info("Serving /health and /metrics at http://%s", listener)
