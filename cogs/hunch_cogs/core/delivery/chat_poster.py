"""Sends, edits and deletes the outbox's messages in chats, where the bot cannot post.

There it can speak only through the tokens of recent interactions. A token can add a few follow-ups,
and can change its own messages and a message whose press it acknowledged. Tokens last 15 minutes,
and are never stored. What none of them can do raises `OutOfReach`.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import discord
from cachetools import TTLCache

from hunch.services.core.outbox import Delivery
from hunch_cogs.core.chat_cards import with_home
from hunch_cogs.core.delivery.poster import Edit, OutOfReach
from hunch_cogs.core.sent_message import TOKEN_LIFE_SECONDS, SentMessage, is_alive, pings
from hunch_cogs.ui.card import Card

MAX_CHATS = 2_000
"""Past this, the chat that has been quiet longest loses its tokens, as in a restart."""
MESSAGES_PER_CHAT = 20
FOLLOW_UPS_PER_TOKEN = 4
"""Discord allows five, and the answer itself may have been one."""
REPLY_WAIT_SECONDS = 3

_DEAD_TOKEN = (10015, 50027)
_TOO_MANY_FOLLOW_UPS = 40094


@dataclass(slots=True)
class _Chat:
    follow_ups: deque[discord.Interaction] = field(
        default_factory=lambda: deque(maxlen=2 * FOLLOW_UPS_PER_TOKEN)
    )
    """Each entry stands for one follow-up that may still be sent. The newest is last."""
    messages: dict[int, SentMessage] = field(default_factory=dict)
    hides_follow_ups: bool = False

    def remember(self, message: SentMessage) -> None:
        self.messages.pop(message.id, None)
        self.messages[message.id] = message
        if len(self.messages) > MESSAGES_PER_CHAT:
            del self.messages[next(iter(self.messages))]


class ChatPoster:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._chats: TTLCache[int, _Chat, int] = TTLCache(MAX_CHATS, TOKEN_LIFE_SECONDS, clock)
        self._answering: dict[int, set[asyncio.Future[None]]] = {}

    @contextmanager
    def answering(self, chat: int) -> Iterator[None]:
        """Hold back the chat's outbox during an answer, which may be a card or bring its token."""
        under_way = self._answering.setdefault(chat, set())
        under_way.add(done := asyncio.get_running_loop().create_future())
        try:
            yield
        finally:
            done.set_result(None)
            under_way.remove(done)
            if not under_way:
                del self._answering[chat]

    async def wait_for_answers(self, chat: int) -> None:
        if under_way := self._answering.get(chat):
            await asyncio.wait(set(under_way), timeout=REPLY_WAIT_SECONDS)

    def keep(
        self, key: int, public: Sequence[SentMessage], follows_up: discord.Interaction | None
    ) -> None:
        """Keep the public messages that a token can change, and a token to post follow-ups with."""
        if not (public or follows_up):
            return
        chat = self._chats[key] = self._chats.get(key) or _Chat()
        for message in public:
            chat.remember(message)
        if follows_up:
            chat.follow_ups.extend([follows_up] * FOLLOW_UPS_PER_TOKEN)

    async def post(
        self,
        delivery: Delivery,
        card: Card,
        calling: Sequence[int] = (),
        role: int | None = None,
        *,
        silent: bool = False,
    ) -> int:
        """Post a card as a follow-up, and return its id."""
        chat = self._chats.get(delivery.guild) or _Chat()
        if chat.hides_follow_ups or not chat.follow_ups or not is_alive(chat.follow_ups[-1]):
            raise OutOfReach
        interaction, card = chat.follow_ups.pop(), with_home(card)
        with _within_reach():
            posted = await interaction.followup.send(
                view=card.view(),
                files=card.files(),
                allowed_mentions=pings(calling, role),
                silent=silent or not calling,
                wait=True,
            )
        message = SentMessage(interaction, posted.id, not posted.flags.ephemeral, is_original=False)
        if not message.public:
            chat.hides_follow_ups = True
            with suppress(discord.HTTPException):
                await message.delete()
            raise OutOfReach
        chat.remember(message)
        return message.id

    async def edit(self, delivery: Delivery, message: int, card: Card) -> Edit:
        try:
            with _within_reach():
                await self._reachable(delivery, message).edit(with_home(card))
        except discord.NotFound:
            return Edit.GONE
        return Edit.DONE

    async def delete(self, delivery: Delivery, message: int) -> None:
        with suppress(discord.NotFound), _within_reach():
            await self._reachable(delivery, message).delete()
        if chat := self._chats.get(delivery.guild):
            chat.messages.pop(message, None)

    def _reachable(self, delivery: Delivery, message: int) -> SentMessage:
        chat = self._chats.get(delivery.guild)
        if chat and (found := chat.messages.get(message)) and is_alive(found.interaction):
            return found
        raise OutOfReach


@contextmanager
def _within_reach() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code in (*_DEAD_TOKEN, _TOO_MANY_FOLLOW_UPS):
            raise OutOfReach from error
        raise
