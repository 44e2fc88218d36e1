"""/play, /guess, /giveup, and the buttons of boards and results."""

from contextlib import suppress

from discord import app_commands

from hunch.engine.game import Pass
from hunch.services import typed_moves
from hunch.services.core.numbers import parse_number
from hunch.services.core.outbox import BoardChanged, Delivery, GameEnded
from hunch.services.core.types import NOBODY
from hunch.services.games import moves, views
from hunch.services.games.modes.solo import Choice
from hunch.services.games.public_boards import BoardRetired
from hunch.services.games.refusals import NoSuchGame
from hunch.services.games.views import Finished, GameView, InPlay
from hunch.services.solo import free, stakes
from hunch.services.solo.free import Started
from hunch.services.typed_moves import Unsure
from hunch_cogs.core import amounts, options
from hunch_cogs.core.cog import Cog, answered, delivers, handles
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.solo.play_cards import NOT_GIVEN_UP, twist_menu, which_to_give_up, with_other_games
from hunch_cogs.solo.stake_cards import CHANGED, offer_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.game.board import GUESS_FIELD, RESUMED, guess_modal, retired_card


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
        request: Request,
        difficulty: str | None = None,
        low: options.Bound | None = None,
        high: options.Bound | None = None,
        stake: str | None = None,
        twist: str | None = None,
    ) -> Card:
        choice = Choice(difficulty, low, high, twist)
        if stake is None:
            return self._started(request, await request.write(free.play, choice))
        quote = await request.read(stakes.quote, choice, await amounts.amount(request, stake))
        return offer_card(await request.compute_paced(stakes.priced, quote))

    @handles(actions.AcceptStake)
    async def accept_stake(self, request: Request, pressed: actions.AcceptStake) -> Card:
        choice = Choice(pressed.difficulty, pressed.low, pressed.high, pressed.twist)
        deal = await request.compute(
            stakes.priced, await request.read(stakes.quote, choice, pressed.stake)
        )
        if deal.fingerprint != pressed.fingerprint:
            return offer_card(deal, CHANGED).in_place()
        return self._started(request, await request.write(stakes.accept, deal)).in_place()

    @app_commands.command(description="Guess the number")
    @app_commands.describe(number="Your guess", game=options.WHICH_GAME)
    @answered
    async def guess(
        self, request: Request, number: str, game: options.GameNumber | None = None
    ) -> Card:
        if game is not None:
            return self.show(request, await request.write(moves.make, parse_number(number), game))
        typed = await request.write(typed_moves.guess, parse_number(number))
        return with_other_games(self.show(request, typed.view), typed, self._named(typed.view))

    @app_commands.command(description="End your game and see the number. It counts as a loss")
    @app_commands.describe(game=options.WHICH_GAME)
    @answered
    async def giveup(self, request: Request, game: options.GameNumber | None = None) -> Card:
        if game := game or request.answers.get("game"):
            return self.show(request, await request.write(moves.make, Pass.GIVE_UP, game))
        found = await request.write(typed_moves.give_up)
        if isinstance(found, Unsure):
            raise which_to_give_up({view.heading.id: self._named(view) for view in found.games})
        return self.show(request, found, NOT_GIVEN_UP if isinstance(found, InPlay) else None)

    @handles(actions.OpenGuess)
    async def open_guess(self, request: Request, pressed: actions.OpenGuess) -> Answer:
        view = await request.read(moves.peek, pressed.game)
        if isinstance(view, InPlay) and not request.deferred:
            return guess_modal(view, self.app.boards.of(view).guess_title(view))
        return _over(
            request,
            view,
            self.app.boards.of(view).result(view)
            if isinstance(view, Finished)
            else self.show(request, view),
        )

    @handles(actions.SubmitGuess)
    async def submit_guess(self, request: Request, pressed: actions.SubmitGuess) -> Card:
        number = parse_number(request.typed(GUESS_FIELD))
        view = await request.write(moves.make, number, pressed.game)
        return _over(request, view, self.show(request, view))

    @handles(actions.Play)
    async def play_again(self, request: Request, pressed: actions.Play) -> Card:
        choice = Choice(pressed.difficulty, pressed.low, pressed.high, pressed.twist)
        return self._started(request, await request.write(free.play_again, choice))

    @handles(actions.TwistMenu)
    async def try_a_twist(self, request: Request, pressed: actions.TwistMenu) -> Card:
        return twist_menu(
            await request.read(free.twists_to_try),
            Choice(pressed.difficulty, pressed.low, pressed.high),
        )

    @delivers(GameEnded)
    async def post_result(self, delivery: Delivery, note: GameEnded) -> None:
        with suppress(NoSuchGame):  # Its player has deleted their data.
            view = await self.backend.read(delivery.guild, views.view_by_id, note.game)
            if isinstance(view, Finished):
                await self.app.sender.post(delivery, self.app.boards.of(view).result(view))

    @delivers(BoardChanged)
    async def refresh_board(self, delivery: Delivery, note: BoardChanged) -> None:
        with suppress(NoSuchGame):
            view = await self.backend.read(delivery.guild, views.view_by_id, note.game)
            await self.app.boards.redraw(delivery.guild, view)

    @delivers(BoardRetired)
    async def retire_board(self, delivery: Delivery, note: BoardRetired) -> None:
        try:
            view = await self.backend.read(delivery.guild, views.view_by_id, note.game)
        except NoSuchGame:
            view = None
        if isinstance(view, Finished):
            last_words = self.app.boards.of(view).ending(view, NOBODY, posted_here=True)
        else:
            last_words = retired_card(note.game, goes_on=view is not None)
        await self.app.sender.retire(delivery, note.topic, last_words)

    def _named(self, view: GameView) -> str:
        return self.app.boards.of(view).label(view.heading)

    def _started(self, request: Request, started: Started) -> Card:
        return self.show(request, started.view, RESUMED if started.resumed else None)


def _over(request: Request, view: GameView, card: Card) -> Card:
    """Put the card over the board that was pressed, unless that is a shared one."""
    return request.if_private(card) if view.heading.shared else card.in_place()
