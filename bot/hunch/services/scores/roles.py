"""Roles that are won. If one cannot be granted, the winner and the log are told so."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox
from hunch.services.core.outbox import Logged, Note


@dataclass(frozen=True)
class AwardRole(Note, kind="AwardRole"):
    player: int
    role: int
    channel: int

    async def done(self, tx: Tx) -> None:
        await outbox.send(tx, self.channel, RoleNews(self.player, self.role, granted=True))

    async def abandoned(self, tx: Tx) -> None:
        await outbox.send(tx, self.channel, RoleNews(self.player, self.role, granted=False))
        await outbox.log(tx, Logged(None, "award_failed", [self.player, self.role]))


@dataclass(frozen=True)
class RoleNews(Note, kind="RoleNews"):
    player: int
    role: int
    granted: bool


async def award(tx: Tx, player: int, role: int, channel: int) -> None:
    await outbox.send(tx, player, AwardRole(player, role, channel))


@dataclass(frozen=True)
class RevokeRole(Note, kind="RevokeRole"):
    player: int
    role: int

    async def abandoned(self, tx: Tx) -> None:
        await outbox.log(tx, Logged(None, "revoke_failed", [self.player, self.role]))
