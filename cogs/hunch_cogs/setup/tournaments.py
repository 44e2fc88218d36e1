"""Schedule or call off a tournament from the set-up panel."""

from dataclasses import replace

from hunch.services.servers import settings as server_settings
from hunch.services.tournaments import hosting, presets
from hunch_cogs.core.cog import Cog, handles
from hunch_cogs.core.request import Request
from hunch_cogs.setup import actions, channels, tournament_cards
from hunch_cogs.tournaments import teams_option
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.translation import speaking


class TournamentPanel(Cog):
    @handles(actions.PlanEvent)
    async def plan(self, request: Request, pressed: actions.PlanEvent) -> Card:
        plan = actions.filled(pressed, request.chosen)
        plan = replace(plan, channel=channels.existing(request, plan.channel))
        zone = (await request.read(server_settings.show)).time_zone
        return request.if_private(tournament_cards.plan_card(plan, zone, self.backend.clock()))

    @handles(actions.Schedule)
    async def schedule(self, request: Request, pressed: actions.Schedule) -> Card:
        channels.require_usable(request, pressed.channel)
        with speaking(await channels.language_in(request, pressed.channel)):
            name = tournament_cards.name_for(pressed)
        if pressed.picks_teams and "teams" not in request.answers:
            raise tournament_cards.with_teams(name, teams_option.from_ids(request, request.chosen))
        asked = (pressed.channel, pressed.event, name, pressed.day, pressed.hour)
        summary = await request.write(
            presets.schedule,
            *asked,
            weekly=pressed.weekly,
            days=pressed.days,
            teams=request.answers.get("teams", ()),
        )
        return request.if_private(tournament_cards.scheduled_card(summary))

    @handles(actions.CallOff)
    async def call_off(self, request: Request, _: actions.CallOff) -> Card:
        if not (number := request.answers.get("tournament")):
            found = await request.read(hosting.meant, int(request.chosen[0]))
            raise tournament_cards.really_call_off(found.tournament)
        return tournament_cards.cancelled_card(await request.write(hosting.cancel, number))
