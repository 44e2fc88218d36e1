from dataclasses import replace
from statistics import fmean

import pytest

from hunch.solver.modes import code_puzzles, puzzle_proofs
from hunch.solver.modes.puzzle_proofs import CanBeEscaped, MayBeTrue, NeedsTooManyLies, proved
from hunch.solver.modes.puzzles import LEVELS, PuzzleKind, generate
from tests.support.codes import fitting
from tests.support.games import seed


def lies(hints, secret):
    return [n for n, (guess, hint) in enumerate(hints, 1) if (secret > guess) != (hint == "higher")]


@pytest.mark.parametrize("level", range(len(LEVELS)))
def test_every_puzzle_is_proved_and_each_reason_is_true(level):
    dealt = [proved(seed(number), level) for number in range(24)]
    assert {found.puzzle.question for found in dealt} == set(PuzzleKind)
    assert len({found.puzzle for found in dealt}) > 15
    for found in dealt:
        hints, most = found.puzzle.hints, LEVELS[level].lies
        assert found.puzzle.right and found.wrong
        for choice, why in found.wrong.items():
            match why:
                case MayBeTrue(secret):
                    assert choice not in lies(hints, secret)
                    assert len(lies(hints, secret)) <= most and secret not in dict(hints)
                case NeedsTooManyLies(false):
                    assert list(false) == lies(hints, choice) and len(false) > most
                case CanBeEscaped(answer, left):
                    assert len(left) >= LEVELS[level].attempts
                    assert all(len(lies((*hints, (choice, answer)), n)) <= most for n in left)


def test_a_seed_always_gives_the_same_puzzle_and_higher_levels_have_more_to_weigh():
    assert generate(seed(1), LEVELS[3]) == generate(seed(1), LEVELS[3])
    hints = [fmean(len(generate(seed(n), LEVELS[at]).hints) for n in range(30)) for at in (0, 3, 7)]
    assert hints == sorted(hints)


def test_the_proof_catches_a_generator_that_is_wrong(monkeypatch):
    def wrong(*asked):
        puzzle = generate(*asked)
        return replace(puzzle, right=frozenset(puzzle.choices) - puzzle.right)

    monkeypatch.setattr(puzzle_proofs, "generate", wrong)
    with pytest.raises(RuntimeError):
        proved(seed(0), 1)


@pytest.mark.parametrize(("attempts", "numbers"), [(4, 5), (5, 9), (6, 15)])
def test_the_proof_knows_the_largest_ranges_that_can_be_won_against_one_lie(attempts, numbers):
    assert puzzle_proofs._can_win((1,) * numbers, attempts)
    assert not puzzle_proofs._can_win((1,) * (numbers + 1), attempts)


@pytest.mark.parametrize("level", [0, 3, len(LEVELS) - 1])
def test_one_code_fits_a_code_puzzle_and_every_answer_in_it_is_needed(level):
    for number in range(2):
        puzzle = code_puzzles.code_puzzle(seed(number), level)
        board, kind = puzzle.board, puzzle.board.rules.kind
        assert fitting(board) == [puzzle.code]
        assert (kind.digits, len(puzzle.wrong) + 1) == code_puzzles.LEVELS[level]
        for spare in board.rows:
            assert len(fitting(replace(board, rows=tuple(set(board.rows) - {spare})))) > 1
        for code, (guess, told, would_be) in puzzle.wrong.items():
            assert kind.answer(puzzle.code, guess) == told != would_be == kind.answer(code, guess)
