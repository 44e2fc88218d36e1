"""The end of a game: the card for the channel, and the player's own short one."""

from hunch.engine.game import Ending
from hunch.engine.twists import Chaos
from hunch.engine.twists.chaos import Changed
from hunch.services.games.views import Finished, Sealed
from hunch.services.solo.free import Choice
from hunch.services.upkeep import after_restore
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import transcript, twists
from hunch_cogs.ui.game.achievements import earned_line
from hunch_cogs.ui.game.modes import wording
from hunch_cogs.ui.game.race import SHOWN_GUESSES

_LOSSES = {
    Ending.OUT_OF_ATTEMPTS: "ran out of attempts",
    Ending.OUT_OF_TIME: "ran out of time",
    Ending.GAVE_UP: "gave up",
    Ending.EXPIRED: "left the game to expire",
}


def result_card(view: Finished) -> Card:
    game, heading = view.game, view.heading
    about = words.dotted(
        wording(heading).label(heading), words.span(game.rules.span), twists.summary(game.rules)
    )
    title = words.lines(
        _headline(view, words.name(heading.name)),
        _earnings(view),
        f"-# {about}",
    )
    proof = words.small(
        "🎲 Chaos changed nothing."
        if game.rules.twist(Chaos) and not game.count(Changed)
        else None,
        f"Game {heading.id} · seed {game.draws.seed.hex()}",
    )
    entries = _entries(view)
    earlier = len(game.board.rows) - len(entries)
    guesses = transcript.fitted(entries, room_beside(title, proof), earlier)
    steps = [*wording(heading).next_steps(view), Button("Review", actions.ShowReview(heading.id))]
    return card(title, guesses, steps, proof, tone=_tone(view))


def closing_card(view: Finished, reader: int) -> Card:
    """What a board turns into when the full result is about to be posted under it."""
    own = view.heading.player == reader
    last = _entries(view)[-1] if own and isinstance(view.game.moves[-1], int) else None
    news = _headline(view, "You" if own else words.name(view.heading.name))
    return card(words.lines(last, news, _earnings(view) if own else None), tone=_tone(view))


def twist_menu(names: list[str], choice: Choice) -> Card:
    if not names:
        return card("Every twist is already on in this channel. Use `/play` to take them all on.")
    base = (choice.difficulty, choice.low, choice.high)
    rows = (
        Beside(
            f"**{twists.label(name)}**\n{twists.teaser(name)}",
            Button(f"Play {name}", actions.Play(*base, name)),
        )
        for name in names
    )
    return card("## Try a twist\nEach makes a win worth more.", *rows)


def _entries(view: Finished) -> list[str]:
    board, events = view.game.board, view.game.events
    if board.rules.race:
        return transcript.named(board, view.heading.guessers[-SHOWN_GUESSES:], events)
    return transcript.entries(board, events)


def _earnings(view: Finished) -> str:
    return words.lines(wording(view.heading).earnings(view), earned_line(view.reward.achievements))


def _headline(view: Finished, who: str) -> str:
    game = view.game
    secret, used = game.truth.secret, len(game.board.rows)
    if game.rules.race and game.board.won:
        return f"### 🏁 {who} won the race: it was {secret:,}"
    if game.rules.race:
        how = "was stopped" if game.ending is Ending.STOPPED else "ended with no winner"
        return f"### The race {how}\nThe number was **{secret:,}**."
    if game.ending is None or game.ending is Ending.WON:
        return f"### 🎉 {who} found {secret:,} in {words.count(used, 'attempt')}"
    why = view.heading.terms.get("stopped_for")
    return words.lines(
        f"### {who} {_LOSSES[game.ending]}" if game.ending in _LOSSES else "### Game stopped",
        why and _reason(why),
        f"The number was **{secret:,}**.",
    )


def _reason(why: str) -> str:
    return f"{why}." if why == after_restore.WHY else f"An admin's reason: {words.plain(why, 200)}"


def _tone(view: Finished) -> Tone:
    return Tone.GOOD if view.game.board.won else Tone.BAD


def round_over_card(view: Sealed | Finished) -> Card:
    """It says nothing that the player's own board did not, since the other side may be playing."""
    board = view.board if isinstance(view, Sealed) else view.game.board
    found = f"You found it in {words.count(len(board.rows), 'attempt')}"
    return card(
        words.lines(
            transcript.guess_line(board.rows[-1]) if board.rows else None,
            f"### {found if board.won else 'You did not find it'}",
            "The round is decided once both sides have finished."
            if isinstance(view, Sealed)
            else None,
        ),
        [wording(view.heading).carry_on(view.heading)],
    )
