"""How often the table beats the mole, at each size and against each tactic.

Run: python -m tests.bench.mole [GAMES]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from hunch.engine.mole_table import rules_for
from hunch.engine.twists.mole import MAX_SEATS, MIN_SEATS
from hunch.solver.modes.mole_players import TACTICS
from tests.support.bench.tables import Targets, show
from tests.support.solver.mole import table_wins

GAMES = 400
SIZES = range(MIN_SEATS, MAX_SEATS + 1)


def wins(seats, tactic, numbers):
    return table_wins(rules_for(seats), tactic, numbers)[1]


def main(games):
    targets, rows, details = Targets(), [], []
    with ProcessPoolExecutor() as pool:
        tried = {each: pool.submit(wins, *each, range(games)) for each in product(SIZES, TACTICS)}
        for seats in SIZES:
            best = min(TACTICS, key=lambda tactic: tried[seats, tactic].result())
            # On fresh games, since the lowest of many samples is too low.
            fresh = range(games, 6 * games)
            jobs = [pool.submit(wins, seats, tactic, fresh) for tactic in (best, None)]
            against_best, against_computers = (job.result() for job in jobs)
            targets.check(0.35 <= against_best <= 0.65, f"{seats} seats")
            rows.append(
                [
                    seats,
                    named(best),
                    f"{against_best:.0%}",
                    f"{against_computers:.0%}",
                ]
            )
        details = [[named(t), *(f"{tried[s, t].result():.0%}" for s in SIZES)] for t in TACTICS]
    show(["The mole lies, and guesses", *SIZES], *details)
    show(["Seats", "Best tactic", "Table wins", "Against a computer"], *rows)
    return targets.status()


def named(tactic):
    return f"{tactic.lying.name}, {tactic.guessing.name}".lower().replace("_", " ")


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
