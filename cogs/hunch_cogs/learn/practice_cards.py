"""The course, and the boards of lessons, retries and practice."""

from dataclasses import replace

from hunch.engine.game import Ending
from hunch.services.games.modes.practice import PracticeTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.learn.lessons import PRETENDED_STAKE, Lesson, next_after
from hunch.solver.numbers import plain
from hunch_cogs.learn.actions import ChooseLesson, Practise, ShowCourse, ShowPuzzle, StartLesson
from hunch_cogs.learn.lesson_words import LESSONS
from hunch_cogs.learn.practice_aids import aid, overlooked
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Menu, Option, card, room_beside
from hunch_cogs.ui.game import transcript, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.translation import _

FIRST_HINT = frozenset({0})
"""The set of doubts that holds only the first hint."""


def puzzle_button() -> Button:
    return Button(_("Puzzle"), ShowPuzzle())


def _course_button() -> Button:
    return Button(_("Lessons"), ShowCourse())


def course_card(done: set[Lesson]) -> Card:
    following = next_after(done)
    listed = (
        f"{'✅' if each in done else '▫️'} {each.value}. {LESSONS[each].name()}" for each in Lesson
    )
    options = [Option(f"{each.value}. {LESSONS[each].name()}", str(each.value)) for each in Lesson]
    return card(
        words.lines(
            "## " + _("Learn"),
            _("Each lesson is one short game, and takes about a minute."),
            *listed,
        ),
        [_start(following)] if following else _("You have finished them all. Try a puzzle!"),
        Menu(_("Pick any lesson"), ChooseLesson(), options),
        Beside(
            _("Play the liar, and see where the number probably is."),
            Button(_("Practice"), Practise()),
        ),
        [puzzle_button(), home_button()],
    )


def way_in(following: Lesson | None) -> list[Button]:
    """Return the home card's buttons for learning."""
    if following is None:
        return [Button(_("Learn"), ShowCourse()), puzzle_button()]
    return [
        Button(_("Learn: lesson {lesson}", lesson=following.value), StartLesson(following)),
        puzzle_button(),
    ]


def _start(lesson: Lesson) -> Button:
    return Button(
        _("Start lesson {lesson}", lesson=lesson.value), StartLesson(lesson), primary=True
    )


class PracticeCards(ModeCards[PracticeTerms]):
    terms = PracticeTerms

    def label(self, heading: Heading[PracticeTerms]) -> str:
        terms = heading.terms
        if terms.lesson:
            return _("Lesson {lesson} of {lessons}", lesson=terms.lesson, lessons=len(Lesson))
        return (
            _("Retry of game {game}, no prize", game=str(terms.retry_of))
            if terms.retry_of
            else _("Practice, no prize")
        )

    def board(self, view: InPlay[PracticeTerms], reader: int, notice: str | None) -> Card:
        terms, told = view.heading.terms, None
        if terms.lesson:
            told = _teaching(view, Lesson(terms.lesson))
            if terms.lesson == Lesson.ONE_LIE:  # Any other doubt would offer impossible numbers.
                view = replace(view, doubts=view.doubts & FIRST_HINT)
        elif terms.retry_of and len(view.board.rows) == terms.given:
            told = (
                _("Here is that position again, with the same secret.")
                if terms.same_number
                else _(
                    "Here is that position again. I have drawn the secret afresh, to fit these"
                    " hints."
                )
            )
        return super().board(view, reader, words.lines(notice, told))

    def at_stake(self, view: InPlay[PracticeTerms]) -> str | None:
        board, terms = view.board, view.heading.terms
        if terms.payouts:
            return _("A hit now would pay **{prize}**.", prize=terms.payouts[len(board.rows)])
        if terms.lesson in (Lesson.HALVING, Lesson.SEVEN):
            left, reach = plain.remaining(board).size, 2**board.attempts_left - 1
            return _(
                "Numbers left: **{left}**. Your attempts can search **{reach}**.",
                left=left,
                reach=reach,
            )
        return aid(board)

    def tools(self, game: int) -> list[Button]:
        return [
            Button(_("Rules"), actions.GameRules(game)),
            Button(_("Give up"), actions.GiveUp(game)),
        ]

    def next_steps(self, view: Finished[PracticeTerms]) -> list[Button]:
        terms = view.heading.terms
        if terms.retry_of:
            return [Button(_("Retry"), actions.Retry(terms.retry_of, terms.given), primary=True)]
        if not terms.lesson:
            return [Button(_("Practice"), Practise(), primary=True)]
        again = Button(_("Try again"), StartLesson(Lesson(terms.lesson)))
        if terms.lesson == len(Lesson):
            return [Button(_("Try Code"), actions.ChooseGame("code3"), primary=True), again]
        return [
            Button(_("Next lesson"), StartLesson(Lesson(terms.lesson + 1)), primary=True),
            again,
        ]

    def ending(self, view: Finished[PracticeTerms], reader: int) -> Card:
        game, heading = view.game, view.heading
        if game.ending is Ending.STOPPED:
            return card(
                words.small(_("Game {game} is over.", game=str(heading.id))), [_course_button()]
            )
        news, taught = self.headline(view, to_its_player=True), _taught(view)
        foot = words.small(
            twists.afterword(game),
            words.dotted(self.label(heading), _("Game {game}", game=str(heading.id))),
        )
        guesses = transcript.fitted(self.entries(view), room_beside(news, taught, foot))
        more = [
            Button(_("Review"), actions.ShowReview(heading.id)),
            _course_button(),
            home_button(),
        ]
        return card(news, guesses, taught, self.next_steps(view), more, foot, tone=self.tone(view))


def _teaching(view: InPlay[PracticeTerms], lesson: Lesson) -> str:
    """Write the top of a lesson's board, and correct a wrong doubt."""
    said, as_dealt = LESSONS[lesson], len(view.board.rows) == view.heading.terms.given
    # With one lie a wrong doubt stays wrong. With more, later hints may bear it out.
    if lesson is Lesson.ONE_LIE:
        mistaken = bool(view.doubts) and not view.doubts & FIRST_HINT
    else:
        mistaken = as_dealt and bool(view.doubts - FIRST_HINT)
    slip = overlooked(view.board) if lesson is Lesson.FITTING and not as_dealt else None
    return words.lines(
        f"### 📖 {said.name()}",
        said.advice(),
        said.opening() if said.opening and as_dealt else None,
        f"🤔 **{said.wrong_doubt()}**" if said.wrong_doubt and mistaken else None,
        f"🤔 {slip}" if slip else None,
    )


def _taught(view: Finished[PracticeTerms]) -> str | None:
    board, terms = view.game.board, view.heading.terms
    if not terms.lesson or not board.over:
        return None
    paid = terms.payouts[len(board.rows) - 1] if terms.payouts and board.won else 0
    staked = _(
        "Your {pretended_stake} would have brought back **{paid}**. Over many games, perfect"
        " play brings back **{returned}**.",
        pretended_stake=PRETENDED_STAKE,
        paid=paid,
        returned=words.decimal(terms.returned),
    )
    return words.lines(
        staked if terms.payouts else None, f"📖 {LESSONS[Lesson(terms.lesson)].after()}"
    )
