"""Players who halve, but not exactly."""

from hunch.solver.numbers.strategies import nearest_legal


def careless(slip, random):
    """Trusts every hint, and aims up to `slip` of what is left away from its middle."""

    def guess(board):
        left = board.implied()
        share = 0.5 + random.uniform(-slip, slip)
        return nearest_legal(board, left.nth(min(left.size - 1, int(left.size * share))))

    return guess
