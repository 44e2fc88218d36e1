"""The posterior by brute force: the real engine, run on every outcome of every draw."""

from collections import Counter
from dataclasses import replace

from hunch.engine.board import Board
from hunch.engine.events import Truth
from hunch.engine.game import Game, Pass, step
from hunch.engine.twists.liar import Lied


class Undrawn(Exception):
    pass


class ScriptedDraws:
    def __init__(self, script):
        self.script = script

    def below(self, bound, purpose, turn):
        return self._draw((purpose, turn), lambda: [(n, 1 / bound) for n in range(bound)])

    def happens(self, chance, purpose, turn):
        if chance in (0, 1):
            return bool(chance)
        return self._draw((purpose, turn), lambda: [(True, chance), (False, 1 - chance)])

    def _draw(self, key, outcomes):
        if key not in self.script:
            raise Undrawn(key, outcomes())
        return self.script[key]


def posteriors(board):
    """After each row, every game that shows the same rows, with its chance."""
    rules = board.rules
    worlds = [
        (Game(Board(rules), ScriptedDraws({}), Truth(secret, rules.span)), 1.0)
        for secret in rules.secrets
    ]
    for row in board.rows:
        games, chances = {}, Counter()
        for game, chance in worlds:
            for after, odds in _outcomes(game, Pass.TIMEOUT if row.guess is None else row.guess):
                if after.board.rows[-1] == row:
                    key = after.truth, after.count(Lied), chaos_draw(after)
                    games[key] = after
                    chances[key] += chance * odds
        worlds = [(games[key], chance / chances.total()) for key, chance in chances.items()]
        yield worlds


def chaos_draw(game):
    return game.draws.script.get(("change", 0)), game.draws.script.get(("change turn", 0))


def _outcomes(game, move):
    try:
        yield step(game, move), 1.0
    except Undrawn as undrawn:
        key, outcomes = undrawn.args
        for value, chance in outcomes:
            drawn = replace(game, draws=ScriptedDraws({**game.draws.script, key: value}))
            for after, odds in _outcomes(drawn, move):
                yield after, chance * odds
