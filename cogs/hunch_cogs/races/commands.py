"""Handle /race, and keep the board that a whole channel shares."""

import discord
from discord import app_commands
from discord.app_commands import Range

from hunch.services.core.calendar import YEAR
from hunch.services.games.giveaway_places import WinnersPost
from hunch.services.games.race_terms import Options, RaceTerms
from hunch.services.games.views import Finished, InPlay
from hunch.services.races import giveaways, racing
from hunch.services.races.racing import (
    MAX_GUESSES_EACH,
    MAX_MINUTES,
    MAX_TITLE,
    MAX_WINNERS,
    RaceBoard,
    RacePost,
)
from hunch_cogs.core.cog import Cog, admin_group, answered, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.delivery.roles import require_safe_to_offer
from hunch_cogs.core.inputs import amounts, options, start_option
from hunch_cogs.core.request import Request
from hunch_cogs.economy.admin import WHY, Why
from hunch_cogs.races import boards, cards, following, giveaway_cards
from hunch_cogs.races.actions import ShowOrder
from hunch_cogs.races.result_words import has_winners_card, result_of
from hunch_cogs.races.signs import how_to_type
from hunch_cogs.ui.card import Card


class Races(Cog):
    race = admin_group("race", "One secret number for the whole channel")

    @race.command(description="Start a race here, with this channel's twists")
    @app_commands.describe(
        low="The lowest number (default 1)",
        high="The highest number (default: this channel's range)",
        hints="Whether a miss is told higher or lower (default: yes)",
        prize="Coins for the winner. In a race that repeats they are shared, within the daily cap",
        winner_role="A role for the winner",
        required_role="A role that players must have",
        minutes="End it after this long (default: a week)",
        cooldown="Seconds between one player's guesses (default 5)",
        clue_minutes="Minutes between true clues, or 0 for none (default: paced to its length)",
        repeat="Start the next race whenever one ends",
        title="What is to be won. It makes the race a giveaway, which the nearest guess can win",
        winners="How many win a giveaway: the finder, then the nearest guesses (default 1)",
        start="When it starts, such as “tomorrow 7pm” (default: now)",
        guesses="How many guesses each player has (default: no limit)",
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
        clue_minutes: Range[int, 0, 1_440] | None = None,
        repeat: bool = False,
        title: Range[str, 1, MAX_TITLE] | None = None,
        winners: Range[int, 1, MAX_WINNERS] | None = None,
        start: str | None = None,
        guesses: Range[int, 1, MAX_GUESSES_EACH] | None = None,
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
            title=title,
            winners=winners,
            guesses=guesses,
            starts_at=(await start_option.meant(self, request, start, once=True)).at
            if start
            else None,
        )
        return cards.started_card(await request.write(racing.start, chosen))

    @start.autocomplete("start")
    async def starts(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await start_option.suggest(self, interaction, typed, once=True)

    @race.command(description="Stop this channel's race, with no winner, and do not start another")
    @answered
    async def stop(self, request: Request) -> Card:
        await request.write(racing.stop)
        return cards.stopped_card()

    @race.command(name="pass", description="Pass over a giveaway's winner, so that the next wins")
    @app_commands.describe(
        member="The winner who loses their place and prize",
        reason=WHY,
        game="The giveaway's game number (default: the last one that they won)",
    )
    @answered
    async def pass_over(
        self,
        request: Request,
        member: discord.User,
        reason: Why,
        game: options.GameNumber | None = None,
    ) -> Card:
        passed = await request.write(giveaways.pass_over, member.id, game, reason)
        return giveaway_cards.passed_over_card(passed)

    @handles(ShowOrder)
    async def show_order(self, request: Request, pressed: ShowOrder) -> Card:
        return giveaway_cards.order_card(await request.read(giveaways.order, pressed.game))

    @draws(WinnersPost, giveaways.finished)
    async def draw_winners(self, _: PostLocation, view: Finished[RaceTerms]) -> Drawing:
        winners = giveaway_cards.newest_winners(view)
        return Drawing(giveaway_cards.winners_card(view), kept_seconds=YEAR, calling=winners)

    @draws(RacePost, racing.board)
    async def draw_board(self, where: PostLocation, race: RaceBoard) -> Drawing:
        view, has_card = race.view, not race.is_in_lobby
        moves_down = (has_card and await following.must_move(self.app, where, view)) or None
        if isinstance(view, Finished):
            over = cards.over_card(view) if has_card and not has_winners_card(view) else None
            kept_seconds = None if result_of(view).next_race_at else 0
            return Drawing(over, kept_seconds=kept_seconds, moves_down=moves_down)
        assert isinstance(view, InPlay)
        board = (
            boards.shared_board(view, how_to_type(self.app, view.board.rules)) if has_card else None
        )
        in_use = bool(view.board.guesses) or not view.heading.terms.repeat
        return Drawing(board, boards.REDRAW_SECONDS, in_use=in_use, moves_down=moves_down)
