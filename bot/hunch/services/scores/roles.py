"""Roles that are won. The channel is told of each, and that notice goes when the role does."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox, posts
from hunch.services.core.outbox import Logged, Note
from hunch.services.core.posts import Post


@dataclass(frozen=True)
class RolePost(Post, kind="role"):
    player: int
    role: int
    granted: bool


@dataclass(frozen=True)
class AwardRole(Note, kind="AwardRole"):
    player: int
    role: int
    channel: int

    async def done(self, tx: Tx) -> None:
        await self._tell(tx, granted=True)

    async def abandoned(self, tx: Tx) -> None:
        await self._tell(tx, granted=False)
        await outbox.log(tx, Logged(None, "award_failed", [self.player, self.role]))

    async def _tell(self, tx: Tx, *, granted: bool) -> None:
        await posts.remove(tx, RolePost(self.player, self.role, not granted))
        await posts.show(tx, self.channel, RolePost(self.player, self.role, granted))


@dataclass(frozen=True)
class RevokeRole(Note, kind="RevokeRole"):
    player: int
    role: int

    async def done(self, tx: Tx) -> None:
        for granted in (True, False):
            await posts.remove(tx, RolePost(self.player, self.role, granted))

    async def abandoned(self, tx: Tx) -> None:
        await self.done(tx)
        await outbox.log(tx, Logged(None, "revoke_failed", [self.player, self.role]))


async def award(tx: Tx, player: int, role: int, channel: int) -> None:
    await outbox.send(tx, player, AwardRole(player, role, channel))


async def notice(tx: Tx, player: int, role: int, granted: bool) -> RolePost:
    """Return the notice itself, since it shows nothing but its own fields."""
    return RolePost(player, role, granted)


async def player_gone(tx: Tx, player: int) -> None:
    """Delete the player's notices, since keeping them true would mean keeping their id."""
    for post in await posts.every(tx):
        if isinstance(post, RolePost) and post.player == player:
            await posts.remove(tx, post)
