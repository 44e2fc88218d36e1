"""A brute-force check of a puzzle's answers, which shares no reasoning with the generator."""

from dataclasses import dataclass
from functools import lru_cache

from hunch.engine.board import Hint
from hunch.solver.modes.puzzles import LEVELS, Puzzle, PuzzleKind, generate


@dataclass(frozen=True, slots=True)
class MayBeTrue:
    """With this secret the hint is true, and no more lies are needed than are allowed."""

    secret: int


@dataclass(frozen=True, slots=True)
class NeedsTooManyLies:
    hints: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CanBeEscaped:
    """After this answer, no play is sure to find the secret among what is left."""

    answer: Hint
    left: tuple[int, ...]


Refutation = MayBeTrue | NeedsTooManyLies | CanBeEscaped


@dataclass(frozen=True, slots=True)
class Proved:
    puzzle: Puzzle
    wrong: dict[int, Refutation]
    possible: tuple[int, ...]

    @property
    def right(self) -> frozenset[int]:
        return self.puzzle.right


def proved(seed: bytes, level: int) -> Proved:
    puzzle = generate(seed, LEVELS[level])
    wrong = {choice: why for choice in puzzle.choices if (why := _refute(puzzle, choice))}
    if set(puzzle.choices) - wrong.keys() != puzzle.right:
        raise RuntimeError(f"the proof disagrees with {puzzle}")
    return Proved(puzzle, wrong, tuple(_spare_lies(puzzle)))


def _refute(puzzle: Puzzle, choice: int) -> Refutation | None:
    spare = _spare_lies(puzzle)
    if puzzle.question is PuzzleKind.WHICH_LIED:
        return next((MayBeTrue(n) for n in spare if choice not in _false_hints(puzzle, n)), None)
    if puzzle.question is PuzzleKind.WHAT_NUMBER:
        return None if list(spare) == [choice] else NeedsTooManyLies(_false_hints(puzzle, choice))
    for answer in (Hint.HIGHER, Hint.LOWER):
        left = _after(spare, choice, answer)
        if not _can_win(tuple(left.values()), puzzle.level.attempts - 1):
            return CanBeEscaped(answer, tuple(left))
    return None


def _false_hints(puzzle: Puzzle, secret: int) -> tuple[int, ...]:
    told = enumerate(puzzle.hints, 1)
    return tuple(turn for turn, (guess, hint) in told if (secret > guess) != (hint is Hint.HIGHER))


def _spare_lies(puzzle: Puzzle) -> dict[int, int]:
    """Return how many more lies could be told, for each number that may be the secret."""
    spare = dict.fromkeys(range(1, puzzle.level.high + 1), puzzle.level.lies)
    for guess, hint in puzzle.hints:
        spare = _after(spare, guess, hint)
    return spare


def _after(spare: dict[int, int], guess: int, hint: Hint) -> dict[int, int]:
    after = {n: lies - ((n > guess) != (hint is Hint.HIGHER)) for n, lies in spare.items()}
    return {n: lies for n, lies in after.items() if lies >= 0 and n != guess}


@lru_cache(maxsize=20_000)
def _can_win(spare: tuple[int, ...], attempts: int) -> bool:
    """Return whether a win is certain. Only the order of numbers matters, so they count from 0."""
    if not spare or not attempts:
        return not spare
    numbers = dict(enumerate(spare))
    return any(
        all(
            _can_win(tuple(_after(numbers, guess, hint).values()), attempts - 1)
            for hint in (Hint.HIGHER, Hint.LOWER)
        )
        for guess in numbers
    )
