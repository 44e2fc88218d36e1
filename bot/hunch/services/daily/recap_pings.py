"""A ping from the morning's recap, for members who ask for one."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core.backend import Caller
from hunch.services.daily.refusals import NoRecap, PingsFull
from hunch.services.scores import leaderboards
from hunch.store import recap_pings as stored
from hunch.store.core import members, servers

MAX_PINGED = 50
"""Discord allows 100 mentions in a message, and each member costs a request before every recap."""


@dataclass(frozen=True, slots=True)
class Ping:
    on: bool
    channel: int | None
    """The channel of the recap, if the server has one."""


async def own(tx: Tx, caller: Caller) -> Ping:
    on = (await members.get(tx, caller.player)).pinged_since > 0
    return Ping(on, (await servers.settings(tx)).recap_channel)


async def choose(tx: Tx, caller: Caller, on: bool) -> Ping:
    """Turn the ping on or off. A full list refuses, so that every ping promised is also sent."""
    before = await own(tx, caller)
    if on == before.on:
        return before
    if on and before.channel is None:
        raise NoRecap
    if on and len(await stored.players(tx)) >= MAX_PINGED:
        raise PingsFull(MAX_PINGED)
    await stored.put(tx, caller.player, on=on)
    return Ping(on, before.channel)


async def listed(tx: Tx) -> list[int]:
    return await stored.players(tx)


async def drop_those_who_left(tx: Tx, names: dict[int, str | None]) -> None:
    """Record what Discord said of each listed member. One who has left gives up their place."""
    await leaderboards.record_presence(tx, names)
    await stored.drop_absent(tx)
