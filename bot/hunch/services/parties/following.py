"""What the channel may see of a party, and what each of its players may."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.core.outbox import Note
from hunch.services.games import dealing, moves, party_stages, seating, views
from hunch.services.games.refusals import NoSeat
from hunch.services.games.seating import Seating
from hunch.services.games.views import Finished, GameView, InPlay
from hunch.services.parties import gathering
from hunch.store.games.games import TABLE
from hunch.store.parties import PartyKind, PartyStage


@dataclass(frozen=True)
class PanelsChanged(Note, kind="PanelsChanged"):
    """The private panels of a party's players may be out of date."""

    party: int


@dataclass(frozen=True, slots=True)
class PartyView:
    seating: Seating
    games: list[GameView]

    @property
    def called(self) -> list[int]:
        """The members whom the card mentions: those who must act, or who wait for a result."""
        party = self.seating.party
        if party.kind is not PartyKind.VERSUS:
            return self.seating.awaited if party.stage is PartyStage.PLAYING else []
        if party.stage is PartyStage.OVER:
            return party.people if len(party.people) > 1 else []
        return [
            party.seats[seat]
            for seat, view in enumerate(self.games)
            if isinstance(view, InPlay)
            and not party.is_computer(seat)
            and (seat in party.idle or not view.board.rows)
        ]

    @property
    def scores(self) -> list[int]:
        """Return each board's attempts.

        Not finding the number counts as one more than were allowed.
        """
        boards = (
            view.game.board if isinstance(view, Finished) else view.board for view in self.games
        )
        return [len(board.rows) if board.won else board.rules.attempts + 1 for board in boards]

    @property
    def winners(self) -> list[int]:
        """Return the seats that won a finished versus.

        There are none if teams tie or everyone misses.
        """
        scores, seats = self.scores, range(len(self.games))
        if self.seating.party.teams:
            even, odd = sum(scores[::2]), sum(scores[1::2])
            return [] if even == odd else [*seats[even > odd :: 2]]
        found = [isinstance(view, Finished) and view.game.board.won for view in self.games]
        return [seat for seat in seats if found[seat] and scores[seat] == min(scores)]


async def party(tx: Tx, party_id: int) -> PartyView:
    found = await seating.load(tx, party_id)
    games = [await views.view_by_id(tx, game_id) for game_id in found.games]
    at_one_table = games and games[0].heading.seating
    return PartyView(at_one_table or await seating.of(tx, found), games)


async def panel(tx: Tx, party_id: int, player: int) -> PartyView | GameView:
    """Return the player's game while they are playing it, and otherwise the party."""
    found = await seating.load(tx, party_id)
    if found.stage is not PartyStage.PLAYING or player not in found.people:
        return await party(tx, party_id)
    return await views.view(tx, await dealing.load(tx, found.game_of(player)), reader=player)


async def take_seat(tx: Tx, caller: Caller, party_id: int) -> None:
    """Turn to the party's game. A member who was away gets their seat back."""
    found = await seating.load(tx, party_id)
    if found.stage not in party_stages.FOLLOWS:
        return
    if caller.player not in found.seats:
        raise NoSeat(started=found.stage is PartyStage.PLAYING)
    if caller.player not in found.people:
        await gathering.join(tx, caller, party_id)
    if found.games:
        await moves.touch(tx, caller, found.game_of(caller.player))


async def refresh_panels(tx: Tx, party_id: int) -> None:
    """Have the panels redrawn. They have a lane of their own, so that they hold up no post."""
    await outbox.send(tx, TABLE, PanelsChanged(party_id))
