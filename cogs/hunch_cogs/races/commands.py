"""/race, and the board that a whole channel shares."""

from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Range

from hunch.services import races
from hunch.services.core.outbox import Delivery
from hunch.services.games import views
from hunch.services.games.modes.race import Options, RaceChanged, RaceTerms, board_topic
from hunch.services.games.refusals import GamePruned
from hunch.services.games.views import Finished, InPlay
from hunch.services.races import MAX_MINUTES, RaceOpened
from hunch.services.servers import lobby
from hunch_cogs.core.cog import Cog, admin_group, answered, delivers
from hunch_cogs.core.delivery.roles import require_safe_to_offer
from hunch_cogs.core.inputs import amounts, options
from hunch_cogs.core.request import Request
from hunch_cogs.races import cards
from hunch_cogs.races.signs import how_to_type
from hunch_cogs.ui.card import Card


class Races(Cog):
    race = admin_group("race", "One secret number for the whole channel")

    @race.command(description="Start a race here, with this channel's twists")
    @app_commands.describe(
        low="The lowest number (default 1)",
        high="The highest number (default: this channel's range)",
        hints="Whether a miss is told higher or lower (default: yes)",
        prize="Coins for the winner. In a race that repeats they count toward the daily cap",
        winner_role="A role for the winner",
        required_role="A role that players must have",
        minutes="End it after this long (default: a week)",
        cooldown="Seconds between one player's guesses (default 5)",
        clue_minutes="Minutes between true clues (default 5)",
        repeat="Start the next race whenever one ends",
    )
    @answered
    async def start(
        self,
        request: Request,
        low: options.Bound | None = None,
        high: options.Bound | None = None,
        hints: bool = True,
        prize: str = "0",
        winner_role: discord.Role | None = None,
        required_role: discord.Role | None = None,
        minutes: Range[int, 1, MAX_MINUTES] | None = None,
        cooldown: Range[int, 1, 3_600] = 5,
        clue_minutes: Range[int, 1, 1_440] | None = None,
        repeat: bool = False,
    ) -> Card:
        request.require_can_post()
        if winner_role is not None:
            require_safe_to_offer(request, winner_role)
        won = winner_role.id if winner_role else None
        needed = required_role.id if required_role and not required_role.is_default() else None
        chosen = Options(
            low,
            high,
            hints,
            await amounts.coins(request, prize),
            won,
            needed,
            minutes,
            cooldown,
            clue_minutes,
            repeat,
        )
        return cards.started_card(await request.write(races.start, chosen))

    @race.command(description="Stop this channel's race, with no winner, and do not start another")
    @answered
    async def stop(self, request: Request) -> Card:
        await request.write(races.stop)
        return cards.stopped_card()

    @delivers(RaceOpened)
    async def post_board(self, delivery: Delivery, note: RaceOpened) -> None:
        await self.redraw_board(delivery, RaceChanged(note.game))

    @delivers(RaceChanged)
    async def redraw_board(self, delivery: Delivery, note: RaceChanged) -> None:
        try:
            view = await self.backend.read(delivery.guild, views.view_by_id, note.game)
        except GamePruned:
            return
        sender, topic = self.app.sender, board_topic(note.game)
        if isinstance(view, Finished):
            await sender.retire(delivery, topic, cards.over_card(view))
        elif not await self.backend.read(delivery.guild, lobby.is_in, delivery.lane):
            race = cast(InPlay[RaceTerms], view)
            unplayed = race.heading.terms.repeat and not race.board.guesses
            board = cards.shared_board(race, how_to_type(self.app))
            await sender.keep_posted(delivery, topic, board, stays_put=unplayed)
