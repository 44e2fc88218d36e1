"""What a tournament has to say in its channel."""

from dataclasses import dataclass

from hunch.services.core.outbox import Note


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
