"""The best guess for a board, with the facts that explain it."""

from dataclasses import dataclass
from enum import StrEnum

from hunch.engine.board import Board, Hint
from hunch.engine.hints import Answer
from hunch.solver.base import TIE, AnyAdvice
from hunch.solver.numbers.belief import Belief, Pieces, Suspect, believe, suspects
from hunch.solver.numbers.lookahead import BUDGET, Method, Outlook, plan
from hunch.solver.numbers.rollout import Position, even_split


class Why(StrEnum):
    ONLY_NUMBER = "only_number"
    """Nothing else can be the secret."""
    LAST_ATTEMPT = "last_attempt"
    """A hint would come too late, and no number is likelier."""
    HALVES = "halves"
    """Hints are true, and it is the middle of what is left."""
    SURE_WIN = "sure_win"
    """It keeps the win certain, however the remaining lies fall."""
    LIKELIEST = "likeliest"
    """It is the one likeliest number, and at least as likely as either hint."""
    EVEN_SPLIT = "even_split"
    """No guess makes the two hints more nearly equally likely."""
    LOOKAHEAD = "lookahead"
    """It is off centre, but does best over the attempts that are left."""


@dataclass(frozen=True, slots=True)
class Advice(AnyAdvice):
    higher: float
    lower: float
    reason: Why
    pieces: Pieces
    suspects: tuple[Suspect, ...]


def advise(board: Board) -> Advice:
    """Return the best guess and its reasons, or raise `GameOver` or `ImpossibleHistory`."""
    chosen, belief = plan(board, BUDGET), believe(board)
    answers = belief.answers(chosen.guess)
    return Advice(
        guess=chosen.guess,
        hit=answers[Hint.CORRECT],
        higher=answers[Hint.HIGHER],
        lower=answers[Hint.LOWER],
        reason=_reason(board, belief, chosen, answers),
        pieces=belief.pieces(),
        suspects=suspects(board),
        bits=belief.bits,
        sure=chosen.sure,
    )


def _reason(board: Board, belief: Belief, chosen: Outlook, answers: dict[Answer, float]) -> Why:
    higher, lower = answers[Hint.HIGHER], answers[Hint.LOWER]
    if not higher and not lower:
        return Why.ONLY_NUMBER
    if board.attempts_left == 1:
        return Why.LAST_ATTEMPT
    if chosen.method is Method.HALVING:
        return Why.HALVES
    if chosen.sure:
        return Why.SURE_WIN
    hit = answers[Hint.CORRECT]
    rivals = belief.cloud.sizes[belief.density >= hit * (1 - TIE)].sum()
    if rivals == 1 and hit >= max(higher, lower):
        return Why.LIKELIEST
    return Why.EVEN_SPLIT if _is_the_evenest(board, belief, chosen.guess) else Why.LOOKAHEAD


def _is_the_evenest(board: Board, belief: Belief, guess: int) -> bool:
    """Return whether the guess splits as evenly as its neighbours and the two natural splits."""

    def gap(number: int) -> float:
        answers = belief.answers(number)
        return abs(answers[Hint.HIGHER] - answers[Hint.LOWER])

    others = {guess - 1, guess + 1, belief.median, even_split(Position.of(belief))}
    return all(gap(guess) <= gap(other) + TIE for other in others if other in board.accepted)
