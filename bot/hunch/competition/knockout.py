"""Single-elimination brackets. `None` is a side that nobody fills."""

from collections.abc import Sequence


def rounds_needed(players: int) -> int:
    return max(players - 1, 0).bit_length()


def first_round(seeded: Sequence[int]) -> list[tuple[int | None, int | None]]:
    """Pair the players, given best seed first. Top seeds get the byes and meet last."""
    if len(seeded) < 2:
        raise ValueError("a bracket needs two players")
    order = [0]
    for _ in range(rounds_needed(len(seeded))):
        last = 2 * len(order) - 1
        order = [side for seed in order for side in (seed, last - seed)]
    return next_round([seeded[seed] if seed < len(seeded) else None for seed in order])


def next_round(winners: Sequence[int | None]) -> list[tuple[int | None, int | None]]:
    """Pair the winners of a round, given in bracket order. After the final there are no pairs."""
    if len(winners) == 1:
        return []
    return list(zip(winners[::2], winners[1::2], strict=True))
