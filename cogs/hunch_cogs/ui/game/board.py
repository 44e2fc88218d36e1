"""The board of an open game, and the modal that takes a guess."""

from discord import ui

from hunch.engine.board import Board
from hunch.engine.game import Pass
from hunch.engine.twists import Trait
from hunch.services.core.numbers import MAX_LENGTH
from hunch.services.core.types import THE_BOT
from hunch.services.games.views import InPlay, Rival
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, card, room_beside
from hunch_cogs.ui.game import transcript, twists

GUESS_FIELD = "number"
RESUMED = "You already have a game open. Here it is. Finish it, or `/giveup`, to start another."

_DEADLINES = {Pass.TIMEOUT: "guess due", Pass.TIME_UP: "game ends", Pass.EXPIRE: "expires"}


def board_card(view: InPlay, label: str, at_stake: str | None, notice: str | None) -> Card:
    board, heading = view.board, view.heading
    title = words.lines(
        notice,
        _against(heading.rival) if heading.rival else None,
        f"## Guess the number: {words.span(board.span)}",
        words.small(
            words.dotted(
                f"{words.name(heading.name)}'s game" if view.public else None,
                label,
                twists.summary(board.rules) if board.rows else None,
            )
        ),
        None if board.rows else twists.explained(board.rules),
    )
    status = words.lines(
        whereabouts(board),
        at_stake,
        words.dotted(
            f"**{words.count(board.attempts_left, 'attempt')} left**",
            *(
                f"{phrase} {words.relative(view.clock.due[move])}"
                for move, phrase in _DEADLINES.items()
                if move in view.clock.due
            ),
        ),
    )
    proof = words.small(f"Game {heading.id} · fair-play hash {heading.commitment}")
    guesses = transcript.fitted(transcript.entries(board), room_beside(title, status, proof))
    button = Button("Guess", actions.OpenGuess(heading.id), primary=True)
    return card(title, guesses, status, [button], proof, public=view.public)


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
    )


def retired_card(game: int, *, goes_on: bool) -> Card:
    said = f"Game {game} goes on in a newer message." if goes_on else f"Game {game} is over."
    return card(words.small(said))


def guess_modal(view: InPlay, title: str) -> ui.Modal:
    """The modal covers the board on a phone, so it repeats the latest hints."""
    board = view.board
    latest = (f"{row.guess:,} {row.hint or 'missed'}" for row in board.guesses[-3:])
    modal = ui.Modal(
        title=title,
        custom_id=actions.SubmitGuess(view.heading.id).custom_id,
    )
    modal.add_item(
        ui.Label(
            text=f"Your guess, {words.span(board.accepted)}",
            description=words.dotted(*latest) or None,
            component=ui.TextInput(custom_id=GUESS_FIELD, max_length=MAX_LENGTH),
        )
    )
    modal.stop()  # So that discord.py does not keep it; the submission is routed by custom id.
    return modal


def whereabouts(board: Board) -> str | None:
    if board.accepted != board.span:
        return words.small(f"The range may grow unseen: guess up to {board.accepted.high:,}.")
    if not board.guesses or board.rules.has(Trait.MISLEADS):
        return None
    parts = (words.span(p) if p.size > 1 else f"{p.low:,}" for p in board.implied().parts)
    return f"Still possible: {words.either(parts)}"


def _against(rival: Rival) -> str:
    them = "Hunch" if rival.player == THE_BOT else words.name_or_former(rival.name)
    return f"⚔️ Against {them}"
