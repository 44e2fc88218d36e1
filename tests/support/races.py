"""Simulated races between members who halve and one who snipes."""

from collections import Counter
from itertools import count
from random import Random
from typing import NamedTuple

from hunch.competition.race import final_points
from hunch.engine.game import start, step

SNIPER, SNIPES_AT = "sniper", 3


class Sniping(NamedTuple):
    sniper: float
    halver: float
    """These two are mean points a race."""
    sniped: float
    """The share of races that the sniper found."""


def sniping(rules, halvers, races):
    points, finds, random = Counter(), 0, Random(0)
    for _ in range(races):
        game, movers = _race(rules, halvers, random)
        for mover, earned in zip(movers, final_points(game), strict=True):
            points[mover] += earned
        finds += movers[-1] == SNIPER
    sniper = points.pop(SNIPER, 0)
    return Sniping(sniper / races, points.total() / halvers / races, finds / races)


def _race(rules, halvers, random):
    """Halvers take turns at the middle of what the hints leave, and start over if that is nothing.

    The sniper is always first to tap once few secrets are left, but never taps twice in a row.
    """
    game, left, movers = start(rules, random.randbytes(32)), rules.secrets, []
    turns = count(random.randrange(halvers))
    while not game.ending:
        snipes = len(left) <= SNIPES_AT and movers[-1] != SNIPER
        movers.append(SNIPER if snipes else next(turns) % halvers)
        game = step(game, guess := left[len(left) // 2])
        left = rules.kind.narrowed(left, guess, game.board.rows[-1].hint) or rules.secrets
    return game, movers
