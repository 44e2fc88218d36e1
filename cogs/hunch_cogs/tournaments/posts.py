"""Keep a tournament's posted cards up to date."""

from functools import partial

import discord

from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Delivery
from hunch.services.core.types import LIVE, RUNNING, WAITING, Entrant, Phase, Tournament
from hunch.services.tournaments import entering, running, standings
from hunch.services.tournaments.overturning import OPEN_SECONDS
from hunch.services.tournaments.posts import (
    PlayInterrupted,
    ReminderPost,
    ResultPost,
    RoundPost,
    SignUpPost,
    StartPost,
)
from hunch.services.tournaments.standings import Standings, Summary
from hunch_cogs.core.cog import Cog, delivers, draws
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.tournaments import post_cards, standings_cards
from hunch_cogs.tournaments.standings_cards import picture_of

ROUND_REDRAW_SECONDS = 5


class TournamentPosts(Cog):
    @draws(SignUpPost, standings.summary)
    async def draw_sign_up(self, _: PostLocation, summary: Summary) -> Drawing:
        is_live = summary.tournament.phase in LIVE
        return Drawing(post_cards.sign_up_card(summary), kept_seconds=None if is_live else 0)

    @draws(ReminderPost, standings.summary)
    async def draw_reminder(self, _: PostLocation, summary: Summary) -> Drawing:
        if summary.tournament.phase not in WAITING:
            return Drawing(None, kept_seconds=0)
        return Drawing(post_cards.reminder_card(summary), role=summary.tournament.plan.remind_role)

    @draws(StartPost, running.mentioned)
    async def draw_start(
        self, _: PostLocation, found: tuple[Tournament, list[Entrant]] | None
    ) -> Drawing:
        if found is None:
            return Drawing(None, kept_seconds=0)
        return Drawing(post_cards.start_card(*found), calling=[each.player for each in found[1]])

    @draws(RoundPost, standings.leaders)
    async def draw_round(self, where: PostLocation, table: Standings) -> Drawing:
        tournament = table.summary.tournament
        if tournament.phase not in RUNNING:
            return Drawing(None, kept_seconds=0)
        role = tournament.plan.remind_role if tournament.round == 1 else None
        # Ping the role at the start only, not when a pause or a resume posts the card again.
        called = role if where.message is None else None
        shown = post_cards.round_card(table, role)
        return Drawing(shown, ROUND_REDRAW_SECONDS, role=called, in_use=tournament.plan.is_open)

    @draws(ResultPost, standings.table)
    async def draw_result(self, where: PostLocation, table: Standings) -> Drawing:
        tournament = table.summary.tournament
        if tournament.phase is not Phase.FINISHED:
            return Drawing(post_cards.called_off_card(table.summary), kept_seconds=0)
        compute = partial(self.backend.workers.run, (where.guild, ResultPost(tournament.id)))
        attaches = _can_attach(self.app.client.get_guild(where.guild), where.channel)
        picture = await picture_of(table, compute) if attaches else None
        return Drawing(standings_cards.final_card(table, picture), kept_seconds=OPEN_SECONDS + DAY)

    @delivers(PlayInterrupted)
    async def redraw_private_cards(self, delivery: Delivery, note: PlayInterrupted) -> None:
        guild, boards = delivery.guild, self.app.boards
        for game in boards.games_shown(guild):
            if view := await self.backend.read(guild, entering.view_in, note.tournament, game):
                await boards.redraw(guild, view)


def _can_attach(guild: discord.Guild | None, channel_id: int) -> bool:
    channel = guild and guild.get_channel_or_thread(channel_id)
    return not (guild and channel) or channel.permissions_for(guild.me).attach_files
