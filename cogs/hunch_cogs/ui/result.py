"""The end of a game: the card for the channel, and the player's own short one."""

from dataclasses import astuple

from hunch.engine.game import Ending
from hunch.engine.twists import Chaos
from hunch.engine.twists.chaos import Changed
from hunch.services.games import Finished
from hunch.services.rewards import SCORED_GAMES_A_DAY
from hunch.services.solo import Choice
from hunch_cogs.ui import actions, transcript, twists, words
from hunch_cogs.ui.board import kind_of_game
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card, room_beside

_LOSSES = {
    Ending.OUT_OF_ATTEMPTS: "ran out of attempts",
    Ending.OUT_OF_TIME: "ran out of time",
    Ending.GAVE_UP: "gave up",
    Ending.EXPIRED: "left the game to expire",
    Ending.STOPPED: "had the game stopped",
}


def result_card(view: Finished) -> Card:
    game, heading = view.game, view.heading
    about = words.dotted(
        kind_of_game(heading), words.span(game.rules.span), twists.summary(game.rules)
    )
    title = words.lines(_headline(view, words.name(heading.name)), _earnings(view), f"-# {about}")
    proof = words.small(
        "🎲 Chaos changed nothing."
        if game.rules.twist(Chaos) and not game.count(Changed)
        else None,
        f"Game {heading.id} · seed {game.draws.seed.hex()}",
    )
    entries = transcript.entries(game.board, game.events)
    guesses = transcript.fitted(entries, room_beside(title, proof))
    return card(title, guesses, _next_steps(view), proof, tone=_tone(view))


def closing_card(view: Finished) -> Card:
    """What a board turns into when the full result is about to be posted under it."""
    rows = view.game.board.rows
    ended_by_guess = rows and isinstance(view.game.moves[-1], int)
    last = transcript.entries(view.game.board, view.game.events)[-1] if ended_by_guess else None
    return card(words.lines(last, _headline(view, "You"), _earnings(view)), tone=_tone(view))


def twist_menu(names: list[str], choice: Choice) -> Card:
    if not names:
        return card("Every twist is already on in this channel. Use `/play` to take them all on.")
    base = (choice.difficulty, choice.low, choice.high)
    rows = (
        Beside(
            f"**{twists.label(name)}**\n{twists.teaser(name)}",
            Button("Play", actions.PLAY(*base, name)),
        )
        for name in names
    )
    return card("## Try a twist\nEach makes a win worth more.", *rows)


def _headline(view: Finished, who: str) -> str:
    game = view.game
    secret, used = game.truth.secret, len(game.board.rows)
    if game.ending is None or game.ending is Ending.WON:
        return f"### 🎉 {who} found {secret:,} in {words.count(used, 'attempt')}"
    return f"### {who} {_LOSSES[game.ending]}\nThe number was **{secret:,}**."


def _earnings(view: Finished) -> str:
    reward = view.reward
    gains = words.dotted(
        f"🪙 **+{words.count(reward.coins, 'coin')}**" if reward.coins else None,
        f"+{words.count(reward.points, 'point')}" if reward.points else None,
        f"🔥 {reward.streak:,} in a row" if reward.streak > 1 else None,
    )
    limits = words.small(
        "The prize stops at the daily cap." if reward.capped else None,
        f"Points count the first {SCORED_GAMES_A_DAY} games of a day."
        if reward.past_scored_games
        else None,
    )
    return words.lines(gains, limits)


def _next_steps(view: Finished) -> list[Button]:
    choice = astuple(Choice.of(view.heading.terms))
    again = Button("Play again", actions.PLAY(*choice), primary=True)
    twist = Button("Try a twist", actions.TWIST_MENU(*choice[:3]))
    review = Button("Review", actions.REVIEW(view.heading.id))
    return [again, review] if view.heading.terms["locked"] else [again, twist, review]


def _tone(view: Finished) -> Tone:
    return Tone.GOOD if view.game.board.won else Tone.BAD
