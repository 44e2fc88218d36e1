"""/duel, its buttons, and its card in the channel."""

from typing import Literal

import discord
from discord import app_commands

from hunch.services import duels
from hunch.services.duels import Challenge, Progress
from hunch.services.games import GameView
from hunch.services.notes import Parcel
from hunch.services.numbers import parse_amount
from hunch.services.referee import BotToPlay, DuelChanged
from hunch.services.refusals import BadOpponent
from hunch.services.types import NOBODY, THE_BOT, Stage
from hunch.solver.opponents import Strength
from hunch_cogs import options
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, delivers, handles
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.duel import duel_card, moved_card, private_card


class Duels(Cog):
    @app_commands.command(description="Race a member, anyone or the bot to the same number")
    @app_commands.describe(
        member="Whom you challenge (default: whoever accepts first)",
        bot="Play the bot instead, at this strength",
        best_of="How many rounds (default 1)",
        wager="Coins that each of you puts up, such as 100 or 2k",
    )
    @app_commands.choices(bot=options.choices(Strength))
    @answered
    async def duel(
        self,
        ask: Ask,
        member: discord.User | None = None,
        bot: str | None = None,
        best_of: Literal[1, 3, 5] = 1,
        wager: str | None = None,
    ) -> Card:
        ask.require_can_post()
        opponent = self._opponent(member, against_bot=bot is not None)
        amount = None if wager is None else parse_amount(wager)
        asked = Challenge(opponent, best_of, amount, Strength(bot or Strength.MEDIUM))
        return self._shown(ask, await ask.act(duels.challenge, asked))

    @handles(actions.ACCEPT_DUEL)
    async def accept(self, ask: Ask, duel: int) -> Card:
        return self._shown(ask, await ask.act(duels.accept, duel))

    @handles(actions.DECLINE_DUEL)
    async def decline(self, ask: Ask, duel: int) -> Card:
        return self._shown(ask, await ask.act(duels.decline, duel))

    @handles(actions.REMATCH)
    async def rematch(self, ask: Ask, duel: int) -> Card:
        return self._shown(ask, await ask.act(duels.rematch, duel))

    @handles(actions.RESUME_DUEL)
    async def resume(self, ask: Ask, duel: int) -> Card:
        return ask.if_private(self._shown(ask, await ask.act(duels.resume, duel)))

    @delivers(DuelChanged)
    async def post_card(self, parcel: Parcel, note: DuelChanged) -> None:
        progress = await self.backend.read(parcel.guild, duels.progress, note.duel)
        duel, courier, topic = progress.duel, self.wiring.courier, f"duel {note.duel}"
        # A new message is what tells a member that it is their turn; the bot needs no telling.
        if note.calls and duel.strength is None:
            called = duel.players[1:] if duel.stage is Stage.OFFERED else duel.players
            calling = [player for player in called if player != NOBODY]
            await courier.repost(parcel, topic, moved_card(duel.id), duel_card(progress), calling)
        else:
            await courier.keep_posted(parcel, topic, duel_card(progress))

    @delivers(BotToPlay)
    async def play_as_bot(self, parcel: Parcel, note: BotToPlay) -> None:
        await duels.play_as_bot(self.backend, parcel.guild, note.game, Strength(note.strength))

    def _opponent(self, member: discord.abc.User | None, *, against_bot: bool) -> int:
        if member is None:
            return THE_BOT if against_bot else NOBODY
        if member == self.wiring.client.user:
            return THE_BOT
        if against_bot or member.bot or not isinstance(member, discord.Member):
            raise BadOpponent
        return member.id

    def _shown(self, ask: Ask, found: GameView | Progress) -> Card:
        return private_card(found) if isinstance(found, Progress) else self.show(ask, found)
