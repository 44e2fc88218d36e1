"""Computer players at a table with a mole. Only the mole's own moves look at the secret."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import product

from hunch.engine.game import Game, Vote
from hunch.engine.mole_table import MoleTable, mole_seat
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
    """How well the mole guesses.

    Each value is the share of the belief that a guess leaves on the side away from the number.
    """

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
    if tactic.lying in (Lying.ONCE, Lying.ALWAYS) and tactic.guessing is not Guessing.WELL
]
"""The tactics of a computer mole. The others lose too often to be fun to play against."""


def guess(game: Game, seat: int, tactic: Tactic | None = None) -> int:
    """Choose the seat's guess. A mole with no `tactic` draws one for the game."""
    table = MoleTable.of(game)
    if seat != mole_seat(game):
        return open_guess(table, seat)
    belief, secret, away = (
        believe(table),
        game.truth.secret,
        (tactic or _drawn(game)).guessing.value,
    )
    aim = belief.quantile(away if secret > belief.quantile(0.5) else 1 - away)
    return aim if aim != secret else aim + (1 if aim < table.board.span.high else -1)


def lies(game: Game, tactic: Tactic | None = None) -> bool:
    """Decide whether the mole makes the hint that is about to be told false."""
    row = len(game.board.rows)
    return {
        Lying.NEVER: False,
        Lying.ONCE: not game.count(Lied),
        Lying.LATE: 2 * row > MoleTable.of(game).vote_after,
        Lying.HALF_THE_TIME: game.draws.happens(0.5, "mole lies", row),
        Lying.ALWAYS: True,
    }[(tactic or _drawn(game)).lying]


def open_guess(table: MoleTable, innocent: int | None = None) -> int:
    """Guess the median of the belief, or its mode on the last attempt."""
    belief = believe(table, innocent)
    return belief.mode if table.board.attempts_left == 1 else belief.quantile(0.5)


def vote(game: Game, seat: int) -> Vote:
    """Vote for the likeliest mole. The mole votes as an onlooker would, but never for itself."""
    table = MoleTable.of(game)
    weights = believe(table, None if seat == mole_seat(game) else seat).suspicion
    for index, row in enumerate(table.board.rows):
        lower, hit, higher = believe(before(table, index)).sides(row.guess or 0)
        if hit + min(lower, higher) < WASTED and (guesser := table.guesser(index)) is not None:
            weights[guesser] *= WASTE_WEIGHT
    others = (other for other in range(len(weights)) if other != seat)
    return Vote(seat, max(others, key=lambda other: round(weights[other], 9)))


def _drawn(game: Game) -> Tactic:
    return _COMPUTERS[game.draws.below(len(_COMPUTERS), "tactic", 0)]
