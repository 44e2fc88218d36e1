"""Whole games of the Mole between computer players."""

from hunch.engine.game import Pass, start, step
from hunch.engine.mole_table import (
    MolePhase,
    MoleTable,
    mole_tells,
    opening_guess,
    true_hint,
    votes,
)
from hunch.solver.modes import mole_players
from tests.support.games import seed


def next_move(game, tactic):
    table = MoleTable.of(game)
    match table.phase:
        case MolePhase.OPENING:
            return opening_guess(game.board)
        case MolePhase.GUESS:
            return mole_players.guess(game, table.turn, tactic)
        case MolePhase.WITNESS:
            lies = mole_tells(game) and mole_players.lies(game, tactic)
            return Pass(true_hint(game).opposite if lies else true_hint(game))
    voter = len(table.voted)
    return Pass.COUNT_VOTES if voter == table.mole.seats else mole_players.vote(game, voter)


def states(rules, number, tactic=None):
    yield (game := start(rules, seed(number)))
    while game.ending is None:
        yield (game := step(game, next_move(game, tactic)))


def table_wins(rules, tactic, numbers):
    """The shares of games that the table won before the vote, and in all."""
    games = [[*states(rules, number, tactic)][-1] for number in numbers]
    won = [game for game in games if game.board.won]
    return sum(not votes(game) for game in won) / len(games), len(won) / len(games)
