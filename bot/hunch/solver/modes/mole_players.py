"""Computer players at a table with a mole. Only the mole's own moves look at the secret."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import product

from hunch.engine.game import Game, Move, Pass, Vote
from hunch.engine.mole_table import MolePhase, MoleTable, mole_seat, true_hint
from hunch.engine.twists.liar import Lied
from hunch.solver.modes.mole import before, believe

WASTED = 0.1
"""A guess was wasted if less than this share of the belief lay on it or on its smaller side."""
WASTE_WEIGHT = 4
"""In a vote, a wasted guess makes its guesser this many times more suspect."""


class Lying(Enum):
    NEVER = auto()
    ONCE = auto()
    """The mole lies at its first chance only."""
    LATE = auto()
    """The mole lies in the second half of the game."""
    HALF_THE_TIME = auto()
    ALWAYS = auto()


class Guessing(Enum):
    """The share of the belief that a guess leaves on the side away from the number."""

    WELL = 0.5
    SLOPPILY = 0.25
    WASTEFULLY = 0.01


@dataclass(frozen=True, slots=True)
class Tactic:
    lying: Lying
    guessing: Guessing


TACTICS = [Tactic(*each) for each in product(Lying, Guessing)]
_COMPUTERS = [
    tactic
    for tactic in TACTICS
    if tactic.lying not in (Lying.NEVER, Lying.LATE) and tactic.guessing is not Guessing.WELL
]
"""The tactics of a computer mole. The others lose too often to be fun to play against."""


def move(game: Game, seat: int, tactic: Tactic | None = None) -> Move:
    """Choose the seat's move in this phase. A mole with no `tactic` draws one for the game."""
    table = MoleTable.of(game)
    if seat != mole_seat(game):
        return _honest(game, table, seat)
    tactic = tactic or _COMPUTERS[game.draws.below(len(_COMPUTERS), "tactic", 0)]
    if table.phase is MolePhase.VOTE:
        return _vote(table, seat, None)
    if table.phase is MolePhase.WITNESS:
        true = true_hint(game)
        return Pass(true.opposite if _lies(game, tactic.lying) else true)
    belief, secret = believe(table), game.truth.secret
    share = tactic.guessing.value if secret > belief.quantile(0.5) else 1 - tactic.guessing.value
    aim = belief.quantile(share)
    return aim if aim != secret else aim + (1 if aim < table.board.span.high else -1)


def open_guess(table: MoleTable, innocent: int | None = None) -> int:
    """Guess the median of the belief, or its mode on the last attempt."""
    belief = believe(table, innocent)
    return belief.mode if table.board.attempts_left == 1 else belief.quantile(0.5)


def _honest(game: Game, table: MoleTable, seat: int) -> Move:
    if table.phase is MolePhase.VOTE:
        return _vote(table, seat, seat)
    return Pass(true_hint(game)) if table.phase is MolePhase.WITNESS else open_guess(table, seat)


def _vote(table: MoleTable, seat: int, innocent: int | None) -> Vote:
    weights = believe(table, innocent).suspicion
    for index, row in enumerate(table.board.rows):
        lower, hit, higher = believe(before(table, index)).sides(row.guess or 0)
        if hit + min(lower, higher) < WASTED:
            weights[table.guesser(index)] *= WASTE_WEIGHT
    others = (other for other in range(len(weights)) if other != seat)
    return Vote(seat, max(others, key=lambda other: round(weights[other], 9)))


def _lies(game: Game, lying: Lying) -> bool:
    row = len(game.board.rows)
    return {
        Lying.NEVER: False,
        Lying.ONCE: not game.count(Lied),
        Lying.LATE: 2 * row > MoleTable.of(game).vote_after,
        Lying.HALF_THE_TIME: game.draws.happens(0.5, "mole lies", row),
        Lying.ALWAYS: True,
    }[lying]
