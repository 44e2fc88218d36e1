"""Chooses the card for a game, and remembers where it was shown so that it can be redrawn."""

import asyncio
from collections.abc import Iterable
from typing import Any, NamedTuple

import discord
from cachetools import LRUCache

from hunch.services.games.views import Finished, GameView, InPlay, Sealed
from hunch_cogs.core.reply import SentMessage
from hunch_cogs.core.request import Request
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import Message, for_everyone, speaking

Notice = str | Message | None
"""A line above a board. A `Message` is put in the board's own language."""

TOKEN_LIFE_SECONDS = 15 * 60
MAX_GAMES = 2_000
CARDS_PER_GAME = 2
"""A game's latest card is kept, and the board before that, which a command may have left behind."""

_INVALID_TOKEN = 50027


class _Shown(NamedTuple):
    """A card that only the token of the interaction that showed it can edit."""

    interaction: int
    message: asyncio.Future[SentMessage | None]
    locale: discord.Locale
    reader: int

    async def edit(self, card: Card) -> None:
        """Redraw the card, unless it never arrived, was dismissed, or is too old to edit."""
        message = await asyncio.shield(self.message)
        if message is None or message.public:  # The outbox keeps a public board true.
            return
        age = discord.utils.utcnow() - discord.utils.snowflake_time(self.interaction)
        if age.total_seconds() >= TOKEN_LIFE_SECONDS:
            return
        try:
            await message.webhook.edit_message(message.id, view=card.view(), attachments=[])
        except discord.HTTPException as error:
            if not isinstance(error, discord.NotFound) and error.code != _INVALID_TOKEN:
                raise


class Boards:
    def __init__(self, modes: Iterable[ModeCards[Any]]) -> None:
        self._modes = {cards.terms: cards for cards in modes}
        self._shown: LRUCache[tuple[int, int], list[_Shown]] = LRUCache(MAX_GAMES)
        self._waiting: LRUCache[tuple[int, int], tuple[int, int]] = LRUCache(MAX_GAMES)
        """For each player, the finished game whose card still follows its match."""

    def of(self, view: GameView) -> ModeCards[Any]:
        return self._modes[type(view.heading.terms)]

    def card(
        self,
        request: Request,
        view: GameView,
        notice: Notice = None,
    ) -> Card:
        """Draw the game for the request's answer, and remember that it will be shown there."""
        interaction = request.interaction
        key, player = (request.caller.guild, view.heading.id), request.caller.player
        if player == view.heading.player and not view.heading.shared:
            # A round's result must not be redrawn over the board that took its place.
            if (reader := (key[0], player)) in self._waiting and self._waiting[reader] != key:
                self._shown.pop(self._waiting.pop(reader), None)
            shown = _Shown(interaction.id, request.sent, interaction.locale, player)
            if isinstance(view, InPlay):
                self._shown[key] = [shown]
            elif _may_change(view):
                self._shown[key] = [*self._shown.get(key, ()), shown][-CARDS_PER_GAME:]
                self._waiting[reader] = key
            elif not isinstance(view, Finished) or isinstance(view.game.moves[-1], int):
                self._shown.pop(key, None)
        return self._card(player, view, notice)

    async def redraw(self, guild: int, view: GameView) -> None:
        key = (guild, view.heading.id)
        goes_on = isinstance(view, InPlay) or _may_change(view)
        for shown in self._shown.get(key, ()) if goes_on else self._shown.pop(key, ()):
            with speaking(language_of(shown.locale)):
                drawn = self._card(shown.reader, view, None)
            await shown.edit(drawn)

    def games_shown(self, guild: int) -> list[int]:
        """List the server's games that have a card that may still be redrawn."""
        return [game for server, game in self._shown if server == guild]

    def _card(self, reader: int, view: GameView, notice: Notice) -> Card:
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
