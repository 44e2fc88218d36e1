"""Answers that are dear to make, kept until what they were made from changes."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cachetools import TTLCache

T = TypeVar("T")

MAX_KEPT = 64
KEPT_SECONDS = 60
"""For what a version does not cover, such as a member's new name."""
LOOKS_PER_WINDOW = 20
"""How many of these answers a member may ask for, as a `Pace`."""


@dataclass(slots=True)
class _Entry(Generic[T]):
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    version: object = None
    value: T | None = None


class Kept(Generic[T]):
    def __init__(self, clock: Callable[[], int]) -> None:
        self._entries: TTLCache[Hashable, _Entry[T], int] = TTLCache(MAX_KEPT, KEPT_SECONDS, clock)

    async def get(self, key: Hashable, version: object, make: Callable[[], Awaitable[T]]) -> T:
        """Those who ask while it is being made wait for it. None is never kept."""
        entry = self._entries.setdefault(key, _Entry())
        async with entry.lock:
            if entry.value is None or not (entry.version is version or entry.version == version):
                entry.value, entry.version = await make(), version
            return entry.value
