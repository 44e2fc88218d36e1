"""/party, its buttons, its card in the channel, and its players' private panels."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.app_commands import Choice

from hunch.services.core import posts
from hunch.services.core.outbox import Delivery
from hunch.services.core.refusals import Refusal
from hunch.services.core.types import Party, PartyKind, PartyStage, Place
from hunch.services.games import party_stages, seating
from hunch.services.games.refusals import GamePruned
from hunch.services.games.seating import PartyPost
from hunch.services.games.views import GameView
from hunch.services.parties import following, gathering, mole, stand_ins
from hunch.services.parties.following import PanelsChanged, PartyView
from hunch.services.parties.stand_ins import ReplacedPost
from hunch_cogs.core.chat_replies import card_as_reply
from hunch_cogs.core.cog import Cog, answered, delivers, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.request import Request
from hunch_cogs.parties import gathering_cards as cards
from hunch_cogs.parties.actions import (
    Again,
    JoinParty,
    LeaveParty,
    OpenParty,
    OwnSeat,
    PlanHint,
    SetComputers,
    SetTeams,
    StartParty,
    Suspect,
    SwapTeams,
)
from hunch_cogs.parties.versus_cards import versus_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.translation import for_everyone

REDRAW_SECONDS = 1
STAYS_SECONDS = 4
"""Chat moves a card down only once it is this old, so that it stays still long enough to press."""
_KINDS = [
    Choice(name="coop: one board, by turns", value="coop"),
    Choice(name="versus: one number, a board each", value="versus"),
    Choice(name="mole: one of you lies", value="mole"),
]


class Parties(Cog):
    works_in_chats = True

    @app_commands.command(description="Open a game for friends, which anyone here can join")
    @app_commands.describe(kind="Which game", teams="Versus: play in two teams")
    @app_commands.choices(kind=_KINDS)
    @answered
    async def party(self, request: Request, kind: str, teams: bool = False) -> Card:
        request.require_can_post()
        number = await request.write(gathering.open_party, PartyKind(kind), teams)
        return await self._opened(request, number)

    @handles(actions.ChooseParty)
    async def choose(self, request: Request, _: actions.ChooseParty) -> Card:
        return request.if_private(cards.choice_card())

    @handles(OpenParty)
    async def open(self, request: Request, pressed: OpenParty) -> Card:
        request.require_can_post()
        return await self._opened(request, await request.write(gathering.open_party, pressed.kind))

    @handles(Again)
    async def again(self, request: Request, pressed: Again) -> Card:
        request.require_can_post()
        number = await request.write(gathering.again, pressed.party)
        if shared := await card_as_reply(self.app, request, PartyPost(number)):
            return shared
        if not request.pressed_privately:
            with suppress(GamePruned):  # The old card cannot be drawn, but the new party is open.
                return await self._pressed_card(request, pressed.party)
        return await self._panel(request, number)

    @handles(JoinParty)
    async def join(self, request: Request, pressed: JoinParty) -> Card:
        await request.write(gathering.join, pressed.party)
        return await self._pressed_card(request, pressed.party)

    @handles(SetComputers)
    async def set_computers(self, request: Request, pressed: SetComputers) -> Card:
        await request.write(gathering.set_computers, pressed.party, int(request.chosen[0]))
        return await self._pressed_card(request, pressed.party)

    @handles(SetTeams)
    async def set_teams(self, request: Request, pressed: SetTeams) -> Card:
        await request.write(gathering.set_teams, pressed.party, pressed.on)
        return await self._pressed_card(request, pressed.party)

    @handles(SwapTeams)
    async def swap_teams(self, request: Request, pressed: SwapTeams) -> Card:
        await request.write(gathering.swap, pressed.party, int(request.chosen[0]))
        return await self._pressed_card(request, pressed.party)

    @handles(StartParty)
    async def start(self, request: Request, pressed: StartParty) -> Card:
        await request.write(gathering.start, pressed.party)
        return await self._pressed_card(request, pressed.party)

    @handles(LeaveParty)
    async def leave(self, request: Request, pressed: LeaveParty) -> Card:
        await request.write(gathering.leave, pressed.party)
        return await self._pressed_card(request, pressed.party)

    @handles(OwnSeat)
    async def own_seat(self, request: Request, pressed: OwnSeat) -> Card:
        await request.write(following.take_seat, pressed.party)
        return await self._panel(request, pressed.party)

    @handles(PlanHint)
    async def plan_hint(self, request: Request, pressed: PlanHint) -> Card:
        request.is_secret = True
        await request.write(mole.plan_hint, pressed.party, lies=pressed.lies)
        return await self._panel(request, pressed.party)

    @handles(Suspect)
    async def suspect(self, request: Request, pressed: Suspect) -> Card:
        """Mark a suspect. A player who must act now stays on the card; others get their panel."""
        before = await self.backend.read(request.caller.guild, following.party, pressed.party)
        await request.write(mole.suspect, pressed.party, pressed.seat)
        answer = self._pressed_card if request.caller.player in before.called else self._panel
        return await answer(request, pressed.party)

    @draws(PartyPost, following.party)
    async def draw_card(self, where: PostLocation, view: PartyView) -> Drawing:
        party = view.seating.party
        is_live = party.stage in party_stages.FOLLOWS
        can_see_chat = is_live and where.place.lets_the_bot_post
        is_buried = can_see_chat and await self.app.sender.scrolling.should_follow_chat(
            where.channel, where.message, STAYS_SECONDS
        )
        return Drawing(
            self._card(view),
            REDRAW_SECONDS,
            kept_seconds=None if is_live else 0,
            calling=view.called,
            in_use=is_live,
            moves_down=is_buried or None,
            then=partial(following.refresh_panels, party_id=party.id),
        )

    @draws(ReplacedPost, stand_ins.replaced)
    async def draw_replaced(self, _: PostLocation, found: tuple[Party, int] | None) -> Drawing:
        if found is None:
            return Drawing(None, kept_seconds=0)
        party, player = found
        return Drawing(cards.replaced_card(party, player), calling=[player])

    @delivers(PanelsChanged)
    async def refresh_panels(self, delivery: Delivery, note: PanelsChanged) -> None:
        guild, panels = delivery.guild, self.app.boards.panels
        with suppress(Refusal):  # The party has been erased.
            party = await self.backend.read(guild, seating.load, note.party)
            await panels.refresh(
                guild,
                party.id,
                lambda player: self.backend.read(guild, following.panel, party.id, player),
                partial(self._panel_card, Place(guild)),
            )
            if party.stage not in party_stages.FOLLOWS:
                panels.forget(guild, party.id)

    async def _opened(self, request: Request, party: int) -> Card:
        shared = await card_as_reply(self.app, request, PartyPost(party))
        return shared or await self._panel(request, party)

    async def _pressed_card(self, request: Request, party: int) -> Card:
        """Redraw what was pressed, which is the party's card or the player's panel."""
        if request.pressed_privately:
            return await self._panel(request, party)
        guild = request.caller.guild
        view = await self.backend.read(guild, following.party, party)
        # This answer may reach Discord after a newer one.
        request.afterwards = lambda _: self.backend.write(guild, posts.distrust, PartyPost(party))
        with for_everyone():
            return replace(self._card(view), public=True).in_place()

    async def _panel(self, request: Request, party: int) -> Card:
        caller = request.caller
        view = await self.backend.read(caller.guild, following.panel, party, caller.player)
        shown = self._panel_card(caller.place, view, caller.player)
        self.app.boards.panels.opened(request, party, shown)
        return request.if_private(shown)

    def _panel_card(self, place: Place, view: PartyView | GameView, player: int) -> Card:
        if not isinstance(view, PartyView):
            return self.app.boards.draw(player, view)
        party = view.seating.party
        if party.stage not in party_stages.FOLLOWS:
            return self._card(view)
        if player in party.people:
            return cards.seated_card(party, place)
        return cards.left_card(party, player)

    def _card(self, view: PartyView) -> Card:
        party = view.seating.party
        if party.stage is PartyStage.GATHERING:
            return cards.gathering_card(view.seating)
        if not view.games:
            return cards.closed_card(party)
        return self.app.boards.of(view.games[0]).table(view.games[0]) or versus_card(view)
