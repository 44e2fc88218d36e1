"""What a review says about a game of Code."""

import re
from itertools import count
from random import Random

import pytest

from hunch.engine.board import Board
from hunch.engine.game import start, step
from hunch.engine.twists import Liar
from hunch.services.games import dealing
from hunch.solver.codes import steps
from tests.support.cards import WORST_NAME, check_card
from tests.support.codes import wrong_code
from tests.support.games import code_rules, seed
from tests.support.world import text


async def test_a_review_names_the_answer_that_was_ignored_and_counts_the_codes_left(
    alice, monkeypatch
):
    found = next(seed(n) for n in count() if start(code_rules(3), seed(n)).truth.secret == 12)
    with monkeypatch.context() as patch:
        patch.setattr(dealing, "new_seed", lambda: found)
        await alice.do("play", difficulty="code3")
    for guess in ("345", "354", "021", "012"):
        await alice.do("guess", number=guess)
    review = check_card(await alice.do("review"))
    assert re.findall(r"-# ((?:Codes left|It ignored).*)", text(review)) == [
        "Codes left: **210**.",
        "It ignored the answer to 345.",
        "Codes left: **210**.",
        "Codes left: **3**.",
    ]
    assert re.search(
        r"Attempt 2: \d{3} was better than 354.*\nThe answer to \*\*345\*\* was “none in the"
        r" code”. If \*\*354\*\* were the code, it would have been “1 in place, 2 elsewhere",
        text(review),
    )
    board = await alice.press(review, custom_id="retry:1:1")
    assert "**345** ⚫" in text(board) and "Codes left: **210**" in text(board)


@pytest.mark.slow
async def test_the_review_of_a_long_game_with_lies_and_a_timeout_fits_its_card(world, admin):
    member = world.member(WORST_NAME)
    await admin.do("twist on", name="liar", chance=0.4)
    await member.do("play", difficulty="code3", twist="timer")
    await world.wait(31)
    while member.game.ending is None:
        await member.do("guess", number=wrong_code(member.game))
    review = check_card(await member.do("review"))
    assert re.search(r"Codes left, if only \d+ answers were", text(review))


@pytest.mark.parametrize("twists", [(), (Liar(0.3),), (Liar(0.3, 1),)])
def test_a_guess_ignores_an_answer_only_if_it_needs_more_lies_than_some_other_code(twists):
    rules, seen = code_rules(3, *twists), set()

    def lies(board, code):
        return sum(not rules.kind.fits(code, row) for row in board.rows)

    for number in range(2):
        game, random = start(rules, seed(number)), Random(number)
        while game.ending is None:
            board = Board(rules, game.board.rows)
            untried = sorted(set(rules.secrets) - {row.guess for row in board.rows})
            needed = {code: lies(board, code) for code in untried}
            least = min(needed.values())
            fewest = [code for code in untried if needed[code] == least]
            assert steps.left(board) == (len(fewest), least)
            guess = random.choice(untried if len(board.rows) < 6 else fewest)
            clash = steps.ignored(board, guess)
            assert (clash is None) == (guess in fewest)
            assert not clash or clash.told != clash.would_be == rules.kind.answer(
                guess, clash.guess
            )
            seen.add(clash is None)
            game = step(game, guess)
    assert seen == {True, False}
