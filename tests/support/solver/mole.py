"""Whole games of the Mole between computer players."""

from hunch.engine.game import Pass, start, step
from hunch.engine.mole_table import MolePhase, MoleTable, votes
from hunch.solver.modes import mole_players
from tests.support.games import seed


def states(rules, number, tactic=None):
    yield (game := start(rules, seed(number)))
    while game.ending is None:
        table = MoleTable.of(game)
        seat = len(table.voted) if table.phase is MolePhase.VOTE else table.turn
        all_voted = seat == table.mole.seats
        yield (
            game := step(
                game, Pass.COUNT_VOTES if all_voted else mole_players.move(game, seat, tactic)
            )
        )


def table_wins(rules, tactic, numbers):
    """The shares of games that the table won before the vote, and in all."""
    games = [[*states(rules, number, tactic)][-1] for number in numbers]
    won = [game for game in games if game.board.won]
    return sum(not votes(game) for game in won) / len(games), len(won) / len(games)
