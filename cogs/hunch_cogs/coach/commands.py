"""/hint, /review, /verify and /odds."""

import logging
from dataclasses import astuple

from discord import app_commands
from discord.app_commands import Range

from hunch.engine.game import Ending
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.rules import Rules
from hunch.services.coach import odds, review
from hunch.services.coach.odds import WhatIf
from hunch.services.coach.proof import Proof, prove
from hunch.services.coach.review import Hintable
from hunch.services.core import charts
from hunch.services.core.queues.pace import Pace
from hunch.services.games import moves
from hunch.services.games.modes.solo import Choice
from hunch.services.solo import free
from hunch_cogs.coach.actions import TakeHint
from hunch_cogs.coach.hint_cards import hint_card, warning_card
from hunch_cogs.coach.odds_cards import odds_card
from hunch_cogs.coach.review_cards import proof_card, review_card, unplayed_card
from hunch_cogs.core.app import App
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.inputs import amounts, options, typed
from hunch_cogs.core.request import Request
from hunch_cogs.core.versioned_cache import LOOKS_PER_WINDOW, VersionedCache
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.chart_labels import labels, worded

log = logging.getLogger(__name__)

FINISHED_GAME = "The number at the foot of a result (default: your latest game)"


class Coach(Cog):
    works_in_chats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._proofs: VersionedCache[Proof] = VersionedCache(self.backend.clock)
        self._looks = Pace(LOOKS_PER_WINDOW)

    @app_commands.command(description="The best guess, and why. It gives up the game's prize")
    @app_commands.describe(game=options.WHICH_GAME)
    @answered
    async def hint(self, request: Request, game: options.GameNumber | None = None) -> Card:
        return await self._offer(request, game)

    @handles(actions.OfferHint)
    async def offer_hint(self, request: Request, pressed: actions.OfferHint) -> Card:
        return request.if_private(await self._offer(request, pressed.game))

    async def _offer(self, request: Request, game: int | None) -> Card:
        found = await request.read(review.hintable, game)
        if not found.at_a_cost:
            return await self._hint(request, found)
        await request.write(moves.touch, found.game)
        return warning_card(found.game)

    @handles(TakeHint)
    async def take_hint(self, request: Request, pressed: TakeHint) -> Card:
        return (
            await self._hint(request, await request.read(review.hintable, pressed.game))
        ).in_place()

    @handles(actions.FollowHint)
    async def follow_hint(self, request: Request, pressed: actions.FollowHint) -> Card:
        view, _fresh = await request.write(moves.tap, pressed.game, pressed.rows, pressed.guess)
        return self.show(request, view).in_place()

    async def _hint(self, request: Request, found: Hintable) -> Card:
        # Work out the hint before charging for it, so that a failure costs nothing.
        advice, chart = await request.compute_paced(
            charts.advice_with_chart, found.board, worded(labels)
        )
        await request.write(review.mark_assisted, found.game)
        return hint_card(found, advice, chart)

    @app_commands.command(description="Grade each guess of a finished game, apart from luck")
    @app_commands.describe(game=FINISHED_GAME)
    @answered
    async def review(self, request: Request, game: options.GameNumber | None = None) -> Card:
        return await self._review(request, game)

    @handles(actions.ShowReview)
    async def show_review(self, request: Request, pressed: actions.ShowReview) -> Card:
        return await self._review(request, pressed.game)

    @handles(actions.ChooseReview)
    async def choose_review(self, request: Request, _: actions.ChooseReview) -> Card:
        return await self._review(request, int(request.chosen[0]))

    async def _review(self, request: Request, game_id: int | None) -> Card:
        view = await request.read(review.finished, game_id)
        game = view.game
        if ungraded := self.app.boards.of(view).own_review(view):
            return ungraded
        if game.ending is Ending.STOPPED and not game.board.guesses:
            return unplayed_card(view)
        asked = (game.board, game.forfeited, game.truth.secret)
        return review_card(
            view, *await request.compute_paced(charts.review_with_chart, *asked, worded(labels))
        )

    @app_commands.command(description="Prove that a finished game was fair, and get its record")
    @app_commands.describe(game=FINISHED_GAME)
    @answered
    async def verify(self, request: Request, game: options.GameNumber | None = None) -> Card:
        return await self._verify(request, game)

    @handles(actions.Verify)
    async def show_proof(self, request: Request, pressed: actions.Verify) -> Card:
        return await self._verify(request, pressed.game)

    async def _verify(self, request: Request, game_id: int | None) -> Card:
        self._looks.count(request.caller.player, self.backend.clock())
        view = await request.read(review.finished, game_id)
        game, heading, guild = view.game, view.heading, request.caller.guild
        proof = await self._proofs.get(
            (guild, heading.id),
            (heading.commitment, game.rules, game.draws.seed, game.moves),
            lambda: request.compute(prove, game, heading.commitment),
        )
        if proof.fault:
            log.warning("Game %d on server %d does not verify: %s", heading.id, guild, proof.fault)
        return proof_card(view, proof)

    @app_commands.command(description="The true odds of this channel's rules, or of any others")
    @app_commands.describe(
        difficulty="Another difficulty than this channel's",
        low="The lowest number of another range (default 1)",
        high="The highest number of another range",
        attempts="Attempts in all, with none added for twists",
        twists="Other twists than this channel's: names such as “liar drift”, all, or none",
        lie_chance="The chance that a hint is false, as 0.1 or 10 for 10% (at most 40%)",
        max_lies="The most lies in a game",
        prize="What a win would pay",
        cost="What a game would cost",
    )
    @app_commands.choices(difficulty=options.DIFFICULTIES)
    @answered
    async def odds(
        self,
        request: Request,
        difficulty: str | None = None,
        low: options.Bound | None = None,
        high: options.Bound | None = None,
        attempts: options.Attempts | None = None,
        twists: str | None = None,
        lie_chance: Range[float, 0.0, 100.0] | None = None,
        max_lies: Range[int, 0, MAX_ATTEMPTS] | None = None,
        prize: str = "0",
        cost: str = "0",
    ) -> Card:
        money = await amounts.coins(request, prize), await amounts.coins(request, cost)
        chance = options.lie_chance(lie_chance)
        twists = twists and await typed.twists(request, twists)
        asked = WhatIf(difficulty, low, high, attempts, twists, chance, max_lies)
        return await self._odds(request, await request.read(odds.rules, asked), *money)

    @handles(actions.ShowOdds)
    async def show_odds(self, request: Request, pressed: actions.ShowOdds) -> Card:
        """Show the odds in a new message, so that the choice of rules stays on screen."""
        chosen = await request.read(free.setup, Choice(*astuple(pressed)))
        return await self._odds(request, chosen.rules)

    async def _odds(self, request: Request, rules: Rules, prize: int = 0, cost: int = 0) -> Card:
        found, chart = await request.compute_paced(charts.odds_with_chart, rules, worded(labels))
        return odds_card(rules, found, chart, prize, cost)
