"""Python itself, set up for a process that answers many small requests."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

YOUNG_OBJECTS = 30_000
"""By default a collection comes every 700, when most belong to a command that is under way."""
OPEN_FILES = 24_000


def run(main: Coroutine[Any, Any, None]) -> None:
    gc.freeze()  # What has been imported is never garbage, so no collection need look at it.
    gc.set_threshold(YOUNG_OBJECTS)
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
