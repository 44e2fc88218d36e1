"""Take a member off the boards, or put them back. Their scores are hidden, not deleted."""

from collections import Counter
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import DAY, Period
from hunch.services.core.outbox import Logged
from hunch.services.core.refusals import Refusal
from hunch.services.duels.rounds import RATED_WINDOW_DAYS
from hunch.services.scores import roles as won_roles
from hunch.services.scores.leaderboards import Measure
from hunch.services.scores.roles import RevokeRole
from hunch.store import duels
from hunch.store import moderation as stored
from hunch.store.core import holds, unranked
from hunch.store.core.holds import Hold
from hunch.store.duels import NOBODY, Duel
from hunch.store.moderation import Refund, Sanctioned
from hunch.store.scores import leaderboards as stored_scores
from hunch.store.scores import profiles as stored_profiles

PAGE_SIZE = 20
ERASED_DUEL_DAYS = 30
"""For this long after a member deletes their data, unranking them still refunds opponents."""


@dataclass(frozen=True, slots=True)
class RankChange:
    player: int
    opponents: int
    rating: int
    """The total rating that those opponents got back, or gave up again."""
    roles: list[int]
    """The roles that the player won in the latest season."""


@dataclass(frozen=True, slots=True)
class SanctionedMembers:
    number: int
    rows: list[Sanctioned]
    has_next: bool


async def unrank(tx: Tx, admin: Caller, player: int, why: str) -> RankChange:
    if await unranked.has(tx, player):
        raise UnrankedAlready(player)
    change = await hide(tx, player)
    await outbox.log(tx, Logged(admin.player, "unranked", [player, why]))
    return change


async def hide(tx: Tx, player: int) -> RankChange:
    """Take a ranked member off the boards, refund their opponents and take back their roles."""
    await unranked.add(tx, player)
    await stored_scores.hide(tx, player)
    losses = _losses(player, [*await duels.rated(tx, player), *await _erased_duels(tx, player)])
    for opponent, points in losses.items():
        _, latest = await stored_scores.own(tx, opponent, Measure.RATING, Period.ALL)
        await stored_scores.shift(tx, opponent, Measure.RATING, points, latest)
        await stored.add_refund(tx, player, Refund(opponent, points, latest))
    roles = await stored_profiles.titles(tx, player)
    for role in roles:
        await outbox.send(tx, player, RevokeRole(player, role))
    return RankChange(player, len(losses), losses.total(), roles)


async def restore(tx: Tx, admin: Caller, player: int) -> RankChange:
    if not await unranked.has(tx, player):
        raise NotUnranked(player)
    change = await reveal(tx, player)
    for role in change.roles:
        await won_roles.award(tx, player, role, admin.location.channel)
    await outbox.log(tx, Logged(admin.player, "ranked_again", player))
    return change


async def reveal(tx: Tx, player: int) -> RankChange:
    """Put an unranked member back on the boards, and undo their opponents' refunds."""
    await unranked.remove(tx, player)
    await stored_scores.reveal(tx, player)
    refunds = await stored.remove_refunds(tx, player)
    for opponent, points, reached in refunds:
        await stored_scores.shift(tx, opponent, Measure.RATING, -points, reached)
    roles = await stored_profiles.titles(tx, player)
    return RankChange(player, len(refunds), sum(refund.points for refund in refunds), roles)


async def sanctioned_members(tx: Tx, admin: Caller, number: int) -> SanctionedMembers:
    """List a page of the members who are barred or unranked."""
    rows = await stored.sanctioned(tx, (number - 1) * PAGE_SIZE, PAGE_SIZE + 1)
    if not rows and number > 1:
        return await sanctioned_members(tx, admin, 1)
    return SanctionedMembers(number, rows[:PAGE_SIZE], len(rows) > PAGE_SIZE)


async def player_gone(tx: Tx, player: int) -> None:
    """Remember which rated duels were the player's, for as long as each one matters.

    Unranking must still refund those who lost rating, and a recent duel must still count toward
    the limit on rated duels between two players.
    """
    rated = await duels.rated(tx, player)
    losers = _losses(player, [*rated, *await _erased_duels(tx, player)])
    for duel in rated:
        until = (duel.rated_at or 0) + RATED_WINDOW_DAYS * DAY
        if losers.keys() & duel.players:
            until = max(until, tx.now + ERASED_DUEL_DAYS * DAY)
        if until > tx.now:
            await holds.put(tx, player, Hold.RATED, duel.id, until)


async def _erased_duels(tx: Tx, player: int) -> list[Duel]:
    """Load the rated duels that the player had before deleting their data."""
    held = [number for kind, number in await holds.of(tx, player) if kind is Hold.RATED]
    return [duel for number in held if (duel := await duels.load(tx, number))]


def _losses(player: int, rated: list[Duel]) -> Counter[int]:
    """Add up each opponent's net loss of rating. Those who came out ahead are left out."""
    lost: Counter[int] = Counter()
    for duel in rated:
        for side, (before, after) in zip(duel.players, duel.ratings, strict=True):
            if side not in (player, NOBODY):
                lost[side] += before - after
    return +lost


@dataclass
class UnrankedAlready(Refusal):
    player: int


@dataclass
class NotUnranked(Refusal):
    player: int
