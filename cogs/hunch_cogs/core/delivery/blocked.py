"""Tells the host and the server's admins what Discord will not let the bot do, and why."""

import discord
from cachetools import TTLCache

from hunch.services.core import outbox
from hunch.services.core.backend import Backend
from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Blocked, Delivery
from hunch_cogs.core.delivery.posting import CannotPost, Need

TWO_FACTOR = "two_factor"
MAX_REMEMBERED = 5_000

_THREAD_LOCKED = 160005
_TWO_FACTOR_REQUIRED = 60003

_FOR_THE_HOST = {
    Need.VIEW: "the bot lacks View Channel in channel {}",
    Need.CONNECT: "the bot lacks Connect, which the chat of voice channel {} needs",
    Need.SEND: "the bot lacks Send Messages in channel {}",
    Need.SEND_IN_THREADS: "the bot lacks Send Messages in Threads for thread {}",
    Need.ATTACH: "the bot lacks Attach Files in channel {}",
    Need.UNLOCKED: "thread {} is locked",
    Need.INVITED: "the bot is not in private thread {}",
    TWO_FACTOR: (
        "the server requires two-factor authentication (2FA) for changing roles;"
        " turn it on for the Discord account that owns the bot"
    ),
}


def blocked_by(error: Exception, delivery: Delivery) -> Blocked | None:
    """Return the cause of a failed delivery, if it is one that a person can put right."""
    if isinstance(error, CannotPost):
        return Blocked(error.need.value, error.channel)
    if isinstance(error, discord.HTTPException):
        if error.code == _TWO_FACTOR_REQUIRED:
            return Blocked(TWO_FACTOR)
        if error.code == _THREAD_LOCKED:
            return Blocked(Need.UNLOCKED.value, delivery.lane)
    return None


def for_the_host(blocked: Blocked) -> str:
    return _FOR_THE_HOST[blocked.cause].format(blocked.channel)


class BlockedReports:
    """Reports each cause in each channel once a day, so that a busy one cannot fill the log."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._told: TTLCache[tuple[int, Blocked], bool, int] = TTLCache(
            MAX_REMEMBERED, DAY, backend.clock
        )

    async def tell_admins(self, guild: int, blocked: Blocked) -> None:
        if (guild, blocked) in self._told:
            return
        if await self._backend.write(guild, outbox.log_blocked, blocked):
            self._told[guild, blocked] = True
