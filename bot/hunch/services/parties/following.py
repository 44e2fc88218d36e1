"""What the channel may see of a party, and what each of its players may."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.board import Hint
from hunch.engine.mole_table import MolePhase, MoleTable, mole_seat, true_hint
from hunch.services.core.backend import Caller
from hunch.services.games import dealing, moves, party_stages, seating, views
from hunch.services.games.refusals import NoSeat
from hunch.services.games.seating import Seating
from hunch.services.games.views import Finished, GameView, InPlay
from hunch.store.parties import PartyKind, PartyStage


@dataclass(frozen=True, slots=True)
class PartyView:
    seating: Seating
    games: list[GameView]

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


@dataclass(frozen=True, slots=True)
class Briefing:
    """What one player of the Mole is told in private."""

    view: InPlay
    seat: int
    secret: int | None
    """Only the mole is told it."""
    true_hint: Hint | None
    """Only the witness is told it."""


async def party(tx: Tx, party_id: int) -> PartyView:
    found = await seating.load(tx, party_id)
    games = [await views.view_by_id(tx, game_id) for game_id in found.games]
    at_one_table = games and games[0].heading.seating
    return PartyView(at_one_table or await seating.of(tx, found), games)


async def own_seat(tx: Tx, caller: Caller, party_id: int) -> PartyView | GameView | Briefing:
    found = await seating.load(tx, party_id)
    if found.stage in party_stages.FOLLOWS and caller.player not in found.seats:
        raise NoSeat(started=found.stage is PartyStage.PLAYING)
    if found.stage is not PartyStage.PLAYING:
        return await party(tx, party_id)
    seat = found.seats.index(caller.player)
    view = await moves.show(tx, caller, found.game_of(caller.player))
    if found.kind is not PartyKind.MOLE or not isinstance(view, InPlay):
        return view
    game = (await dealing.load(tx, view.heading.id)).game
    table = MoleTable.of(game)
    is_witness = table.phase is MolePhase.WITNESS and table.turn == seat
    secret = game.truth.secret if seat == mole_seat(game) else None
    return Briefing(view, seat, secret, true_hint(game) if is_witness else None)
