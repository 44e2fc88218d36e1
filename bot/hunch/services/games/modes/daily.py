"""Everyone on a server plays the daily on one seed, so its games are sealed until it closes.

A friend can give the answer away, so nothing that it pays depends on the attempts used.
"""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Ending
from hunch.services.core import calendar, posts
from hunch.services.core.posts import Post
from hunch.services.games import rewards
from hunch.services.games.modes.base import Audience, Mode
from hunch.services.scores import achievements, daily_table
from hunch.services.scores.achievements import Achievement
from hunch.services.servers import lobby
from hunch.store import dailies
from hunch.store.core import holds, servers, unranked
from hunch.store.core.holds import Hold
from hunch.store.core.servers import Results
from hunch.store.core.stored_json import ONLY_IF_SET
from hunch.store.games import games as stored
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms

POINTS = 60
DAYS_IN_A_WEEK = 7
MAX_STRIPS = 10


@dataclass(frozen=True, kw_only=True)
class DailyTerms(Terms, mode="daily"):
    day: date
    sealed_until: Annotated[int, ONLY_IF_SET] = 0
    """It is 0 for a game from before dailies were shared, which has a seed of its own."""

    @property
    def may_be_spoiled(self) -> bool:
        return bool(self.sealed_until)


@dataclass(frozen=True, slots=True)
class DailyResult:
    """What a finished game's card shows, even while the game is sealed."""

    reward: Reward
    today: date
    next_at: int
    unplayed: list[date]
    """The player can still start or finish the dailies of these days."""


@dataclass(frozen=True, slots=True)
class DailyOffer:
    """What the board of an open game needs, to say what a win would pay."""

    unranked: bool


@dataclass(frozen=True)
class StripsPost(Post, kind="daily"):
    """The strips of one daily's finishers, in a channel where it was played."""

    day: date
    channel: int


class DailyMode(Mode[DailyTerms]):
    name = DailyTerms.mode
    audience = Audience.PRIVATE
    shows_all_to_its_player = True

    async def moved(self, tx: Tx, saved: SavedGame[DailyTerms], at: int) -> Clock:
        """Leave a shared daily's one deadline as it is, so that a player can take a break."""
        return Clock({}) if saved.terms.sealed_until else await super().moved(tx, saved, at)

    async def is_sealed(self, tx: Tx, saved: SavedGame[DailyTerms]) -> bool:
        return tx.now < saved.terms.sealed_until or bool(await stored.open_on(tx, saved.commitment))

    async def contest(self, tx: Tx, saved: SavedGame[DailyTerms]) -> DailyResult | DailyOffer:
        if saved.reward is None:
            return DailyOffer(await unranked.has(tx, saved.player))
        unplayed = [day for day in await open_days(tx) if not await is_done(tx, saved.player, day)]
        today, next_at = await calendar.today(tx), await calendar.next_midnight(tx)
        return DailyResult(saved.reward, today, next_at, unplayed)

    async def settle(self, tx: Tx, saved: SavedGame[DailyTerms]) -> Reward:
        if saved.game.ending is Ending.STOPPED:
            return Reward()
        won = saved.game.board.won
        reward = await rewards.award(tx, saved, won=won, fixed_points=POINTS)
        solved = await daily_table.add(tx, saved.player, saved.terms.day, solved=won)
        regular = [Achievement.REGULAR] if solved >= DAYS_IN_A_WEEK else []
        earned = [*reward.achievements, *await achievements.earn(tx, saved.player, *regular)]
        return replace(reward, achievements=earned)

    async def announce(self, tx: Tx, saved: SavedGame[DailyTerms]) -> None:
        """Put the game's strip on the channel's card for that day."""
        if not saved.terms.sealed_until:
            return await super().announce(tx, saved)
        results, day = (await servers.settings(tx)).results, saved.terms.day
        if results is not Results.OFF and saved.game.ending not in (Ending.STOPPED, Ending.EXPIRED):
            is_news = results is Results.FULL and await daily_table.finishers(tx, day) <= MAX_STRIPS
            show = posts.show if is_news else posts.ensure_shown
            await show(tx, saved.channel, StripsPost(day, saved.channel))
            await lobby.check_soon(tx, saved.channel)
        return None


async def open_days(tx: Tx) -> list[date]:
    """List the days whose daily can be started: today, and then yesterday."""
    today, found = await calendar.today(tx), []
    for day in (today, await calendar.day_before(tx, today)):
        daily = await dailies.load(tx, day)
        if daily is None or tx.now < daily.closes_at:
            found.append(day)
    return found


async def is_done(tx: Tx, player: int, day: date) -> bool:
    """Return whether the player has used up their try, even if they then deleted their data."""
    if found := await dailies.try_of(tx, player, day):
        return found.ending not in (None, Ending.STOPPED)
    return (Hold.DAILY, hold_key(day)) in await holds.of(tx, player)


def hold_key(day: date) -> int:
    return int(day.strftime("%Y%m%d"))
