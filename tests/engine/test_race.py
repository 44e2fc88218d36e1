from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hunch.engine import hints
from hunch.engine.board import AlreadyGuessed, Board, Hint, IllegalMove
from hunch.engine.game import Ending, Pass, replay, start, step
from hunch.engine.limits import InvalidRules
from hunch.engine.record import FalseRecord, commitment, record, verify
from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos
from hunch.store.games import replay_cache
from tests.support.games import TWIST_SETTINGS, is_legal, seed, with_secret

HUNT = Rules.for_race(1, 10**9, False, ())


@st.composite
def races(draw):
    """Every state of one race, with a crowd that guesses anywhere."""
    size = draw(st.sampled_from([2, 10, 100, 1_000, 10**9]))
    twists = tuple(draw(twist) for twist in TWIST_SETTINGS if draw(st.booleans()))
    rules = Rules.for_race(1, size, draw(st.booleans()), twists)
    states = [start(rules, seed(draw(st.integers(0, 10_000))))]
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(90):
        game = states[-1]
        guess = rng.randint(game.board.accepted.low, game.board.accepted.high)
        if game.ending is None and game.board.span.size > 1 and rng.random() < 0.1:
            states.append(step(game, Pass.CLUE))
        elif is_legal(game.board, guess):
            states.append(step(game, guess))
    return states


@settings(max_examples=80, deadline=None)
@given(races())
def test_clues_are_true_and_the_secret_can_always_be_guessed(states):
    for before, game in pairwise(states):
        if game.moves[-1] is Pass.CLUE:
            assert game.truth.secret == before.truth.secret
            assert game.truth.secret in game.board.span
            assert game.board.span != before.board.span
        if game.ending is None:
            assert step(game, game.truth.secret).ending is Ending.WON
        if game.rules.race == "hunt":
            assert game.board.rows[-1].hint in (None, Hint.CORRECT)


@settings(max_examples=30, deadline=None)
@given(races())
def test_a_races_record_verifies_and_not_as_the_other_kind_of_race(states):
    game = states[-1] if states[-1].ending else step(states[-1], Pass.TIME_UP)
    written = record(game, commitment(game.rules, game.draws.seed))
    assert verify(written) == game
    written["rules"]["race"] = "hunt" if game.rules.race == "hints" else "hints"
    with pytest.raises(FalseRecord):
        verify(written)


@settings(max_examples=30, deadline=None)
@given(races())
def test_the_shortcuts_for_long_boards_change_no_answer(states):
    board = states[-1].board
    assert board.guesses == Board(board.rules, board.rows).guesses
    quick = board.implied()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hints, "_adds_nothing", lambda *_: False)
        assert board.implied() == quick


def test_a_clue_follows_a_secret_that_chaos_took_above_the_range():
    rules = Rules.for_race(1, 100, True, (Chaos(),))
    games = (start(rules, seed(n)) for n in range(2_000))
    missed = (replay(rules, g.draws.seed, [1] * 6) for g in games if g.truth.secret > 20)
    game = step(next(g for g in missed if g.truth.secret > 100), Pass.CLUE)
    assert (game.board.span.low, game.board.span.high) == (101, 110)


def test_thirty_clues_narrow_a_billion_to_one_number():
    game = start(HUNT, seed(0))
    while game.board.span.size > 1:
        game = step(game, Pass.CLUE)
    assert len(game.moves) <= 30
    with pytest.raises(IllegalMove):
        step(game, Pass.CLUE)


def test_a_repeated_guess_in_a_hunt_is_refused_without_a_hint():
    game = step(with_secret(Rules.for_race(1, 100, False, ()), 42), 50)
    with pytest.raises(AlreadyGuessed) as refused:
        step(game, 50)
    assert refused.value.hint is None


def test_only_a_race_has_clues_or_more_than_sixty_attempts():
    with pytest.raises(IllegalMove):
        step(start(Rules.build(1, 100), seed(0)), Pass.CLUE)
    with pytest.raises(InvalidRules):
        replace(HUNT, race=None)
    with pytest.raises(InvalidRules):
        Rules.from_json(HUNT.to_json())


def test_a_busy_race_makes_neither_a_quiet_one_nor_a_lagging_reader_start_over(monkeypatch):
    moves = tuple(range(1, 600))
    replay_cache.replayed(HUNT, seed(-1), moves[:100])
    for length in range(100, 600):
        replay_cache.replayed(HUNT, seed(-2), moves[:length])
    monkeypatch.setattr(replay_cache, "start", None)
    for number, length in ((-1, 101), (-2, 399)):
        asked = (HUNT, seed(number), moves[:length])
        assert replay_cache.replayed(*asked) == replay(*asked)


def test_moves_that_were_rolled_back_leave_no_trace_in_a_replay():
    moves = tuple(range(1, 100))
    replay_cache.replayed(HUNT, seed(-3), (*moves, 500))
    assert replay_cache.replayed(HUNT, seed(-3), (*moves, 501)) == replay(
        HUNT, seed(-3), (*moves, 501)
    )
