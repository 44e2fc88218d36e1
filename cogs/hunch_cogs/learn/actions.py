"""The buttons of lessons and puzzles."""

from dataclasses import dataclass
from datetime import date

from hunch.services.learn.lessons import Lesson
from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class ShowCourse(Action, name="learn"):
    pass


@dataclass(frozen=True)
class StartLesson(Action, name="lesson"):
    lesson: Lesson


@dataclass(frozen=True)
class ChooseLesson(Action, name="lesson?"):
    pass


@dataclass(frozen=True)
class Practise(Action, name="practice"):
    pass


@dataclass(frozen=True)
class ShowPuzzle(Action, name="puzzle"):
    pass


@dataclass(frozen=True)
class AnswerPuzzle(Action, name="solve"):
    number: int
    choice: int


@dataclass(frozen=True)
class ShowDayPuzzle(Action, name="riddle"):
    pass


@dataclass(frozen=True)
class AnswerDayPuzzle(Action, name="riddle!"):
    day: date
    choice: int


@dataclass(frozen=True)
class ShareDayPuzzle(Action, name="share-riddle"):
    day: date
