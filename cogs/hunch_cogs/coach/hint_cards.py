"""The card for a hint, and the warning that comes before a game's first hint."""

from collections.abc import Callable
from typing import Any

from hunch.engine.board import Board
from hunch.engine.twists.chaos import Change
from hunch.services.coach.review import Hintable
from hunch.solver.base import AnyAdvice
from hunch.solver.codes.advice import CodeAdvice, CodeWhy
from hunch.solver.numbers.advice import Advice, Why
from hunch_cogs.coach.actions import TakeHint
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card
from hunch_cogs.ui.game import keypad
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import Message, _, ngettext

_REASONS = {
    Why.ONLY_NUMBER: Message("No other number is possible."),
    Why.LAST_ATTEMPT: Message("This is your last attempt, and no number is likelier ({hit})."),
    Why.HALVES: Message("It is the middle of what is left, so either answer rules out half."),
    Why.SURE_WIN: Message("It keeps your win certain, however the remaining lies fall."),
    Why.LIKELIEST: Message("It is the likeliest number, at {hit}."),
    Why.EVEN_SPLIT: Message(
        "Its answer is the hardest to predict ({higher} higher, {lower} lower), so it tells you"
        " the most."
    ),
    Why.LOOKAHEAD: Message(
        "It is not the most even split ({higher} higher, {lower} lower), but does best from here"
        " on."
    ),
}
_CODE_REASONS = {
    CodeWhy.OPENING: Message("Every first guess is as good as any other."),
    CodeWhy.ONLY_CODE: Message("No other code is possible."),
    CodeWhy.LAST_ATTEMPT: Message("This is your last attempt, and no code is likelier ({hit})."),
    CodeWhy.FITS: Message("This is one of them. If it is wrong, at most {most} will be left."),
    CodeWhy.PROBES: Message(
        "This is not one of them, but it tells them apart: at most {most} will be left."
    ),
    CodeWhy.LIKELIEST: Message("Allowing for lies, no code is likelier ({hit})."),
    CodeWhy.TELLS_MOST: Message("This is not the likeliest code, but its answer tells you more."),
}
_STORIES = {
    Change.NOTHING: Message("Likeliest under chaos: nothing has changed so far ({chance})."),
    Change.INVERT: Message("Likeliest under chaos: hints invert after miss {miss} ({chance})."),
    Change.LIE: Message("Likeliest under chaos: hints start to lie after miss {miss} ({chance})."),
    Change.DRIFT: Message(
        "Likeliest under chaos: the number starts to drift after miss {miss} ({chance})."
    ),
    Change.GROW: Message("Likeliest under chaos: the range grows after miss {miss} ({chance})."),
}


def warning_card(game: int) -> Card:
    return card(
        "### "
        + _(
            "A hint marks game {game} as assisted\nIt will earn no prize. On the boards it"
            " counts as if you gave up now, even if you go on to win.",
            game=str(game),
        ),
        [keypad.back_button(game), Button(_("Show the hint"), TakeHint(game))],
        words.small(_("A review is free once the game is over.")),
        tone=Tone.WARNING,
    )


def hint_card(found: Hintable, advice: AnyAdvice, chart: bytes) -> Card:
    why, chart_shows = _EXPLAINERS[type(advice)](advice, found.board)
    guess = wording(found.board.rules.kind).text(advice.guess)
    follow = actions.FollowHint(found.game, len(found.board.rows), advice.guess)
    return card(
        words.lines(
            words.small(_("This game is assisted, and earns no prize.")),
            "## " + _("Try {guess}", guess=guess),
            why,
        ),
        Attachment("hint.png", chart, chart_shows),
        [
            Button(_("Guess {guess}", guess=guess), follow, primary=True),
            keypad.back_button(found.game),
        ],
    )


def _for_a_number(advice: Advice, board: Board) -> tuple[str, str]:
    why = _REASONS[advice.reason](
        hit=words.percent(advice.hit),
        higher=words.percent(advice.higher),
        lower=words.percent(advice.lower),
    )
    suspicion = _suspicion(advice) if board.guesses else None
    return words.lines(why, suspicion), _("Where the number probably is")


def _for_a_code(advice: CodeAdvice, board: Board) -> tuple[str, str]:
    fitting = ngettext(
        "{n} code fits every answer so far.", "{n} codes fit every answer so far.", advice.fitting
    )
    if not advice.fitting:
        fitting = _("No code fits every answer, so at least one answer was a lie.")
    why = _CODE_REASONS[advice.reason](hit=words.percent(advice.hit), most=advice.most_left)
    return words.lines(fitting if board.guesses else None, why), _("What each digit probably is")


_EXPLAINERS: dict[type[AnyAdvice], Callable[[Any, Board], tuple[str, str]]] = {
    Advice: _for_a_number,
    CodeAdvice: _for_a_code,
}
"""Each returns the reason for the guess, and a description of the chart."""


def _suspicion(advice: Advice) -> str | None:
    if not advice.suspects:
        return None
    first = advice.suspects[0]
    return "🎲 " + _STORIES[first.change](
        miss=first.after_turn or 0, chance=words.percent(first.chance)
    )
