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
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import keypad, looks, transcript, twists
from hunch_cogs.ui.modal import number_modal

RESUMED = "You already have a game open. Here it is. Finish it, or give up, to start another."

ACROSS = 3
"""Buttons with words that fit across a phone."""
MOST_PARTS = 3
SPARE_TEXT = 250
"""Left for a remark under the board."""
_DEADLINES = {Pass.TIMEOUT: "guess due", Pass.TIME_UP: "game ends", Pass.EXPIRE: "expires"}


@dataclass(frozen=True, slots=True)
class About:
    """What a mode has to say on its board."""

    label: str
    at_stake: str | None


def board_card(
    view: InPlay, about: About, notice: str | None, doubts: int, tools: list[Button]
) -> Card:
    board, heading, pad = view.board, view.heading, keypad.of(view, doubts)
    title = words.lines(
        notice,
        _against(heading.rival) if heading.rival else None,
        f"## Guess the number: {words.span(board.span)}",
        words.small(
            words.dotted(
                f"{words.name(heading.name)}'s game" if view.public else None,
                looks.title(heading.worn.title),
                about.label,
                twists.summary(board.rules) if board.rows else None,
            )
        ),
        None if board.rows else twists.explained(board.rules),
    )
    status = words.lines(
        whereabouts(board, pad) if board.guesses else "Tap a number. I will say higher or lower.",
        _unseen_growth(board),
        about.at_stake,
        words.dotted(
            f"**{words.count(board.attempts_left, 'attempt')} left**",
            *(
                f"{phrase} {words.relative(view.clock.due[move])}"
                for move, phrase in _DEADLINES.items()
                if move in view.clock.due
            ),
        ),
    )
    doubted, foot = keypad.doubted_rows(doubts), footer(view)
    marks = ["🤔 doubted" if row in doubted else None for row in range(len(board.rows))]
    entries = transcript.entries(board, remarks=marks if doubted else (), style=heading.worn.style)
    guesses = transcript.fitted(entries, room_beside(title, status, foot) - SPARE_TEXT)
    ways = keypad.other_ways(view, doubts)
    return card(
        words.lines(title, guesses, status),
        *keypad.number_rows(view, pad, doubts),
        *keypad.doubting(view, pad, doubts),
        *([ways + tools] if len(ways + tools) <= ACROSS else [ways, tools]),
        foot,
        tone=looks.THEMES[heading.worn.style].edge,
        public=view.public,
    )


def footer(view: InPlay) -> str:
    """The hash is of use only before the first guess. The game's Rules keep it after that."""
    heading = view.heading
    proof = None if view.board.guesses else f"fair-play hash {heading.commitment}"
    return words.small(words.dotted(f"Game {heading.id}", proof))


def game_rules(view: InPlay, label: str) -> str:
    rules = view.board.rules
    attempts = words.count(rules.attempts, "attempt")
    return words.lines(
        f"## Rules of game {view.heading.id}",
        words.small(label),
        f"Find a number in **{words.span(rules.span)}** before anyone else."
        if view.heading.shared
        else f"Find a number in **{words.span(rules.span)}** within **{attempts}**.",
        "“Correct” is never a lie." if rules.has(Trait.MISLEADS) else None,
        twists.explained(rules, fully=True) or "There are no twists.",
        "To doubt a hint is free: it only changes which numbers get a button."
        if rules.has(Trait.MISLEADS) and not view.heading.shared
        else None,
        words.small(f"Fair-play hash {view.heading.commitment}"),
    )


def give_up_card(view: InPlay, label: str, doubts: int) -> Card:
    game = view.heading.id
    return card(
        f"### Give up game {game}?\nIt counts as a loss, and cannot be undone.",
        [keypad.back_button(game, doubts), Button("Give up", actions.GiveUp(game))],
        words.small(label),
        tone=Tone.WARNING,
    )


def retired_card(game: int, *, goes_on: bool) -> Card:
    said = f"Game {game} goes on in a newer message." if goes_on else f"Game {game} is over."
    return card(words.small(said))


def guess_modal(view: InPlay, title: str) -> ui.Modal:
    """The modal covers the board on a phone, so it repeats the latest hints."""
    board = view.board
    latest = (f"{row.guess:,} {row.hint or 'missed'}" for row in board.guesses[-3:])
    label = f"Your guess, {words.span(board.accepted)}"
    return number_modal(
        title, actions.SubmitGuess(view.heading.id), label, words.dotted(*latest) or None
    )


def whereabouts(board: Board, pad: Keypad) -> str | None:
    if not pad.left:
        return (
            "🤔 **These hints cannot all be right.** Doubt one of them, or guess anywhere."
            if pad.suspects
            else None
        )
    if len(pad.left.parts) > MOST_PARTS:
        whole = Span(pad.left.parts[0].low, pad.left.parts[-1].high)
        where = words.span(whole)
    else:
        where = words.either(words.span(p) if p.size > 1 else f"{p.low:,}" for p in pad.left.parts)
    if board.rules.has(Trait.MISLEADS):
        return f"If the hints hold: {where}"
    return f"Still possible: {where}"


def _unseen_growth(board: Board) -> str | None:
    if board.accepted == board.span:
        return None
    return words.small(f"The range may grow unseen: guess up to {board.accepted.high:,}.")


def _against(rival: Rival) -> str:
    them = "Hunch" if rival.player == THE_BOT else words.name_or_former(rival.name)
    return f"⚔️ Against {them}"
