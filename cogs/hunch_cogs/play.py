"""/play, /guess, /giveup, and the buttons of boards and results."""

from contextlib import suppress
from typing import Any

from discord import app_commands

from hunch.engine.game import Pass
from hunch.services import games, moves, solo, stakes
from hunch.services.games import Finished, GameView, InPlay
from hunch.services.modes.race import Race
from hunch.services.notes import BoardChanged, GameEnded, Parcel
from hunch.services.numbers import parse_amount, parse_number
from hunch.services.refusals import NoSuchGame
from hunch.services.solo import Choice, Started
from hunch_cogs import options
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, delivers, handles
from hunch_cogs.reply import Answer
from hunch_cogs.ui import actions
from hunch_cogs.ui.board import GUESS_FIELD, RESUMED, guess_modal
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.result import result_card, twist_menu
from hunch_cogs.ui.stakes import CHANGED, offer_card


class Play(Cog):
    @app_commands.command(description="Start a game, or bring back the one you have open")
    @app_commands.describe(
        difficulty="Another difficulty than this channel's",
        low="The lowest number of your own range (default 1)",
        high="The highest number of your own range",
        stake="Coins to stake, such as 100, 2k or all. You see the odds first",
        twist="A twist to add to this channel's",
    )
    @app_commands.choices(difficulty=options.DIFFICULTIES, twist=options.TWIST_NAMES)
    @answered
    async def play(
        self,
        ask: Ask,
        difficulty: str | None = None,
        low: options.Bound | None = None,
        high: options.Bound | None = None,
        stake: str | None = None,
        twist: str | None = None,
    ) -> Card:
        choice = Choice(difficulty, low, high, twist)
        if stake is None:
            return self._started(ask, await ask.act(solo.play, choice))
        quote = await ask.look(stakes.quote, choice, parse_amount(stake))
        return offer_card(await ask.think(stakes.priced, quote))

    @handles(actions.STAKE)
    async def accept_stake(self, ask: Ask, stake: int, fingerprint: str, *choice: Any) -> Card:
        deal = await ask.work_out(
            stakes.priced, await ask.look(stakes.quote, Choice(*choice), stake)
        )
        if deal.fingerprint != fingerprint:
            return offer_card(deal, CHANGED).in_place()
        return self._started(ask, await ask.act(stakes.accept, deal)).in_place()

    @app_commands.command(description="Guess the number")
    @app_commands.describe(number="Your guess", game=options.WHICH_GAME)
    @answered
    async def guess(self, ask: Ask, number: str, game: options.GameNumber | None = None) -> Card:
        return self.show(ask, await ask.act(moves.make, parse_number(number), game))

    @app_commands.command(description="End your game and see the number. It counts as a loss")
    @app_commands.describe(game=options.WHICH_GAME)
    @answered
    async def giveup(self, ask: Ask, game: options.GameNumber | None = None) -> Card:
        return self.show(ask, await ask.act(moves.make, Pass.GIVE_UP, game))

    @handles(actions.OPEN_GUESS)
    async def open_guess(self, ask: Ask, game: int) -> Answer:
        view = await ask.look(moves.peek, game)
        if isinstance(view, InPlay) and not ask.deferred:
            return guess_modal(view)
        return _over(
            ask, view, result_card(view) if isinstance(view, Finished) else self.show(ask, view)
        )

    @handles(actions.SUBMIT_GUESS)
    async def submit_guess(self, ask: Ask, game: int) -> Card:
        number = parse_number(ask.typed(GUESS_FIELD))
        view = await ask.act(moves.make, number, game)
        return _over(ask, view, self.show(ask, view))

    @handles(actions.PLAY)
    async def play_again(
        self, ask: Ask, difficulty: str | None, low: int | None, high: int | None, twist: str | None
    ) -> Card:
        choice = Choice(difficulty, low, high, twist)
        return self._started(ask, await ask.act(solo.play_again, choice))

    @handles(actions.TWIST_MENU)
    async def try_a_twist(
        self, ask: Ask, difficulty: str | None, low: int | None, high: int | None
    ) -> Card:
        return twist_menu(await ask.look(solo.twists_to_try), Choice(difficulty, low, high))

    @delivers(GameEnded)
    async def post_result(self, parcel: Parcel, note: GameEnded) -> None:
        with suppress(NoSuchGame):  # Its player has deleted their data.
            view = await self.backend.read(parcel.guild, games.view_by_id, note.game)
            if isinstance(view, Finished):
                await self.wiring.courier.post(parcel, result_card(view))

    @delivers(BoardChanged)
    async def refresh_board(self, parcel: Parcel, note: BoardChanged) -> None:
        view = await self.backend.read(parcel.guild, games.view_by_id, note.game)
        await self.wiring.boards.redraw(parcel.guild, view)

    def _started(self, ask: Ask, started: Started) -> Card:
        return self.show(ask, started.view, RESUMED if started.resumed else None)


def _over(ask: Ask, view: GameView, card: Card) -> Card:
    """Put the card over the board that was pressed, unless that is a race's shared one."""
    return ask.if_private(card) if view.heading.mode == Race.name else card.in_place()
