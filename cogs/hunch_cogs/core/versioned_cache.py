"""A cache for costly results, each valid until the version of its input changes."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cachetools import TTLCache

T = TypeVar("T")

MAX_ENTRIES = 64
TTL_SECONDS = 60
"""Entries expire too, since a version does not cover everything, such as a member's new name."""
LOOKS_PER_WINDOW = 20
"""A member may ask for this many costly results in each window of a `Pace`."""


@dataclass(slots=True)
class _Entry(Generic[T]):
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    version: object = None
    value: T | None = None


class VersionedCache(Generic[T]):
    def __init__(self, clock: Callable[[], int]) -> None:
        self._entries: TTLCache[Hashable, _Entry[T], int] = TTLCache(
            MAX_ENTRIES, TTL_SECONDS, clock
        )

    async def get(self, key: Hashable, version: object, make: Callable[[], Awaitable[T]]) -> T:
        """Return the cached value, or make it once for all who wait. None is never cached."""
        entry = self._entries.setdefault(key, _Entry())
        async with entry.lock:
            if entry.value is None or not (entry.version is version or entry.version == version):
                entry.value, entry.version = await make(), version
            return entry.value
