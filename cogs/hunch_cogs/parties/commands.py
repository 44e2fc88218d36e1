"""/party, its buttons, and its card in the channel."""

from dataclasses import replace

from discord import app_commands
from discord.app_commands import Choice

from hunch.services.core.types import PartyKind, PartyStage
from hunch.services.games import party_stages
from hunch.services.games.party_stages import PartyPost
from hunch.services.games.refusals import GamePruned
from hunch.services.parties import following, gathering, mole
from hunch.services.parties.following import Briefing, PartyView
from hunch_cogs.core.cog import Cog, answered, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.request import Request
from hunch_cogs.parties import gathering_cards as cards
from hunch_cogs.parties.actions import (
    Again,
    ConfirmLeaving,
    JoinParty,
    LeaveParty,
    OpenParty,
    OwnSeat,
    PassOn,
    SetComputers,
    SetTeams,
    StartParty,
    VoteFor,
)
from hunch_cogs.parties.mole_cards import briefing_card
from hunch_cogs.parties.versus_cards import versus_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.translation import Message, for_everyone

REDRAW_SECONDS = 1
TOO_LATE = Message("That hint had been told already, so your press changed nothing.")
_KINDS = [
    Choice(name="coop: one board, by turns", value="coop"),
    Choice(name="versus: one number, a board each", value="versus"),
    Choice(name="mole: one of you lies", value="mole"),
]


class Parties(Cog):
    @app_commands.command(description="Open a game for friends, which anyone here can join")
    @app_commands.describe(kind="Which game", teams="Versus: play in two teams")
    @app_commands.choices(kind=_KINDS)
    @answered
    async def party(self, request: Request, kind: str, teams: bool = False) -> Card:
        request.require_can_post()
        number = await request.write(gathering.open_party, PartyKind(kind), teams)
        return cards.seated_card((await self._view(request, number)).seating.party)

    @handles(actions.ChooseParty)
    async def choose(self, request: Request, _: actions.ChooseParty) -> Card:
        return request.if_private(cards.choice_card())

    @handles(OpenParty)
    async def open(self, request: Request, pressed: OpenParty) -> Card:
        request.require_can_post()
        return await self._after(request, await request.write(gathering.open_party, pressed.kind))

    @handles(Again)
    async def again(self, request: Request, pressed: Again) -> Card:
        request.require_can_post()
        number = await request.write(gathering.again, pressed.party)
        try:
            return await self._after(
                request, number if request.pressed_privately else pressed.party
            )
        except GamePruned:  # The old card can no longer be drawn, but the new party is open.
            return cards.seated_card((await self._view(request, number)).seating.party)

    @handles(JoinParty)
    async def join(self, request: Request, pressed: JoinParty) -> Card:
        await request.write(gathering.join, pressed.party)
        return await self._after(request, pressed.party)

    @handles(SetComputers)
    async def set_computers(self, request: Request, pressed: SetComputers) -> Card:
        await request.write(gathering.set_computers, pressed.party, int(request.chosen[0]))
        return await self._after(request, pressed.party)

    @handles(SetTeams)
    async def set_teams(self, request: Request, pressed: SetTeams) -> Card:
        await request.write(gathering.set_teams, pressed.party, pressed.on)
        return await self._after(request, pressed.party)

    @handles(StartParty)
    async def start(self, request: Request, pressed: StartParty) -> Card:
        await request.write(gathering.start, pressed.party)
        view = await self._view(request, pressed.party)
        moved = party_stages.calls_its_players(view.seating.party)
        with for_everyone(not request.pressed_privately):
            shown = cards.moved_card(pressed.party) if moved else self._card(view)
        return _over_pressed(request, shown)

    @handles(LeaveParty)
    async def leave(self, request: Request, pressed: LeaveParty) -> Card:
        if playing := await request.write(gathering.leave_if_gathering, pressed.party):
            return request.if_private(cards.ask_to_leave_card(playing))
        if request.pressed_privately:
            return cards.left_card(pressed.party).in_place()
        return await self._after(request, pressed.party)

    @handles(ConfirmLeaving)
    async def leave_the_game(self, request: Request, pressed: ConfirmLeaving) -> Card:
        await request.write(gathering.leave, pressed.party)
        return cards.left_card(pressed.party).in_place()

    @handles(OwnSeat)
    async def own_seat(self, request: Request, pressed: OwnSeat) -> Card:
        match await request.write(following.own_seat, pressed.party):
            case Briefing() as briefing:
                shown = briefing_card(briefing)
            case PartyView(seating) if seating.party.stage is PartyStage.GATHERING:
                shown = cards.seated_card(seating.party)
            case PartyView() as view:
                shown = self._card(view)
            case game:
                shown = self.show(request, game)
        return request.if_private(shown)

    @handles(PassOn)
    async def pass_on(self, request: Request, pressed: PassOn) -> Card:
        view, told = await request.write(mole.pass_on, pressed.party, pressed.row, pressed.hint)
        return self.show(request, view, None if told else TOO_LATE).in_place()

    @handles(VoteFor)
    async def vote(self, request: Request, pressed: VoteFor) -> Card:
        view = await request.write(mole.vote, pressed.party, pressed.seat)
        with for_everyone(not request.pressed_privately):
            return _over_pressed(request, self._card(view))

    @draws(PartyPost, following.party)
    async def draw_card(self, _: PostLocation, view: PartyView) -> Drawing:
        party = view.seating.party
        is_live = party.stage in party_stages.FOLLOWS
        return Drawing(
            self._card(view),
            REDRAW_SECONDS,
            kept_seconds=None if is_live else 0,
            calling=party.people if party_stages.calls_its_players(party) else (),
            in_use=is_live,
            always_edit=True,  # A press on the card redraws it too, perhaps from an earlier state.
        )

    async def _view(self, request: Request, party: int) -> PartyView:
        return await self.backend.read(request.caller.guild, following.party, party)

    async def _after(self, request: Request, party: int) -> Card:
        """Answer a press.

        One on the party's own card redraws that card, in place of a private answer.
        """
        view = await self._view(request, party)
        if request.pressed_privately:
            return cards.seated_card(view.seating.party).in_place()
        with for_everyone():
            return _over_pressed(request, self._card(view))

    def _card(self, view: PartyView) -> Card:
        party = view.seating.party
        if party.stage is PartyStage.GATHERING:
            return cards.gathering_card(view.seating)
        if not view.games:
            return cards.closed_card(party)
        return self.app.boards.of(view.games[0]).table(view.games[0]) or versus_card(view)


def _over_pressed(request: Request, shown: Card) -> Card:
    """Put the card in the place of the pressed one, for the same readers."""
    return replace(shown, public=not request.pressed_privately).in_place()
