"""Tie-breaks, places and prizes."""

from collections import Counter
from collections.abc import Mapping, Sequence


def buchholz(opponents: Mapping[int, Sequence[int]], points: Mapping[int, int]) -> dict[int, int]:
    """Add up each player's opponents' points, once for each meeting. Unknown opponents add 0."""
    return {
        seat: sum(points.get(other, 0) for other in opponents.get(seat, ()))
        for seat in (*points, *opponents)
    }


def places(merits: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    """Rank by merit, greatest first, ordered by place and then seat. Ties share: 1, 2, 2, 4."""
    ranked = sorted(sorted(merits), key=merits.__getitem__, reverse=True)
    first: dict[tuple[float, ...], int] = {}
    return {seat: first.setdefault(merits[seat], at) for at, seat in enumerate(ranked, 1)}


def split(pool: int, shares: Sequence[int], placed: Mapping[int, int]) -> dict[int, int]:
    """Pay the whole pool by the weights for 1st, 2nd and so on, omitting those who get nothing.

    Tied players divide the shares of the positions that they cover, and the shares of empty
    positions are spread in proportion. Odd coins go to the better placed, then the lower seat.
    """
    ranked = sorted(placed, key=lambda seat: (placed[seat], seat))
    if not ranked:
        return {}
    # If no filled position has a share, the pool must still go somewhere: to first place.
    weights = shares[: len(ranked)] if any(shares[: len(ranked)]) else [1]
    covered: Counter[int] = Counter()
    for seat, weight in zip(ranked, weights, strict=False):
        covered[placed[seat]] += weight
    tied, total = Counter(placed.values()), sum(weights)
    prizes = {
        seat: pool * covered[placed[seat]] // (total * tied[placed[seat]])
        for seat in ranked
        if covered[placed[seat]]
    }
    # Each prize lost less than a coin to rounding, so one pass pays out the rest.
    for seat in list(prizes)[: pool - sum(prizes.values())]:
        prizes[seat] += 1
    return {seat: prize for seat, prize in prizes.items() if prize}
