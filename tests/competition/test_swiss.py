from random import Random

import pytest

from hunch.competition.pairing import Contender, pair


def fewest_rematches(field, due):
    if not field:
        return 0
    if len(field) % 2:
        return min(fewest_rematches([p for p in field if p is not out], ()) for out in due)
    first, *rest = field
    return min(
        (other.seat in first.opponents) + fewest_rematches([p for p in rest if p is not other], ())
        for other in rest
    )


@pytest.mark.parametrize("size", [*range(2, 66), 96, 97, 128, 129, 201])
def test_everyone_plays_once_with_no_avoidable_rematch_or_second_bye(size):
    random = Random(size)
    points = dict.fromkeys(range(1, size + 1), 0)
    met, byes = {seat: set() for seat in points}, set()
    for _ in range(12 if size < 10 else 7):
        ranked = sorted(points, key=points.get, reverse=True)
        field = [Contender(s, points[s], frozenset(met[s]), s in byes) for s in ranked]
        due = [p for p in field if not p.had_bye] or field
        boards = pair(field)
        assert boards == pair(field)
        assert sorted(s for board in boards for s in board if s) == sorted(points)
        assert len(boards) == (len(field) + 1) // 2
        # Larger fields have each met too few of the rest for a rematch to be forced.
        fewest = fewest_rematches(field, due) if len(field) < 10 else 0
        assert sum(b in met[a] for a, b in boards) == fewest
        for a, b in boards:
            points[random.choice([a, b or a])] += 1
            if b is None:
                assert a in [p.seat for p in due]
                byes.add(a)
            else:
                met[a].add(b)
                met[b].add(a)
        if len(points) > 2 and random.random() < 0.3:
            del points[random.choice(ranked)]


def test_close_scores_meet_and_the_last_sits_out():
    field = [Contender(s, p, frozenset(), False) for s, p in enumerate([3, 3, 1, 1, 0], 1)]
    assert pair(field) == [(1, 2), (3, 4), (5, None)]


def test_a_distant_opponent_is_found_before_a_rematch():
    # Seat 60 has met everyone but seat 1, whose first neighbours are all nearer.
    field = [Contender(s, 0, frozenset({60} if s > 1 else ()), False) for s in range(1, 60)]
    assert (1, 60) in pair([*field, Contender(60, 0, frozenset(range(2, 60)), False)])


def test_a_large_field_looks_past_its_block_to_avoid_a_rematch_or_a_second_bye():
    field = [Contender(s, 0, frozenset(), False) for s in range(1, 128)]
    assert (1, 128) in pair([*field, Contender(128, 0, frozenset(range(2, 128)), False)])
    assert pair([Contender(s, 0, frozenset(), s != 3) for s in range(1, 130)])[-1] == (3, None)


def test_an_empty_field_has_no_boards_and_a_lone_player_has_a_bye():
    assert pair([]) == []
    assert pair([Contender(4, 0, frozenset(), True)]) == [(4, None)]
