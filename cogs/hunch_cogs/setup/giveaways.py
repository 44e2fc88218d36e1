"""Start a giveaway, or pass over one of its winners, from the set-up panel."""

from dataclasses import replace

from hunch.services.games.race_terms import Options
from hunch.services.races import giveaways
from hunch_cogs.core.cog import Cog, handles
from hunch_cogs.core.inputs import amounts, start_option
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.races.cards import started_card
from hunch_cogs.races.giveaway_cards import passed_over_card
from hunch_cogs.setup import actions, channels
from hunch_cogs.setup import giveaway_cards as cards
from hunch_cogs.setup.actions import AskWhyPassed, PassOver, PlanGiveaway
from hunch_cogs.ui.card import Card


class GiveawayPanel(Cog):
    @handles(PlanGiveaway)
    async def plan(self, request: Request, pressed: PlanGiveaway) -> Answer:
        if pressed.step == "prize":
            return cards.prize_modal(pressed)
        if pressed.step == "start":
            return await self._start(request, pressed)
        plan = actions.filled(pressed, request.chosen)
        plan = replace(plan, channel=channels.existing(request, plan.channel))
        now = await request.read(giveaways.overview, plan.channel)
        return request.if_private(cards.plan_card(plan, now))

    async def _start(self, request: Request, plan: PlanGiveaway) -> Card:
        # A question about the start runs this again from a press, which has no fields of its own.
        typed = [request.typed(field).strip() for field in cards.PRIZE_FIELDS]
        title, coins, start = request.answers.setdefault("typed", typed)
        channels.require_usable(request, channel := plan.channel or 0)
        options = Options(
            cards.RANGE.low,
            cards.RANGE.high,
            hints=False,
            prize=await amounts.coins(request, coins or "0"),
            minutes=plan.hours * 60,
            clue_minutes=None if plan.clues else 0,
            title=title,
            winners=plan.winners,
            guesses=plan.guesses or None,
            starts_at=(await start_option.meant(self, request, start, once=True)).at
            if start
            else None,
        )
        started = await request.write(giveaways.start_in, channel, options)
        return request.if_private(cards.with_ways_back(started_card(started)))

    @handles(AskWhyPassed)
    async def ask_why(self, request: Request, _: AskWhyPassed) -> Answer:
        return cards.reason_modal(PassOver(*map(int, request.chosen[0].split())))

    @handles(PassOver)
    async def pass_over(self, request: Request, pressed: PassOver) -> Card:
        why = request.typed(cards.REASON_FIELD)
        passed = await request.write(giveaways.pass_over, pressed.player, pressed.game, why)
        return request.if_private(cards.with_ways_back(passed_over_card(passed)))
