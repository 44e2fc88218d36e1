"""Store servers, their settings, and the counters that number their rows."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property

from hunch.database.base import Tx
from hunch.store.core import deadlines, erase_server, outages, sources, stored_json
from hunch.store.core.shards import Shards
from hunch.store.core.sources import Source

_ROW = """SELECT settings, economy, left_at, days, played_day, played_days, played_at, erasing
    FROM guild WHERE id = $1"""


class Results(StrEnum):
    """This sets how much a channel is told about each game that ends."""

    FULL = "full"
    BRIEF = "brief"
    NOTABLE = "notable"
    """This is like `BRIEF`, but leaves out plain solo games in which nothing special happened."""
    OFF = "off"


@dataclass(frozen=True, slots=True)
class ServerSettings:
    time_zone: str = "UTC"
    play_channels: tuple[int, ...] = ()
    """Games may start only in these channels, or anywhere if there are none."""
    public_boards: bool = False
    log_channel: int | None = None
    recap_channel: int | None = None
    weekly_post: bool = True
    """The weekly post goes where the recap goes, so it needs a `recap_channel`."""
    results: Results = Results.NOTABLE
    lobby_channel: int | None = None
    language: str | None = None
    """Public cards use the language with this Discord code, or English if it is None."""
    channel_languages: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True, slots=True)
class HeldDay:
    """A held day ends at a fixed time, so that a change of time zone cannot cut it short."""

    day: date
    ends_at: int


HeldDays = tuple[HeldDay, ...]


@dataclass(frozen=True)
class Stored:
    """This is a server's row. Its JSON columns are parsed when they are first needed."""

    settings_json: str = "{}"
    economy_json: str = "{}"
    left_at: int | None = None
    held_days_json: str = "[]"
    played_day: str | None = None
    played_days: int = 0
    played_at: int = 0
    erasing: bool = False

    @cached_property
    def settings(self) -> ServerSettings:
        return stored_json.read(ServerSettings, self.settings_json)

    @cached_property
    def held_days(self) -> HeldDays:
        return stored_json.read(HeldDays, self.held_days_json)


async def _find(tx: Tx) -> Stored | None:
    return await tx.cached_row("guild", Stored, _ROW, tx.guild)


async def stored(tx: Tx) -> Stored:
    sources.read(tx, Source.SERVER)
    return await _find(tx) or Stored()


async def is_known(tx: Tx) -> bool:
    return await _find(tx) is not None


async def is_kept(tx: Tx) -> bool:
    """Return whether the place is stored, and is not being erased."""
    return (row := await _find(tx)) is not None and not row.erasing


async def ensure(tx: Tx, first_language: str | None = None) -> None:
    """Record that the bot is in the server, which may be new or may have removed it before.

    Only a new server takes `first_language`.
    """
    row = await _find(tx)
    if row is None or row.left_at is not None or row.erasing:
        await erase_server.finish(tx)
        await deadlines.start_all(tx)
        await outages.note_return(tx)
        await tx.run(
            """INSERT INTO guild (id, settings, used_at) VALUES ($1, $2, $3)
               ON CONFLICT (id) DO UPDATE SET left_at = NULL""",
            *(tx.guild, stored_json.write(ServerSettings(language=first_language)), tx.now),
        )


async def settings(tx: Tx) -> ServerSettings:
    return (await stored(tx)).settings


async def save_settings(tx: Tx, new: ServerSettings) -> None:
    sources.written(tx, Source.SERVER)
    await tx.run("UPDATE guild SET settings = $2 WHERE id = $1", tx.guild, stored_json.write(new))


async def held_days(tx: Tx) -> HeldDays:
    """Return the days around the latest change of time zone, oldest first."""
    return (await stored(tx)).held_days


async def hold_days(tx: Tx, days: HeldDays) -> None:
    await tx.run(
        "UPDATE guild SET days = $2 WHERE id = $1", tx.guild, stored_json.write(days, HeldDays)
    )


async def next_number(tx: Tx, name: str) -> int:
    """Return the server's next number for `name`. They start at 1, and none is used twice."""
    return await tx.number(
        """INSERT INTO counter VALUES ($1, $2, 1)
           ON CONFLICT (guild_id, name) DO UPDATE SET value = counter.value + 1 RETURNING value""",
        *(tx.guild, name),
    )


async def last_number(tx: Tx, name: str) -> int:
    sql = "SELECT value FROM counter WHERE guild_id = $1 AND name = $2"
    return await tx.number(sql, tx.guild, name)


async def joined(tx: Tx, shards: Shards) -> list[int]:
    """List the servers on these shards that have not removed the bot."""
    rows = await tx.all(
        f"SELECT id FROM guild WHERE left_at IS NULL AND {shards.holds_server('id')}"
    )
    return [guild for (guild,) in rows]


async def left_at(tx: Tx) -> int | None:
    return (await stored(tx)).left_at


async def mark_left(tx: Tx) -> None:
    await tx.run("UPDATE guild SET left_at = $2 WHERE id = $1", tx.guild, tx.now)


async def everywhere(tx: Tx) -> list[int]:
    """List every server and chat that is not being erased."""
    rows = await tx.all("SELECT id FROM guild WHERE erasing = 0 ORDER BY id")
    return [guild for (guild,) in rows]
