"""Decide when a race's card comes down its channel, so that players who chat need not scroll."""

from hunch.services.games.race_terms import RaceTerms
from hunch.services.games.views import Finished, GameView, InPlay
from hunch_cogs.core.app import App
from hunch_cogs.core.delivery.post_updater import PostLocation
from hunch_cogs.races.result_words import result_of

STAYS_SECONDS = 15
"""A card moves at most once in this many seconds."""


async def must_move(app: App, where: PostLocation, view: GameView[RaceTerms]) -> bool:
    """Return whether people are racing on this card, and chat has come below it."""
    return _is_followed(view) and await app.sender.scrolling.should_follow_chat(
        where.channel, where.message, STAYS_SECONDS
    )


def _is_followed(view: GameView[RaceTerms]) -> bool:
    """Return whether players need the card in view. In a hunt, no guess guides the next."""
    if isinstance(view, Finished):
        return bool(view.game.board.guesses and result_of(view).next_race_at)
    return isinstance(view, InPlay) and view.heading.terms.hints and bool(view.board.guesses)
