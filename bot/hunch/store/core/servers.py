"""Servers, their settings, and the counters that number their rows."""

import json
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core import deadlines, erase_server, outages, sources, stored_json
from hunch.store.core.shards import Shards
from hunch.store.core.sources import Source

_ROW = """SELECT settings, economy, left_at, days, played_day, played_days, played_at
    FROM guild WHERE id = $1"""
NEW_SETTINGS = '{"results": "brief"}'


class Results(StrEnum):
    """How much a channel is told of each game that ends."""

    FULL = "full"
    BRIEF = "brief"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class ServerSettings:
    time_zone: str = "UTC"
    play_channels: tuple[int, ...] = ()
    """Where games may start. Empty means anywhere."""
    public_boards: bool = False
    log_channel: int | None = None
    recap_channel: int | None = None
    results: Results = Results.FULL
    """The default is for servers that were there before the setting. New ones are brief."""
    lobby_channel: int | None = None
    language: str | None = None
    """Of public cards, by Discord's code. Servers from before the setting have none: English."""
    channel_languages: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True, slots=True)
class HeldDay:
    """A day that ends at a set time, whatever the server's clocks say."""

    day: date
    ends_at: int


HeldDays = tuple[HeldDay, ...]


class Stored(NamedTuple):
    settings: str
    economy: str = "{}"
    left_at: int | None = None
    days: str = "[]"
    played_day: str | None = None
    played_days: int = 0
    played_at: int = 0


async def _find(tx: Tx) -> Stored | None:
    if Stored not in (known := tx.known["guild"]):
        rows = await tx.all(_ROW, tx.guild)
        known[Stored] = Stored._make(rows[0]) if rows else None
    found: Stored | None = known[Stored]
    return found


async def stored(tx: Tx) -> Stored:
    sources.read(tx, Source.SERVER)
    return tx.known["guild"].get(Stored) or await _find(tx) or Stored(NEW_SETTINGS)


async def is_known(tx: Tx) -> bool:
    return await _find(tx) is not None


async def ensure(tx: Tx, first_language: str | None = None) -> None:
    """Note that the bot is in the server, whether that is news or it had been removed.

    A server that has settings already keeps its language.
    """
    row = await _find(tx)
    if row is None or row.left_at is not None:
        await erase_server.finish(tx)
        await deadlines.start_all(tx)
        await outages.note_return(tx)
        first = json.loads(NEW_SETTINGS) | ({"language": first_language} if first_language else {})
        await tx.run(
            """INSERT INTO guild (id, settings) VALUES ($1, $2)
               ON CONFLICT (id) DO UPDATE SET left_at = NULL""",
            *(tx.guild, json.dumps(first)),
        )


async def settings(tx: Tx) -> ServerSettings:
    return _parsed((await stored(tx)).settings)


@lru_cache(maxsize=1_024)
def _parsed(text: str) -> ServerSettings:
    return stored_json.read(ServerSettings, text)


async def save_settings(tx: Tx, new: ServerSettings) -> None:
    sources.written(tx, Source.SERVER)
    await tx.run("UPDATE guild SET settings = $2 WHERE id = $1", tx.guild, stored_json.write(new))


async def held_days(tx: Tx) -> HeldDays:
    """Around the latest change of time zone, oldest first."""
    return _parsed_days((await stored(tx)).days)


@lru_cache(maxsize=1_024)
def _parsed_days(text: str) -> HeldDays:
    return stored_json.read(HeldDays, text)


async def hold_days(tx: Tx, days: HeldDays) -> None:
    await tx.run(
        "UPDATE guild SET days = $2 WHERE id = $1", tx.guild, stored_json.write(days, HeldDays)
    )


async def next_number(tx: Tx, name: str) -> int:
    """The next of the server's numbers for `name`, from 1. None is ever used twice."""
    known = tx.known["counter"]
    number = known[name] = await tx.number(
        """INSERT INTO counter VALUES ($1, $2, 1)
           ON CONFLICT (guild_id, name) DO UPDATE SET value = counter.value + 1 RETURNING value""",
        *(tx.guild, name),
    )
    tx.known["counter"] = known
    return number


async def last_number(tx: Tx, name: str) -> int:
    if name not in (known := tx.known["counter"]):
        sql = "SELECT value FROM counter WHERE guild_id = $1 AND name = $2"
        known[name] = await tx.number(sql, tx.guild, name)
    return int(known[name])


async def joined(tx: Tx, shards: Shards) -> list[int]:
    """Every server of these shards that the bot is in, as far as it knows."""
    rows = await tx.all(f"SELECT id FROM guild WHERE left_at IS NULL AND {shards.holds('id')}")
    return [guild for (guild,) in rows]


async def left_at(tx: Tx) -> int | None:
    return (await stored(tx)).left_at


async def mark_left(tx: Tx) -> None:
    await tx.run("UPDATE guild SET left_at = $2 WHERE id = $1", tx.guild, tx.now)


async def everywhere(tx: Tx) -> list[int]:
    """Every server whose data is whole."""
    rows = await tx.all("SELECT id FROM guild WHERE erasing = 0 ORDER BY id")
    return [guild for (guild,) in rows]
