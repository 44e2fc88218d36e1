"""Asking before a command goes ahead. A press runs the command again, with the answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cachetools import TTLCache

from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Handler, Request
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Button, Card, Menu, Option, Tone, card, rows_of
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _

WAIT_SECONDS = 15 * 60
MAX_WAITING = 5_000
"""Open questions are kept in memory. Nothing has changed yet, so losing one does no harm."""


@dataclass(frozen=True, slots=True)
class QuestionMenu:
    placeholder: str
    options: Sequence[Option]
    answer: Callable[[str], Any]
    """Turn the value of the picked option into the answer."""


@dataclass
class Question(Exception):
    """A handler raises this before it writes anything. The answer comes in `Request.answers`."""

    key: str
    text: str
    choices: Mapping[str, Any] = field(default_factory=dict)
    """Each button's label, and its answer."""
    menus: Sequence[QuestionMenu] = ()


@dataclass(frozen=True, slots=True)
class _Waiting:
    question: Question
    handler: Handler
    options: dict[str, Any]
    answers: dict[str, Any]


class Questions:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._waiting: TTLCache[tuple[int, int], _Waiting, int] = TTLCache(
            MAX_WAITING, WAIT_SECONDS, clock
        )

    async def run(self, handler: Handler, request: Request) -> Answer:
        try:
            return await handler(request)
        except Question as question:
            number = request.caller.interaction
            waiting = _Waiting(
                question.with_traceback(None), handler, request.options, request.answers
            )
            self._waiting[request.caller.player, number] = waiting
            buttons = [
                Button(label, actions.AnswerQuestion(number, index))
                for index, label in enumerate(question.choices)
            ]
            menus = [
                Menu(menu.placeholder, actions.AnswerQuestion(number, index), menu.options)
                for index, menu in enumerate(question.menus, len(buttons))
            ]
            cancel = Button(_("Cancel"), actions.AnswerQuestion(number, None))
            return card(question.text, *menus, *rows_of([*buttons, cancel]), tone=Tone.WARNING)

    async def answer(self, request: Request, pressed: actions.AnswerQuestion) -> Answer:
        waiting = self._waiting.pop((request.caller.player, pressed.question), None)
        if waiting is None:
            return warning(
                _(
                    "That question is no longer open, so this press changed nothing. Start again"
                    " if you still want it."
                )
            )
        if pressed.choice is None:
            return card(_("Cancelled. Nothing has changed.")).in_place()
        chosen = [*waiting.question.choices.values(), *waiting.question.menus][pressed.choice]
        if isinstance(chosen, QuestionMenu):
            chosen = chosen.answer(request.chosen[0])
        request.options = waiting.options
        request.answers = waiting.answers | {waiting.question.key: chosen}
        shown = await self.run(waiting.handler, request)
        return shown.in_place() if isinstance(shown, Card) and not shown.public else shown
