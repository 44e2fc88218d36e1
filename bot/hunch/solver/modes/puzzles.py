"""Positions against a liar with a cap, each with a question. They are made from seeds."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from hunch.engine.board import Hint
from hunch.engine.draws import Draws
from hunch.engine.span import Span
from hunch.solver.numbers.certain import Answer, Search, lies_needed, state_of

MAX_HINTS, MAX_CHOICES = 12, 15


class PuzzleKind(StrEnum):
    WHICH_LIED = "which_lied"
    WHAT_NUMBER = "what_number"
    SURE_GUESS = "sure_guess"


class Level(NamedTuple):
    high: int
    lies: int
    attempts: int
    """The attempts left, in a puzzle that asks which guess still wins."""


LEVELS = (
    Level(7, 1, 2),
    Level(10, 1, 3),
    Level(15, 1, 3),
    Level(20, 1, 4),
    Level(12, 2, 3),
    Level(16, 2, 4),
    Level(20, 2, 4),
    Level(25, 2, 5),
)


@dataclass(frozen=True, slots=True)
class Puzzle:
    question: PuzzleKind
    level: Level
    hints: tuple[Answer, ...]
    choices: tuple[int, ...]
    """The choices are numbers, or in a puzzle that asks which hint lied, hints counted from 1."""
    right: frozenset[int]


def generate(seed: bytes, level: Level) -> Puzzle:
    draws = Draws(seed)
    question = list(PuzzleKind)[draws.below(len(PuzzleKind), "question", 0)]
    asked = (
        _ask(question, level, hints, draws)
        for game in count()
        for hints in _positions(draws, game, level)
    )
    return next(filter(None, asked))


def _positions(draws: Draws, game: int, level: Level) -> Iterator[tuple[Answer, ...]]:
    """Yield the positions of one game, in which a reasonable player keeps missing."""
    secret = 1 + draws.below(level.high, "secret", game)
    lies = {draws.below(2 + 2 * level.lies, f"lie {lie}", game) for lie in range(level.lies)}
    hints: tuple[Answer, ...] = ()
    for turn in range(MAX_HINTS):
        left = [number for number in _possible(level, hints) if number != secret]
        if not left:
            return
        middle = left[len(left) // 4 : len(left) - len(left) // 4]
        guess = middle[draws.below(len(middle), f"guess {turn}", game)]
        higher = (secret > guess) != (turn in lies)
        yield (hints := (*hints, (guess, Hint.HIGHER if higher else Hint.LOWER)))


def _possible(level: Level, hints: tuple[Answer, ...]) -> list[int]:
    runs = lies_needed(Span(1, level.high), hints)
    return [n for run, lies in runs if lies <= level.lies for n in range(run.low, run.high + 1)]


def _ask(
    question: PuzzleKind, level: Level, hints: tuple[Answer, ...], draws: Draws
) -> Puzzle | None:
    """Make a puzzle of the position, or return None unless a few of its choices are right."""
    possible, guessed = _possible(level, hints), {guess for guess, _ in hints}
    if question is PuzzleKind.WHICH_LIED:
        choices = list(range(1, len(hints) + 1))
        right = [
            turn
            for turn, (guess, hint) in enumerate(hints, 1)
            if (possible[-1] < guess if hint is Hint.HIGHER else possible[0] > guess)
        ]
    elif question is PuzzleKind.WHAT_NUMBER:
        others = [n for n in range(1, level.high + 1) if n not in guessed and n not in possible]
        others.sort(key=lambda number: draws.below(1_000, "choice", number))
        choices, right = (
            sorted(possible + others[: MAX_CHOICES - 1]),
            possible * (len(possible) == 1),
        )
    else:
        choices, right = possible, _sure_guesses(level, hints, possible)
    if len(choices) < 3 or not 0 < 2 * len(right) <= len(choices):
        return None
    return Puzzle(question, level, hints, tuple(choices), frozenset(right))


def _sure_guesses(level: Level, hints: tuple[Answer, ...], possible: list[int]) -> list[int]:
    if not level.attempts < len(possible) <= min(MAX_CHOICES, 2**level.attempts - 1):
        return []
    runs = lies_needed(Span(1, level.high), hints)
    state, search = state_of((level.lies - lies, run.size) for run, lies in runs), Search(10**6)
    return [n for index, n in enumerate(possible) if search.is_sure(state, level.attempts, index)]
