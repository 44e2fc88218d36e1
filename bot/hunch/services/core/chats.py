"""Open a chat at its first write, and keep it with the process that hears from it.

Only that process holds the tokens that can change the chat's cards. So it takes the chat's
deadlines, scoring and outbox too, whichever shard Discord sends the chat's interactions to.
"""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.core.refusals import Refusal
from hunch.services.core.uptime import MAX_STALL_SECONDS
from hunch.store.core import chats as stored
from hunch.store.core import servers, shards
from hunch.store.core.chats import Chat

MAX_OPENED_PER_DAY = 20
SWEEP_AFTER_SECONDS = 86_400
USE_PRECISION_SECONDS = 3_600
"""The time of a chat's last use is updated only this often, which saves most moves a statement."""


@dataclass
class OpenedEnoughChats(Refusal):
    limit: int
    next_at: int


async def use(tx: Tx, player: int, language: str | None, shard: int) -> None:
    """Record that the player is playing in the chat. If it is new, count it against their limit."""
    is_new = not await servers.is_kept(tx)
    if is_new and len(opened := await stored.first_sweeps(tx, player)) >= MAX_OPENED_PER_DAY:
        raise OpenedEnoughChats(MAX_OPENED_PER_DAY, min(opened))
    await servers.ensure(tx, language)
    sweep_at = tx.now + SWEEP_AFTER_SECONDS
    if is_new:
        await stored.save(tx, Chat(shard, tx.now, sweep_at, player))
    elif (chat := await _take_over(tx, shard)) and tx.now - chat.used_at >= USE_PRECISION_SECONDS:
        await stored.save(tx, chat._replace(used_at=tx.now, sweep_at=min(chat.sweep_at, sweep_at)))


async def pressed(tx: Tx, message: int, shard: int) -> None:
    """Bring a message up to date, now that a press has given this process a token for it."""
    if await _take_over(tx, shard):
        await posts.within_reach(tx, message)


async def _take_over(tx: Tx, shard: int) -> Chat | None:
    """Have this shard serve the chat, and give its players any time that the last one was down."""
    chat = await stored.find(tx)
    if chat and chat.served_by != shard:
        if (silence := await shards.silence_of(tx, chat.served_by)) > MAX_STALL_SECONDS:
            await shards.credit_server(tx, silence)
        await stored.save(tx, chat := chat._replace(served_by=shard))
    return chat
