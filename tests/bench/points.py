"""Points a game, over the choices that a player has: python -m tests.bench.points [GAMES]"""

import sys
from functools import partial
from random import Random

from hunch.engine.rules import Rules
from hunch.engine.twists import TWISTS, Adaptive
from hunch.engine.twists.adaptive import MAX_LEVEL, MIN_LEVEL
from hunch.services.games.rewards import worth
from hunch.services.servers.channel_rules import is_ranked
from hunch.services.servers.presets import DEFAULT
from hunch.solver.numbers.lookahead import BUDGET
from hunch.solver.numbers.strategies import best, halving
from hunch.solver.trials import play
from tests.support.bench.tables import Targets, show
from tests.support.games import NUMBER_PRESETS
from tests.support.solver.careless import careless

MOST = 1.5
NOISE = 1.03
PLAYERS = {
    "best": lambda: partial(best, budget=BUDGET // 8),
    "halving": lambda: halving,
    "careless": lambda: careless(0.15, Random(1)),
    "wild": lambda: careless(0.5, Random(1)),
}
RANGES = {name: preset.rules([]) for name, preset in NUMBER_PRESETS.items()}
# A range is at its kindest where it has just been given another attempt.
RANGES |= {f"1–{n:,}": Rules.build(1, n) for n in (50, 64, 128, 256, 512, 2**12, 2**29, 10**9)}
RANGES |= {
    f"adaptive {level}": rules
    for level in range(MIN_LEVEL, MAX_LEVEL + 1)
    if is_ranked(rules := DEFAULT.rules([Adaptive(level)]))
}


def measure(rules, player, games):
    """Return the points for a game, and the attempts spent for each win."""
    strategy = PLAYERS[player]()
    boards = [play(rules, strategy, number).board for number in range(games)]
    won = [len(board.rows) for board in boards if board.won]
    spent = sum(len(board.rows) for board in boards)
    return sum(worth(rules, used) for used in won) / games, spent / max(1, len(won))


def main(games=400):
    targets, ranges, twists = Targets(), [], []
    for player in PLAYERS:
        plain = {name: measure(rules, player, games) for name, rules in RANGES.items()}
        classic, top = plain["classic"][0], max(plain, key=plain.get)
        if not classic:
            return f"{player} won none of {games} classic games, so ask for more games"
        ranges.append([player, f"{classic:.1f}", top, f"{plain[top][0] / classic:.2f}×"])
        targets.check(plain[top][0] <= MOST * classic, f"{player} on {top}")
        for preset, difficulty in NUMBER_PRESETS.items():
            if not plain[preset][0]:
                twists.append([player, preset, *["no plain win"] * len(TWISTS)])
                continue
            cells = []
            for name, twist in TWISTS.items():
                points, effort = measure(difficulty.rules([twist()]), player, games)
                pays, harder = points / plain[preset][0], effort / plain[preset][1]
                cells.append(f"{pays:.2f} / {harder:.2f}")
                fair = pays <= NOISE * max(1, harder) and points <= MOST * classic
                targets.check(fair, f"{player} on {preset} with {name}")
            twists.append([player, preset, *cells])
    show(["Player", "Points on classic", "Best-paid range", "Against classic"], *ranges)
    print("Against the same range with no twist: points a game / attempts a win\n")
    show(["Player", "Range", *TWISTS], *twists)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
