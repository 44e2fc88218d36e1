"""/puzzle, and its buttons."""

from discord import app_commands

from hunch.services.learn import puzzles
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.learn import actions
from hunch_cogs.learn.puzzle_cards import daily_card, rated_card, shared_card, verdict_card
from hunch_cogs.ui.card import Card


class Puzzles(Cog):
    works_in_chats = True

    @app_commands.command(description="A position with a question. They get harder as you improve")
    @app_commands.describe(daily="Get the puzzle of the day, which is the same for everyone")
    @answered
    async def puzzle(self, request: Request, daily: bool = False) -> Card:
        if daily:
            return await self.of_the_day(request, actions.ShowDayPuzzle())
        return await self.rated(request, actions.ShowPuzzle())

    @handles(actions.ShowPuzzle)
    async def rated(self, request: Request, _: actions.ShowPuzzle) -> Card:
        dealt = await request.read(puzzles.rated)
        found = await request.compute_paced(puzzles.of_the_member, dealt)
        return request.if_private(rated_card(dealt, found))

    @handles(actions.AnswerPuzzle)
    async def answer(self, request: Request, pressed: actions.AnswerPuzzle) -> Card:
        dealt = await request.read(puzzles.rated)
        found = await request.compute(puzzles.of_the_member, dealt)
        right = pressed.choice in found.right
        rating = await request.write(puzzles.answer_rated, pressed.number, right=right)
        return verdict_card(dealt, found, pressed.choice, rating).in_place()

    @handles(actions.ShowDayPuzzle)
    async def of_the_day(self, request: Request, _: actions.ShowDayPuzzle) -> Card:
        daily = await request.read(puzzles.daily)
        found = await request.compute_paced(puzzles.of_the_day, daily.day)
        return request.if_private(daily_card(daily, found))

    @handles(actions.AnswerDayPuzzle)
    async def answer_the_days(self, request: Request, pressed: actions.AnswerDayPuzzle) -> Card:
        found = await request.compute(puzzles.of_the_day, pressed.day)
        daily = await request.write(puzzles.answer_daily, pressed.day, found, pressed.choice)
        return daily_card(daily, found).in_place()

    @handles(actions.ShareDayPuzzle)
    async def share(self, request: Request, pressed: actions.ShareDayPuzzle) -> Card:
        found = await request.compute(puzzles.of_the_day, pressed.day)
        return shared_card(
            request.caller.name, await request.write(puzzles.share, pressed.day), found
        )
