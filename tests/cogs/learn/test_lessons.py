import re

import pytest

from hunch.engine.board import Board, Row
from hunch.engine.hints import Pegs
from hunch.engine.kinds import NUMBER
from hunch.services import streaks
from hunch.services.learn import practice
from hunch.services.learn.lessons import POSITIONS, Lesson
from hunch.solver.kinds import solver_for
from hunch.solver.numbers import strategies
from hunch.solver.numbers.belief import believe
from hunch.solver.numbers.odds import wins_from
from hunch_cogs.learn.lesson_words import LESSONS
from tests.support.cards import check_card
from tests.support.codes import fitting, tap_code, text_of
from tests.support.economy import erase
from tests.support.parties import Table
from tests.support.privacy import export
from tests.support.taps import numbers, tap_the_middle
from tests.support.world import buttons, text


async def play_out(member, board):
    while numbers(check_card(board)):
        if (game := member.game).rules.kind == NUMBER:
            board = await tap_the_middle(member, board)
        else:
            board = await tap_code(member, board, text_of(game))
    return board


async def test_the_course_is_played_by_buttons_is_kept_and_counts_for_nothing(world, alice):
    shown = await alice.press(await alice.do("hunch"), "Learn: lesson 1")
    for lesson in Lesson:
        assert f"Lesson {lesson.value} of 10" in text(shown)
        assert alice.game.board.rows == POSITIONS[lesson].rows
        shown = await play_out(alice, shown)
        assert "📖" in text(shown)
        await world.restart() if lesson == 3 else await world.wait(3)
        if lesson is Lesson.STAKES:
            assert "perfect play brings back **96.6**" in text(shown)
        if lesson < 10:
            assert f"Learn: lesson {lesson + 1}" in buttons(await alice.do("hunch"))
            shown = await alice.press(shown, "Next lesson")
    assert text(await alice.do("learn")).count("✅") == 10
    assert (world.posts(), alice.coins, world.sql("SELECT count(*) FROM score")) == ([], 0, [(0,)])
    assert (await export(alice))["learner"][0]["lessons"] == 2**10 - 1
    await erase(alice)
    assert "✅" not in await alice.says("learn")


async def test_giving_a_lesson_up_does_not_finish_it_and_a_new_board_replaces_the_old(world, alice):
    await alice.press(await alice.choose(await alice.do("learn"), "5"), "Give up")
    assert "✅" not in await alice.says("learn")
    for _ in range(2):
        await alice.press(await alice.do("learn"), "Practice")
    assert world.sql("SELECT count(*) FROM game WHERE ended_at IS NULL") == [(1,)]


def test_what_the_lessons_claim_is_true():
    halving = POSITIONS[Lesson.HALVING]
    sure = [n for n in range(1, 16) if sum(wins_from(halving, strategies.best, n)) > 1 - 1e-9]
    assert sure == [8]
    one_lie = POSITIONS[Lesson.ONE_LIE]
    assert [(run.low, run.high) for run, _ in believe(one_lie).pieces()] == [(1, 7)]
    assert sum(wins_from(one_lie, strategies.best)) == pytest.approx(1)
    weighed = believe(POSITIONS[Lesson.WEIGHING])
    assert weighed.chance(9) / weighed.chance(7) == pytest.approx(4)
    doubted = believe(POSITIONS[Lesson.DOUBTING])
    assert sum(map(doubted.chance, range(1, 30))) > 0.9
    assert strategies.best(POSITIONS[Lesson.LAST_ATTEMPTS]) in (13, 14)


async def test_a_practice_board_shows_where_the_number_probably_is(alice):
    board = await alice.press(await alice.do("learn"), "Practice")
    assert "1–100 · 100%" in text(board)
    guess = 50 if alice.game.truth.secret != 50 else 56
    shown = text(await alice.press(board, str(guess)))
    below = sum(map(believe(alice.game.board).chance, range(1, guess)))
    percents = [float(found) for found in re.findall(r"· ([\d.]+)%", shown)]
    assert percents == pytest.approx([100 * below, 100 - 100 * below], abs=0.06)


async def test_a_review_leads_with_what_mattered_and_retry_sets_it_up(world, admin, alice, bob):
    await admin.do("twist on", name="timer")
    await alice.do("play")
    secret = alice.game.truth.secret
    first, second = (1, 2) if secret > 2 else (100, 99)
    for guess in (first, second, secret):
        await alice.do("guess", number=str(guess))
    played = alice.game
    review = check_card(await bob.do("review", game=1))
    assert f"Attempt 1: 50 was better than {first}." in text(review)
    assert f"the chance of winning was 64% after {first}, and 100% after 50" in text(review)
    assert "halvings" not in text(review)
    secrets = set()
    for _ in range(4):
        board = await bob.press(review, custom_id="retry:1:1")
        assert bob.game.board.rows == played.board.rows[:1]
        secrets.add(bob.game.truth.secret)
    assert len(secrets) > 1
    assert "guess due" not in text(board) and "Where it probably is" in text(board)


async def test_a_position_too_rare_to_deal_afresh_is_retried_with_its_own_number(
    alice, monkeypatch
):
    monkeypatch.setattr(practice, "MAX_SEEDS", 0)
    await alice.win(misses=2)
    played = alice.game
    board = await alice.press(await alice.do("review"), custom_id="retry:1:1")
    assert "with the same secret" in text(board)
    assert alice.game.board == Board(played.rules, played.board.rows[:1])


async def test_a_retry_with_the_same_number_does_not_seal_a_partys_games_again(world, monkeypatch):
    monkeypatch.setattr(practice, "MAX_SEEDS", 0)
    table = await Table.started(world, "versus")
    careless, other = table.members
    secret = careless.game.truth.secret
    for guess in (*((1, 2) if secret > 2 else (100, 99)), secret):
        await careless.do("guess", number=str(guess))
    await other.hit()
    await world.wait(3)
    first, second = table.game_ids
    await careless.press(await careless.do("review", game=first), custom_id=f"retry:{first}:1")
    assert careless.game.ending is None
    assert "Accuracy" in await other.says("review", game=second)


async def test_the_guesses_that_a_lesson_begins_with_are_no_day_played(world, alice):
    for _ in range(2):
        board = await alice.choose(await alice.do("learn"), "5")
    await alice.press(board, "Give up")
    assert (await world.write(streaks.days_played, alice.id)).days == 0
    await play_out(alice, await alice.choose(await alice.do("learn"), "5"))
    assert (await world.write(streaks.days_played, alice.id)).days == 1


async def lesson_board(member, lesson):
    return await member.choose(await member.do("learn"), str(lesson.value))


@pytest.mark.parametrize("lesson", [each for each in Lesson if each < Lesson.FITTING])
async def test_a_lesson_stays_true_through_wrong_turns(alice, lesson):
    board, said = await lesson_board(alice, lesson), LESSONS[lesson]
    assert not said.opening or said.opening() in text(board)
    while offered := numbers(board):
        assert len(re.findall(r"attempts? left", text(board))) == 1
        secret = alice.game.truth.secret
        board = check_card(
            await alice.press(board, str(max(offered, key=lambda n: abs(n - secret))))
        )
        assert not said.opening or said.opening() not in text(board)
    assert said.after() in text(board) and "Home" in buttons(board)


async def test_a_doubt_that_cannot_explain_the_one_lie_is_corrected(alice):
    board = await alice.press(await lesson_board(alice, Lesson.ONE_LIE), "Doubt 9 Lower")
    assert "That hint cannot be the lie" in text(board) and "doubted" not in text(board)
    assert "Doubt 10 Lower" not in buttons(board)
    board = await alice.press(board, "Doubt 8 Higher")
    assert "cannot be the lie" not in text(board)
    assert numbers(board) == [1, 2, 3, 4, 5, 6, 7]


async def test_the_other_single_lie_is_called_possible_but_unlikely(alice):
    board = await alice.press(await lesson_board(alice, Lesson.DOUBTING), "Doubt 31 Lower")
    assert "possible, but unlikely" in text(board) and numbers(board) == [32]
    belief = believe(POSITIONS[Lesson.DOUBTING])
    assert sum(map(belief.chance, range(1, 30))) / belief.chance(32) == pytest.approx(29)


def test_what_the_code_lessons_claim_is_true():
    def always_won(board):
        """Whether every way of guessing only codes that fit finds the code in time."""
        left, kind = fitting(board), board.rules.kind
        rows = {Row(a, kind.answer(b, a), board.span) for a in left for b in left if a != b}
        return board.attempts_left > 0 and all(always_won(board.after(row)) for row in rows)

    fits, tests = POSITIONS[Lesson.FITTING], POSITIONS[Lesson.TESTING]
    assert fitting(fits) == [79, 87, 708, 790, 809, 980] and always_won(fits)
    assert fitting(tests) == [120, 128, 129] and not always_won(tests)
    answers = [tests.rules.kind.answer(code, 398) for code in (128, 129, 120)]
    assert answers == [Pegs(1, 0), Pegs(0, 1), Pegs(0, 0)]
    assert solver_for(tests.rules).score(tests, 398) == 100


async def test_a_code_lesson_counts_what_is_left_and_corrects_a_guess_that_cannot_fit(alice):
    board = await lesson_board(alice, Lesson.FITTING)
    assert "Codes left: **6**" in text(board) and "🤔" not in text(board)
    board = await tap_code(alice, board, "780")
    assert re.search(r"🤔 The answer to \*\*789.*If \*\*780\*\* were.*2 in place", text(board))
    board = await tap_code(alice, await lesson_board(alice, Lesson.TESTING), "398")
    assert "Codes left: **1**" in text(board) and "🤔" not in text(board)
