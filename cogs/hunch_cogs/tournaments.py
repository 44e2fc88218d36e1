"""/tournament, its buttons, and what a tournament posts."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands

from hunch.services import analysis
from hunch.services.backend import Busy
from hunch.services.games import InPlay
from hunch.services.notes import Parcel
from hunch.services.refusals import StillThinking
from hunch.services.tournaments import entering, finding, table
from hunch.services.tournaments.entering import Waiting
from hunch.services.tournaments.finding import Named
from hunch.services.tournaments.refusals import NoSuchTournament
from hunch.services.tournaments.schedule import (
    PauseChanged,
    RoundOpened,
    SignUpChanged,
    StartsSoon,
    TournamentOver,
    sign_up_topic,
)
from hunch.services.tournaments.table import Table
from hunch.services.types import Phase
from hunch_cogs import options
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, delivers, handles
from hunch_cogs.ui import actions, standings
from hunch_cogs.ui import tournament as cards
from hunch_cogs.ui.card import Card

WHICH = "Which tournament, if more than one fits"


async def suggest_names(
    cog: Cog, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    known = await Ask(interaction, cog.backend).look(finding.known)
    labels = {
        f"#{tournament.id}": f"{tournament.plan.name} (#{tournament.id})" for tournament in known
    }
    return [
        app_commands.Choice(name=label, value=value)
        for value, label in labels.items()
        if typed.casefold() in label.casefold()
    ][: options.MAX_CHOICES]


class Tournaments(Cog):
    tournament = app_commands.Group(name="tournament", description="Play in tournaments")

    @tournament.command(name="list", description="Tournaments to come, under way and just past")
    @answered
    async def listing(self, ask: Ask) -> Card:
        return cards.list_card(await ask.look(table.listing))

    @tournament.command(description="Sign up, or check in")
    @app_commands.describe(name=WHICH)
    @answered
    async def join(self, ask: Ask, name: str | None = None) -> Card:
        return await self.press_join(ask, name, None)

    @handles(actions.JOIN)
    async def press_join(self, ask: Ask, named: Named, fee: int | None) -> Card:
        found = await ask.act(entering.join, named, fee)
        return cards.joined_card(found) if isinstance(found, Waiting) else cards.fee_card(found)

    @tournament.command(description="Withdraw. Before the start, any fee is refunded")
    @app_commands.describe(name=WHICH)
    @answered
    async def leave(self, ask: Ask, name: str | None = None) -> Card:
        return await self.press_leave(ask, name)

    @handles(actions.LEAVE)
    async def press_leave(self, ask: Ask, named: Named) -> Card:
        return cards.left_card(await ask.act(entering.leave, named))

    @tournament.command(description="Open your board for this round")
    @app_commands.describe(name=WHICH)
    @answered
    async def play(self, ask: Ask, name: str | None = None) -> Card:
        return await self.press_play(ask, name)

    @handles(actions.TOURNAMENT_PLAY)
    async def press_play(self, ask: Ask, named: Named) -> Card:
        try:
            found = await ask.act(entering.play, named)
        except NoSuchTournament:
            if not isinstance(named, int):
                raise
            return await self.first_page(ask, named)  # The button has outlived its tournament.
        if isinstance(found, Waiting):
            return cards.waiting_card(found)
        if not isinstance(found, InPlay):
            return self.show(ask, found)
        return self.show(ask, found, cards.opponent_line(await ask.look(entering.opponent, found)))

    @tournament.command(name="standings", description="The table or bracket, now or from the past")
    @app_commands.describe(name=WHICH)
    @answered
    async def look_up(self, ask: Ask, name: str | None = None) -> Card:
        return await self.first_page(ask, name)

    @handles(actions.STANDINGS)
    async def first_page(self, ask: Ask, named: Named) -> Card:
        found = await ask.look(table.look_up, named)
        return standings.page_card(found, 1, ask.caller.player, await _picture(found, ask.work_out))

    @handles(actions.STANDINGS_PAGE)
    async def turn_page(self, ask: Ask, number: int, page: int) -> Card:
        found = await ask.look(table.look_up, number)
        picture = await _picture(found, ask.work_out) if page == 1 else None
        return standings.page_card(found, page, ask.caller.player, picture).in_place()

    @handles(actions.RESULTS_CSV)
    async def export(self, ask: Ask, number: int) -> Card:
        return standings.csv_card(await ask.look(table.look_up, number))

    @join.autocomplete("name")
    @leave.autocomplete("name")
    @play.autocomplete("name")
    @look_up.autocomplete("name")
    async def names(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_names(self, interaction, typed)

    @delivers(SignUpChanged)
    async def post_sign_up(self, parcel: Parcel, note: SignUpChanged) -> None:
        summary = await self.backend.read(parcel.guild, table.summary, note.tournament)
        topic, card = sign_up_topic(note.tournament), cards.sign_up_card(summary)
        await self.wiring.courier.keep_posted(parcel, topic, card, stays_put=True)

    @delivers(StartsSoon)
    async def post_reminder(self, parcel: Parcel, note: StartsSoon) -> None:
        summary = await self.backend.read(parcel.guild, table.summary, note.tournament)
        role = summary.tournament.plan.remind_role
        await self.wiring.courier.post(parcel, cards.reminder_card(summary), role=role)

    @delivers(RoundOpened)
    async def post_round(self, parcel: Parcel, note: RoundOpened) -> None:
        found = await self.backend.read(parcel.guild, table.table, note.tournament)
        tournament = found.summary.tournament
        if (tournament.round, tournament.phase) == (note.round, Phase.ROUND):
            role = tournament.plan.remind_role if note.round == 1 else None
            await self.wiring.courier.post(parcel, cards.round_card(found, role), role=role)

    @delivers(PauseChanged)
    async def post_pause(self, parcel: Parcel, note: PauseChanged) -> None:
        summary = await self.backend.read(parcel.guild, table.summary, note.tournament)
        await self.wiring.courier.post(parcel, cards.pause_card(summary))

    @delivers(TournamentOver)
    async def post_end(self, parcel: Parcel, note: TournamentOver) -> None:
        found = await self.backend.read(parcel.guild, table.table, note.tournament)
        if found.summary.tournament.phase is not Phase.FINISHED:
            await self.wiring.courier.post(parcel, cards.called_off_card(found.summary))
            return
        attaches = _can_attach(self.wiring.client.get_guild(parcel.guild), parcel.lane)
        work_out = partial(self.backend.workers.run, (parcel.guild, parcel.id))
        picture = await _picture(found, work_out) if attaches else None
        await self.wiring.courier.post(parcel, standings.final_card(found, picture))


async def _picture(found: Table, work_out: Callable[..., Awaitable[bytes | None]]) -> bytes | None:
    """None where the text must do: a name has no glyphs, or the worker is busy."""
    rows, title = standings.pictured_rows(found), found.summary.tournament.plan.name
    if not (rows or found.bracket):
        return None
    try:
        return await work_out(
            analysis.tournament_picture, title, rows, standings.pictured_bracket(found)
        )
    except (Busy, StillThinking):
        return None


def _can_attach(guild: discord.Guild | None, channel_id: int) -> bool:
    channel = guild and guild.get_channel_or_thread(channel_id)
    return not (guild and channel) or channel.permissions_for(guild.me).attach_files
