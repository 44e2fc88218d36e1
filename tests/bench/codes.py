"""The code solver's speed and memory, and what Code pays: python -m tests.bench.codes [GAMES]

With 0 games it measures only speed and memory.
"""

import resource
import sys
import time
from random import Random

from hunch.engine.board import Board
from hunch.engine.twists import Liar
from hunch.services.games.rewards import worth
from hunch.services.servers.presets import DEFAULT
from hunch.solver.codes import belief, lookahead
from hunch.solver.codes.strategies import best, casual_guess, likeliest
from hunch.solver.kinds import solver_for
from hunch.solver.numbers.strategies import halving
from hunch.solver.odds import odds
from hunch.solver.review import review
from hunch.solver.trials import play
from tests.support.bench.tables import Targets, show
from tests.support.games import code_rules
from tests.support.solver.casual import thoughtless

MAX_HINT_SECONDS, MAX_GROWTH_MB = 0.5, 50
LIARS = {
    "none": (),
    "10%": (Liar(),),
    "20%": (Liar(0.2),),
    "40%": (Liar(0.4),),
    "one at most": (Liar(0.2, 1),),
}


def fits(random):
    return lambda board: casual_guess(board, 0, random.random())


def timed(work, *arguments):
    """Time a call with nothing cached from earlier boards."""
    lookahead.plan.cache_clear()
    belief.believe.cache_clear()
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def peak_mb():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def speed(targets):
    rows, before = [], peak_mb()
    for digits in (3, 4):
        for lies in ("none", "10%"):
            rules = code_rules(digits, *LIARS[lies])
            players = fits(Random(1)), thoughtless(rules, Random(1))
            boards = [play(rules, player, n).board for player in players for n in range(20)]
            hints = sorted(
                timed(solver_for(rules).advise, Board(rules, board.rows[:count]))
                for board in boards
                for count in range(len(board.rows))
            )
            slowest_review = max(timed(review, board, False) for board in boards[::4])
            times = hints[len(hints) // 2], hints[-1], slowest_review, timed(odds, rules)
            rows.append([digits, lies, *(f"{1_000 * each:,.0f} ms" for each in times)])
            targets.check(hints[-1] < MAX_HINT_SECONDS, f"a hint on {digits} digits, lies {lies}")
    show(["Digits", "Lies", "Median hint", "Slowest hint", "Slowest review", "Odds"], *rows)
    print(f"Peak memory grew by {peak_mb() - before:.0f} MB.\n")
    targets.check(peak_mb() - before < MAX_GROWTH_MB, "memory")


def outcome(rules, strategy, games):
    boards = [play(rules, strategy, number).board for number in range(games)]
    won = [len(board.rows) for board in boards if board.won]
    points = sum(worth(rules, used) for used in won) / games
    return f"{len(won) / games:.1%} in {sum(won) / len(won):.2f}, {points:.0f} points"


def main(games=200):
    targets = Targets()
    speed(targets)
    if games:
        print(f"Halving on {DEFAULT.name}: {outcome(DEFAULT.rules([]), halving, games)}\n")
        rows = [
            [digits, lies, rules.attempts, *(outcome(rules, p, games) for p in (likeliest, best))]
            for digits in (3, 4)
            for lies, twists in LIARS.items()
            for rules in [code_rules(digits, *twists)]
        ]
        show(["Digits", "Lies", "Attempts", "The likeliest code wins", "Best play wins"], *rows)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
