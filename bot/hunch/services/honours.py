"""Roles that are won. If one cannot be granted, the winner and the log are told so."""

from dataclasses import dataclass

from hunch.services import notes
from hunch.services.notes import Logged, Note
from hunch.store.database import Tx


@dataclass(frozen=True)
class AwardRole(Note, kind="AwardRole"):
    player: int
    role: int
    channel: int

    async def done(self, tx: Tx) -> None:
        await notes.send(tx, self.channel, RoleNews(self.player, self.role, granted=True))

    async def abandoned(self, tx: Tx) -> None:
        await notes.send(tx, self.channel, RoleNews(self.player, self.role, granted=False))
        await notes.log(tx, Logged(None, "award_failed", [self.player, self.role]))


@dataclass(frozen=True)
class RoleNews(Note, kind="RoleNews"):
    player: int
    role: int
    granted: bool


async def award(tx: Tx, player: int, role: int, channel: int) -> None:
    await notes.send(tx, player, AwardRole(player, role, channel))
