"""Store the cards that the bot keeps posted, and the sources that each was drawn from."""

from collections.abc import Collection, Set
from dataclasses import astuple, dataclass, fields

from hunch.database.base import Tx

_SOURCES_AT_ONCE = 50


@dataclass(frozen=True, slots=True)
class PostRow:
    topic: str
    channel_id: int
    """The card belongs in this channel."""
    message_id: int | None = None
    message_channel_id: int | None = None
    """Its message is in this channel, which differs only while the card is being moved."""
    digest: str | None = None
    """This is a hash of what the message shows."""
    version: int = 0
    """This goes up whenever a source of the card changes."""
    drawn_version: int = 0
    announced_version: int = 0
    """A new message was last asked for at this version."""
    next_draw_at: int = 0
    expires_at: int | None = None
    out_of_reach: int = 0
    """This is 1 while the card is out of date in a chat, and nothing can change its message."""

    @property
    def is_stale(self) -> bool:
        return self.version > self.drawn_version

    @property
    def wants_new_message(self) -> bool:
        return self.announced_version > self.drawn_version


_NAMES = [field.name for field in fields(PostRow)]
_COLUMNS = ", ".join(_NAMES)
_SAVE = f"""INSERT INTO post (guild_id, {_COLUMNS})
    VALUES ($1, {", ".join(f"${n + 2}" for n in range(len(_NAMES)))})
    ON CONFLICT (guild_id, topic)
    DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _NAMES[1:])}"""


async def load(tx: Tx, topic: str) -> PostRow | None:
    sql = f"SELECT {_COLUMNS} FROM post WHERE guild_id = $1 AND topic = $2"
    return PostRow(*row) if (row := await tx.one(sql, tx.guild, topic)) else None


async def shown_in(tx: Tx, message: int) -> PostRow | None:
    sql = f"SELECT {_COLUMNS} FROM post WHERE guild_id = $1 AND message_id = $2"
    return PostRow(*row) if (row := await tx.one(sql, tx.guild, message)) else None


async def every(tx: Tx) -> list[PostRow]:
    rows = await tx.all(f"SELECT {_COLUMNS} FROM post WHERE guild_id = $1", tx.guild)
    return [PostRow(*row) for row in rows]


async def save(tx: Tx, row: PostRow) -> None:
    await tx.run(_SAVE, tx.guild, *astuple(row))


async def remove(tx: Tx, topic: str) -> None:
    await tx.run("DELETE FROM post WHERE guild_id = $1 AND topic = $2", tx.guild, topic)


async def remove_expired(tx: Tx) -> None:
    await tx.run("DELETE FROM post WHERE guild_id = $1 AND expires_at <= $2", tx.guild, tx.now)


async def remove_in(tx: Tx, channel: int) -> None:
    await tx.run("DELETE FROM post WHERE guild_id = $1 AND channel_id = $2", tx.guild, channel)


async def add_old_copy(tx: Tx, message: int) -> None:
    await tx.run("INSERT INTO old_copy VALUES ($1, $2) ON CONFLICT DO NOTHING", tx.guild, message)


async def remove_old_copy(tx: Tx, message: int) -> bool:
    """Forget an old copy of a card, and return whether the message was one."""
    sql = "DELETE FROM old_copy WHERE guild_id = $1 AND message_id = $2"
    return await tx.changes(sql, tx.guild, message) > 0


async def sources_of(tx: Tx, topic: str) -> set[str]:
    sql = "SELECT source FROM post_source WHERE guild_id = $1 AND topic = $2"
    return {source for (source,) in await tx.all(sql, tx.guild, topic)}


async def set_sources(tx: Tx, topic: str, sources: Set[str]) -> None:
    before = await sources_of(tx, topic)
    await tx.run_each(
        "DELETE FROM post_source WHERE guild_id = $1 AND topic = $2 AND source = $3",
        [(tx.guild, topic, source) for source in before - sources],
    )
    await tx.run_each(
        "INSERT INTO post_source VALUES ($1, $2, $3)",
        [(tx.guild, topic, source) for source in sources - before],
    )


async def drawn_from(tx: Tx, sources: Collection[str]) -> list[str]:
    """Return the topics of the cards that were drawn from any of these sources."""
    listed, topics = list(sources), set[str]()
    for start in range(0, len(listed), _SOURCES_AT_ONCE):
        some = listed[start : start + _SOURCES_AT_ONCE]
        marks = ", ".join(f"${n + 2}" for n in range(len(some)))
        sql = f"SELECT topic FROM post_source WHERE guild_id = $1 AND source IN ({marks})"
        topics.update(topic for (topic,) in await tx.all(sql, tx.guild, *some))
    return sorted(topics)
