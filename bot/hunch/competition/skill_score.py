"""Ranking by decisions: the mean score of every guess, over all of an arena's rounds.

The mean is over guesses and not games, so an early hit is one guess like any other and never a
perfect round. Only a find spares attempts. All others that were on offer count, and score zero
unless they were used, so quitting, stalling and staying away can only lower the mean.
"""

from hunch.engine.game import Game


def marks(game: Game, accuracy: float) -> float:
    """The scores of a finished game's guesses, added up."""
    return accuracy * (game.rules.attempts if game.forfeited else len(game.board.rows))


def spared(game: Game) -> int:
    return game.board.attempts_left if game.board.won else 0


def score(total_marks: float, offered: int, total_spared: int) -> float:
    """From 0 to 100, and rounded as it is shown, so that scores which look level are level."""
    counted = offered - total_spared
    return round(total_marks / counted, 2) if counted else 0.0
