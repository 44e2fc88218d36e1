"""What a tournament is waiting for, and what it has to say."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core.outbox import Note
from hunch.services.games.tournament_steps import Step, pending
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject

_PARKED = "parked"
_PARKED_FOR = 10**9


@dataclass(frozen=True)
class SignUpChanged(Note, kind="SignUpChanged"):
    tournament: int


@dataclass(frozen=True)
class StartsSoon(Note, kind="StartsSoon"):
    tournament: int


@dataclass(frozen=True)
class RoundOpened(Note, kind="RoundOpened"):
    tournament: int
    round: int


@dataclass(frozen=True)
class RoundEnded(Note, kind="RoundEnded"):
    tournament: int
    round: int


@dataclass(frozen=True)
class PauseChanged(Note, kind="PauseChanged"):
    tournament: int


@dataclass(frozen=True)
class TournamentOver(Note, kind="TournamentOver"):
    tournament: int


@dataclass(frozen=True)
class ResultChanged(Note, kind="ResultChanged"):
    tournament: int


def sign_up_topic(tournament: int) -> str:
    return f"tournament {tournament}"


async def park(tx: Tx, tournament: int) -> int:
    """How far to move the clocks to put them out of reach. A marker of now moves with them."""
    await deadlines.put(tx, Subject.TOURNAMENT, tournament, _PARKED, tx.now, pauses=True)
    return _PARKED_FOR


async def unpark(tx: Tx, tournament: int) -> int:
    """How far to move them back. Downtime has moved the marker too, so it is not given twice."""
    marker = (await pending(tx, tournament))[_PARKED]
    await deadlines.remove(tx, Subject.TOURNAMENT, tournament, _PARKED)
    return tx.now - marker


async def clear(tx: Tx, tournament: int) -> None:
    await deadlines.clear(tx, Subject.TOURNAMENT, tournament)


async def drop(tx: Tx, tournament: int, step: Step) -> None:
    await deadlines.remove(tx, Subject.TOURNAMENT, tournament, step.value)
