"""Pair the players of a round, in the Swiss system or a knockout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

_BLOCK = 64
"""Matching is slow on a large field, so blocks of this many ranks are paired separately."""
_REACH = 12
"""Each player is offered this many lower-ranked opponents. It is small: matching holds the GIL."""


@dataclass(frozen=True)
class Contender:
    seat: int
    points: int
    opponents: frozenset[int]
    had_bye: bool


def pair(field: Sequence[Contender]) -> list[tuple[int, int | None]]:
    """Pair players given best first, and keep that order. A bye comes last, as `(seat, None)`."""
    if not field:
        return []
    starts = range(0, max(1, len(field) - _BLOCK // 2), _BLOCK)
    blocks = [field[a:b] for a, b in pairwise([*starts, len(field)])]
    boards = [board for block in blocks for board in _pair_block(block)]
    by_seat = {player.seat: player for player in field}
    flawed = any(
        by_seat[a].had_bye if b is None else _met(by_seat[a], by_seat[b]) for a, b in boards
    )
    return _pair_block(field) if flawed and len(blocks) > 1 else boards


def _pair_block(field: Sequence[Contender]) -> list[tuple[int, int | None]]:
    size, reach = len(field), _REACH
    while len(matched := _match(field, reach)) * 2 < size:
        reach *= 2
    boards = sorted(matched, key=lambda board: (board[1] == size, board[0]))
    return [(field[a].seat, field[b].seat if b < size else None) for a, b in boards]


def _match(field: Sequence[Contender], reach: int) -> list[tuple[int, int]]:
    """Return the matched pairs of ranks, each with the better rank first."""
    import rustworkx

    offers = list(_offers(field, reach))
    ceiling = 1 + max((cost for _, _, cost in offers), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(field) + len(field) % 2))
    graph.add_edges_from([(a, b, ceiling - cost) for a, b, cost in offers])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(min(board), max(board)) for board in matched]


def _met(one: Contender, other: Contender) -> bool:
    return other.seat in one.opponents or one.seat in other.opponents


def _offers(field: Sequence[Contender], reach: int) -> Iterator[tuple[int, int, int]]:
    """Yield two ranks and the cost of pairing them. The bye is the rank after the last.

    Rematches are offered only once everyone is in reach, when a complete pairing must exist.
    """
    size = len(field)
    spread = max(player.points for player in field) - min(player.points for player in field)
    # Each unit outweighs all that the lesser ones can add up to over a whole round.
    gap_unit = size * size
    bye_unit = gap_unit * size * (spread * spread + 1)
    rematch_unit = bye_unit * (size + 1)

    for a in range(size):
        below = (b for b in range(a + 1, size) if reach >= size or not _met(field[a], field[b]))
        for b in islice(below, reach):
            gap = field[a].points - field[b].points
            yield a, b, _met(field[a], field[b]) * rematch_unit + gap * gap * gap_unit + b - a
    if size % 2:
        upwards = range(size - 1, -1, -1)
        due = [rank for rank in upwards if not field[rank].had_bye] or list(upwards)
        for turn, rank in enumerate(due[:reach]):
            yield rank, size, turn * bye_unit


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
