"""Finding a person's number when they may lie up to an agreed number of times."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import floor

from hunch.engine.board import Hint
from hunch.engine.span import Span
from hunch.solver.numbers.certain import Answer, lies_needed, volume

_PSEUDO_PICKS = 20
"""After this many picks on a server, the prior has half of its greatest weight."""

_MAX_PRIOR = 0.5
"""The prior's greatest weight. No number falls below half its even share, which costs one bit."""


def next_guess(
    span: Span, max_lies: int, answers: Sequence[Answer], prior: Mapping[int, int] | None = None
) -> int | None:
    """Guess a number that can still be the one, or return None if the answers cannot all fit.

    `answers` are the misses so far as (guess, HIGHER or LOWER). A miss rules its guess out, so
    no number is guessed twice and every game ends. `prior` counts the picks of each number.
    """
    runs = [(run, max_lies - told) for run, told in lies_needed(span, answers) if told <= max_lies]
    if not runs:
        return None
    # Each number weighs as much as the runs of answers that could still end on it (Berlekamp),
    # over the fewest hints that can tell all those runs apart.
    hints = next(n for n in count() if sum(r.size * volume(k, n) for r, k in runs) <= 2 << n)
    picks = {n: times for n, times in (prior or {}).items() if n in span and times > 0}
    per_pick = _MAX_PRIOR / (sum(picks.values()) + _PSEUDO_PICKS)
    even = (1 - per_pick * sum(picks.values())) / span.size

    parts: list[tuple[Span, float, float]] = []
    for run, spare in runs:
        # A guess removes all of its own weight, and from a number on either side only the runs
        # that start with one answer; it is the difference between the answers that must balance.
        weight = volume(spare, hints) - volume(spare - 1, hints) or 1
        low = run.low
        for number in sorted(n for n in picks if n in run):
            parts.append((Span(low, number - 1), even, weight))
            parts.append((Span(number, number), even + per_pick * picks[number], weight))
            low = number + 1
        parts.append((Span(low, run.high), even, weight))
    return _median([(part, chance * weight) for part, chance, weight in parts if part.size])


def lies(answers: Sequence[Answer], number: int) -> tuple[int, ...]:
    """Return the indexes of the answers that are false if the number is `number`."""
    return tuple(
        index for index, (guess, hint) in enumerate(answers) if hint is not _truth(guess, number)
    )


def closest_fit(span: Span, answers: Sequence[Answer]) -> int | None:
    """Return the lowest number that needs the fewest lies, or None if all have been guessed."""
    needed = lies_needed(span, answers)
    return min(needed, key=lambda run: run[1])[0].low if needed else None


def _truth(guess: int, number: int) -> Hint:
    return Hint.CORRECT if number == guess else Hint.HIGHER if number > guess else Hint.LOWER


def _median(parts: list[tuple[Span, float]]) -> int:
    half = sum(part.size * each for part, each in parts) / 2
    for part, each in parts:
        if half < part.size * each:
            return part.low + min(floor(half / each), part.size - 1)
        half -= part.size * each
    return parts[-1][0].high
