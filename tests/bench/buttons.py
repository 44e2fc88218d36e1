"""Whether the number buttons play for the player, or hold a good one back.

Run `python -m tests.bench.buttons` from the project's root. Every figure is exact: it is summed
over every run of answers on classic with liar.
"""

from functools import cache

from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from hunch.solver.numbers import strategies
from hunch.solver.numbers.odds import sum_over_answers
from tests.support.solver.tappers import middle, middle_and_way_on, nearest_to

if __name__ == "__main__":
    best = cache(strategies.best)
    players = {
        "`best`, typing or with Any number": best,
        "The button nearest to `best`, with doubts": nearest_to(best, doubting=True),
        "The same, never doubting": nearest_to(best, doubting=False),
        "Always the middle button": middle,
        "The same, and the first Doubt button when offered": middle_and_way_on(0),
        "The same, and the second": middle_and_way_on(-1),
    }
    for name, player in players.items():
        win = sum_over_answers(Rules.build(1, 100, twists=[Liar()]), player).win
        print(f"| {name} | {win:.1%} |", flush=True)
