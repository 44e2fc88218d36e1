"""/learn, and the buttons that deal a board to learn on."""

from discord import app_commands

from hunch.services.coach import review
from hunch.services.learn import lessons, practice
from hunch.services.learn.lessons import Lesson
from hunch.services.learn.practice import Deal
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.learn.actions import ChooseLesson, Practise, ShowCourse, StartLesson
from hunch_cogs.learn.practice_cards import course_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card


class Lessons(Cog):
    works_in_chats = True

    @app_commands.command(description="Ten one-minute lessons, and a board to practise on")
    @answered
    async def learn(self, request: Request) -> Card:
        return await self.course(request, ShowCourse())

    @handles(ShowCourse)
    async def course(self, request: Request, _: ShowCourse) -> Card:
        return request.if_private(course_card(await request.read(lessons.finished)))

    @handles(StartLesson)
    async def start(self, request: Request, pressed: StartLesson) -> Card:
        deal = await request.compute_paced(lessons.deal, pressed.lesson)
        return request.if_private(await self._begin(request, deal))

    @handles(ChooseLesson)
    async def choose(self, request: Request, _: ChooseLesson) -> Card:
        return await self.start(request, StartLesson(Lesson(int(request.chosen[0]))))

    @handles(Practise)
    async def practise(self, request: Request, _: Practise) -> Card:
        return request.if_private(await self._begin(request, practice.free()))

    @handles(actions.Retry)
    async def retry(self, request: Request, pressed: actions.Retry) -> Card:
        """Deal the position again in a new message, so that the review stays on screen."""
        view = await request.read(review.to_retry, pressed.game)
        return await self._begin(
            request, await request.compute_paced(practice.retry, view, pressed.rows)
        )

    async def _begin(self, request: Request, deal: Deal) -> Card:
        return self.show(request, await request.write(practice.begin, deal))
