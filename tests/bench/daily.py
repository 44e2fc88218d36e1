"""How often each day of the daily's week is won: python -m tests.bench.daily [GAMES]"""

import calendar
import sys
from random import Random

from hunch.cli.solver.rule_options import describe
from hunch.services.servers.presets import WEEK
from hunch.solver.kinds import solver_for
from hunch.solver.trials import play
from tests.support.bench.tables import Targets, show
from tests.support.solver.casual import casual, thoughtless

MAX_THOUGHTLESS, MIN_BEST = 0.25, 0.95


def win_rate(rules, strategy, games):
    return sum(play(rules, strategy, number).board.won for number in range(games)) / games


def main(games=1_000):
    targets, rows = Targets(), []
    for day, rules in zip(calendar.day_name, WEEK, strict=True):
        players = thoughtless(rules, Random(1)), casual(rules, Random(1)), solver_for(rules).best
        rates = [win_rate(rules, player, games) for player in players]
        rows.append([day, describe(rules), *(f"{rate:.1%}" for rate in rates)])
        targets.check(rates[0] <= MAX_THOUGHTLESS, f"{day} is won without thought")
        targets.check(rates[2] >= MIN_BEST, f"{day} is lost by best play")
    show(["Day", "Rules", "Without thought", "Casual", "Best"], *rows)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
