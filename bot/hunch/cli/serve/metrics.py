"""The bot's Prometheus metrics. Every label comes from a fixed set, and none is an id."""

import asyncio
import math
import time
from collections.abc import Callable
from functools import cache

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from hunch.services.core import outbox
from hunch.services.core.backend import Busy, StorageUnavailable
from hunch.services.core.queues.waits import Queue
from hunch_cogs.core.app import App
from hunch_cogs.core.outcomes import Outcome

BUCKETS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3, 10)
WAIT_BUCKETS = (*BUCKETS, 30, 120)
LAG_SAMPLE_SECONDS = 0.25
QUERY_SECONDS = 1


class Metrics:
    def __init__(self, app: App, is_healthy: Callable[[], bool]) -> None:
        self._backend = backend = app.backend
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        counts = Counter(
            "hunch_interactions", "Interactions handled", ["name", "outcome"], registry=registry
        )
        times = Histogram(
            "hunch_interaction_seconds",
            "From the start of a handler until Discord has taken its answer",
            ["name"],
            buckets=BUCKETS,
            registry=registry,
        )
        # Looking labels up costs more than counting does.
        self._series = cache(
            lambda name, outcome: (counts.labels(name, outcome), times.labels(name))
        )
        self._lag = Histogram(
            "hunch_event_loop_lag_seconds",
            "How late a timer fires",
            buckets=BUCKETS,
            registry=registry,
        )
        waits = Histogram(
            "hunch_queue_wait_seconds",
            "How long work waited for its turn",
            ["queue"],
            buckets=WAIT_BUCKETS,
            registry=registry,
        )
        self._waits = {queue: waits.labels(queue) for queue in Queue}
        self._outbox = Gauge(
            "hunch_outbox_lanes_waiting",
            "Channels and members with a post or role change that is due",
            registry=registry,
        )
        gauges: tuple[tuple[str, str, Callable[[], float]], ...] = (
            ("healthy", "1 while /health answers 200", is_healthy),
            ("database_waiting", "Reads and writes not yet done", lambda: backend.waiting),
            ("shards_connected", "Of this process", lambda: len(backend.uptime.live.ids)),
            ("servers", "On this process's shards", lambda: len(app.client.guilds)),
        )
        for name, meaning, read in gauges:
            Gauge(f"hunch_{name}", meaning, registry=registry).set_function(read)

    def observe(self, name: str, outcome: str, seconds: float) -> None:
        count, timing = self._series(name, outcome)
        count.inc()
        if outcome != Outcome.SHED:
            timing.observe(seconds)

    def observe_wait(self, queue: Queue, seconds: float) -> None:
        self._waits[queue].observe(seconds)

    async def watch_lag(self) -> None:
        while True:
            due = time.monotonic() + LAG_SAMPLE_SECONDS
            await asyncio.sleep(LAG_SAMPLE_SECONDS)
            self._lag.observe(max(0, time.monotonic() - due))

    async def page(self) -> bytes:
        try:
            async with asyncio.timeout(QUERY_SECONDS):
                self._outbox.set(len(await self._backend.survey(outbox.waiting_lanes)))
        except (Busy, StorageUnavailable, TimeoutError):  # The other metrics are still wanted.
            self._outbox.set(math.nan)
        return generate_latest(self._registry)
