from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from hunch.engine.board import Board, Hint, Row
from hunch.engine.game import Pass, start, step
from hunch.engine.hints import Pegs
from hunch.engine.kinds import Code
from hunch.engine.twists import Liar
from hunch.services.servers.presets import WEEK
from hunch.solver.base import ImpossibleHistory
from hunch.solver.codes.advice import CodeWhy, advise
from hunch.solver.codes.belief import believe
from hunch.solver.codes.lookahead import score
from hunch.solver.codes.space import space_of
from hunch.solver.codes.strategies import best, fitting
from hunch.solver.grades import Grade
from hunch.solver.kinds import solver_for
from hunch.solver.modes.opponents import Strength, move
from hunch.solver.odds import strategy_odds
from hunch.solver.pricing import NoOffer, Obstacle, price
from hunch.solver.review import review
from hunch.solver.trials import play
from tests.support.games import code_rules, play_out, seed
from tests.support.solver.casual import thoughtless
from tests.support.solver.enumeration import posteriors


def board_of(rules, *said):
    return Board(rules, tuple(Row(code, Pegs(*pegs), rules.span) for code, pegs in said))


def guesses_for_every_code(rules, strategy):
    """Play each code on the real engine, and count the games by their guesses."""
    opening, choose = start(rules, seed(0)), cache(strategy)
    games = (replace(opening, truth=replace(opening.truth, secret=code)) for code in rules.secrets)
    boards = [play_out(game, choose).board for game in games]
    assert all(board.won for board in boards)
    return Counter(len(board.rows) for board in boards)


def total(counts):
    return sum(guesses * games for guesses, games in counts.items())


@pytest.mark.slow
@pytest.mark.parametrize(("digits", "most"), [(3, 3_575), (4, 26_276)])
def test_the_solver_finds_every_code_within_seven_guesses(digits, most):
    counts = guesses_for_every_code(code_rules(digits), best)
    assert max(counts) <= 7
    assert total(counts) <= most


def test_exact_odds_agree_with_the_engine_and_the_known_totals():
    counts = guesses_for_every_code(code_rules(3), fitting)
    assert (total(counts), max(counts)) == (3_792, 9)
    by_attempt = strategy_odds(code_rules(3), "fitting").by_attempt
    assert by_attempt == pytest.approx([counts[n] / 720 for n in range(1, 10)])
    assert strategy_odds(code_rules(4), "fitting").mean_attempts == pytest.approx(28_024 / 5_040)


@pytest.mark.slow
def test_the_worst_player_of_fitting_codes_wins_99_percent_but_not_with_an_attempt_less():
    space = space_of(Code(3))
    table = np.array([space.answers_to(guess, space.all) for guess in space.all]).tolist()
    distinct = cache(lambda used: set(space.distinct_guesses(used).tolist()))

    @cache
    def most_lost(left, attempts, used):
        if len(left) <= attempts or not attempts:
            return 0 if attempts else len(left)
        guesses = distinct(used).intersection(left)
        return max(lost_after(guess, left, attempts, used) for guess in guesses)

    def lost_after(guess, left, attempts, used=0):
        parts, used = {}, used | space.masks[guess]
        for code in left:
            parts.setdefault(table[guess][code], []).append(code)
        del parts[space.hit]
        return sum(most_lost(tuple(part), attempts - 1, used) for part in parts.values())

    attempts = code_rules(3).attempts
    assert [lost_after(0, range(720), n) for n in (attempts, attempts - 1)] == [0, 12]


@pytest.mark.slow
@pytest.mark.parametrize("liar", [Liar(0), Liar(0.3), Liar(0.4, 1), Liar(0, 2, 3)])
def test_the_belief_matches_every_run_of_the_real_engine(liar):
    rules = code_rules(3, liar)
    game = start(rules, seed(3))
    for guess in (12, Pass.TIMEOUT, 345, 167, 980):
        game = step(game, guess)
    for count, worlds in enumerate(posteriors(game.board), 1):
        exact = Counter()
        for world, chance in worlds:
            exact[world.truth.secret] += chance
        belief = believe(Board(rules, game.board.rows[:count]))
        assert belief.chances == pytest.approx([exact[code] for code in rules.secrets])
        assert sum(belief.answers(246).values()) == pytest.approx(1)


def test_answers_that_no_code_gives_are_impossible_only_without_lies():
    said = (12, (0, 0)), (120, (1, 0))
    with pytest.raises(ImpossibleHistory):
        believe(board_of(code_rules(3), *said))
    assert advise(board_of(code_rules(3, Liar()), *said)).fitting == 0


def test_the_book_knows_an_opening_with_other_digits():
    usual, renamed = (advise(board_of(code_rules(4), (code, (0, 1)))) for code in (123, 9571))
    assert usual.sure
    assert renamed.sure
    assert usual.answers == pytest.approx(renamed.answers)


def test_the_last_attempt_goes_to_a_code_that_fits():
    board = board_of(replace(code_rules(4), attempts=2), (123, (1, 1)))
    advice = advise(board)
    assert (advice.reason, advice.sure) == (CodeWhy.LAST_ATTEMPT, False)
    assert board.rules.kind.fits(advice.guess, board.rows[0])
    assert (score(board, 4567), score(board, 145)) == (0, 0)


def test_a_guess_that_can_learn_nothing_is_a_blunder_and_a_fitting_one_is_not():
    rules = code_rules(3)
    board = board_of(rules, (12, (0, 0)), (120, (0, 0)), (345, (1, 2)), (354, (0, 3)))
    board = board.after(Row(543, Hint.CORRECT, rules.span))
    found = review(board, forfeited=False)
    assert [graded.grade for graded in found.grades][:2] == [Grade.BEST, Grade.BLUNDER]
    assert all(graded.score >= 85 for graded in found.grades[2:])
    assert found.left == (720, 210, 210, 3, 2, 1)


@pytest.mark.parametrize("twists", [(), (Liar(),)])
def test_each_computer_player_needs_fewer_guesses_than_the_one_below(twists):
    def guesses(strength, number):
        game = start(code_rules(3, *twists), seed(number))
        return len(play_out(game, lambda board: move(board, strength, number)).moves)

    easy, medium, hard = (sum(guesses(each, n) for n in range(100)) for each in Strength)
    assert easy > medium > hard


def test_no_stake_is_offered_on_a_code():
    assert price(code_rules(3), 100) == NoOffer(Obstacle.NO_CEILING)


@pytest.mark.slow
@pytest.mark.parametrize("rules", WEEK, ids=range(7))
def test_every_day_of_the_daily_takes_thought_and_can_be_won(rules):
    def wins(strategy, games):
        return sum(play(rules, strategy, number).board.won for number in range(games))

    assert wins(thoughtless(rules, Random(1)), 100) <= 25
    assert wins(solver_for(rules).best, 8) == 8
