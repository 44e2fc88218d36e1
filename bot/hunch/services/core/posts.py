"""Which message shows a race, a duel or a tournament, and the edits that old ones wait for."""

from dataclasses import dataclass
from typing import Any

from hunch.database.base import Tx
from hunch.services.core.outbox import Delivery, Note
from hunch.store.core import outbox, stored_json
from hunch.store.core.posts import message, save

__all__ = ["EditOldCard", "edit_later", "is_latest", "message", "save"]


@dataclass(frozen=True)
class EditOldCard(Note, kind="EditOldCard"):
    """Discord caps the edits to messages over an hour old, so each has a lane of its own."""

    channel: int
    message: int
    topic: str
    components: list[dict[str, Any]]
    calling: tuple[int, ...] = ()
    """Whom to ping if a new message has to take its place."""
    last: bool = False

    async def abandoned(self, tx: Tx) -> None:
        """The message is out of reach, so the topic's next card is posted anew, or fails."""
        if await message(tx, self.topic) == self.message:
            await save(tx, self.topic, None)


async def edit_later(tx: Tx, edit: EditOldCard) -> None:
    """It takes the place of any edit that the message is still waiting for."""
    # Negative, because a thread has the same id as the message that it was started from.
    await outbox.replace_lane(tx, -edit.message, edit.kind, stored_json.write(edit))


async def is_latest(tx: Tx, delivery: Delivery, edit: EditOldCard) -> bool:
    """Whether no later edit, and no other message, has taken its place."""
    waiting = await outbox.holds(tx, delivery.lane, delivery.id)
    return waiting and await message(tx, edit.topic) == edit.message
