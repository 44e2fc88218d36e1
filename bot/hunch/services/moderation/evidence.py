"""Compare a member's play with the rest of the server's, for an admin to judge."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.services.core.backend import Caller
from hunch.services.core.queues.workers import takes_long
from hunch.services.games.modes.daily import DailyTerms
from hunch.services.games.modes.duel import DuelTerms
from hunch.services.games.modes.ladder import LadderTerms
from hunch.services.games.modes.solo import SoloTerms
from hunch.services.games.modes.staked import StakedTerms
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.solver.agreement import Agreement, agreement
from hunch.store import moderation as stored
from hunch.store.core import unranked
from hunch.store.duels import THE_BOT
from hunch.store.games import games as stored_games

MAX_GAMES = 50
"""At most this many of the member's games are sampled, and as many of other players'."""
MAX_OF_ONE_PLAYER = 5
"""This keeps one busy player from setting the server's average."""
GAMES_SEARCHED = 2_000
SOLVER_SECONDS = 1.5
"""The solver gets this long for the member's games, and as long again for the others'."""
QUICK_SECONDS = 1

_MODES = [
    terms.mode
    for terms in (SoloTerms, DailyTerms, LadderTerms, StakedTerms, DuelTerms, TournamentTerms)
]


@dataclass(frozen=True, slots=True)
class Sample:
    boards: list[Board]
    gaps: list[list[int]]
    """For each game, the seconds from one guess to the next."""


@dataclass(frozen=True, slots=True)
class GuessTimes:
    median: int
    middle_half: tuple[int, int]
    quick: int
    gaps: int
    games: int


@dataclass(frozen=True, slots=True)
class Evidence:
    games: int
    pace: GuessTimes | None
    agreement: Agreement


async def samples(tx: Tx, admin: Caller, player: int) -> tuple[Sample, Sample]:
    """Load the member's latest games, and those of other ranked members."""
    left_out = {player, THE_BOT, *await unranked.everyone(tx)}
    seen: Counter[int] = Counter()
    others = []
    for game, whose in await stored.latest_games(tx, GAMES_SEARCHED, _MODES):
        seen[whose] += 1
        if whose not in left_out and seen[whose] <= MAX_OF_ONE_PLAYER:
            others.append(game)
    own = await stored.games_of(tx, player, _MODES, MAX_GAMES)
    return await _sample(tx, own), await _sample(tx, others[:MAX_GAMES])


@takes_long()
def grade_samples(own: Sample, others: Sample) -> tuple[Evidence, Evidence]:
    """Grade both samples. This is slow, so run it in a worker."""
    return _evidence(own), _evidence(others)


async def _sample(tx: Tx, games: list[int]) -> Sample:
    """Build a sample, leaving out games with a hint, since a hint is the solver's own advice."""
    sample = Sample([], [])
    for game_id in games:
        if (found := await stored_games.replay(tx, tx.guild, game_id)) is None:
            continue
        game, terms = found
        if game.board.guesses and not terms.assisted:
            times = await stored.guess_times(tx, game_id)
            sample.boards.append(game.board)
            sample.gaps.append([later - earlier for earlier, later in pairwise(times)])
    return sample


def _evidence(sample: Sample) -> Evidence:
    return Evidence(
        len(sample.boards), _pace(sample.gaps), agreement(sample.boards, SOLVER_SECONDS)
    )


def _pace(games: list[list[int]]) -> GuessTimes | None:
    if not (gaps := sorted(gap for game in games for gap in game)):
        return None
    quarter = len(gaps) // 4
    quick = sum(gap <= QUICK_SECONDS for gap in gaps)
    middle_half = gaps[quarter], gaps[-1 - quarter]
    return GuessTimes(median_low(gaps), middle_half, quick, len(gaps), sum(map(bool, games)))
