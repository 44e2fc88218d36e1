"""Keeps a crash loop from using up the day's connections, which would reset the token.

Discord itself keeps the count, so this holds under any supervisor, and across machines.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)


async def wait_for_turn(bot: discord.AutoShardedClient) -> None:
    suggested, _, limit = await bot.http.get_bot_gateway()
    total, left, shards = limit["total"], limit["remaining"], bot.shard_count or suggested
    if seconds := wait_seconds(total, left, limit["reset_after"] / 1000, shards):
        log.warning(
            "%d of the day's %d connections to Discord are used, so this start waits %d s",
            *(total - left, total, seconds),
        )
        await asyncio.sleep(seconds)


def wait_seconds(total: int, left: int, until_reset: float, shards: int) -> float:
    """Wait for nothing in the allowance's first tenth. Then space starts so that half is left."""
    if total - left < min(max(total // 10, 2 * shards), total // 2):
        return 0
    return until_reset / (max(0, left - total // 2) // shards + 1)
