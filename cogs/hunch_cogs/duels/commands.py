"""/duel, its buttons, and its card in the channel."""

from typing import Literal

import discord
from discord import app_commands

from hunch.services.core.outbox import Delivery
from hunch.services.core.types import NOBODY, THE_BOT, Stage
from hunch.services.duels import challenges
from hunch.services.duels.challenges import MAX_HOURS, Challenge, Progress, ReadyToStart
from hunch.services.duels.refusals import BadOpponent
from hunch.services.duels.rounds import BotToPlay, DuelPost
from hunch.services.games.views import GameView
from hunch.solver.modes.opponents import Strength
from hunch_cogs.core.callers import Someone
from hunch_cogs.core.chat_replies import card_as_reply
from hunch_cogs.core.cog import Cog, answered, delivers, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.inputs import amounts, options
from hunch_cogs.core.request import Request
from hunch_cogs.duels import actions
from hunch_cogs.duels.cards import duel_card, opponents_card, private_card, ready_card
from hunch_cogs.ui.actions import ChooseDuel
from hunch_cogs.ui.card import Card

REDRAW_SECONDS = 3


class Duels(Cog):
    works_in_chats = True

    @app_commands.command(description="Race a member, anyone or the bot to the same number")
    @app_commands.describe(
        member="Whom you challenge (default: whoever accepts first)",
        bot="Play the bot instead, at this strength",
        best_of="How many rounds (default 1)",
        wager="Coins that each of you puts up, such as 100 or 2k",
        hours="Keep the challenge open this long, and let each play when they like",
    )
    @app_commands.choices(bot=options.choices(Strength))
    @answered
    async def duel(
        self,
        request: Request,
        member: discord.User | None = None,
        bot: str | None = None,
        best_of: Literal[1, 3, 5] = 1,
        wager: str | None = None,
        hours: app_commands.Range[int, 1, MAX_HOURS] | None = None,
    ) -> Card:
        request.require_can_post()
        opponent = self._opponent(
            request,
            Someone.of(member, request.caller.place) if member else None,
            against_bot=bot is not None,
        )
        amount = None if wager is None else await amounts.amount(request, wager)
        asked = Challenge(opponent, best_of, amount, Strength(bot or Strength.MEDIUM), hours or 0)
        return await self._offered(request, await request.write(challenges.challenge, asked))

    @handles(ChooseDuel)
    async def choose(self, request: Request, _: ChooseDuel) -> Card:
        return request.if_private(opponents_card(hours=0, best_of_three=False))

    @handles(actions.SetDuelTerms)
    async def set_terms(self, request: Request, pressed: actions.SetDuelTerms) -> Card:
        return request.if_private(opponents_card(pressed.hours, pressed.best_of_three))

    @handles(actions.OfferDuel)
    async def challenge(self, request: Request, pressed: actions.OfferDuel) -> Card:
        request.require_can_post()
        opponent = self._opponent(
            request, request.chosen_member, against_bot=pressed.bot is not None
        )
        best_of = 3 if pressed.best_of_three else 1
        asked = Challenge(opponent, best_of, None, pressed.bot or Strength.MEDIUM, pressed.hours)
        found = await request.write(challenges.challenge, asked)
        return request.if_private(await self._offered(request, found))

    @handles(actions.ChallengeMember)
    async def challenge_member(self, request: Request, pressed: actions.ChallengeMember) -> Card:
        return await self.challenge(
            request, actions.OfferDuel(None, pressed.hours, pressed.best_of_three)
        )

    @handles(actions.AcceptDuel)
    async def accept(self, request: Request, pressed: actions.AcceptDuel) -> Card:
        return self._shown(
            request, await request.write(challenges.accept, pressed.duel, pressed.wager)
        )

    @handles(actions.DeclineDuel)
    async def decline(self, request: Request, pressed: actions.DeclineDuel) -> Card:
        return self._shown(request, await request.write(challenges.decline, pressed.duel))

    @handles(actions.Rematch)
    async def rematch(self, request: Request, pressed: actions.Rematch) -> Card:
        return await self._offered(request, await request.write(challenges.rematch, pressed.duel))

    @handles(actions.ResumeDuel)
    async def resume(self, request: Request, pressed: actions.ResumeDuel) -> Card:
        return request.if_private(
            self._shown(request, await request.write(challenges.resume, pressed.duel))
        )

    @handles(actions.StartRound)
    async def start_round(self, request: Request, pressed: actions.StartRound) -> Card:
        found = await request.write(challenges.resume, pressed.duel, pressed.round)
        return request.if_private(self._shown(request, found))

    @draws(DuelPost, challenges.progress)
    async def draw_card(self, _: PostLocation, progress: Progress) -> Drawing:
        duel = progress.duel
        called = duel.players[1:] if duel.stage is Stage.OFFERED else duel.players
        return Drawing(
            duel_card(progress),
            REDRAW_SECONDS,
            kept_seconds=None if duel.stage in (Stage.OFFERED, Stage.PLAYING) else 0,
            calling=[] if duel.strength else [player for player in called if player != NOBODY],
        )

    @delivers(BotToPlay)
    async def play_as_bot(self, delivery: Delivery, note: BotToPlay) -> None:
        await challenges.play_as_bot(self.backend, delivery.guild, note.game, note.strength)

    def _opponent(self, request: Request, member: Someone | None, *, against_bot: bool) -> int:
        me = self.app.client.user
        if (member is None and against_bot) or (member and me and member.id == me.id):
            return THE_BOT
        if member and (against_bot or not member.can_play):
            raise BadOpponent
        request.require_company()
        return member.id if member else NOBODY

    async def _offered(self, request: Request, found: GameView | Progress | ReadyToStart) -> Card:
        if isinstance(found, Progress) and found.duel.stage is Stage.OFFERED:
            shared = await card_as_reply(self.app, request, DuelPost(found.duel.id))
            return shared or private_card(found)
        return self._shown(request, found)

    def _shown(self, request: Request, found: GameView | Progress | ReadyToStart) -> Card:
        if isinstance(found, ReadyToStart):
            return ready_card(found.progress)
        return private_card(found) if isinstance(found, Progress) else self.show(request, found)
