"""Measure the solver against its targets.

Run `python -m tests.bench.solver [TABLE ...]` from the project's root. It exits with status 1 if
a target is missed.
"""

import sys
import time
from functools import partial
from statistics import mean

from hunch.engine.board import Board, Row
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.engine.twists import Adaptive, Chaos, Drift, Liar, Shift, Timer
from hunch.solver import pricing
from hunch.solver.numbers import ceiling as ceiling_module
from hunch.solver.numbers.advice import advise
from hunch.solver.numbers.belief import believe
from hunch.solver.numbers.ceiling import ceiling
from hunch.solver.numbers.lookahead import BUDGET, plan
from hunch.solver.numbers.odds import sum_over_answers
from hunch.solver.numbers.strategies import STRATEGIES, best, halving, median
from hunch.solver.odds import odds, strategy_odds, win_chance
from hunch.solver.review import accuracy, review
from hunch.solver.trials import StrategyOdds, play
from tests.support.bench.tables import Targets, show
from tests.support.games import NUMBER_PRESETS
from tests.support.solver.adversary import LARGEST, beats_every_liar, worst_case
from tests.support.solver.boards import CLASSIC, HIGHER, LOWER, lying
from tests.support.solver.dense import rollout_win

GAMES = 400
PLAYER = partial(best, budget=BUDGET // 8)
ALL_TWISTS = (Liar(), Shift(), Drift(), Chaos(), Timer(), Adaptive())
HARDEST = [
    Rules(0, 10**9, 60, (Liar(0.4, 59), Chaos(), Drift(2, 1000), Shift(10))),
    Rules(0, 10**9, 60, (Liar(0.4, 59), Drift(2, 1000))),
    Rules(0, 10**9, 60, (Liar(0.4), Shift(2))),
    lying(40, 14, 0.4, 4),
    lying(18, 14, 0.4, 6),
]
targets = Targets()


def preset(name, twists=()):
    found = NUMBER_PRESETS[name]
    return Rules.build(found.low, found.high, found.attempts, twists)


def milliseconds(call, *arguments):
    """Processor time with nothing cached from earlier calls."""
    for cached in (plan, believe, strategy_odds, pricing._bound, ceiling_module._ceiling):
        cached.cache_clear()
    began = time.process_time()
    call(*arguments)
    return 1000 * (time.process_time() - began)


def positions(board):
    return [Board(board.rules, board.rows[:count]) for count in range(len(board.rows))]


def lies():
    names = ["likeliest", "halving", "median", "best"]
    yield ["Range, attempts, lie chance", *names, "Rollout of every guess", "Ceiling"]
    games = [(100, 7, 0.1), (100, 10, 0.1), (100, 10, 0.2), (100, 12, 0.2), (1000, 13, 0.1)]
    games += [(40, 7, 0.25), (75, 9, 0.12), (110, 11, 0.3), (128, 9, 0.05), (180, 10, 0.15)]
    for game in games:
        rules = lying(*game)
        wins = [sum_over_answers(rules, STRATEGIES[name]).win for name in names]
        rollout = rollout_win(*game) if game[0] < 1000 else None
        targets.check(wins[-1] >= (rollout - 0.002 if rollout else 0.6), f"best on {game}")
        figures = [f"{n:.4f}" if n else "not computed" for n in (*wins, rollout, ceiling(rules))]
        yield ["{:,}, {}, {}".format(*game), *figures]


def capped():
    yield ["Lies", "Attempts", "Largest range", "Sizes with a proof", "Sizes played to every end"]
    for cap, table in LARGEST.items():
        least = 2
        for attempts, largest in table.items():
            sizes = range(least, largest + 1)
            tried = sizes if attempts <= 9 else sorted({least, (least + largest) // 2, largest})
            proved = sum(plan(Board(lying(n, attempts, 0.1, cap)), BUDGET).sure for n in sizes)
            won = sum(beats_every_liar(lying(n, attempts, 0.1, cap)) for n in tried)
            targets.check(
                (proved, won) == (len(sizes), len(tried)), f"{cap} lies, {attempts} attempts"
            )
            counts = f"{proved} of {len(sizes)}", f"{won} won of {len(tried)}"
            yield [cap, attempts, f"{largest:,}", *counts]
            least = largest + 1


def twists():
    yield ["Twist", *NUMBER_PRESETS]
    for chosen in (*((twist,) for twist in ALL_TWISTS), ALL_TWISTS):
        label, least = (chosen[0].name, 0.75) if len(chosen) == 1 else ("all six", 0.5)
        cells = []
        for name in NUMBER_PRESETS:
            rules = preset(name, chosen)
            found = StrategyOdds.sampled(rules, (play(rules, PLAYER, n) for n in range(GAMES)))
            targets.check(found.interval[0] >= least, f"{name} with {label}")
            cells.append(f"{found.win:.1%} in {rules.attempts}")
        yield [label, *cells]


def stakes():
    yield ["Rules", "Attempts", "Pays for 100", "Best play wins", "Its return", "Ceiling"]
    for name in NUMBER_PRESETS:
        for chosen in ((), (Liar(),), (Drift(),)):
            label = " with ".join([name, *(twist.name for twist in chosen)])
            offer = pricing.price(preset(name, chosen), 100)
            if isinstance(offer, pricing.NoOffer):
                yield [label, "no offer", "", "", f"{offer.best_return:.1%}", ""]
                continue
            shares = (f"{n:.1%}" for n in (offer.win, offer.best_return, offer.ceiling_return))
            yield [label, offer.attempts, f"{offer.payouts[0]} to {offer.payouts[-1]}", *shares]


def reverse():
    yield ["Lies on 1–100", "Fewest proved to suffice", "Worst case", "With a lopsided prior"]
    for cap in range(4):
        searched = (n for n in range(7, 15) if plan(Board(lying(100, n, 0.1, cap)), BUDGET).sure)
        worst = [worst_case(Span(1, 100), cap, prior) for prior in ({}, {7: 300, 69: 200, 42: 100})]
        yield [cap, next(searched, "none up to 14"), *worst]


def speed():
    yield ["Milliseconds", "`best` move", "Its slowest", "`accuracy`", "`review`", "`odds`"]
    games = {"classic": CLASSIC} | {
        f"classic with {twist.name}": preset("classic", [twist]) for twist in ALL_TWISTS[:4]
    }
    games |= {
        "classic with all six": preset("classic", ALL_TWISTS),
        "hard with liar": preset("hard", [Liar()]),
        "expert with all six": preset("expert", ALL_TWISTS),
    }
    for label, rules in games.items():
        moves = [
            milliseconds(best, board)
            for number in range(15)
            for board in positions(play(rules, best, number).board)
        ]
        targets.check(rules.high > 100 or mean(moves) <= 25, f"a mean move on {label}")
        boards = [play(rules, halving, number).board for number in range(15)]
        scoring = [mean(milliseconds(f, b, False) for b in boards) for f in (accuracy, review)]
        figures = mean(moves), max(moves), *scoring
        yield [label, *(f"{n:.2f}" for n in figures), f"{milliseconds(odds, rules):,.0f}"]


def limits():
    yield ["Measure", "Result"]

    def median_move(size):
        board = Board(lying(size, 30))
        for hint in (HIGHER, LOWER) * 3:
            board = Board(board.rules, (*board.rows, Row(median(board), hint, board.span)))
        return min(milliseconds(median, board) for _ in range(200))

    ratio = median_move(10**9) / median_move(100)
    targets.check(ratio <= 3, "the cost of a median move on the largest range")
    yield ["A median move after six guesses, 1–1,000,000,000 against 1–100", f"{ratio:.2f}×"]

    played = [
        max((play(rules, median, n).board for n in range(3)), key=lambda board: len(board.rows))
        for rules in HARDEST
    ]
    boards = [b for board in played for b in (*positions(board)[:4], *positions(board)[-3:])]
    calls = {
        "best": (best, boards),
        "advise": (advise, boards),
        "accuracy": (partial(accuracy, forfeited=False), played),
        "review": (partial(review, forfeited=False), played),
        "win_chance": (win_chance, HARDEST),
        "odds": (odds, HARDEST),
        "price": (partial(pricing.price, stake=100), HARDEST),
    }
    for name, (call, cases) in calls.items():
        slowest = max(milliseconds(call, case) for case in cases)
        targets.check(name != "best" or slowest <= 1000, "the slowest move")
        yield [f"The slowest `{name}` on the costliest rules known", f"{slowest:,.0f} ms"]


TABLES = {table.__name__: table for table in (lies, capped, twists, stakes, reverse, speed, limits)}


def main(names):
    if unknown := set(names) - set(TABLES):
        return f"no table {min(unknown)}; choose from {', '.join(TABLES)}"
    for name in names or TABLES:
        show(*TABLES[name]())
    return targets.status()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
