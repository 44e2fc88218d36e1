"""Sets Python up for a process that answers many small requests."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

GC_THRESHOLD = 50_000
"""At Python's 700, the collector keeps examining commands that are still under way."""
OPEN_FILES = 24_000


def run(main: Coroutine[Any, Any, None]) -> None:
    gc.freeze()  # What has been imported is never garbage, so no collection need look at it.
    gc.set_threshold(GC_THRESHOLD)
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import resource

        import uvloop

        # Each reply that is on its way has a connection, and the usual limit is 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        uvloop.run(main)
