"""What members may see of each other's dailies.

Anyone may see a `Strip`, which holds no guess and no hint. The games themselves are only for those
who have finished, until the daily closes.
"""

from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple, cast

from hunch.charts.labels import Picture
from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.game import Game, start, step
from hunch.engine.record import commitment
from hunch.engine.rules import Rules
from hunch.services.core import calendar, posts
from hunch.services.core.backend import Caller
from hunch.services.daily.playing import GRACE_SECONDS
from hunch.services.daily.refusals import NotFinished, NothingToCompare
from hunch.services.games.modes.daily import (
    MAX_STRIPS,
    DailyResult,
    DailyTerms,
    StripsPost,
    is_done,
)
from hunch.services.games.views import Finished, Sealed
from hunch.services.scores import daily_table
from hunch.services.scores.sharing import count_share
from hunch.solver.kinds import solver_for
from hunch.store import dailies
from hunch.store.dailies import Daily
from hunch.store.games import games as stored
from hunch.store.games.games import SavedGame
from hunch.store.scores.leaderboards import Standing

MAX_COMPARED = 8


class Strip(NamedTuple):
    """How long a game took, and whether it was won."""

    used: int
    attempts: int
    won: bool

    @staticmethod
    def of(board: Board) -> "Strip":
        return Strip(len(board.rows), board.rules.attempts, board.won)


@dataclass(frozen=True, slots=True)
class Strips:
    day: date
    best: list[tuple[Standing, Strip]]
    finishers: int
    solvers: int


class Finisher(NamedTuple):
    name: str
    skill: int | None
    """It is None until the game has been scored, and for an unranked player."""
    game: Game
    is_reader: bool


@dataclass(frozen=True, slots=True)
class Comparison:
    daily: Daily
    shown: list[Finisher]
    finishers: int
    is_sealed: bool


async def strips(tx: Tx, day: date, limit: int = MAX_STRIPS) -> Strips:
    best = [
        (row, Strip.of(saved.game.board))
        for row in await daily_table.of_day(tx, day, limit)
        if (saved := await _game_of(tx, row.player, day))
    ]
    return Strips(
        day, best, await daily_table.finishers(tx, day), await daily_table.solvers(tx, day)
    )


async def posted_strips(tx: Tx, day: date, _channel: int) -> Strips:
    return await strips(tx, day)


async def put_up_card(tx: Tx, caller: Caller, day: date | None = None) -> StripsPost:
    """Show the card of a day's strips at the bottom of the channel. By default it is today's."""
    post = StripsPost(day or await calendar.today(tx), caller.location.channel)
    await posts.show(tx, post.channel, post)
    return post


async def share(tx: Tx, caller: Caller, day: date) -> Strip:
    """Return the caller's own strip, and count that they have shared it.

    A chat has one card for everyone's strips, which sharing brings down.
    """
    saved = await _game_of(tx, caller.player, day)
    if saved is None or not await is_done(tx, caller.player, day):
        raise NotFinished(day)
    await count_share(tx, caller)
    if not caller.place.lets_the_bot_post:
        await put_up_card(tx, caller, day)
    return Strip.of(saved.game.board)


async def compare(tx: Tx, caller: Caller, day: date) -> Comparison:
    """Return the best games of that day. The caller's own is always among them."""
    if (daily := await dailies.load(tx, day)) is None:
        raise NothingToCompare
    has_finished = await is_done(tx, caller.player, day)
    own = await _game_of(tx, caller.player, day) if has_finished else None
    if own and cast(DailyTerms, own.terms).sealed_until:  # A restore may have changed the seed.
        daily = replace(daily, seed=own.game.draws.seed)
    committed = commitment(daily.rules, daily.seed)
    is_sealed = tx.now < daily.closes_at + GRACE_SECONDS or bool(
        await stored.open_on(tx, committed)
    )
    if is_sealed and not has_finished:
        raise NotFinished(day)
    rows = await daily_table.of_day(tx, day, MAX_COMPARED)
    players: dict[int, Standing | None] = {row.player: row for row in rows}
    if has_finished and caller.player not in players:
        players = {row.player: row for row in rows[: MAX_COMPARED - 1]}
        players[caller.player] = await daily_table.own(tx, caller.player, day)
    shown = [
        Finisher(
            row.name if row else caller.name,
            (row and daily_table.score_of(row).skill) or None,
            saved.game,
            player == caller.player,
        )
        for player, row in players.items()
        if (saved := await _game_of(tx, player, day)) and saved.commitment == committed
    ]
    return Comparison(daily, shown, await daily_table.finishers(tx, day), is_sealed)


async def open_to(tx: Tx, caller: Caller, view: Sealed[DailyTerms]) -> Finished[DailyTerms]:
    """Show a sealed game to a caller who has finished the same daily, and refuse anyone else."""
    if not await is_done(tx, caller.player, view.heading.terms.day):
        raise NotFinished(view.heading.terms.day)
    return unsealed(view)


def unsealed(view: Sealed[DailyTerms]) -> Finished[DailyTerms]:
    """Return the whole game. Show it only in private, to someone who has finished that daily."""
    result = cast(DailyResult, view.heading.contest)
    return Finished(view.heading, cast(Game, view.for_its_player), result.reward, is_sealed=True)


@lru_cache(maxsize=256)
def solvers_game(rules: Rules, seed: bytes) -> Game:
    """Play the daily as the solver would, seeing only the board. Run this in a worker."""
    game, solver = start(rules, seed), solver_for(rules)
    while game.ending is None:
        game = step(game, solver.best(game.board))
    return game


def with_picture(
    daily: Daily, solver: str, players: list[tuple[str, str, Game]]
) -> tuple[Game, Picture]:
    """Return the solver's game, and draw it above these names, notes and games, in a worker."""
    from hunch.charts.daily import side_by_side  # Only the worker loads Pillow.

    best = solvers_game(daily.rules, daily.seed)
    return best, side_by_side([(solver, "", best), *players])


async def _game_of(tx: Tx, player: int, day: date) -> SavedGame | None:
    found = await dailies.try_of(tx, player, day)
    return await stored.load(tx, found.game) if found else None
