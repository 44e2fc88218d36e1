"""Python itself, set up for a process that answers many small requests."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

COLLECT_EVERY_SECONDS = 0.25
FULL_COLLECTION_AT_GROWTH = 1.5
OPEN_FILES = 24_000


def run(main: Coroutine[Any, Any, None]) -> None:
    gc.freeze()  # What has been imported is never garbage, so no collection need look at it.
    if sys.platform == "win32":
        asyncio.run(_collecting(main))
    else:
        import resource

        import uvloop

        # Each reply that is on its way has a connection, and the usual limit is 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        uvloop.run(_collecting(main))


async def _collecting(main: Coroutine[Any, Any, None]) -> None:
    """Collect garbage by the clock, so that each pause is short.

    Python's own trigger is the growth in objects. Set low, it fires while most belong to commands
    that are under way. Set high, it lets a crowd replace so many that a pause takes 100 ms.
    """

    def collect(blocks: int) -> None:
        gc.collect(1)
        if sys.getallocatedblocks() > FULL_COLLECTION_AT_GROWTH * blocks:
            gc.collect()
            blocks = sys.getallocatedblocks()
        loop.call_later(COLLECT_EVERY_SECONDS, collect, blocks)

    loop = asyncio.get_running_loop()
    gc.disable()
    collect(sys.getallocatedblocks())
    try:
        await main
    finally:
        gc.enable()
