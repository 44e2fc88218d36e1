"""What a tournament posts in its channel. Each card is redrawn when what it offers has ended."""

from functools import partial

import discord

from hunch.services.core import posts
from hunch.services.core.outbox import Delivery
from hunch.services.core.types import LIVE, RUNNING, WAITING, Phase
from hunch.services.tournaments import standings
from hunch.services.tournaments.notes import (
    PauseChanged,
    ResultChanged,
    RoundEnded,
    RoundOpened,
    SignUpChanged,
    StartsSoon,
    TournamentOver,
    sign_up_topic,
)
from hunch_cogs.core.cog import Cog, delivers
from hunch_cogs.tournaments import post_cards, standings_cards
from hunch_cogs.tournaments.pictures import picture_of
from hunch_cogs.ui.card import Card


class TournamentPosts(Cog):
    @delivers(SignUpChanged)
    async def post_sign_up(self, delivery: Delivery, note: SignUpChanged) -> None:
        summary = await self.backend.read(delivery.guild, standings.summary, note.tournament)
        tournament, sender = summary.tournament, self.app.sender
        topic, card = sign_up_topic(note.tournament), post_cards.sign_up_card(summary)
        if tournament.phase not in WAITING:
            await sender.retire(
                delivery, f"reminder {tournament.id}", post_cards.outdated_card(tournament)
            )
        if tournament.phase in LIVE:
            await sender.keep_posted(delivery, topic, card, stays_put=True)
        else:
            await sender.retire(delivery, topic, card)

    @delivers(StartsSoon)
    async def post_reminder(self, delivery: Delivery, note: StartsSoon) -> None:
        summary = await self.backend.read(delivery.guild, standings.summary, note.tournament)
        if summary.tournament.phase in WAITING:
            role = summary.tournament.plan.remind_role
            await self._post(
                delivery, f"reminder {note.tournament}", post_cards.reminder_card(summary), role
            )

    @delivers(RoundOpened)
    async def post_round(self, delivery: Delivery, note: RoundOpened) -> None:
        found = await self.backend.read(delivery.guild, standings.table, note.tournament)
        tournament = found.summary.tournament
        if (tournament.round, tournament.phase) == (note.round, Phase.ROUND):
            role = tournament.plan.remind_role if note.round == 1 else None
            topic = _round_topic(tournament.id, note.round)
            await self._post(delivery, topic, post_cards.round_card(found, role), role)

    @delivers(RoundEnded)
    async def retire_round(self, delivery: Delivery, note: RoundEnded) -> None:
        summary = await self.backend.read(delivery.guild, standings.summary, note.tournament)
        sender, over = self.app.sender, post_cards.round_over_card(summary, note.round)
        await sender.retire(delivery, _round_topic(note.tournament, note.round), over)
        await sender.retire(
            delivery, f"pause {note.tournament}", post_cards.outdated_card(summary.tournament)
        )

    @delivers(PauseChanged)
    async def post_pause(self, delivery: Delivery, note: PauseChanged) -> None:
        found = await self.backend.read(delivery.guild, standings.table, note.tournament)
        tournament, sender = found.summary.tournament, self.app.sender
        if tournament.phase is Phase.ROUND:
            topic = _round_topic(tournament.id, tournament.round)
            await sender.keep_posted(
                delivery, topic, post_cards.round_card(found, None), stays_put=True
            )
        if tournament.phase in RUNNING:
            outdated, news = (
                post_cards.outdated_card(tournament),
                post_cards.pause_card(found.summary),
            )
            await sender.repost(delivery, f"pause {tournament.id}", outdated, news, ())

    @delivers(TournamentOver)
    async def post_end(self, delivery: Delivery, note: TournamentOver) -> None:
        found = await self.backend.read(delivery.guild, standings.table, note.tournament)
        if found.summary.tournament.phase is not Phase.FINISHED:
            await self.app.sender.post(delivery, post_cards.called_off_card(found.summary))
            return
        attaches = _can_attach(self.app.client.get_guild(delivery.guild), delivery.lane)
        compute = partial(self.backend.workers.run, (delivery.guild, delivery.id))
        picture = await picture_of(found, compute) if attaches else None
        await self.app.sender.post(delivery, standings_cards.final_card(found, picture))

    @delivers(ResultChanged)
    async def post_change(self, delivery: Delivery, note: ResultChanged) -> None:
        found = await self.backend.read(delivery.guild, standings.table, note.tournament)
        await self.app.sender.post(delivery, standings_cards.final_card(found, None, changed=True))

    async def _post(self, delivery: Delivery, topic: str, card: Card, role: int | None) -> None:
        posted = await self.app.sender.post(delivery, card, role=role)
        await self.backend.write(delivery.guild, posts.save, topic, posted)


def _round_topic(tournament: int, round_: int) -> str:
    return f"round {tournament} {round_}"


def _can_attach(guild: discord.Guild | None, channel_id: int) -> bool:
    channel = guild and guild.get_channel_or_thread(channel_id)
    return not (guild and channel) or channel.permissions_for(guild.me).attach_files
