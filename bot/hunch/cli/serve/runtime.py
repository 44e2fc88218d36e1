"""Python itself, set up for a process that answers many small requests."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from typing import Any

YOUNG_OBJECTS = 30_000
"""By default a collection comes every 700, when most belong to a command that is under way."""


def run(main: Coroutine[Any, Any, None]) -> None:
    gc.freeze()  # What has been imported is never garbage, so no collection need look at it.
    gc.set_threshold(YOUNG_OBJECTS)
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)
