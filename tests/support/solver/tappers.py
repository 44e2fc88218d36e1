"""Players who have only a board's buttons."""

from hunch.engine.game import start, step
from hunch.engine.keypad import keypad
from hunch.engine.span import Span
from tests.support.games import seed


def middle(board, doubted=frozenset()):
    numbers = keypad(board, doubted).numbers
    return numbers[(len(numbers) - 1) // 2]


def first_contradictions(rules, games):
    """Yield each game of the middle button at its first contradiction, if it has one."""
    for number in range(games):
        game = start(rules, seed(number))
        while game.ending is None and keypad(game.board).left:
            game = step(game, middle(game.board))
        if game.ending is None:
            yield game


def middle_and_way_on(which):
    """Taps the middle, and after a contradiction the first or last Doubt button."""

    def tap(board):
        doubted = frozenset()
        for rows in range(len(board.rows) + 1):
            earlier = type(board)(board.rules, board.rows[:rows])
            while suspects := keypad(earlier, doubted).suspects:
                doubted |= {suspects[which]}
        return middle(board, doubted)

    return tap


def nearest_to(strategy, *, doubting):
    """Taps the button nearest to what `strategy` would type, and never Any number."""

    def tap(board):
        aim = strategy(board)
        against = {i for i, row in enumerate(board.rows) if aim not in row.points_to(Span(1, 100))}
        numbers = keypad(board, against if doubting else frozenset()).numbers
        return min(numbers, key=lambda number: abs(number - aim))

    return tap
