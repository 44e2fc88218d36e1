"""/race, and the board that a whole channel shares."""

import discord
from discord import app_commands
from discord.app_commands import Range

from hunch.services import games, races
from hunch.services.games import InPlay
from hunch.services.modes.race import RaceChanged
from hunch.services.notes import Parcel
from hunch.services.numbers import parse_number
from hunch.services.races import MAX_MINUTES, Options, RaceOpened
from hunch_cogs import options
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, admin_group, answered, delivers
from hunch_cogs.roles import require_grantable
from hunch_cogs.ui import race as cards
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
        ask: Ask,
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
        ask.require_can_post()
        if winner_role is not None:
            require_grantable(winner_role, ask.member)
        won = winner_role.id if winner_role else None
        needed = required_role.id if required_role and not required_role.is_default() else None
        chosen = Options(
            low,
            high,
            hints,
            parse_number(prize),
            won,
            needed,
            minutes,
            cooldown,
            clue_minutes,
            repeat,
        )
        return cards.started_card(await ask.act(races.start, chosen))

    @race.command(description="Stop this channel's race, with no winner, and do not start another")
    @answered
    async def stop(self, ask: Ask) -> Card:
        await ask.act(races.stop)
        return cards.stopped_card()

    @delivers(RaceOpened)
    async def post_board(self, parcel: Parcel, note: RaceOpened) -> None:
        await self.redraw_board(parcel, RaceChanged(note.game))

    @delivers(RaceChanged)
    async def redraw_board(self, parcel: Parcel, note: RaceChanged) -> None:
        view = await self.backend.read(parcel.guild, games.view_by_id, note.game)
        courier, topic = self.wiring.courier, f"race {note.game}"
        if isinstance(view, InPlay):
            await courier.keep_posted(parcel, topic, cards.shared_board(view))
        else:
            await courier.retire(parcel, topic, cards.over_card(view.heading))
