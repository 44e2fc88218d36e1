"""Gather what the lobby's card shows."""

from dataclasses import dataclass
from typing import cast

from hunch.database.base import Tx
from hunch.services.core.calendar import DAY
from hunch.services.games import views
from hunch.services.games.race_terms import RaceTerms
from hunch.services.games.views import Finished, InPlay
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.games import games
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import Tournament


@dataclass(frozen=True, slots=True)
class Lobby:
    race: InPlay[RaceTerms] | None
    last_race: Finished[RaceTerms] | None
    """It is set only if a race has ended in the last day."""
    next_race_at: int | None
    tournament: Tournament | None
    """This is one that is under way, or else the next to start."""

    @property
    def is_played_in(self) -> bool:
        racing = self.race and self.race.board.guesses
        return bool(racing or (self.last_race and self.last_race.game.board.guesses))


async def of(tx: Tx, channel: int) -> Lobby:
    race = await games.shared_in(tx, channel)
    last = await games.shared_ended_in(tx, channel, tx.now - DAY)
    return Lobby(
        cast(InPlay[RaceTerms], await views.view_by_id(tx, race)) if race else None,
        cast(Finished[RaceTerms], await views.view_by_id(tx, last)) if last else None,
        min((await deadlines.of(tx, Subject.RACE_AGAIN, channel)).values(), default=None),
        min(await tournaments.live(tx), key=lambda t: (not t.round, t.plan.start), default=None),
    )
