"""The best code for a board, with the facts that explain it."""

from dataclasses import dataclass
from enum import StrEnum

from hunch.engine.board import Board, Hint
from hunch.solver.base import AnyAdvice
from hunch.solver.codes.belief import believe, is_honest
from hunch.solver.codes.lookahead import plan


class CodeWhy(StrEnum):
    OPENING = "opening"
    """Nothing is known yet, so all codes are alike."""
    ONLY_CODE = "only_code"
    """Nothing else can be the secret."""
    LAST_ATTEMPT = "last_attempt"
    """An answer would come too late, and no code is likelier."""
    FITS = "fits"
    """Answers are true. It may be the code, and it splits the rest well."""
    PROBES = "probes"
    """Answers are true. It cannot be the code, but it splits the rest better."""
    LIKELIEST = "likeliest"
    """Answers may be false, and no code is likelier."""
    TELLS_MOST = "tells_most"
    """Answers may be false. Another code is likelier, but this one's answer tells more."""


@dataclass(frozen=True, slots=True)
class CodeAdvice(AnyAdvice):
    reason: CodeWhy
    fitting: int
    """How many codes fit every answer so far."""
    most_left: int
    """The most codes that can be left after this guess."""
    answers: dict[str, float]
    """The chance of each possible answer, written as a record writes it."""
    digit_chances: tuple[tuple[float, ...], ...]
    """For each place, each digit's chance of being there."""


def advise(board: Board) -> CodeAdvice:
    chosen, belief = plan(board), believe(board)
    space, answers = belief.space, belief.answers(chosen.guess)
    guess, hit = space.index[chosen.guess], answers[Hint.CORRECT]
    if not board.guesses:
        reason = CodeWhy.OPENING
    elif len(belief.possible) == 1:
        reason = CodeWhy.ONLY_CODE
    elif board.attempts_left == 1:
        reason = CodeWhy.LAST_ATTEMPT
    elif is_honest(board.rules):
        reason = CodeWhy.FITS if hit else CodeWhy.PROBES
    else:
        reason = CodeWhy.LIKELIEST if guess in belief.likeliest else CodeWhy.TELLS_MOST
    return CodeAdvice(
        guess=chosen.guess,
        hit=hit,
        bits=belief.bits,
        sure=chosen.sure,
        reason=reason,
        fitting=belief.fitting,
        most_left=max(belief.left_after(chosen.guess, pegs) for pegs in space.kind.misses),
        answers={hint.value: chance for hint, chance in answers.items() if chance},
        digit_chances=belief.digit_chances(),
    )
