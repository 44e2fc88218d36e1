"""Every change of a tournament's phase goes through the table in this module."""

from dataclasses import replace
from enum import Enum, auto

from hunch.database.base import Tx
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import Phase, Tournament


class TournamentEvent(Enum):
    SCHEDULE = auto()
    OPEN_CHECK_IN = auto()
    OPEN_ROUND = auto()
    TIME_UP = auto()
    ROUND_DECIDED = auto()
    FINISH = auto()
    CANCEL = auto()
    TOO_FEW = auto()
    MISS_THE_START = auto()


_BEFORE_THE_START = {
    TournamentEvent.SCHEDULE: Phase.SIGN_UP,
    TournamentEvent.OPEN_ROUND: Phase.ROUND,
    TournamentEvent.CANCEL: Phase.CANCELLED,
    TournamentEvent.TOO_FEW: Phase.TOO_FEW,
    TournamentEvent.MISS_THE_START: Phase.MISSED,
}
TRANSITIONS = {
    Phase.SIGN_UP: _BEFORE_THE_START | {TournamentEvent.OPEN_CHECK_IN: Phase.CHECK_IN},
    Phase.CHECK_IN: _BEFORE_THE_START,
    Phase.ROUND: {
        TournamentEvent.TIME_UP: Phase.CLOSING,
        TournamentEvent.ROUND_DECIDED: Phase.BREAK,
        TournamentEvent.CANCEL: Phase.CANCELLED,
    },
    Phase.CLOSING: {
        TournamentEvent.ROUND_DECIDED: Phase.BREAK,
        TournamentEvent.CANCEL: Phase.CANCELLED,
    },
    Phase.BREAK: {
        TournamentEvent.OPEN_ROUND: Phase.ROUND,
        TournamentEvent.FINISH: Phase.FINISHED,
        TournamentEvent.TOO_FEW: Phase.TOO_FEW,
        TournamentEvent.CANCEL: Phase.CANCELLED,
    },
}
"""A phase that is not listed is final. A pause stops the clocks, and leaves the phase as it is."""


def allows(tournament: Tournament, event: TournamentEvent) -> bool:
    return event in TRANSITIONS.get(tournament.phase, {})


async def advance(tx: Tx, tournament: Tournament, event: TournamentEvent) -> Tournament:
    """Store the tournament as it is after `event`."""
    if not allows(tournament, event):
        raise RuntimeError(f"{event} cannot happen in {tournament.phase!r}")
    after = replace(tournament, phase=TRANSITIONS[tournament.phase][event])
    await tournaments.save(tx, after)
    return after
