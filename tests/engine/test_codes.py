import json
from collections import Counter

import pytest

from hunch.engine.board import AlreadyGuessed, Hint, IllegalMove, Malformed, OutOfRange
from hunch.engine.game import Pass, start, step
from hunch.engine.hints import Pegs
from hunch.engine.kinds import Code
from hunch.engine.limits import FixedRange, NeedsHints, UnknownKind, UnsuitedTwist
from hunch.engine.record import FalseRecord, commitment, record, verify
from hunch.engine.rules import Rules
from hunch.engine.twists import BY_PEOPLE, TWISTS, Liar
from hunch.engine.twists.liar import Lied
from tests.support.games import code_rules, seed, with_secret


@pytest.mark.parametrize(
    ("secret", "guess", "pegs"),
    [(12, 345, (0, 0)), (12, 21, (1, 2)), (12, 120, (0, 3)), (12, 13, (2, 0)), (120, 345, (0, 0))],
)
def test_a_miss_counts_digits_in_place_and_elsewhere_with_the_leading_zero(secret, guess, pegs):
    assert step(with_secret(code_rules(3), secret), guess).board.rows[0].hint == Pegs(*pegs)


@pytest.mark.parametrize(("digits", "count"), [(3, 720), (4, 5_040)])
def test_the_listed_misses_are_exactly_those_that_can_happen(digits, count):
    kind = Code(digits)
    assert len(kind.codes) == count
    assert {kind.answer(code, kind.codes[0]) for code in kind.codes[1:]} == set(kind.misses)


def test_secrets_are_drawn_from_every_code():
    drawn = {start(code_rules(3), seed(number)).truth.secret for number in range(7_000)}
    assert drawn == set(Code(3).codes)


@pytest.mark.parametrize(
    ("guess", "refusal"),
    [(1, Malformed), (343, Malformed), (1234, OutOfRange), (345, AlreadyGuessed)],
)
def test_a_guess_that_is_no_new_code_is_refused(guess, refusal):
    with pytest.raises(refusal):
        step(step(with_secret(code_rules(3), 12), 345), guess)


def test_a_lie_is_any_other_answer_evenly_and_a_hit_is_never_one():
    told = Counter()
    for number in range(4_000):
        game = start(code_rules(3, Liar(0, 1, 1)), seed(number))
        assert step(game, game.truth.secret).board.rows[0].hint is Hint.CORRECT
        guess = next(c for c in Code(3).codes if Code(3).answer(game.truth.secret, c) == (0, 0))
        told[step(game, guess).board.rows[0].hint] += 1
    assert set(told) == set(Code(3).misses) - {(0, 0)}
    assert all(count == pytest.approx(4_000 / 7, rel=0.15) for count in told.values())


def test_only_liar_and_timer_suit_a_code():
    for name, twist in (TWISTS | BY_PEOPLE).items():
        if name in ("liar", "timer"):
            assert code_rules(4, twist()).twists == (twist(),)
        else:
            with pytest.raises(UnsuitedTwist):
                code_rules(4, twist())


@pytest.mark.parametrize(
    ("written", "refusal"),
    [
        ({"kind": "code5"}, UnknownKind),
        ({"kind": ["code3"]}, UnknownKind),
        ({"kind": "code3", "high": 500}, FixedRange),
        ({"kind": "code3", "race": "hunt"}, NeedsHints),
    ],
)
def test_rules_that_no_code_has_are_refused(written, refusal):
    with pytest.raises(refusal):
        Rules.from_json({"attempts": 9} | written, any_kind=True)


def test_a_race_for_a_code_has_no_clues():
    with pytest.raises(IllegalMove):
        step(start(Rules.for_race(0, 999, True, (), Code(3)), seed(1)), Pass.CLUE)


def test_a_record_writes_codes_as_text_and_verifies():
    rules = code_rules(3, Liar(0, 1, 1))
    game = step(step(step(with_secret(rules, 12), 45), Pass.TIMEOUT), 12)
    written = json.loads(json.dumps(record(game, commitment(rules, game.draws.seed))))
    assert (written["format"], written["secret"]) == ("hunch/3", "012")
    assert written["moves"] == ["045", "timeout", "012"]
    assert verify(written).count(Lied) == 1
    for forged in (
        {"hints": ["1+0", None, "correct"]},
        {"moves": [45, "timeout", 12]},
        {"secret": 12},
    ):
        with pytest.raises(FalseRecord):
            verify(written | forged)
