"""How often the best player reaches an arena's top three: python -m tests.bench.skill_arena

Entrants play independent seeds, so each arena draws its games from a pool that is played once.
"""

import sys
from random import Random
from statistics import fmean

from hunch.competition import skill_score
from hunch.engine.twists import Liar
from hunch.services.servers.presets import DEFAULT
from hunch.solver.numbers.strategies import best
from hunch.solver.review import accuracy
from hunch.solver.trials import play
from tests.support.bench.tables import Targets, show
from tests.support.solver.careless import careless

RULES = DEFAULT.rules([Liar()])
ROUNDS, RIVALS, ARENAS, TARGET = 5, 99, 1_000, 0.8
SLIPS = (0.02, 0.05, 0.15)
EARLY = 2


def pool(strategy, games, series):
    """Each game's marks, spared attempts, points and accuracy."""
    played = [play(RULES, strategy, number, series) for number in range(games)]
    scored = [(game, accuracy(game.board, game.forfeited)) for game in played]
    return [
        (skill_score.marks(g, a), skill_score.spared(g), skill_score.spared(g) + g.board.won, a)
        for g, a in scored
    ]


def merits(games):
    """By skill, and by points."""
    marks, spared, points, accuracies = map(sum, zip(*games, strict=True))
    return skill_score.score(marks, len(games) * RULES.attempts, spared), (points, accuracies)


def main(games=1_000):
    targets, rows, random = Targets(), [], Random(1)
    strong = pool(best, games // 2, 0)
    for series, slip in enumerate(SLIPS, 1):
        weak, top_three = pool(careless(slip, random), games, series), [0, 0]
        for _ in range(ARENAS):
            mine = merits(random.choices(strong, k=ROUNDS))
            rivals = [merits(random.choices(weak, k=ROUNDS)) for _ in range(RIVALS)]
            for way in (0, 1):  # A tie counts against the best player.
                top_three[way] += sum(rival[way] >= mine[way] for rival in rivals) < 3
        lucky = [game for game in weak if game[1] >= RULES.attempts - EARLY]
        rests = [random.choices(weak, k=ROUNDS - 1) for _ in range(20 * ARENAS)]
        with_luck, without = (
            fmean(merits([*rest, random.choice(last)])[0] for rest in rests)
            for last in (lucky, weak)
        )
        shares = (f"{count / ARENAS:.1%}" for count in top_three)
        rows.append([f"{slip:.0%}", *shares, f"{without:.1f}", f"{with_luck:.1f}"])
        targets.check(top_three[0] >= TARGET * ARENAS, f"top three at a slip of {slip}")
    head = ["Rivals' slip", "By skill", "By points", "A rival's skill", "With an early hit"]
    show(head, *rows)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
