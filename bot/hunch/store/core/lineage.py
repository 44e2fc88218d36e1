"""Read the facts that a restore compares between a backup and the database that it replaces."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from hunch.database.base import Row, Tx
from hunch.store.core import meta

TABLES = frozenset(
    {"meta", "heartbeat", "erased", "counter_floor", "guild", "counter", "member", "account"}
    | {"restriction", "unranked", "purchase", "transfer"}
)
"""Only these are read from a replaced database. An old one's id is worked out from `transfer`."""


@dataclass(frozen=True, slots=True)
class Lineage:
    database: str | None
    restores: list[tuple[int, str]]
    """Each past restore is listed as the `last_seen` of its backup and a random id."""
    last_seen: int
    """This is when a bot last ran on the database, or 0 if none has."""
    erased_tags: set[int]
    counter_floors: dict[str, int]
    server_tags: dict[int, int]

    def follows(self, backup: "Lineage") -> bool:
        """Return whether this database was once in exactly the state that the backup holds."""
        shared = len(backup.restores)
        if self.database != backup.database or self.restores[:shared] != backup.restores:
            return False
        went_back_to = [last_seen for last_seen, _ in self.restores[shared:]]
        return backup.last_seen <= next(iter(went_back_to), self.last_seen)


@dataclass(frozen=True, slots=True)
class Roster:
    """A roster lists who is stored on one server."""

    tags: dict[int, int]
    """This maps each player to their random tag."""
    wallets: dict[int, int]
    """This maps each open account to its player."""
    closed_wallets: set[int]
    restricted: set[int]
    timed_roles: set[tuple[int, int]]
    """This holds (player, role) for each role that was bought for a limited time."""


async def read(tx: Tx) -> Lineage:
    erased = await tx.all("SELECT tag FROM erased UNION SELECT tag FROM guild WHERE erasing = 1")
    return Lineage(
        await meta.get(tx, "database id"),
        [(at, name) for at, name in json.loads(await meta.get(tx, "restores") or "[]")],
        await tx.number("SELECT max(at) FROM heartbeat"),
        {tag for (tag,) in erased},
        dict(await tx.all("SELECT name, value FROM counter_floor")),
        dict(await tx.all("SELECT id, tag FROM guild WHERE erasing = 0 ORDER BY id")),
    )


async def note_restore(
    tx: Tx, backup: Lineage, erased: set[int], floors: Mapping[str, int]
) -> None:
    restores = [*backup.restores, (backup.last_seen, secrets.token_hex(4))]
    await meta.put(tx, "restores", json.dumps(restores))
    await tx.run_each("INSERT INTO erased VALUES ($1) ON CONFLICT DO NOTHING", list(zip(erased)))
    await tx.run("DELETE FROM counter_floor")
    await tx.run_each("INSERT INTO counter_floor VALUES ($1, $2)", list(floors.items()))


async def roster(tx: Tx) -> Roster:
    async def select(columns: str, table: str, condition: str = "TRUE") -> list[Row]:
        sql = f"SELECT {columns} FROM {table} WHERE guild_id = $1 AND {condition}"
        return await tx.all(sql, tx.guild)

    return Roster(
        dict(await select("player_id, tag", "member")),
        dict(await select("id, owner", "account", "kind = 'player'")),
        {account for (account,) in await select("id", "account", "kind = 'closed'")},
        {player for (player,) in await select("player_id", "restriction")},
        set(await select("player_id, role_id", "purchase", "days IS NOT NULL")),
    )


async def set_server_tag(tx: Tx, tag: int) -> None:
    await tx.run("UPDATE guild SET tag = $2 WHERE id = $1", tx.guild, tag)


async def counters(tx: Tx) -> dict[str, int]:
    return dict(await tx.all("SELECT name, value FROM counter WHERE guild_id = $1", tx.guild))


async def set_counters(tx: Tx, values: Mapping[str, int]) -> None:
    await tx.run_each(
        """INSERT INTO counter VALUES ($1, $2, $3)
           ON CONFLICT (guild_id, name) DO UPDATE SET value = excluded.value""",
        [(tx.guild, name, value) for name, value in values.items()],
    )
