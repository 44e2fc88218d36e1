"""Store the titles and board styles that a member owns and wears."""

from dataclasses import dataclass
from enum import StrEnum

from hunch.database.base import Tx
from hunch.store.core import members, sources, stored_json
from hunch.store.core.sources import Source


class Title(StrEnum):
    NUMBER_FAN = "number_fan"
    NIGHT_OWL = "night_owl"
    MIND_READER = "mind_reader"
    GRAND_GUESSER = "grand_guesser"


class Style(StrEnum):
    GARDEN = "garden"
    OCEAN = "ocean"
    SPACE = "space"


Look = Title | Style


@dataclass(frozen=True, slots=True)
class Worn:
    title: Title | None = None
    style: Style | None = None


async def worn(tx: Tx, player: int) -> Worn:
    member = await members.get(tx, player)
    title, style = member.title, member.style
    return Worn(Title(title) if title else None, Style(style) if style else None)


async def wear(tx: Tx, player: int, new: Worn) -> None:
    sources.written(tx, Source.MEMBERS)
    await tx.run(
        "UPDATE member SET title = $3, style = $4 WHERE guild_id = $1 AND player_id = $2",
        *(tx.guild, player, new.title and new.title.value, new.style and new.style.value),
    )


async def owned(tx: Tx, player: int) -> tuple[Look, ...]:
    return stored_json.read(tuple[Look, ...], (await members.get(tx, player)).looks)


async def add(tx: Tx, player: int, look: Look) -> None:
    looks = stored_json.write((*await owned(tx, player), look), tuple[Look, ...])
    sql = "UPDATE member SET looks = $3 WHERE guild_id = $1 AND player_id = $2"
    await tx.run(sql, tx.guild, player, looks)
