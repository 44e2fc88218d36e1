"""Taking a member off the boards, and putting them back. Nothing is deleted, so that is exact."""

from collections import Counter
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import Period
from hunch.services.core.outbox import Logged
from hunch.services.moderation.refusals import NotUnranked, UnrankedAlready
from hunch.services.scores import roles as won_roles
from hunch.services.scores.leaderboards import Measure
from hunch.services.scores.roles import RevokeRole
from hunch.store import duels
from hunch.store import moderation as stored
from hunch.store.core import unranked
from hunch.store.duels import NOBODY
from hunch.store.moderation import Refund, Sanctioned
from hunch.store.scores import leaderboards as stored_scores
from hunch.store.scores import profiles as stored_profiles

PAGE_SIZE = 20


@dataclass(frozen=True, slots=True)
class RankChange:
    player: int
    opponents: int
    rating: int
    """What those opponents got back between them, or gave up again."""
    roles: list[int]
    """For winning the latest season."""


@dataclass(frozen=True, slots=True)
class Roll:
    number: int
    rows: list[Sanctioned]
    has_next: bool


async def unrank(tx: Tx, admin: Caller, player: int, why: str) -> RankChange:
    if await unranked.has(tx, player):
        raise UnrankedAlready(player)
    await unranked.add(tx, player)
    await stored_scores.hide(tx, player)
    losses = await _losses_to(tx, player)
    for opponent, points in losses.items():
        _, latest = await stored_scores.own(tx, opponent, Measure.RATING, Period.ALL)
        await stored_scores.shift(tx, opponent, Measure.RATING, points, latest)
        await stored.add_refund(tx, player, Refund(opponent, points, latest))
    roles = await stored_profiles.titles(tx, player)
    for role in roles:
        await outbox.send(tx, player, RevokeRole(player, role))
    await outbox.log(tx, Logged(admin.player, "unranked", [player, why]))
    return RankChange(player, len(losses), losses.total(), roles)


async def restore(tx: Tx, admin: Caller, player: int) -> RankChange:
    if not await unranked.has(tx, player):
        raise NotUnranked(player)
    await unranked.remove(tx, player)
    await stored_scores.reveal(tx, player)
    refunds = await stored.remove_refunds(tx, player)
    for opponent, points, reached in refunds:
        await stored_scores.shift(tx, opponent, Measure.RATING, -points, reached)
    roles = await stored_profiles.titles(tx, player)
    for role in roles:
        await won_roles.award(tx, player, role, admin.place.channel)
    await outbox.log(tx, Logged(admin.player, "ranked_again", player))
    return RankChange(player, len(refunds), sum(refund.points for refund in refunds), roles)


async def roll(tx: Tx, admin: Caller, number: int) -> Roll:
    """A page of those who are barred or unranked."""
    rows = await stored.sanctioned(tx, (number - 1) * PAGE_SIZE, PAGE_SIZE + 1)
    if not rows and number > 1:
        return await roll(tx, admin, 1)
    return Roll(number, rows[:PAGE_SIZE], len(rows) > PAGE_SIZE)


async def _losses_to(tx: Tx, player: int) -> Counter[int]:
    """Over all of each opponent's duels with them. One who came out ahead keeps that."""
    lost: Counter[int] = Counter()
    for duel in await duels.of(tx, player):
        for side, (before, after) in zip(duel.players, duel.ratings, strict=False):
            if side not in (player, NOBODY):
                lost[side] += before - after
    return +lost
