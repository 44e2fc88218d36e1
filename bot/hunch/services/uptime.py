"""Giving players back the time during which the bot could not hear them.

While connected, the bot writes a heartbeat. A gap in it, whether from a crash, a sleeping
machine, a lost connection or a failing disk, is added to every player's clock.
"""

from collections.abc import Callable
from functools import partial

from hunch.store import deadlines, interactions, meta
from hunch.store.database import NO_GUILD, Database, Tx

BEAT_SECONDS = 2
LONGEST_HICCUP = 5
INTERACTION_MEMORY = 3600  # Four times the life of an interaction's token.


class Uptime:
    def __init__(self, database: Database, clock: Callable[[], int]) -> None:
        self._database = database
        self._clock = clock
        self._beat_at: int | None = None
        self._interrupted = True

    def interrupt(self) -> None:
        """Count all the time since the last beat as downtime, however short."""
        self._interrupted = True

    async def catch_up(self) -> None:
        """Credit any downtime. This comes before every write, so none sees an unfair deadline."""
        await self._beat_after(LONGEST_HICCUP + 1)

    async def beat(self) -> None:
        await self._beat_after(BEAT_SECONDS)

    async def _beat_after(self, seconds: int) -> None:
        now = self._clock()
        if self._interrupted or self._beat_at is None or now - self._beat_at >= seconds:
            tolerance = 0 if self._interrupted else LONGEST_HICCUP
            await self._database.write(NO_GUILD, now, partial(_beat, tolerance))
            self._beat_at, self._interrupted = now, False


async def _beat(tolerance: int, tx: Tx) -> None:
    gap = tx.now - int(await meta.get(tx, "heartbeat") or tx.now)
    if gap > tolerance:
        await deadlines.extend_clocks(tx, gap)
    await meta.put(tx, "heartbeat", str(tx.now))
    await interactions.forget(tx, before=tx.now - INTERACTION_MEMORY)
