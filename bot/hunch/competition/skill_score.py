"""The skill score, which is the mean score of every guess in all of an arena's rounds.

The mean is over guesses and not games, so an early hit is one guess and never a perfect round.
Attempts left after a find are spared. Every other unused attempt scores zero, so quitting, stalling
and staying away can only lower the mean.
"""

from hunch.engine.game import Game


def marks(game: Game, accuracy: float) -> float:
    """Add up the scores of a finished game's guesses."""
    return accuracy * (game.rules.attempts if game.forfeited else len(game.board.rows))


def spared(game: Game) -> int:
    return game.board.attempts_left if game.board.won else 0


def score(total_marks: float, offered: int, total_spared: int) -> float:
    """Return the score from 0 to 100, rounded as it is shown so that equal-looking scores tie."""
    counted = offered - total_spared
    return round(total_marks / counted, 2) if counted else 0.0
