"""The board of an open game, and the modal that takes a guess."""

from dataclasses import dataclass

from discord import ui

from hunch.engine.board import Board
from hunch.engine.game import Pass
from hunch.engine.kinds import Kind
from hunch.engine.rules import RaceKind
from hunch.engine.span import Span
from hunch.engine.twists import Trait
from hunch.services.core.types import THE_BOT
from hunch.services.games.views import InPlay, Rival
from hunch_cogs.ui import actions, names, words
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import keypad, looks, transcript, twists
from hunch_cogs.ui.game.pads import pad_of
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.modal import MAX_DESCRIPTION, number_modal
from hunch_cogs.ui.translation import Message, _, cached_by_language, ngettext, pgettext

RESUMED = Message(
    "You already have a game open. Here it is. Finish it, or give up, to start another."
)

ACROSS = 3
"""How many buttons with words fit across a phone's screen."""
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
    board, heading, pad = view.board, view.heading, pad_of(view)
    title = words.lines(
        notice,
        _against(heading.rival) if heading.rival else None,
        _heading(board.rules.kind, board.span),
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
        pad.status,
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
    foot = footer(view) if view.public else _footer(heading.id, None)
    marks = _doubt_marks(view) if view.doubts else ()
    entries = transcript.entries(board, remarks=marks, style=heading.worn.style)
    guesses = transcript.fitted(entries, room_beside(title, status, foot) - SPARE_TEXT)
    ways = pad.other_ways
    return card(
        words.lines(title, guesses, status),
        *pad.guessing,
        *pad.doubting,
        *([ways + tools] if len(ways + tools) <= ACROSS else [ways, tools]),
        foot,
        tone=looks.THEMES[heading.worn.style].edge,
        public=view.public,
    )


def attempts_left(board: Board) -> str:
    return _attempts_left(board.attempts_left)


def footer(view: InPlay) -> str:
    """Write a public board's small print, which has the fair-play hash until the first guess."""
    return _footer(view.heading.id, None if view.board.guesses else view.heading.commitment)


def game_rules(view: InPlay, label: str) -> str:
    rules, said = view.board.rules, wording(view.board.rules.kind)
    return words.lines(
        "## " + _("Rules of game {game}", game=str(view.heading.id)),
        words.small(label),
        said.race_task(rules) if view.heading.shared else said.task(rules),
        said.how_answered() if rules.race is not RaceKind.HUNT else None,
        _("“Correct” is never a lie.") if rules.has(Trait.MISLEADS) else None,
        twists.explained(rules, fully=True) or _("There are no twists."),
        _("To doubt a hint is free: it only changes which numbers get a button.")
        if rules.has(Trait.MISLEADS) and pad_of(view).summarises and not view.heading.shared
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
    label = wording(board.rules.kind).field_label(board)
    return number_modal(
        title,
        actions.SubmitGuess(view.heading.id),
        label,
        transcript.latest(board, 2, MAX_DESCRIPTION) or None,
    )


@cached_by_language
def _heading(kind: Kind, span: Span) -> str:
    return "## " + wording(kind).heading(span)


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
