"""Ending a season. Its scores stay where they are, under its number."""

from dataclasses import dataclass

from hunch.services import calendar, honours, leaderboards, notes
from hunch.services.backend import Caller
from hunch.services.calendar import Period
from hunch.services.leaderboards import Measure, Page, Table
from hunch.services.notes import Logged
from hunch.services.refusals import SeasonOver
from hunch.services.shop import RevokeRole
from hunch.store import careers, guilds, scores
from hunch.store.database import Tx

MAX_WINNERS = 10


@dataclass(frozen=True, slots=True)
class Closing:
    season: int
    measure: Measure
    winners: int
    role: int | None


async def end(tx: Tx, admin: Caller, closing: Closing) -> Page:
    """Returns the top of the final table."""
    if closing.season != await leaderboards.current_season(tx):
        raise SeasonOver(closing.season)
    final = await leaderboards.page(tx, admin, Table(closing.measure, Period.SEASON), 1)
    # The table that is kept must be the one that crowned the winners.
    await scores.drop_absent(tx, Period.SEASON.key(await calendar.today(tx), closing.season))
    await guilds.next_number(tx, "seasons ended")
    winners = [row.player for row in final.rows[: closing.winners]]
    for player, role in await careers.replace_champions(tx, closing.role, winners):
        if role != closing.role or player not in winners:
            await notes.send(tx, player, RevokeRole(player, role))
    if closing.role is not None:
        for player in winners:
            await honours.award(tx, player, closing.role, admin.place.channel)
    await notes.log(tx, Logged(admin.player, "season_ended", closing.season))
    return final
