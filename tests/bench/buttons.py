"""Whether the number buttons play for the player, or hold a good one back.

Run `python -m tests.bench.buttons` from the project's root. The chances of winning are exact:
they are summed over every run of answers on classic with liar. It then counts, in 1,000 seeded
games of the middle button, how often the number has a button when the hints first contradict.
"""

from functools import cache

from hunch.engine.keypad import keypad
from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar
from hunch.solver.numbers import strategies
from hunch.solver.numbers.odds import sum_over_answers
from tests.support.solver.tappers import first_contradictions, middle, middle_and_way_on, nearest_to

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
    for twists in ([Drift()], [Liar(), Drift()], [Chaos()]):
        games = list(first_contradictions(Rules.build(1, 100, twists=twists), 1_000))
        offered = sum(game.truth.secret in keypad(game.board).numbers for game in games)
        print(f"| {' and '.join(t.name for t in twists)} | {offered} of {len(games)} |")
