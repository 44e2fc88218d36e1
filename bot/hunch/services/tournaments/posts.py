"""Name the cards that a tournament keeps in its channel."""

from dataclasses import dataclass

from hunch.services.core.outbox import Note
from hunch.services.core.posts import Post


@dataclass(frozen=True)
class SignUpPost(Post, kind="tournament"):
    tournament: int


@dataclass(frozen=True)
class ReminderPost(Post, kind="reminder"):
    tournament: int


@dataclass(frozen=True)
class StartPost(Post, kind="start"):
    """The card that mentions the entrants in these seats, when the tournament starts."""

    tournament: int
    first_seat: int
    last_seat: int


@dataclass(frozen=True)
class RoundPost(Post, kind="round"):
    """The one card for whichever round is on. It is posted anew for each round and each pause.

    An open event has no other card while it runs.
    """

    tournament: int


@dataclass(frozen=True)
class ResultPost(Post, kind="result"):
    tournament: int


@dataclass(frozen=True)
class PlayInterrupted(Note, kind="PlayInterrupted"):
    """Players' private cards must be redrawn after a pause, a resume or a cancellation."""

    tournament: int
