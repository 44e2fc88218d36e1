"""Tracks which shards are connected, and gives players back the time that theirs was not.

A connected shard writes a heartbeat. A gap in it, whether from a crash, a sleeping machine, a
lost connection or a failing disk, is added to the clock of every player on that shard.
"""

from collections.abc import Callable
from functools import partial

from hunch.database.base import NO_GUILD, Database, Tx
from hunch.store.core import interactions, outages, shards
from hunch.store.core.places import Place
from hunch.store.core.shards import Shards, shard_of

BEAT_SECONDS = 2
MAX_STALL_SECONDS = 5
INTERACTION_MEMORY = 3600  # Four times the life of an interaction's token.


class Uptime:
    def __init__(self, database: Database, clock: Callable[[], int]) -> None:
        self._database = database
        self._clock = clock
        self._beats: dict[int, int] = {}
        """When each shard last beat. One that is missing has been interrupted."""
        self.live = Shards(1, frozenset())
        """The connected shards. Only their servers' deadlines and outbox are this process's."""
        self._own_shard = 0
        """One of this process's shards, which is a connected one if there is any."""

    def connected(self, shard: int, count: int) -> None:
        self.live = Shards(count, self.live.ids | {shard})
        self._own_shard = min(self.live.ids)
        self._beats.pop(shard, None)

    def disconnected(self, shard: int) -> None:
        self.live = Shards(self.live.count, self.live.ids - {shard})
        self._own_shard = min(self.live.ids, default=self._own_shard)
        self._beats.pop(shard, None)

    def chat_shard(self, heard_in: int) -> int:
        """Return the shard whose downtime a chat shares: its server's, if this process has that."""
        return shard_of(heard_in, self.live.count) if heard_in in self.live else self._own_shard

    def silent_for(self) -> int | None:
        """Return the seconds since the last heartbeat, or None if no shard has had one yet."""
        return self._clock() - max(self._beats.values()) if self._beats else None

    async def catch_up(self, guild: int) -> None:
        """Credit any downtime. This comes before every write, so none sees an unfair deadline."""
        if guild == NO_GUILD:
            return
        is_chat, now = Place(guild).is_chat, self._clock()
        own = self.live.ids | {self._own_shard} if is_chat else {shard_of(guild, self.live.count)}
        if stalled := {s for s in own if now - self._beats.get(s, 0) > MAX_STALL_SECONDS}:
            await self._beat(frozenset(stalled))

    async def beat(self) -> None:
        now = self._clock()
        if due := {s for s in self.live.ids if now - self._beats.get(s, 0) >= BEAT_SECONDS}:
            await self._beat(frozenset(due))

    async def _beat(self, ids: frozenset[int]) -> None:
        now = self._clock()
        # After an interruption all the time since the last beat is downtime, however short.
        interrupted, steady = ids.difference(self._beats), ids.intersection(self._beats)
        for group, tolerance in ((interrupted, 0), (steady, MAX_STALL_SECONDS)):
            if group:
                beat = partial(_beat, Shards(self.live.count, group), tolerance)
                await self._database.write(NO_GUILD, now, beat)
                self._beats |= dict.fromkeys(group, now)


async def _beat(group: Shards, tolerance: int, tx: Tx) -> None:
    silence = tx.now - await shards.oldest_beat(tx, group)
    if silence > tolerance:
        await shards.credit_silence(tx, group, tolerance)
    if silence >= outages.MIN_SECONDS:
        await outages.note_silence(tx, group)
    await shards.beat(tx, group)
    await interactions.forget(tx, before=tx.now - INTERACTION_MEMORY)
