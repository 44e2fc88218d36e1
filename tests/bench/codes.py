"""Code's solver, attempts and points: python -m tests.bench.codes [speed] [guesses] [games]"""

import resource
import sys
import time
from dataclasses import replace
from random import Random

import numpy as np

from hunch.engine.board import Board
from hunch.engine.twists import Liar
from hunch.services.core.charts import advice_with_chart
from hunch.services.games.rewards import worth
from hunch.services.servers.presets import DEFAULT
from hunch.solver.codes import belief, lookahead
from hunch.solver.codes.odds import attempts_for_each_code
from hunch.solver.codes.space import space_for
from hunch.solver.codes.strategies import best, casual_guess, fitting, likeliest
from hunch.solver.numbers.strategies import halving
from hunch.solver.odds import odds
from hunch.solver.review import review
from hunch.solver.trials import play
from hunch_cogs.ui.chart_labels import labels, worded
from tests.support.bench.tables import Targets, show
from tests.support.games import code_rules
from tests.support.solver.casual import thoughtless

MAX_HINT_SECONDS, MAX_GROWTH_MB = 0.5, 50
MIN_WINS, GAMES = 0.99, 200
LIARS = {
    "none": (),
    "10%": (Liar(),),
    "20%": (Liar(0.2),),
    "40%": (Liar(0.4),),
    "one at most": (Liar(0.2, 1),),
}


def fits(random):
    return lambda board: casual_guess(board, 0, random.random())


def least_telling(board):
    """Guess the code that fits and whose answer leaves the most codes on average."""
    left = belief.believe(board).possible
    space = space_for(board.rules)
    return space.codes[left[(space.tally(left, left) ** 2).sum(axis=1).argmax()]]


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
    """Time hints with their charts, in a process that has already given a hint for a number."""
    chart_labels = worded(labels)
    advice_with_chart(Board(DEFAULT.rules([Liar()])), chart_labels)
    rows, before = [], peak_mb()
    for digits in (3, 4):
        for lies in ("none", "10%"):
            rules = code_rules(digits, *LIARS[lies])
            players = fits(Random(1)), thoughtless(rules, Random(1))
            boards = [play(rules, player, n).board for player in players for n in range(10)]
            hints = sorted(
                timed(advice_with_chart, Board(rules, board.rows[:count]), chart_labels)
                for board in boards
                for count in range(len(board.rows))
            )
            slowest_review = max(timed(review, board, False) for board in boards[::2])
            times = hints[len(hints) // 2], hints[-1], slowest_review, timed(odds, rules)
            rows.append([digits, lies, *(f"{1_000 * each:,.0f} ms" for each in times)])
            targets.check(hints[-1] < MAX_HINT_SECONDS, f"a hint on {digits} digits, lies {lies}")
    show(["Digits", "Lies", "Median hint", "Slowest hint", "Slowest review", "Odds"], *rows)
    print(f"Peak memory grew by {peak_mb() - before:.0f} MB.\n")
    targets.check(peak_mb() - before < MAX_GROWTH_MB, "memory")


def guesses(targets):
    """Play every code with true answers, and count the guesses that each strategy needs."""
    rows = []
    for digits in (3, 4):
        rules = code_rules(digits)
        players = {
            "best": best,
            "the lowest that fits": fitting,
            "any that fits": fits(Random(1)),
            "the least telling that fits": least_telling,
        }
        for name, player in players.items():
            used = np.array([*attempts_for_each_code(Board(replace(rules, attempts=20)), player)])
            wins, one_less = (np.mean(used <= n) for n in (rules.attempts, rules.attempts - 1))
            totals = f"{used.sum():,}", f"{used.mean():.3f}", used.max()
            rows.append([digits, name, *totals, f"{wins:.2%}", f"{one_less:.2%}"])
            targets.check(wins >= MIN_WINS, f"{name} on {digits} digits")
    show(["Digits", "Guesses", "In all", "Mean", "Most", "Wins", "With an attempt less"], *rows)


def outcome(rules, strategy):
    boards = [play(rules, strategy, number).board for number in range(GAMES)]
    won = [len(board.rows) for board in boards if board.won]
    points = sum(worth(rules, used) for used in won) / GAMES
    return f"{len(won) / GAMES:.1%} in {sum(won) / len(won):.2f}, {points:.0f} points"


def games(targets):
    """Play seeded games under each liar, for the share that is won and the points that they pay."""
    print(f"Halving on {DEFAULT.name}: {outcome(DEFAULT.rules([]), halving)}\n")
    rows = [
        [digits, lies, rules.attempts, *(outcome(rules, player) for player in (likeliest, best))]
        for digits in (3, 4)
        for lies, twists in LIARS.items()
        for rules in [code_rules(digits, *twists)]
    ]
    show(["Digits", "Lies", "Attempts", "The likeliest code wins", "Best play wins"], *rows)


PARTS = {part.__name__: part for part in (speed, guesses, games)}


def main(*parts):
    targets = Targets()
    for name in parts or PARTS:
        PARTS[name](targets)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
