from fractions import Fraction
from itertools import combinations, product

import pytest

from hunch.engine.game import Pass, start, step
from hunch.engine.mole_table import (
    MolePhase,
    MoleTable,
    mole_seat,
    mole_tells,
    rules_for,
    true_hint,
)
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.engine.twists import Mole
from hunch.engine.twists.trap import Chosen
from hunch.solver.base import NoModel
from hunch.solver.modes import traps
from hunch.solver.modes.mole import believe, known_after
from hunch.solver.numbers import strategies
from tests.support.games import seed
from tests.support.solver.mole import states

SMALL = Rules(1, 6, 7, (Mole(4, 2),))


def one_game_for_each_number_and_mole():
    found, number = {}, 0
    while len(found) < 24:
        game, number = start(SMALL, seed(number)), number + 1
        found.setdefault((mole_seat(game), game.truth.secret), game)
    return found.values()


def every_course(game, guesses, chance):
    """Each state that the engine can reach, and its chance if the mole tosses a coin."""
    yield game, chance
    table = MoleTable.of(game)
    if game.ending or table.phase is MolePhase.VOTE:
        return
    if table.phase is MolePhase.GUESS:
        yield from every_course(step(game, guesses[len(game.board.rows)]), guesses, chance)
    elif len(game.board.rows) == guesses[-1]:
        yield from every_course(step(game, Pass.TIMEOUT), guesses, chance)
    else:
        said = [Pass.HIGHER, Pass.LOWER] if mole_tells(game) else [Pass(true_hint(game))]
        for hint in said:
            yield from every_course(step(game, hint), guesses, chance / len(said))


@pytest.mark.parametrize("guesses", [(3, 5, 2, 3, 4, 0), (1, 1, 6, 4, 2, 2), (4, 4, 4, 4, 4, 5)])
def test_the_belief_over_number_and_mole_equals_enumeration(guesses):
    """The last of `guesses` is the row whose witness runs out of time."""
    seen = {}
    for dealt in one_game_for_each_number_and_mole():
        for game, chance in every_course(dealt, guesses, Fraction(1)):
            seen.setdefault(MoleTable.of(game), {})[mole_seat(game), game.truth.secret] = chance
    assert len(seen) > 20
    for table, chances in seen.items():
        total = sum(chances.values())
        exact = [float(chances.get(key, 0) / total) for key in product(range(4), range(1, 7))]
        assert believe(table).joint.ravel() == pytest.approx(exact)


def test_after_the_opening_a_shared_hint_casts_the_same_doubt_on_both_who_told_it():
    game = next(g for g in states(rules_for(8), 0) if MoleTable.of(g).phase is MolePhase.GUESS)
    belief = believe(table := MoleTable.of(game))
    assert not belief.joint[:, 9::10].any()
    for row in range(4):
        first, partner = table.witnesses(row)
        assert belief.joint[first] == pytest.approx(belief.joint[partner])


def test_the_table_could_have_known_once_the_mole_stays_likelier_than_all_others():
    assert known_after([[0.6, 0.4], [0.5, 0.5], [0.7, 0.3], [1, 0]], 0) == 3
    assert known_after([[0.6, 0.4], [0.4, 0.6]], 0) is None


@pytest.mark.parametrize("seats", range(4, 9))
def test_computer_players_make_only_legal_moves_and_each_side_wins_some(seats):
    won = [[*states(rules_for(seats), number)][-1].board.won for number in range(16)]
    assert 0 < sum(won) < len(won)


@pytest.mark.parametrize(
    ("high", "lies", "attempts"), [(100, 0, 7), (100, 1, 10), (20, 2, 10), (6, 3, 10)]
)
def test_good_play_wins_every_trap(high, lies, attempts):
    rules = traps.rules_for(Span(1, high), lies)
    assert rules.attempts == attempts
    for number, told in product(range(1, high + 1), combinations(range(1, attempts), lies)):
        assert traps.solved(start(rules, seed(0) + Chosen(number, told).as_bytes())).board.won


@pytest.mark.parametrize("rules", [rules_for(4), traps.rules_for(Span(1, 100), 1)])
def test_the_solver_refuses_rules_that_it_has_no_model_for(rules):
    with pytest.raises(NoModel):
        strategies.best(start(rules, seed(0) + b"[1]").board)
