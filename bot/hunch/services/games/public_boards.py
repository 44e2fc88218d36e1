"""A game has one live board in public at most. Each earlier one is redrawn to say so."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox, posts
from hunch.services.core.outbox import Note
from hunch.store.games import games
from hunch.store.games import public_boards as stored


@dataclass(frozen=True)
class BoardRetired(Note, kind="BoardRetired"):
    game: int
    topic: str


async def shown(tx: Tx, game_id: int, channel: int, message: int) -> None:
    for before in await stored.remove(tx, game_id):
        if before != (channel, message):
            await _retire(tx, game_id, *before)
    if await games.is_open(tx, game_id):
        await stored.add(tx, game_id, channel, message)
    else:  # It ended while the board was on its way.
        await _retire(tx, game_id, channel, message)


async def retire(tx: Tx, game_id: int) -> None:
    for channel, message in await stored.remove(tx, game_id):
        await _retire(tx, game_id, channel, message)


async def _retire(tx: Tx, game_id: int, channel: int, message: int) -> None:
    topic = f"board {message}"
    await posts.save(tx, topic, message)
    await outbox.send(tx, channel, BoardRetired(game_id, topic))
