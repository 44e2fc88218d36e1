"""What holds under every combination of twists."""

import json
from dataclasses import replace
from itertools import pairwise

from hypothesis import given

from hunch.engine.board import Hint
from hunch.engine.events import Reversal
from hunch.engine.game import Ending, replay
from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from hunch.engine.twists.liar import Lied
from tests.support.games import histories


@given(histories())
def test_a_game_replays_exactly_from_its_rules_seed_and_moves(states):
    game = states[-1]
    rules = Rules.from_json(json.loads(json.dumps(game.rules.to_json())))
    assert replay(rules, game.draws.seed, game.moves) == game


@given(histories())
def test_correct_is_never_a_lie_and_every_false_hint_is_marked(states):
    for before, after in pairwise(states):
        row = after.board.rows[-1]
        if row.guess is None:
            assert after.truth == before.truth
            continue
        assert (row.hint is Hint.CORRECT) == (row.guess == before.truth.secret)
        if row.hint is not Hint.CORRECT:
            true = (row.hint is Hint.HIGHER) == (before.truth.secret > row.guess)
            reversals = sum(isinstance(event, Reversal) for event in after.events[-1])
            assert true == (reversals % 2 == 0)


@given(histories())
def test_the_secret_can_always_be_guessed(states):
    for game in states[:-1]:
        game.board.check(game.truth.secret)
        assert game.truth.secret in game.truth.real_span


@given(histories())
def test_the_secret_moves_only_by_a_recorded_event(states):
    truth = states[0].truth
    for events in states[-1].events:
        for event in events:
            truth = event.apply(truth)
    assert truth == states[-1].truth


@given(histories())
def test_a_game_keeps_to_its_attempts_lie_cap_and_two_widenings(states):
    game = states[-1]
    assert len(game.board.rows) <= game.rules.attempts <= 60
    assert game.ending is (Ending.WON if game.board.won else Ending.OUT_OF_ATTEMPTS)
    if (liar := game.rules.twist(Liar)) and liar.max_lies:
        assert game.count(Lied) <= liar.max_lies
    assert sum(b.board.span.size > a.board.span.size for a, b in pairwise(states)) <= 2


@given(histories())
def test_printing_an_open_game_shows_nothing_hidden(states):
    game = states[len(states) // 2]
    other = replace(game, draws=replace(game.draws, seed=b"x"), truth=states[0].truth, events=())
    assert repr(game) == repr(other)
    assert repr(game.truth) == repr(replace(game.truth, secret=-1, hidden=-1))
