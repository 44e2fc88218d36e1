"""Say what each place where Hunch is played can do.

A place is a server that has the bot, or a chat. A chat is a DM, a group DM, or one channel of a
server without the bot. Both are stored in the same tables, under the key `guild_id`: a server's id,
or minus the id of a chat's channel. The sign keeps them apart, since an old server has a channel
with the server's own id.
"""

from dataclasses import dataclass
from typing import Self

from hunch.database.base import Tx


@dataclass(frozen=True, slots=True)
class Place:
    """A server or a chat. Features ask what it can do, and not which of the two it is."""

    key: int

    @classmethod
    def of(cls, tx: Tx) -> Self:
        return cls(tx.guild)

    @classmethod
    def of_chat(cls, channel: int) -> Self:
        return cls(-channel)

    @property
    def is_chat(self) -> bool:
        """Only storage, routing and wording need to ask this."""
        return self.key < 0

    @property
    def chat_channel(self) -> int:
        return -self.key

    @property
    def has_coins(self) -> bool:
        return not self.is_chat

    @property
    def has_admins(self) -> bool:
        """Whether somebody can change its settings, and put on races and tournaments."""
        return not self.is_chat

    @property
    def has_member_list(self) -> bool:
        """Whether Discord can be asked who is in it, and can give them roles."""
        return not self.is_chat

    @property
    def lets_the_bot_post(self) -> bool:
        """Whether the bot can post and read there unasked. If not, it speaks only in replies."""
        return not self.is_chat
