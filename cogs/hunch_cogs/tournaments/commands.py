"""/tournament, its buttons, and what a tournament posts."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands

from hunch.services.core import charts
from hunch.services.core.backend import Busy
from hunch.services.core.outbox import Delivery
from hunch.services.core.refusals import StillThinking
from hunch.services.core.types import Phase
from hunch.services.games.views import InPlay
from hunch.services.tournaments import entering, lookup, standings
from hunch.services.tournaments.entering import Waiting
from hunch.services.tournaments.lookup import Named
from hunch.services.tournaments.refusals import NoSuchTournament
from hunch.services.tournaments.schedule import (
    PauseChanged,
    RoundOpened,
    SignUpChanged,
    StartsSoon,
    TournamentOver,
    sign_up_topic,
)
from hunch.services.tournaments.standings import Standings
from hunch_cogs.core import options
from hunch_cogs.core.cog import Cog, answered, delivers, handles
from hunch_cogs.core.request import Request
from hunch_cogs.tournaments import cards, standings_cards
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.chart_labels import labels

WHICH = "Which tournament, if more than one fits"


async def suggest_names(
    cog: Cog, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    known = await cog.app.request(interaction).read(lookup.known)
    names = {
        f"#{tournament.id}": f"{tournament.plan.name} (#{tournament.id})" for tournament in known
    }
    return [
        app_commands.Choice(name=label, value=value)
        for value, label in names.items()
        if typed.casefold() in label.casefold()
    ][: options.MAX_CHOICES]


class Tournaments(Cog):
    tournament = app_commands.Group(name="tournament", description="Play in tournaments")

    @tournament.command(name="list", description="Tournaments to come, under way and just past")
    @answered
    async def listing(self, request: Request) -> Card:
        return cards.list_card(await request.read(standings.listing))

    @tournament.command(description="Sign up, or check in")
    @app_commands.describe(name=WHICH)
    @answered
    async def join(self, request: Request, name: str | None = None) -> Card:
        return await self._join(request, name, None)

    @handles(actions.Join)
    async def press_join(self, request: Request, pressed: actions.Join) -> Card:
        return await self._join(request, pressed.tournament, pressed.fee)

    async def _join(self, request: Request, named: Named, fee: int | None) -> Card:
        found = await request.write(entering.join, named, fee)
        return cards.joined_card(found) if isinstance(found, Waiting) else cards.fee_card(found)

    @tournament.command(description="Withdraw. Before the start, any fee is refunded")
    @app_commands.describe(name=WHICH)
    @answered
    async def leave(self, request: Request, name: str | None = None) -> Card:
        return await self._leave(request, name)

    @handles(actions.Leave)
    async def press_leave(self, request: Request, pressed: actions.Leave) -> Card:
        return await self._leave(request, pressed.tournament)

    async def _leave(self, request: Request, named: Named) -> Card:
        return cards.left_card(await request.write(entering.leave, named))

    @tournament.command(description="Open your board for this round")
    @app_commands.describe(name=WHICH)
    @answered
    async def play(self, request: Request, name: str | None = None) -> Card:
        return await self._play(request, name)

    @handles(actions.PlayRound)
    async def press_play(self, request: Request, pressed: actions.PlayRound) -> Card:
        return await self._play(request, pressed.tournament)

    async def _play(self, request: Request, named: Named) -> Card:
        try:
            found = await request.write(entering.play, named)
        except NoSuchTournament:
            if not isinstance(named, int):
                raise
            return await self._standings(request, named)  # The button has outlived its tournament.
        if isinstance(found, Waiting):
            return cards.waiting_card(found)
        if not isinstance(found, InPlay):
            return self.show(request, found)
        return self.show(
            request, found, cards.opponent_line(await request.read(entering.opponent, found))
        )

    @tournament.command(name="standings", description="The table or bracket, now or from the past")
    @app_commands.describe(name=WHICH)
    @answered
    async def look_up(self, request: Request, name: str | None = None) -> Card:
        return await self._standings(request, name)

    @handles(actions.ShowStandings)
    async def first_page(self, request: Request, pressed: actions.ShowStandings) -> Card:
        return await self._standings(request, pressed.tournament)

    async def _standings(self, request: Request, named: Named) -> Card:
        found = await request.read(standings.look_up, named)
        return standings_cards.page_card(
            found, 1, request.caller.player, await _picture(found, request.compute)
        )

    @handles(actions.StandingsPage)
    async def turn_page(self, request: Request, pressed: actions.StandingsPage) -> Card:
        found = await request.read(standings.look_up, pressed.tournament)
        picture = await _picture(found, request.compute) if pressed.page == 1 else None
        return standings_cards.page_card(
            found, pressed.page, request.caller.player, picture
        ).in_place()

    @handles(actions.ResultsCsv)
    async def export(self, request: Request, pressed: actions.ResultsCsv) -> Card:
        return standings_cards.csv_card(await request.read(standings.look_up, pressed.tournament))

    @join.autocomplete("name")
    @leave.autocomplete("name")
    @play.autocomplete("name")
    @look_up.autocomplete("name")
    async def names(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_names(self, interaction, typed)

    @delivers(SignUpChanged)
    async def post_sign_up(self, delivery: Delivery, note: SignUpChanged) -> None:
        summary = await self.backend.read(delivery.guild, standings.summary, note.tournament)
        topic, card = sign_up_topic(note.tournament), cards.sign_up_card(summary)
        await self.app.sender.keep_posted(delivery, topic, card, stays_put=True)

    @delivers(StartsSoon)
    async def post_reminder(self, delivery: Delivery, note: StartsSoon) -> None:
        summary = await self.backend.read(delivery.guild, standings.summary, note.tournament)
        role = summary.tournament.plan.remind_role
        await self.app.sender.post(delivery, cards.reminder_card(summary), role=role)

    @delivers(RoundOpened)
    async def post_round(self, delivery: Delivery, note: RoundOpened) -> None:
        found = await self.backend.read(delivery.guild, standings.table, note.tournament)
        tournament = found.summary.tournament
        if (tournament.round, tournament.phase) == (note.round, Phase.ROUND):
            role = tournament.plan.remind_role if note.round == 1 else None
            await self.app.sender.post(delivery, cards.round_card(found, role), role=role)

    @delivers(PauseChanged)
    async def post_pause(self, delivery: Delivery, note: PauseChanged) -> None:
        summary = await self.backend.read(delivery.guild, standings.summary, note.tournament)
        await self.app.sender.post(delivery, cards.pause_card(summary))

    @delivers(TournamentOver)
    async def post_end(self, delivery: Delivery, note: TournamentOver) -> None:
        found = await self.backend.read(delivery.guild, standings.table, note.tournament)
        if found.summary.tournament.phase is not Phase.FINISHED:
            await self.app.sender.post(delivery, cards.called_off_card(found.summary))
            return
        attaches = _can_attach(self.app.client.get_guild(delivery.guild), delivery.lane)
        compute = partial(self.backend.workers.run, (delivery.guild, delivery.id))
        picture = await _picture(found, compute) if attaches else None
        await self.app.sender.post(delivery, standings_cards.final_card(found, picture))


async def _picture(
    found: Standings, compute: Callable[..., Awaitable[bytes | None]]
) -> bytes | None:
    """None where the text must do: a name has no glyphs, or the worker is busy."""
    rows, title = standings_cards.pictured_rows(found), found.summary.tournament.plan.name
    if not (rows or found.bracket):
        return None
    try:
        return await compute(
            charts.tournament_picture,
            title,
            rows,
            standings_cards.pictured_bracket(found),
            labels(),
        )
    except (Busy, StillThinking):
        return None


def _can_attach(guild: discord.Guild | None, channel_id: int) -> bool:
    channel = guild and guild.get_channel_or_thread(channel_id)
    return not (guild and channel) or channel.permissions_for(guild.me).attach_files
