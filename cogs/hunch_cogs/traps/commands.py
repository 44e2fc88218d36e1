"""/trap, its buttons, and its card in the channel."""

from discord import app_commands

from hunch.engine.span import Span
from hunch.engine.twists.trap import Chosen
from hunch.services.core.parsing.numbers import parse_number
from hunch.services.games.views import Finished
from hunch.services.traps import setting, trying
from hunch.services.traps.trying import TrapPost, TrapView
from hunch_cogs.core.chat_replies import card_as_reply
from hunch_cogs.core.cog import Cog, answered, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.inputs import options, typed
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.traps.cards import (
    LIES_FIELD,
    SetTrap,
    ShareTrap,
    TryTrap,
    set_card,
    trap_card,
    trap_modal,
)
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.modal import NUMBER_FIELD
from hunch_cogs.ui.refusals import dead_button_card

USUAL = Span(1, 100)
REDRAW_SECONDS = 5


class Traps(Cog):
    works_in_chats = True

    @app_commands.command(description="Pick a number and which hints will lie, for others to try")
    @app_commands.describe(
        number="Your number. Nobody else sees it",
        lies="Which hints will be false, up to three, such as 2 5",
        low="The lowest number of the range (default 1)",
        high="The highest number of the range (default 100)",
    )
    @answered
    async def trap(
        self,
        request: Request,
        number: str,
        lies: app_commands.Range[str, 1, 100] | None = None,
        low: options.Bound = USUAL.low,
        high: options.Bound = USUAL.high,
    ) -> Card:
        vocabulary = await typed.vocabulary_of(request)
        chosen = Chosen(parse_number(number, vocabulary), setting.read_lies(lies or "", vocabulary))
        # This reply stays private in a chat too, since Discord shows a command's options on it.
        trap = await self._set(request, Span(low, high), chosen)
        return set_card(trap, chosen, is_posted=request.caller.place.lets_the_bot_post)

    @handles(actions.ChooseTrap)
    async def choose(self, request: Request, _: actions.ChooseTrap) -> Answer:
        request.require_company()
        request.require_can_post()
        await request.read(setting.require_room)
        return trap_modal(USUAL)

    @handles(SetTrap)
    async def submit(self, request: Request, _: SetTrap) -> Card:
        lies = tuple(sorted(map(int, request.picked(LIES_FIELD))))
        chosen = Chosen(await typed.number(request, request.typed(NUMBER_FIELD)), lies)
        trap = await self._set(request, USUAL, chosen)
        told = set_card(trap, chosen, is_posted=True)
        return await card_as_reply(self.app, request, TrapPost(trap), then_privately=told) or told

    @handles(ShareTrap)
    async def share(self, request: Request, pressed: ShareTrap) -> Card:
        await request.write(setting.share, pressed.trap)
        return await card_as_reply(self.app, request, TrapPost(pressed.trap)) or dead_button_card()

    @handles(TryTrap)
    async def play(self, request: Request, pressed: TryTrap) -> Card:
        return request.if_private(
            self.show(request, await request.write(trying.enter, pressed.trap))
        )

    @draws(TrapPost, trying.view)
    async def draw_card(self, _: PostLocation, trap: TrapView) -> Drawing:
        is_over = isinstance(trap.game, Finished)
        return Drawing(trap_card(trap), REDRAW_SECONDS, kept_seconds=0 if is_over else None)

    async def _set(self, request: Request, span: Span, chosen: Chosen) -> int:
        request.require_company()
        request.require_can_post()
        return await request.write(setting.set_trap, span, chosen)
