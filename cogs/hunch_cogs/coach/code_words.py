"""What a review says about the guesses at a code, in plain words."""

from hunch.engine.board import Board, Hint
from hunch.engine.kinds import Kind
from hunch.engine.rules import Rules
from hunch.solver.codes.steps import Step
from hunch.solver.grades import Grade, Review
from hunch_cogs.coach import commentary as say
from hunch_cogs.coach.commentary import Commentary
from hunch_cogs.ui import words
from hunch_cogs.ui.game import deduction
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _

MAX_MOMENTS = 2
_SOUND = (Grade.BEST, Grade.GOOD)


def commentary(board: Board, review: Review, steps: list[Step]) -> Commentary:
    """Note what each guess did, and explain the worst ones. Those that ignored an answer lead."""
    kind, grades = board.rules.kind, review.grades
    flawed = [step for step in steps if grades[step.row].grade is not Grade.BEST]
    flawed.sort(key=lambda step: (step.ignored is None, grades[step.row].score))
    worst = [step for step in flawed if grades[step.row].grade not in _SOUND] or flawed[:1]
    return Commentary(
        moments={step.row: _explained(step, kind) for step in worst[:MAX_MOMENTS]},
        notes={
            step.row: _note(step, grades[step.row].grade, board.rules)
            for step in steps
            if board.rows[step.row].hint is not Hint.CORRECT
        },
    )


def _note(step: Step, grade: Grade, rules: Rules) -> str:
    left = deduction.codes_left(step.left, rules)
    if not step.ignored:
        return words.small(left)
    earlier = wording(rules.kind).text(step.ignored.guess)
    if grade in _SOUND:
        ignored = _("It did not fit the answer to {earlier}, but was a good test.", earlier=earlier)
    else:
        ignored = _("It ignored the answer to {earlier}.", earlier=earlier)
    return words.small(ignored, left)


def _explained(step: Step, kind: Kind) -> str:
    played, better = (wording(kind).text(each.guess) for each in (step.played, step.better))
    return words.lines(
        say.title(step.row, played, better),
        step.ignored and deduction.does_not_fit(step.played.guess, step.ignored, kind),
        _advantage(step, played, better),
    )


def _advantage(step: Step, played: str, better: str) -> str:
    """Compare the two guesses only by a measure that favours the better one."""
    hits = say.hits(played, step.played.hit, better, step.better.hit)
    if step.was_last_attempt:
        return words.lines(say.ONLY_A_HIT(), hits)
    if step.better.most_left < step.played.most_left:
        return _(
            "Guessing {played} could leave as many as {many} codes. Guessing {better} leaves at"
            " most {few}.",
            played=played,
            many=step.played.most_left,
            better=better,
            few=step.better.most_left,
        )
    looks_level = words.percent(step.better.hit) == words.percent(step.played.hit)
    looks_likelier = step.better.hit > step.played.hit and not looks_level
    return hits if looks_likelier else say.SHOWS_LATER(better=better)
