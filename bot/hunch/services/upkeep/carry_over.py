"""Carry used numbers, players' limits and deletions into a restored backup.

These are read from the database that the backup replaces. If that database `follows` the backup, it
shows all that has happened since: a limit that it lacks was lifted, and its counters are the last
numbers used.

Otherwise it is unreadable, older, or another bot's, and what it lacks proves nothing. Then only
what it holds is carried over, and the counters skip past any number that could have been used since
the backup.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from hunch.database.base import NO_GUILD, Database, StorageUnavailable, Tx, TxJob
from hunch.services.core import outbox
from hunch.services.core.backend import Caller, Location
from hunch.services.moderation import ranking
from hunch.services.scores.roles import RevokeRole
from hunch.services.upkeep import privacy
from hunch.store.core import erase_server, lineage, servers, unranked
from hunch.store.core.lineage import Lineage, Roster
from hunch.store.economy import limits
from hunch.store.economy.limits import Restrictions

NUMBERED = (
    *("game", "reverse", "duel", "party", "tournament", "seat"),
    *("purchase", "transfer", "account", "outbox"),
)
"""The counters whose numbers are used as ids, on a button, in a command or in a nonce."""
MAX_NUMBERS_PER_SECOND = 1_000
"""No server can use up numbers faster than this for long."""
CLOCK_MARGIN_SECONDS = 60

_NOTHING = Lineage(None, [], 0, set(), {}, {})


@dataclass(slots=True)
class Carried:
    complete: bool
    """Whether the replaced database showed all that happened since the backup."""
    members_deleted: int = 0
    servers_deleted: int = 0
    failures: list[tuple[int, Exception]] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Server:
    """One server's data in the replaced database."""

    language: str | None
    counters: dict[str, int]
    roster: Roster
    restrictions: dict[int, Restrictions]
    unranked: set[int]


class CarryOver:
    """The two steps of a restore that come before and after its open games are stopped.

    `replaced` is None if the old database could not be read. `whole` is false if only a part of it
    could.
    """

    def __init__(
        self, restored: Database, replaced: Database | None, now: int, *, whole: bool
    ) -> None:
        self._restored, self._replaced, self._now = restored, replaced, now
        self._backup = self._later = _NOTHING
        self._whole, self._skip = whole, 0
        self._carried = Carried(complete=False)

    async def advance_numbers(self) -> None:
        """Move every counter past the numbers used since the backup. This must come first."""
        self._backup = await self._restored.read(NO_GUILD, self._now, lineage.read)
        if self._replaced:
            self._later = await self._replaced.read(NO_GUILD, self._now, lineage.read)
        backup, later, carried = self._backup, self._later, self._carried
        carried.complete = self._whole and later.follows(backup)
        if not carried.complete:
            unseen = max(0, self._now - backup.last_seen) + CLOCK_MARGIN_SECONDS
            self._skip = unseen * MAX_NUMBERS_PER_SECOND
        for server, tag in backup.server_tags.items():
            if self._was_erased(tag, later.server_tags.get(server)):
                await self._restored.write(server, self._now, _erase_server)
                carried.servers_deleted += 1
            elif server not in later.server_tags:
                await self._restored.write(server, self._now, partial(self._advance, later={}))
        for server in later.server_tags:
            add = partial(self._add_and_advance, later=await self._read_server(server))
            await self._restored.write(server, self._now, add)
        floors = self._advanced(backup.counter_floors, later.counter_floors)
        note = partial(lineage.note_restore, backup=backup, erased=later.erased_tags, floors=floors)
        await self._restored.write(NO_GUILD, self._now, note)

    async def repeat_limits_and_deletions(self) -> Carried:
        for server in self._later.server_tags:
            later = await self._read_server(server)
            before = await self._restored.read(server, self._now, lineage.roster)
            await self._try(server, partial(self._carry_limits, before=before, later=later))
            for player in sorted(self._deleted(before, later.roster)):
                erase = partial(_erase_member, player=player)
                self._carried.members_deleted += await self._try(server, erase)
        return self._carried

    async def _read_server(self, server: int) -> _Server:
        assert self._replaced
        return await self._replaced.read(server, self._now, _server)

    def _deleted(self, before: Roster, later: Roster) -> set[int]:
        deleted = {p for p, tag in before.tags.items() if self._was_erased(tag, later.tags.get(p))}
        if self._carried.complete:  # Someone may have been given coins before ever playing.
            closed = before.wallets.keys() & later.closed_wallets
            deleted |= {before.wallets[account] for account in closed}
        return deleted

    def _was_erased(self, tag: int, later_tag: int | None) -> bool:
        if tag in self._later.erased_tags:
            return True
        # A row from before tags gets a different negative one in each copy that is upgraded.
        return tag < 0 and self._carried.complete and (later_tag is None or later_tag >= 0)

    async def _add_and_advance(self, tx: Tx, later: _Server) -> None:
        """Advance a server's counters, first adding it if it joined after the backup."""
        if tx.guild not in self._backup.server_tags or not await servers.is_known(tx):
            await servers.ensure(tx, later.language)
            await lineage.set_server_tag(tx, self._later.server_tags[tx.guild])
        await self._advance(tx, later.counters)

    async def _advance(self, tx: Tx, later: Mapping[str, int]) -> None:
        await lineage.set_counters(tx, self._advanced(await lineage.counters(tx), later))

    def _advanced(self, ours: Mapping[str, int], theirs: Mapping[str, int]) -> dict[str, int]:
        highest = {name: max(ours.get(name, 0), theirs.get(name, 0)) for name in NUMBERED}
        return {name: value + self._skip for name, value in highest.items() if value + self._skip}

    async def _carry_limits(self, tx: Tx, before: Roster, later: _Server) -> None:
        complete = self._carried.complete
        for player in before.restricted | later.roster.restricted:
            old, new = await limits.get(tx, player), later.restrictions.get(player, Restrictions())
            await limits.save(tx, player, new if complete else _stricter(old, new))
            if player not in before.tags:  # Nothing else would remove their id once it lapses.
                await privacy.forget_what_has_lapsed(tx, player)
        were_unranked = await unranked.everyone(tx)
        for player in sorted(later.unranked - were_unranked):
            await ranking.hide(tx, player)
        if complete:
            for player in sorted(were_unranked - later.unranked):
                await ranking.reveal(tx, player)
            # These purchases are undone, so no deadline is left to end their roles.
            for player, role in later.roster.timed_roles - before.timed_roles:
                await outbox.send(tx, player, RevokeRole(player, role))

    async def _try(self, server: int, job: TxJob[None]) -> bool:
        """Run the job, and note its failure, so that one server's fault stops no restore."""
        try:
            await self._restored.write(server, self._now, job)
        except StorageUnavailable:
            raise
        except Exception as error:
            self._carried.failures.append((server, error))
            return False
        return True


async def _server(tx: Tx) -> _Server:
    roster = await lineage.roster(tx)
    return _Server(
        (await servers.settings(tx)).language,
        await lineage.counters(tx),
        roster,
        {player: await limits.get(tx, player) for player in roster.restricted},
        await unranked.everyone(tx),
    )


def _stricter(first: Restrictions, second: Restrictions) -> Restrictions:
    limited = [each for each in (first, second) if each.loss_limit is not None]
    return replace(
        min(limited, key=lambda each: each.loss_limit or 0, default=first),
        shut_out_until=max(first.shut_out_until or 0, second.shut_out_until or 0) or None,
        barred=first.barred or second.barred,
    )


async def _erase_member(tx: Tx, player: int) -> None:
    # The ledger wants a unique key for closing the account, and no interaction's id is negative.
    key = -1 - await servers.last_number(tx, "transfer")
    await privacy.erase(tx, Caller(tx.guild, Location(0), player, "", key))


async def _erase_server(tx: Tx) -> None:
    while await servers.is_known(tx):
        await erase_server.step(tx)
