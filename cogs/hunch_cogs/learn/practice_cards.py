"""The course, and the boards of lessons, retries and practice."""

from hunch.engine.board import Board
from hunch.engine.game import Ending
from hunch.services.games.modes.practice import PracticeTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.learn.lessons import PRETENDED_STAKE, Lesson, next_after
from hunch.solver import plain
from hunch.solver.belief import believe
from hunch_cogs.learn.actions import ChooseLesson, Practise, ShowCourse, ShowPuzzle, StartLesson
from hunch_cogs.learn.lesson_words import LESSONS
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Menu, Option, card, room_beside
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.game.modes import ModeCards

RUNS_SHOWN, BAR = 5, 8
MOST_TWISTS, MOST_ATTEMPTS = 2, 30
"""The chances are worked out while the player waits, so only for rules that make that quick."""
PUZZLE_BUTTON = Button("Puzzle", ShowPuzzle())
_COURSE_BUTTON = Button("Lessons", ShowCourse())


def course_card(done: set[Lesson]) -> Card:
    following = next_after(done)
    listed = (
        f"{'✅' if each in done else '▫️'} {each.value}. {LESSONS[each].name}" for each in Lesson
    )
    options = [Option(f"{each.value}. {LESSONS[each].name}", str(each.value)) for each in Lesson]
    return card(
        words.lines(
            "## Learn", "Each lesson is one short game, and takes about a minute.", *listed
        ),
        [_start(following)] if following else "You have finished them all. Try a puzzle!",
        Menu("Pick any lesson", ChooseLesson(), options),
        Beside(
            "Play the liar, and see where the number probably is.", Button("Practice", Practise())
        ),
        [PUZZLE_BUTTON, home_button()],
    )


def way_in(following: Lesson | None) -> list[Button]:
    """For the home."""
    if following is None:
        return [Button("Learn", ShowCourse()), PUZZLE_BUTTON]
    return [Button(f"Learn: lesson {following.value}", StartLesson(following)), PUZZLE_BUTTON]


def chances(board: Board) -> str | None:
    """The runs of numbers with most of the chance, a bar each."""
    if len(board.rules.twists) > MOST_TWISTS or board.rules.attempts > MOST_ATTEMPTS:
        return None
    pieces = believe(board).pieces()
    shown = sorted(sorted(pieces, key=lambda p: -p[1])[:RUNS_SHOWN], key=lambda p: p[0].low)
    bars = (
        f"`{('█' * round(mass * BAR)).ljust(BAR, '░')}`"
        f" {words.span(run) if run.size > 1 else f'{run.low:,}'} · {words.percent(mass)}"
        for run, mass in shown
    )
    rest = 1 - sum(mass for _, mass in shown)
    elsewhere = f"Somewhere else: {words.percent(rest)}" if len(pieces) > len(shown) else None
    return words.lines("**Where it probably is:**", *bars, words.small(elsewhere))


def _start(lesson: Lesson) -> Button:
    return Button(f"Start lesson {lesson.value}", StartLesson(lesson), primary=True)


class PracticeCards(ModeCards[PracticeTerms]):
    terms = PracticeTerms

    def label(self, heading: Heading[PracticeTerms]) -> str:
        terms = heading.terms
        if terms.lesson:
            return f"Lesson {terms.lesson} of {len(Lesson)}"
        return (
            f"Retry of game {terms.retry_of}, no prize" if terms.retry_of else "Practice, no prize"
        )

    def board(
        self, view: InPlay[PracticeTerms], reader: int, notice: str | None, doubts: int
    ) -> Card:
        terms, told = view.heading.terms, None
        if terms.lesson:
            lesson = LESSONS[Lesson(terms.lesson)]
            told = f"### 📖 {lesson.name}\n{lesson.before}"
        elif terms.retry_of and len(view.board.rows) == terms.given:
            told = (
                "Here is that position again, with the same number."
                if terms.same_number
                else "Here is that position again. I have drawn the number afresh, to fit these hints."
            )
        return super().board(view, reader, words.lines(notice, told), doubts)

    def at_stake(self, view: InPlay[PracticeTerms]) -> str | None:
        board, terms = view.board, view.heading.terms
        if terms.payouts:
            return f"A hit now would pay **{terms.payouts[len(board.rows)]:,}**."
        if terms.lesson in (Lesson.HALVING, Lesson.SEVEN):
            left, reach = plain.remaining(board).size, 2**board.attempts_left - 1
            return f"Numbers left: **{left}**. Your attempts can search **{reach}**."
        return chances(board)

    def tools(self, view: InPlay[PracticeTerms], doubts: int) -> list[Button]:
        game = view.heading.id
        return [
            Button("Rules", actions.GameRules(game, doubts)),
            Button("Give up", actions.GiveUp(game)),
        ]

    def next_steps(self, view: Finished[PracticeTerms]) -> list[Button]:
        terms = view.heading.terms
        if terms.retry_of:
            return [Button("Retry", actions.Retry(terms.retry_of, terms.given), primary=True)]
        if not terms.lesson:
            return [Button("Practice", Practise(), primary=True)]
        again = Button("Try again", StartLesson(Lesson(terms.lesson)))
        if terms.lesson == len(Lesson):
            return [PUZZLE_BUTTON, again]
        return [Button("Next lesson", StartLesson(Lesson(terms.lesson + 1)), primary=True), again]

    def ending(self, view: Finished[PracticeTerms], reader: int) -> Card:
        game, heading = view.game, view.heading
        if game.ending is Ending.STOPPED:
            return card(words.small(f"Game {heading.id} is over."), [_COURSE_BUTTON])
        news, taught = self.headline(view, to_its_player=True), _taught(view)
        foot = words.small(words.dotted(self.label(heading), f"Game {heading.id}"))
        guesses = transcript.fitted(self.entries(view), room_beside(news, taught, foot))
        more = [Button("Review", actions.ShowReview(heading.id)), _COURSE_BUTTON, home_button()]
        return card(news, guesses, taught, self.next_steps(view), more, foot, tone=self.tone(view))


def _taught(view: Finished[PracticeTerms]) -> str | None:
    board, terms = view.game.board, view.heading.terms
    if not terms.lesson or not board.over:
        return None
    paid = terms.payouts[len(board.rows) - 1] if terms.payouts and board.won else 0
    staked = (
        f"Your {PRETENDED_STAKE} would have brought back **{paid:,}**. Over many games, perfect play"
        f" brings back **{terms.returned:.1f}**."
    )
    return words.lines(
        staked if terms.payouts else None, f"📖 {LESSONS[Lesson(terms.lesson)].after}"
    )
