"""The background loops: deadlines, the outbox, scoring, retries, pruning and noting outages."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.ext import tasks

from hunch.services.core.backend import Busy, StorageUnavailable
from hunch.services.upkeep import retention
from hunch.services.upkeep.deadlines import DeadlineRunner
from hunch.services.upkeep.expiry import Sweeper
from hunch.services.upkeep.scoring import Scorer
from hunch_cogs.core.app import App
from hunch_cogs.core.backlog import RETRY_SECONDS
from hunch_cogs.core.cog import Cog

log = logging.getLogger(__name__)


class Upkeep(Cog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._deadlines = DeadlineRunner(self.backend, app.dispatcher.gateway_lag)
        self._scorer = Scorer(self.backend)
        self._sweeper = Sweeper(self.backend)

    async def cog_load(self) -> None:
        self.tick.start()
        self.score.start()
        self.retry.start()
        self.prune.start()

    async def cog_unload(self) -> None:
        self.tick.cancel()
        self.score.cancel()
        self._scorer.cancel()
        self.retry.cancel()
        self.prune.cancel()

    @tasks.loop(seconds=1)
    async def tick(self) -> None:
        await self._round(self.tick, self._keep_up)

    @tasks.loop(seconds=1)
    async def score(self) -> None:
        await self._round(self.score, self._scorer.tick)
        self.backend.workers.stop_idle()

    @tasks.loop(seconds=RETRY_SECONDS)
    async def retry(self) -> None:
        await self._round(self.retry, self.app.backlog.retry)

    @tasks.loop(minutes=1)
    async def prune(self) -> None:
        await self._round(self.prune, self._delete_old_rows)

    async def _delete_old_rows(self) -> None:
        await self._sweeper.tick(self.app.retention_days)
        if days := self.app.retention_days:
            await retention.prune(self.backend, days)

    async def _keep_up(self) -> None:
        await self._deadlines.tick()
        await self.app.sender.sweep()

    async def _round(self, loop: tasks.Loop[Any], work: Callable[[], Awaitable[None]]) -> None:
        try:
            if self.app.client.is_ready():
                await work()
        except (Busy, StorageUnavailable) as error:
            log.warning("Upkeep must wait: %r", error)
        except Exception:  # An exception that escaped would end the loop for good.
            log.exception("Upkeep failed")
        # After the machine has slept, the loop would otherwise run every round that it missed.
        due = loop.next_iteration
        if due is not None and (discord.utils.utcnow() - due).total_seconds() > 1:
            loop.restart()

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.backend.uptime.disconnected(shard)

    @Cog.listener("on_shard_resumed")
    @Cog.listener("on_shard_connect")
    async def on_shard_back(self, shard: int) -> None:
        self.backend.uptime.connected(shard, self.app.client.shard_count or 1)
