"""Which puzzle a member gets, and what follows from their answer."""

from dataclasses import dataclass, replace
from datetime import date

from hunch.database.base import Tx
from hunch.services import insights, streaks
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.learn.refusals import PuzzleAnswered, PuzzleGone
from hunch.services.scores.sharing import count_share
from hunch.solver.modes.code_puzzles import CodePuzzle, code_puzzle
from hunch.solver.modes.puzzle_proofs import Proved, proved
from hunch.solver.modes.puzzles import LEVELS
from hunch.store import learn
from hunch.store.core import allowances
from hunch.store.core.allowances import Allowance
from hunch.store.learn import Learner

TRIES_PER_DAY = 3
FIRST_RATING, A_LEVEL, MAX_CHANGE = Learner().rating, 100, 60
DAILY_LEVELS = (1, 2, 2, 3, 4, 5, 6)
"""The level of each weekday's puzzle, starting with Monday."""
MAKERS = (proved, code_puzzle, proved)
"""A member's rated puzzles come from each of these in turn."""

AnyPuzzle = Proved | CodePuzzle


@dataclass(frozen=True, slots=True)
class Rated:
    number: int
    rating: int
    seed: bytes

    @property
    def level(self) -> int:
        return max(0, min((self.rating - FIRST_RATING) // A_LEVEL, len(LEVELS) - 1))


@dataclass(frozen=True, slots=True)
class DayPuzzle:
    day: date
    answers: tuple[int, ...]
    tries_left: int
    next_at: int

    def is_solved(self, puzzle: Proved) -> bool:
        return any(answer in puzzle.right for answer in self.answers)

    def is_over(self, puzzle: Proved) -> bool:
        return self.is_solved(puzzle) or self.tries_left <= 0


def of_the_member(dealt: Rated) -> AnyPuzzle:
    """Make a member's rated puzzle. Run this in a worker."""
    return MAKERS[(dealt.number - 1) % len(MAKERS)](dealt.seed, dealt.level)


def of_the_day(day: date) -> Proved:
    """Make the day's puzzle, which is the same on every server. Run this in a worker."""
    return proved(day.isoformat().encode(), DAILY_LEVELS[day.weekday()])


async def rated(tx: Tx, caller: Caller) -> Rated:
    """Return the caller's rated puzzle. It stays the same until answered, so none is skipped."""
    known = await learn.get(tx, caller.player)
    number = known.puzzles + 1
    return Rated(number, known.rating, f"{tx.guild} {caller.player} {number}".encode())


async def answer_rated(tx: Tx, caller: Caller, number: int, *, right: bool) -> int:
    """Record an answer, and return the new Elo rating. A puzzle's rating comes from its level."""
    if (dealt := await rated(tx, caller)).number != number:
        raise PuzzleAnswered
    expected = 1 / (1 + 10 ** ((FIRST_RATING + A_LEVEL * dealt.level - dealt.rating) / 400))
    rating = max(0, dealt.rating + round(MAX_CHANGE * (right - expected)))
    known = await learn.get(tx, caller.player)
    await learn.save(tx, caller.player, replace(known, rating=rating, puzzles=number))
    await insights.count(tx, caller.player, insights.PUZZLE, begins_game=True)
    await streaks.count_day(tx, caller.player)
    return rating


async def daily(tx: Tx, caller: Caller) -> DayPuzzle:
    today, known = await calendar.today(tx), await learn.get(tx, caller.player)
    used = await allowances.get(tx, caller.player, Allowance.PUZZLE, today)
    answers = known.answers if known.day == today.isoformat() else ()
    return DayPuzzle(today, answers, TRIES_PER_DAY - used, await calendar.next_midnight(tx))


async def answer_daily(tx: Tx, caller: Caller, day: date, puzzle: Proved, choice: int) -> DayPuzzle:
    """Record an answer to the day's puzzle. A repeated or late answer costs nothing."""
    if (before := await daily(tx, caller)).day != day:
        raise PuzzleGone
    if before.is_over(puzzle) or choice in before.answers:
        return before
    # A right answer uses up the tries, so that deleting one's data cannot make a better strip.
    used = before.tries_left if choice in puzzle.right else 1
    await allowances.add(tx, caller.player, Allowance.PUZZLE, day, used)
    known, answers = await learn.get(tx, caller.player), (*before.answers, choice)
    await learn.save(tx, caller.player, replace(known, day=day.isoformat(), answers=answers))
    await insights.count(tx, caller.player, insights.PUZZLE, begins_game=not before.answers)
    await streaks.count_day(tx, caller.player)
    return await daily(tx, caller)


async def share(tx: Tx, caller: Caller, day: date) -> DayPuzzle:
    found = await daily(tx, caller)
    if found.day != day or not found.answers:
        raise PuzzleGone
    await count_share(tx, caller)
    return found
