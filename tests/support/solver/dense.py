"""The one-step rollout, written out number by number and sharing no code with the solver."""

import numpy as np


def rollout_win(size, attempts, chance):
    """The exact chance of winning by trying every guess and valuing it by median play."""
    weights, won = np.full((1, size), 1 / size), 0.0
    for left in range(attempts, 1, -1):
        values = [
            _median_win(weights, np.full(len(weights), guess), left, chance)
            for guess in range(size)
        ]
        guesses = np.argmax(values, axis=0)
        won += weights[np.arange(len(weights)), guesses].sum()
        weights = _answers(weights, guesses, chance)
    return won + weights.max(axis=1).sum()


def _median_win(weights, guesses, left, chance):
    roots, won = len(weights), 0.0
    for _ in range(left - 1):
        won = won + weights[np.arange(len(weights)), guesses].reshape(-1, roots).sum(axis=0)
        weights = _answers(weights, guesses, chance)
        upto = weights.cumsum(axis=1)
        guesses = (upto >= upto[:, -1:] * (0.5 - 1e-13)).argmax(axis=1)
    return won + weights.max(axis=1).reshape(-1, roots).sum(axis=0)


def _answers(weights, guesses, chance):
    numbers = np.arange(weights.shape[1])
    below, above = weights * (numbers < guesses[:, None]), weights * (numbers > guesses[:, None])
    truth = 1 - chance
    return np.concatenate([below * truth + above * chance, below * chance + above * truth])
