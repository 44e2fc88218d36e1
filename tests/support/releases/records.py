"""Plays games that use each draw of the record formats after the first.

Those of `hunch/1` are in `tests/engine/records.jsonl`.
"""

import itertools
import random

from hunch.engine import mole_table, record
from hunch.engine.game import Pass, Vote, start, step
from hunch.engine.mole_table import MolePhase, MoleTable
from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar, Mole, Trap
from hunch.engine.twists.trap import Chosen
from tests.support.games import code_rules, is_legal, seed

GAMES_OF_EACH = 3
RULES = [
    Rules(1, 100, 13, (Trap(2),)),
    Rules(1, 100, 11, (Mole(5, 2),)),
    code_rules(3),
    code_rules(4),
    code_rules(3, Liar(0.4)),
    code_rules(4, Liar(0, 2, 4)),
    Rules(1, 100, 13, (Liar(0, 2, 5),)),
    Rules(1, 100, 13, (Drift(3, 10, sure=True),)),
    Rules(1, 100, 13, (Chaos(within=4),)),
    *map(mole_table.rules_for, (4, 6, 8)),
]


def by_format():
    found, numbers = {}, itertools.count()
    for rules in RULES:
        for number in itertools.islice(numbers, GAMES_OF_EACH):
            choice = Chosen(42, (2, 5)).as_bytes() if rules.twist(Trap) else b""
            game, chance = start(rules, seed(number) + choice), random.Random(number)
            while game.ending is None:
                game = step(game, _move(game, chance))
            written = record.record(game, record.commitment(rules, game.draws.seed))
            found.setdefault(written["format"], []).append(written)
    return found


def _move(game, chance):
    """Guess at random. The mole lies whenever it can, and the table votes it out."""
    if game.rules.twist(Mole):
        table, mole = MoleTable.of(game), mole_table.mole_seat(game)
        if table.phase is MolePhase.OPENING:
            return mole_table.opening_guess(game.board)
        if table.phase is MolePhase.WITNESS:
            true = mole_table.true_hint(game)
            return Pass(true.opposite if mole_table.mole_tells(game) else true)
        if table.phase is MolePhase.VOTE:
            return Pass.COUNT_VOTES if table.voted else Vote((mole + 1) % table.mole.seats, mole)
    return chance.choice([guess for guess in game.rules.secrets if is_legal(game.board, guess)])
