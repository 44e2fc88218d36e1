"""Handle /guess, /giveup and the buttons of a board."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from discord import app_commands

from hunch.engine.board import IllegalMove
from hunch.engine.game import Pass
from hunch.engine.span import Span
from hunch.services import typed_moves
from hunch.services.core.outbox import BoardChanged, Delivery
from hunch.services.core.refusals import BadCode, BadNumber
from hunch.services.games import moves, views
from hunch.services.games.modes.race import CoolingDown
from hunch.services.games.refusals import NoSuchGame, NotYourTurn
from hunch.services.games.views import BoardPost, Finished, GameView, InPlay
from hunch.services.typed_moves import Choices
from hunch_cogs.core.boards import Notice
from hunch_cogs.core.cog import Cog, answered, delivers, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.inputs import options, typed
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.games.typed_move_cards import (
    RoundOf,
    nothing_to_give_up,
    which_to_give_up,
    which_to_guess_in,
    with_other_games,
)
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card, card
from hunch_cogs.ui.game import keypad
from hunch_cogs.ui.game.board import (
    game_rules,
    give_up_card,
    guess_modal,
)
from hunch_cogs.ui.modal import NUMBER_FIELD
from hunch_cogs.ui.translation import Message, for_everyone

STALE = Message("That button was from before the latest move, so it cost nothing.")
DOUBTS_KEPT = Message("Your doubts are saved. The number buttons will follow them on your turn.")
_REFUSED_GUESS = (BadNumber, BadCode, IllegalMove, CoolingDown, NotYourTurn)


class BoardCog(Cog):
    works_in_chats = True

    @app_commands.command(description="Guess the number")
    @app_commands.describe(number="Your guess", game=options.WHICH_GAME)
    @answered
    async def guess(
        self, request: Request, number: str, game: options.GameNumber | None = None
    ) -> Card:
        guess = await typed.guess(request, number)
        match request.answers.get("game"):
            case int(chosen):
                return self.show(request, await request.write(moves.make, guess, chosen))
            case RoundOf(tournament):
                made = await request.write(typed_moves.guess_in_round, guess, tournament)
                return self.show(request, made.view)
        found = await request.write(typed_moves.guess, guess, game)
        if isinstance(found, Choices):
            raise which_to_guess_in(guess, found, self._named)
        shown = self.show(request, found.view)
        if not (found.race or found.round_of):
            return shown
        with for_everyone(shown.public):
            return with_other_games(shown, found, self._named(found.view))

    @app_commands.command(description="End your game and see the number. It counts as a loss")
    @app_commands.describe(game=options.WHICH_GAME)
    @answered
    async def giveup(self, request: Request, game: options.GameNumber | None = None) -> Card:
        if game := game or request.answers.get("game"):
            return self.show(request, await request.write(moves.make, Pass.GIVE_UP, game))
        found = await request.write(typed_moves.give_up)
        if not isinstance(found, Choices):
            return self.show(request, found)
        if not found.games:
            return nothing_to_give_up(found.tournaments[0].id)
        raise which_to_give_up(found.games, self._named)

    @handles(actions.Tap)
    async def tap(self, request: Request, pressed: actions.Tap) -> Card:
        try:
            view, fresh = await request.write(moves.tap, pressed.game, pressed.rows, pressed.number)
        except _REFUSED_GUESS as refusal:
            return await self._refused(request, pressed.game, refusal)
        return self._redrawn(request, view, None if fresh else STALE)

    @handles(actions.EnterDigits)
    async def enter_digits(self, request: Request, pressed: actions.EnterDigits) -> Card:
        """Show the first digits of a code. A card that others guess on is left as it is."""
        view = await request.read(moves.peek_to_guess, pressed.game)
        if not isinstance(view, InPlay):
            return self._redrawn(request, view)
        view = replace(view, entered=pressed.digits or "")
        if request.pressed_privately == view.public:
            return self.show(request, view)
        return self.app.boards.card(request, view).in_place()

    @handles(actions.OpenGuess)
    async def open_guess(self, request: Request, pressed: actions.OpenGuess) -> Answer:
        view = await self._touch(request, pressed.game)
        if isinstance(view, InPlay):
            return guess_modal(view, self.app.boards.of(view).guess_title(view))
        return self._redrawn(request, view)

    @handles(actions.SubmitGuess)
    async def submit_guess(self, request: Request, pressed: actions.SubmitGuess) -> Card:
        try:
            guess = await typed.guess(request, request.typed(NUMBER_FIELD))
            return self._redrawn(request, await request.write(moves.make, guess, pressed.game))
        except _REFUSED_GUESS as refusal:
            return await self._refused(request, pressed.game, refusal)

    @handles(actions.ShowBoard)
    async def show_board(self, request: Request, pressed: actions.ShowBoard) -> Card:
        view = await request.write(moves.show, pressed.game)
        return self._redrawn(request, view)

    @handles(actions.ChooseDoubts)
    async def choose_doubts(self, request: Request, pressed: actions.ChooseDoubts) -> Card:
        add = pressed.row is not None
        rows = [int(row) for row in request.chosen] if pressed.row is None else [pressed.row]
        view = await request.write(moves.doubt, pressed.game, rows, add=add)
        if isinstance(view, InPlay) and views.next_guesser(view.heading) != request.caller.player:
            return request.if_private(self.show(request, view, DOUBTS_KEPT))
        return self._redrawn(request, view)

    @handles(actions.AnyNumber)
    async def any_number(self, request: Request, pressed: actions.AnyNumber) -> Card:
        low, high = pressed.low, pressed.high
        within = None if low is None or high is None else Span(low, high)
        return await self._aside(
            request, pressed.game, lambda view: keypad.any_number_card(view, within)
        )

    @handles(actions.GameRules)
    async def rules(self, request: Request, pressed: actions.GameRules) -> Card:
        back = [keypad.back_button(pressed.game)]
        return await self._aside(
            request, pressed.game, lambda view: card(game_rules(view, self._named(view)), back)
        )

    @handles(actions.AskToGiveUp)
    async def ask_to_give_up(self, request: Request, pressed: actions.AskToGiveUp) -> Card:
        return await self._aside(request, pressed.game, lambda v: give_up_card(v, self._named(v)))

    @handles(actions.GiveUp)
    async def give_up(self, request: Request, pressed: actions.GiveUp) -> Card:
        return self._redrawn(request, await request.write(moves.make, Pass.GIVE_UP, pressed.game))

    @delivers(BoardChanged)
    async def refresh_board(self, delivery: Delivery, note: BoardChanged) -> None:
        with suppress(NoSuchGame):
            view = await self.backend.read(delivery.guild, views.view_by_id, note.game)
            await self.app.boards.redraw(delivery.guild, view)

    @draws(BoardPost, views.view_if_stored)
    async def draw_public_board(self, _: PostLocation, view: GameView | None) -> Drawing:
        if isinstance(view, InPlay) and view.public:
            return Drawing(self.app.boards.of(view).board(view, view.heading.player, None))
        over = self.app.boards.of(view).brief(view) if isinstance(view, Finished) else None
        return Drawing(over, kept_seconds=0)

    async def _touch(self, request: Request, game: int) -> GameView:
        """Look at a game, and make it the one that /guess goes to."""
        view, last = await request.read(moves.peek_and_last_game, game)
        if last != game:
            await request.write(moves.touch, game)
        return view

    async def _aside(self, request: Request, game: int, draw: Callable[[InPlay], Card]) -> Card:
        """Show a card that leads back to the board. A public board stays where it is."""
        view = await self._touch(request, game)
        if isinstance(view, InPlay):
            return request.if_private(draw(view))
        return self._redrawn(request, view)

    async def _refused(self, request: Request, game: int, refusal: Exception) -> Card:
        """Put the refusal on the board itself, which a new message would push off a phone."""
        view = await request.read(moves.peek, game)
        if not isinstance(view, InPlay):
            raise refusal
        if (view.public or view.heading.seating) and not request.pressed_privately:
            raise refusal
        with for_everyone(view.public):
            notice = request.words_for(refusal)
        return self._redrawn(request, view, notice)

    def _redrawn(self, request: Request, view: GameView, notice: Notice = None) -> Card:
        """Draw the game in place of the pressed card, unless that card must stay for others."""
        if not request.pressed_privately:
            with for_everyone():
                if table := self.app.boards.of(view).table(view):
                    return replace(table, public=True).in_place()
        shown = self.show(request, view, notice)
        if request.pressed_privately:
            return shown if shown.public else shown.in_place()
        if view.heading.shared or (isinstance(view, InPlay) and not view.public):
            return shown
        if isinstance(view, Finished):  # A public board is redrawn separately.
            return shown
        return shown.in_place()

    def _named(self, view: GameView) -> str:
        return self.app.boards.of(view).label(view.heading)
