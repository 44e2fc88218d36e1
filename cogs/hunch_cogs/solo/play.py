"""/play, and the buttons that start a game."""

from discord import app_commands

from hunch.services.games.modes.solo import Choice
from hunch.services.games.views import InPlay
from hunch.services.solo import free, stakes
from hunch.services.solo.free import Started
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.inputs import amounts, options, typed
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.solo.actions import AcceptStake, AskForRange, ChooseRange, OfferStake
from hunch_cogs.solo.play_chooser import chooser_card, range_modal
from hunch_cogs.solo.stake_cards import CHANGED, offer_card, stake_modal
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.board import RESUMED
from hunch_cogs.ui.modal import NUMBER_FIELD
from hunch_cogs.ui.translation import for_everyone


class PlayCog(Cog):
    works_in_chats = True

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
        return await self._offer(request, choice, stake)

    @handles(actions.ChooseStake)
    async def choose_stake(self, request: Request, _: actions.ChooseStake) -> Answer:
        return stake_modal()

    @handles(OfferStake)
    async def offer_stake(self, request: Request, _: OfferStake) -> Card:
        return request.if_private(await self._offer(request, Choice(), request.typed(NUMBER_FIELD)))

    async def _offer(self, request: Request, choice: Choice, stake: str) -> Card:
        quote = await request.read(stakes.quote, choice, await amounts.amount(request, stake))
        return offer_card(await request.compute_paced(stakes.priced, quote))

    @handles(AcceptStake)
    async def accept_stake(self, request: Request, pressed: AcceptStake) -> Card:
        choice = Choice(pressed.difficulty, pressed.low, pressed.high, pressed.twist)
        deal = await request.compute(
            stakes.priced, await request.read(stakes.quote, choice, pressed.stake)
        )
        if deal.fingerprint != pressed.fingerprint:
            return offer_card(deal, CHANGED()).in_place()
        return self._started(request, await request.write(stakes.accept, deal)).in_place()

    @handles(actions.Play)
    async def play_again(self, request: Request, pressed: actions.Play) -> Card:
        choice = Choice(pressed.difficulty, pressed.low, pressed.high, pressed.twist)
        return request.if_private(
            self._started(request, await request.write(free.play_again, choice))
        )

    @handles(actions.ChooseGame)
    async def choose_game(self, request: Request, pressed: actions.ChooseGame) -> Card:
        choice = Choice(pressed.difficulty, pressed.low, pressed.high, pressed.twist)
        return request.if_private(chooser_card(await request.read(free.preview, choice)))

    @handles(AskForRange)
    async def ask_for_range(self, request: Request, pressed: AskForRange) -> Answer:
        return range_modal(pressed.twist)

    @handles(ChooseRange)
    async def choose_range(self, request: Request, pressed: ChooseRange) -> Card:
        high = await typed.number(request, request.typed(NUMBER_FIELD))
        return await self.choose_game(request, actions.ChooseGame(high=high, twist=pressed.twist))

    def _started(self, request: Request, started: Started) -> Card:
        with for_everyone(isinstance(started.view, InPlay) and started.view.public):
            left_out = twists.left_out(twist.name for twist in started.left_out)
        return self.show(request, started.view, RESUMED if started.resumed else left_out)
