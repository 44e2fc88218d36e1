"""Handle /tournament and its buttons, for players."""

from dataclasses import replace

import discord
from discord import app_commands

from hunch.charts.labels import Picture
from hunch.services.core.queues.pace import Pace
from hunch.services.core.types import RUNNING, WAITING, Phase
from hunch.services.tournaments import entering, lookup, standings
from hunch.services.tournaments.entering import Waiting
from hunch.services.tournaments.lookup import Named
from hunch.services.tournaments.refusals import NotEntered, OutAlready, WhichTeam
from hunch.services.tournaments.standings import Page, Standings
from hunch_cogs.core.app import App
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.inputs import options
from hunch_cogs.core.request import Request
from hunch_cogs.core.versioned_cache import LOOKS_PER_WINDOW, VersionedCache
from hunch_cogs.tournaments import cards, post_cards, results_csv, standings_cards
from hunch_cogs.tournaments.actions import (
    ChooseTournament,
    Join,
    JoinTeam,
    Leave,
    ResultsCsv,
    ShowStandings,
    StandingsPage,
)
from hunch_cogs.tournaments.match_cards import ready_card
from hunch_cogs.tournaments.standings_cards import picture_of
from hunch_cogs.ui import actions
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.translation import language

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

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tables: VersionedCache[Standings] = VersionedCache(self.backend.clock)
        self._pictures: VersionedCache[Picture | None] = VersionedCache(self.backend.clock)
        self._looks = Pace(LOOKS_PER_WINDOW)

    @tournament.command(name="list", description="Tournaments to come, under way and just past")
    @answered
    async def listing(self, request: Request) -> Card:
        return cards.list_card(await request.read(standings.listing))

    @handles(actions.ListTournaments)
    async def press_list(self, request: Request, _: actions.ListTournaments) -> Card:
        return request.if_private(cards.list_card(await request.read(standings.listing)))

    @handles(ChooseTournament)
    async def choose(self, request: Request, _: ChooseTournament) -> Card:
        number = int(request.chosen[0])
        summary = await self.backend.read(request.caller.guild, standings.summary, number)
        if summary.tournament.phase is Phase.FINISHED:
            return await self._standings(request, number)
        shown = post_cards.sign_up_card(summary)
        return request.if_private(replace(shown, blocks=(*shown.blocks, [home_button()])))

    @tournament.command(description="Sign up, or check in")
    @app_commands.describe(name=WHICH)
    @answered
    async def join(self, request: Request, name: str | None = None) -> Card:
        return await self._join(request, name, None)

    @handles(Join)
    async def press_join(self, request: Request, pressed: Join) -> Card:
        return await self._join(request, pressed.tournament, pressed.fee)

    @handles(JoinTeam)
    async def press_team(self, request: Request, pressed: JoinTeam) -> Card:
        return await self._join(request, pressed.tournament, pressed.fee, pressed.role)

    async def _join(
        self, request: Request, named: Named, fee: int | None, team: int | None = None
    ) -> Card:
        try:
            found = await request.write(entering.join, named, fee, team)
        except WhichTeam as which:
            return request.if_private(cards.which_team_card(which.tournament, which.teams))
        if isinstance(found, Waiting):
            return request.if_private(cards.joined_card(found))
        # Send a new message, so that a double tap cannot accept the new fee.
        return cards.fee_card(found) if fee is None else cards.fee_changed_card(found, fee)

    @tournament.command(description="Withdraw. Before the start, any fee is refunded")
    @app_commands.describe(name=WHICH)
    @answered
    async def leave(self, request: Request, name: str | None = None) -> Card:
        return await self._leave(request, name)

    @handles(Leave)
    async def press_leave(self, request: Request, pressed: Leave) -> Card:
        return request.if_private(await self._leave(request, pressed.tournament))

    async def _leave(self, request: Request, named: Named) -> Card:
        if "leave" not in request.answers:
            leaving = await request.read(entering.leaving, named)
            if leaving.tournament.phase not in WAITING:
                raise cards.leave_question(leaving)
        named = request.answers.get("leave", named)
        return cards.left_card(await request.write(entering.leave, named))

    @tournament.command(description="Open your board for this round")
    @app_commands.describe(name=WHICH)
    @answered
    async def play(self, request: Request, name: str | None = None) -> Card:
        return await self._play(request, name)

    @handles(actions.PlayRound)
    async def press_play(self, request: Request, pressed: actions.PlayRound) -> Card:
        return await self._play(request, pressed.tournament)

    @handles(actions.ContinueTournament)
    async def press_continue(self, request: Request, pressed: actions.ContinueTournament) -> Card:
        return await self._play(request, pressed.tournament, start=False)

    async def _play(self, request: Request, named: Named, *, start: bool = True) -> Card:
        try:
            found = await request.write(entering.play, named, start=start)
        except (NotEntered, OutAlready) as refusal:
            if isinstance(named, int):
                tournament = await self.backend.read(request.caller.guild, lookup.load, named)
                if tournament.phase is Phase.FINISHED:  # The button is on an old card.
                    return await self._standings(request, named)
                if isinstance(refusal, NotEntered) and tournament.phase in RUNNING:
                    return cards.bystander_card(tournament)
            raise
        if isinstance(found, Waiting) and found.can_start and found.match:
            return request.if_private(ready_card(found.match))
        shown = (
            cards.waiting_card(found) if isinstance(found, Waiting) else self.show(request, found)
        )
        return request.if_private(shown)

    @tournament.command(name="standings", description="The table or bracket, now or from the past")
    @app_commands.describe(name=WHICH)
    @answered
    async def look_up(self, request: Request, name: str | None = None) -> Card:
        return await self._standings(request, name)

    @handles(ShowStandings)
    async def first_page(self, request: Request, pressed: ShowStandings) -> Card:
        return await self._standings(request, pressed.tournament)

    async def _standings(self, request: Request, named: Named, number: int = 1) -> Card:
        self._looks.count(request.caller.player, self.backend.clock())
        if page := await request.read(standings.live_page, named, number):
            return standings_cards.page_card(page, None)
        found = await self._table(request, named)
        picture = await self._picture(request, found) if number == 1 else None
        return standings_cards.page_card(Page.of(found, number, request.caller.player), picture)

    @handles(StandingsPage)
    async def turn_page(self, request: Request, pressed: StandingsPage) -> Card:
        return (await self._standings(request, pressed.tournament, pressed.page)).in_place()

    @handles(ResultsCsv)
    async def export(self, request: Request, pressed: ResultsCsv) -> Card:
        self._looks.count(request.caller.player, self.backend.clock())
        return results_csv.csv_card(await self._table(request, pressed.tournament))

    async def _table(self, request: Request, named: Named) -> Standings:
        tournament, version = await request.read(standings.version, named)
        key = (request.caller.guild, tournament.id)
        return await self._tables.get(
            key, version, lambda: self.backend.read(key[0], standings.table, tournament.id)
        )

    async def _picture(self, request: Request, found: Standings) -> Picture | None:
        key = (request.caller.guild, found.summary.tournament.id, language())
        return await self._pictures.get(key, found, lambda: picture_of(found, request.compute))

    @join.autocomplete("name")
    @leave.autocomplete("name")
    @play.autocomplete("name")
    @look_up.autocomplete("name")
    async def names(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_names(self, interaction, typed)
