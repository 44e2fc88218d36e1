"""What a sniper earns in a race, beside those who halve: python -m tests.bench.races [RACES]"""

import sys

from hunch.engine.kinds import KINDS
from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from tests.support.bench.tables import Targets, show
from tests.support.races import sniping

CROWDS = (2, 4, 8)
CODE = KINDS["code3"]
RACES = {
    "1–100": Rules.for_race(1, 100, True, ()),
    "1–1,000": Rules.for_race(1, 1_000, True, ()),
    "1–10,000": Rules.for_race(1, 10_000, True, ()),
    "1–1,000 with lies": Rules.for_race(1, 1_000, True, (Liar(),)),
    "3-digit code": Rules.for_race(0, 999, True, (), CODE),
}


def main(races=1_000):
    targets, rows = Targets(), []
    for name, rules in RACES.items():
        for crowd in CROWDS:
            found = sniping(rules, crowd, races)
            figures = (f"{found.sniper:.1f}", f"{found.halver:.1f}")
            rows.append([name, crowd, f"{found.sniped:.0%}", *figures])
            targets.check(found.sniper < found.halver, f"{name} with {crowd}")
    show(["Race", "Halvers", "Sniper's finds", "Sniper's points", "A halver's points"], *rows)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
