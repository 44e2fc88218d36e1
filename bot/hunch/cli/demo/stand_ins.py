"""Computer players for the demo, so that one person can watch a tournament run."""

import itertools
from contextlib import suppress

from discord import app_commands
from discord.app_commands import Range
from discord.ext import tasks

from hunch.engine.board import IllegalMove
from hunch.services.core.backend import Caller, Location
from hunch.services.core.refusals import Refusal
from hunch.services.core.types import LIVE
from hunch.services.economy import admin as economy_admin
from hunch.services.games import moves
from hunch.services.games.views import InPlay
from hunch.services.tournaments import entering, lookup
from hunch.services.tournaments.refusals import NoSuchTournament, NotEntered, OutAlready
from hunch.solver.modes import opponents
from hunch.solver.modes.opponents import Strength
from hunch.store.tournaments.tournaments import Phase
from hunch_cogs.core.app import App
from hunch_cogs.core.cog import Cog, answered
from hunch_cogs.core.request import Request
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card
from hunch_cogs.ui.translation import ngettext

MOST = 64
FIRST_ID = 1_000


class StandIns(Cog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._interactions = itertools.count(1)
        self._numbers = itertools.count(1)
        self._entered: set[tuple[int, Location, int, int]] = set()

    @app_commands.command(description="Demo only: fill a tournament with computer players")
    @app_commands.describe(players="How many (default 7)", name="Which tournament, if several")
    @answered
    async def fill(
        self, request: Request, players: Range[int, 1, MOST] = 7, name: str | None = None
    ) -> Card:
        guild, location = request.caller.guild, request.caller.location
        tournament = await self.backend.read(guild, lookup.live, name)
        plan = tournament.plan
        for number in itertools.islice(self._numbers, players):
            if plan.fee:
                fee = (FIRST_ID + number, plan.fee, "Entry fee")
                await self.backend.act(
                    self._caller(guild, location, number), economy_admin.grant, *fee
                )
            team = plan.teams[number % len(plan.teams)].role if plan.teams else None
            caller = self._caller(guild, location, number, plan.required_role, team)
            await self.backend.act(caller, entering.join, tournament.id, plan.fee)
            self._entered.add((guild, location, number, tournament.id))
        # Start only now: the clock jumps after start-up, and the loop would run every missed round.
        if not self.take_turns.is_running():
            self.take_turns.start()
        return card(
            ngettext("{n} computer player joined.", "{n} computer players joined.", players)
            + " They play by themselves once it starts; `/host start` starts it now.",
            words.small("They are not members, so they cannot be given a role that they win."),
            tone=Tone.GOOD,
        )

    @tasks.loop(seconds=1)
    async def take_turns(self) -> None:
        """Make one guess for each stand-in. This runs once a second."""
        for entry in sorted(self._entered, key=lambda entry: entry[2]):
            with suppress(Refusal, IllegalMove):
                try:
                    await self._take_turn(*entry)
                except (NoSuchTournament, NotEntered, OutAlready):
                    self._entered.discard(entry)

    async def _take_turn(
        self, guild: int, location: Location, number: int, tournament: int
    ) -> None:
        act = self.backend.act
        view = await act(self._caller(guild, location, number), entering.play, tournament)
        if (await self.backend.read(guild, lookup.load, tournament)).phase not in LIVE:
            raise OutAlready
        if isinstance(view, InPlay):
            strength, game = list(Strength)[number % len(Strength)], view.heading.id
            guess = opponents.move(view.board, strength, game)
            await act(self._caller(guild, location, number), moves.make, guess, game)
        elif isinstance(view, entering.Waiting) and view.summary.tournament.phase is Phase.CHECK_IN:
            await act(self._caller(guild, location, number), entering.join, tournament, None)

    def _caller(self, guild: int, location: Location, number: int, *held: int | None) -> Caller:
        roles, interaction = frozenset(filter(None, held)), next(self._interactions)
        return Caller(guild, location, FIRST_ID + number, f"Computer {number}", interaction, roles)
