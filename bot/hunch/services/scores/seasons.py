"""Ending a season. Its scores stay where they are, under its number."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import calendar, outbox, posts
from hunch.services.core.backend import Caller, Location
from hunch.services.core.calendar import Period
from hunch.services.core.outbox import Logged
from hunch.services.core.posts import Post
from hunch.services.scores import leaderboards
from hunch.services.scores import roles as won_roles
from hunch.services.scores.leaderboards import Measure, Page, Table
from hunch.services.scores.refusals import SeasonOver
from hunch.services.scores.roles import RevokeRole
from hunch.store.core import servers
from hunch.store.scores import leaderboards as stored_scores
from hunch.store.scores import profiles as stored_profiles

MAX_WINNERS = 10


@dataclass(frozen=True, slots=True)
class Closing:
    season: int
    measure: Measure
    winners: int
    role: int | None


@dataclass(frozen=True)
class SeasonPost(Post, kind="season"):
    season: int
    measure: Measure


async def contenders(tx: Tx, admin: Caller, measure: Measure) -> list[int]:
    """List those who could win the season, including those who are thought to have left."""
    key = Period.SEASON.key(await calendar.today(tx), await leaderboards.current_season(tx))
    present = await stored_scores.top(tx, measure, key, 0, MAX_WINNERS)
    anyone = await stored_scores.top(tx, measure, key, 0, MAX_WINNERS, everyone=True)
    return sorted({row.player for row in (*present, *anyone)})


async def end(tx: Tx, admin: Caller, closing: Closing) -> Page:
    """End the season, crown its winners, and return the top of the final table."""
    if closing.season != await leaderboards.current_season(tx):
        raise SeasonOver(closing.season)
    final = await leaderboards.page(tx, admin, Table(closing.measure, Period.SEASON), 1)
    # The table that is kept must be the one that crowned the winners.
    await stored_scores.drop_absent(tx, Period.SEASON.key(await calendar.today(tx), closing.season))
    await servers.next_number(tx, "seasons ended")
    winners = [row.player for row in final.rows[: closing.winners]]
    for player, role in await stored_profiles.replace_champions(tx, closing.role, winners):
        if role != closing.role or player not in winners:
            await outbox.send(tx, player, RevokeRole(player, role))
    await posts.show(tx, admin.location.channel, SeasonPost(closing.season, closing.measure))
    if closing.role is not None:
        for player in winners:
            await won_roles.award(tx, player, closing.role, admin.location.channel)
    await outbox.log(tx, Logged(admin.player, "season_ended", closing.season))
    return final


async def final_table(tx: Tx, season: int, measure: Measure) -> Page:
    """Return the top of an ended season's table, as a bystander sees it."""
    nobody = Caller(tx.guild, Location(0), 0, "", 0)
    return await leaderboards.page(tx, nobody, Table(measure, Period.SEASON, season), 1)
