"""The board of an open game, and the modal that takes a guess."""

from dataclasses import dataclass

from discord import ui

from hunch.engine.board import Board
from hunch.engine.game import Pass
from hunch.engine.keypad import Keypad
from hunch.engine.span import Span
from hunch.engine.twists import Trait
from hunch.services.core.types import THE_BOT
from hunch.services.games.views import InPlay, Rival
from hunch_cogs.ui import actions, names, words
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import keypad, looks, transcript, twists
from hunch_cogs.ui.modal import number_modal
from hunch_cogs.ui.translation import Message, _, cached_by_language, ngettext, number, pgettext

RESUMED = Message(
    "You already have a game open. Here it is. Finish it, or give up, to start another."
)

ACROSS = 3
"""How many buttons with words fit across a phone's screen."""
MAX_PARTS = 3
SPARE_TEXT = 250
"""How many characters are kept free for a remark under the board."""
# Translators: {when} is "in 20 seconds" for a guess, and "19:05 (in 5 minutes)" for the others.
_DEADLINES = {
    Pass.TIMEOUT: (Message("guess due {when}"), words.relative),
    Pass.TIME_UP: (Message("game ends {when}"), words.at_time),
    Pass.EXPIRE: (Message("expires {when}"), words.at_time),
}


@dataclass(frozen=True, slots=True)
class About:
    """The text that a mode adds to its board."""

    label: str
    at_stake: str | None


def board_card(view: InPlay, about: About, notice: str | None, tools: list[Button]) -> Card:
    board, heading, pad = view.board, view.heading, keypad.of(view)
    title = words.lines(
        notice,
        _against(heading.rival) if heading.rival else None,
        _heading(board.span.low, board.span.high),
        words.small(
            words.dotted(
                _("{name}'s game", name=words.name(heading.name)) if view.public else None,
                looks.title(heading.worn.title),
                about.label,
                twists.summary(board.rules) if board.rows and board.rules.twists else None,
            )
        ),
        None if board.rows else twists.explained(board.rules),
    )
    status = words.lines(
        whereabouts(board, pad)
        if board.guesses
        else _("Tap a number. I will say higher or lower."),
        _unseen_growth(board),
        about.at_stake,
        words.dotted(
            f"**{attempts_left(board)}**",
            *[
                phrase(when=written(view.clock.due[move]))
                for move, (phrase, written) in _DEADLINES.items()
                if move in view.clock.due
            ],
        ),
    )
    foot, marks = footer(view), _doubt_marks(view) if view.doubts else ()
    entries = transcript.entries(board, remarks=marks, style=heading.worn.style)
    guesses = transcript.fitted(entries, room_beside(title, status, foot) - SPARE_TEXT)
    ways = keypad.other_ways(view)
    return card(
        words.lines(title, guesses, status),
        *keypad.number_rows(view, pad),
        *keypad.doubting(view, pad),
        *([ways + tools] if len(ways + tools) <= ACROSS else [ways, tools]),
        foot,
        tone=looks.THEMES[heading.worn.style].edge,
        public=view.public,
    )


def attempts_left(board: Board) -> str:
    return _attempts_left(board.attempts_left)


def footer(view: InPlay) -> str:
    """Write the board's small print. It has the commitment's hash only before the first guess."""
    return _footer(view.heading.id, None if view.board.guesses else view.heading.commitment)


def game_rules(view: InPlay, label: str) -> str:
    rules = view.board.rules
    return words.lines(
        "## " + _("Rules of game {game}", game=str(view.heading.id)),
        words.small(label),
        _("Find a number in **{range}** before anyone else.", range=words.span(rules.span))
        if view.heading.shared
        else ngettext(
            "Find a number in **{range}** within **{n} attempt**.",
            "Find a number in **{range}** within **{n} attempts**.",
            rules.attempts,
            range=words.span(rules.span),
        ),
        _("“Correct” is never a lie.") if rules.has(Trait.MISLEADS) else None,
        twists.explained(rules, fully=True) or _("There are no twists."),
        _("To doubt a hint is free: it only changes which numbers get a button.")
        if rules.has(Trait.MISLEADS) and not view.heading.shared
        else None,
        words.small(_("Fair-play hash {commitment}", commitment=view.heading.commitment)),
    )


def give_up_card(view: InPlay, label: str) -> Card:
    game = view.heading.id
    return card(
        "### "
        + _("Give up game {game}?\nIt counts as a loss, and cannot be undone.", game=str(game)),
        [keypad.back_button(game), Button(_("Give up"), actions.GiveUp(game))],
        words.small(label),
        tone=Tone.WARNING,
    )


def guess_modal(view: InPlay, title: str) -> ui.Modal:
    """Build the pop-up for a guess.

    It covers the board on a phone, so it repeats the latest hints.
    """
    board = view.board
    label = _("Your guess, {range}", range=words.span(board.accepted))
    return number_modal(
        title, actions.SubmitGuess(view.heading.id), label, transcript.latest(board, 3) or None
    )


def whereabouts(board: Board, pad: Keypad) -> str | None:
    if not pad.left:
        return (
            "🤔 " + _("**These hints cannot all be right.** Doubt one of them, or guess anywhere.")
            if pad.suspects
            else None
        )
    parts = pad.left.parts
    if len(parts) > MAX_PARTS:
        parts = (Span(parts[0].low, parts[-1].high),)
    named = [words.span(part) if part.size > 1 else number(part.low) for part in parts]
    where = words.either(named) if len(named) > 1 else named[0]
    if board.rules.has(Trait.MISLEADS):
        return _("If the hints hold: {where}", where=where)
    return _("Still possible: {where}", where=where)


@cached_by_language
def _heading(low: int, high: int) -> str:
    return "## " + _("Guess the number: {range}", range=words.span(Span(low, high)))


@cached_by_language
def _attempts_left(attempts: int) -> str:
    return ngettext("{n} attempt left", "{n} attempts left", attempts)


@cached_by_language
def _footer(game: int, commitment: str | None) -> str:
    proof = commitment and _("fair-play hash {commitment}", commitment=commitment)
    return words.small(words.dotted(_("Game {game}", game=str(game)), proof))


def _doubt_marks(view: InPlay) -> list[str | None]:
    mark = "🤔 " + pgettext("a hint that the player has marked", "doubted")
    return [mark if row in view.doubts else None for row in range(len(view.board.rows))]


def _unseen_growth(board: Board) -> str | None:
    if not board.rules.twists or board.accepted == board.span:
        return None
    return words.small(
        _("The range may grow unseen: guess up to {high}.", high=board.accepted.high)
    )


def _against(rival: Rival) -> str:
    name = names.BOT if rival.player == THE_BOT else words.name_or_former(rival.name)
    return "⚔️ " + _("Against {name}", name=name)
