"""Chooses the card for a game, and remembers where it was shown so that it can be redrawn."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from hunch.services.games.views import Finished, GameView, InPlay, Sealed
from hunch_cogs.core.panels import Panels
from hunch_cogs.core.request import Request
from hunch_cogs.core.shown_card import ShownCard
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import Message, for_everyone, speaking

Notice = str | Message | None
"""A line above a board. A `Message` is put in the board's own language."""

MAX_GAMES = 2_000
CARDS_PER_GAME = 2
"""A game's latest card is kept, and the board before that, which a command may have left behind."""


class Boards:
    def __init__(self, modes: Iterable[ModeCards[Any]]) -> None:
        self._modes = {cards.terms: cards for cards in modes}
        self._shown: LRUCache[tuple[int, int], list[ShownCard]] = LRUCache(MAX_GAMES)
        self._waiting: LRUCache[tuple[int, int], tuple[int, int]] = LRUCache(MAX_GAMES)
        """For each player, the finished game whose card still follows its match."""
        self.panels = Panels()

    def of(self, view: GameView) -> ModeCards[Any]:
        return self._modes[type(view.heading.terms)]

    def card(
        self,
        request: Request,
        view: GameView,
        notice: Notice = None,
    ) -> Card:
        """Draw the game for the request's answer, and remember that it will be shown there."""
        key, player = (request.caller.guild, view.heading.id), request.caller.player
        if seating := view.heading.seating:
            stored = replace(view, entered="") if isinstance(view, InPlay) else view
            self.panels.opened(request, seating.party.id, self.draw(player, stored))
        elif player == view.heading.player and not view.heading.shared:
            # A round's result must not be redrawn over the board that took its place.
            if (reader := (key[0], player)) in self._waiting and self._waiting[reader] != key:
                self._shown.pop(self._waiting.pop(reader), None)
            shown = ShownCard.answering(request)
            if isinstance(view, InPlay):
                self._shown[key] = [shown]
            elif _may_change(view):
                self._shown[key] = [*self._shown.get(key, ()), shown][-CARDS_PER_GAME:]
                self._waiting[reader] = key
            elif not isinstance(view, Finished) or isinstance(view.game.moves[-1], int):
                self._shown.pop(key, None)
        return self.draw(player, view, notice)

    async def redraw(self, guild: int, view: GameView) -> None:
        key = (guild, view.heading.id)
        goes_on = isinstance(view, InPlay) or _may_change(view)
        for shown in self._shown.get(key, ()) if goes_on else self._shown.pop(key, ()):
            with speaking(language_of(shown.locale)):
                drawn = self.draw(shown.reader, view)
            await shown.edit(drawn)

    def games_shown(self, guild: int) -> list[int]:
        """List the server's games that have a card that may still be redrawn."""
        return [game for server, game in self._shown if server == guild]

    def draw(self, reader: int, view: GameView, notice: Notice = None) -> Card:
        cards = self.of(view)
        if isinstance(view, InPlay):
            with for_everyone(view.public):
                said = notice() if isinstance(notice, Message) else notice
                return cards.board(view, reader, said)
        if isinstance(view, Sealed):
            return cards.sealed(view)
        return cards.ending(view, reader)


def _may_change(view: GameView) -> bool:
    """Return whether a finished game's card still depends on an opponent or a tournament."""
    return bool(view.heading.rival or view.heading.contest)
