"""Store what the host of each tournament planned, and how far it has got."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from hunch.database.base import Tx
from hunch.store.core import sources, stored_json
from hunch.store.core.sources import Source


class Format(StrEnum):
    ARENA = "arena"
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    OPEN = "open"
    """It has one long round, in which each entrant plays all of its boards when they like."""

    @property
    def has_opponents(self) -> bool:
        return self in (Format.SWISS, Format.KNOCKOUT)


class Phase(StrEnum):
    SIGN_UP = "sign_up"
    CHECK_IN = "check_in"
    ROUND = "round"
    CLOSING = "closing"
    """The round's time is up, and its last matches are being decided."""
    BREAK = "break"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"
    MISSED = "missed"
    """The bot was down when it should have started."""


WAITING = (Phase.SIGN_UP, Phase.CHECK_IN)
RUNNING = (Phase.ROUND, Phase.CLOSING, Phase.BREAK)
LIVE = (*WAITING, *RUNNING)


@dataclass(frozen=True, slots=True)
class Team:
    role: int
    name: str
    """This is a copy of the role's name, so that results outlast the role."""
    deleted: bool = False


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    format: Format
    start: int
    channel: int
    difficulty: dict[str, Any]
    twists: dict[str, Any]
    escalate: bool = False
    rounds: int | None = None
    """In an open event, this is the number of boards."""
    minutes: int = 5
    """In an open event, this is how long it stays open."""
    best_of: int = 1
    required_role: int | None = None
    fee: int = 0
    budget: int = 0
    split: list[int] = field(default_factory=lambda: [50, 30, 20])
    champion_role: int | None = None
    remind_role: int | None = None
    check_in: bool = False
    every_days: int = 0
    anchor: int = 0
    """This is the start that the host typed. Repeats keep its local time of day."""
    required_role_deleted: bool = False
    style: str = ""
    """This marks the weekly cup that the set-up panel announced."""
    by_skill: bool = False
    """It ranks how well guesses were chosen, and not how they turned out."""
    same_boards: bool = False
    """Every entrant of the open event has the same secrets to find."""
    teams: tuple[Team, ...] = ()
    team_best: int = 3
    """A team's score adds up those of this many of its best players."""
    for_repeats: dict[str, Any] = field(default_factory=dict)
    """These changes were asked for while it ran, and take effect with its next repeat."""

    @property
    def is_open(self) -> bool:
        return self.format is Format.OPEN

    @property
    def boards(self) -> int:
        """Return how many games each entrant of an arena or an open event can play."""
        return self.rounds or 5

    @property
    def entry_role(self) -> int | None:
        """Return the role needed to join, or None if there is none or it has been deleted."""
        return None if self.required_role_deleted else self.required_role


class Stage(StrEnum):
    STOP_GAMES = "stop_games"
    PRIZES = "prizes"
    REFUNDS = "refunds"
    TAKE_BACK = "take_back"
    """Until this stage is over, a due above zero is only a weight for sharing what comes back."""
    PASS_ON = "pass_on"


@dataclass(slots=True)
class Settlement:
    """The progress of the work that follows a tournament's end, or a disqualification after it."""

    stage: Stage
    spare: int = 0
    """These coins are in escrow, and are due to nobody."""
    next_slot: int = -(2**62)
    """The games of the matches before this slot have been stopped."""
    disqualified: int = 0
    """This is the seat of whoever was disqualified, or 0."""
    host: int = 0
    title_passed: bool = False
    recovered: int = 0
    passed_on: int = 0


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    plan: Plan
    phase: Phase = Phase.SIGN_UP
    round: int = 0
    rounds: int = 0
    started_at: int | None = None
    paused_at: int | None = None
    finished_at: int | None = None
    periods: tuple[str, ...] = ()
    """Its winnings count in these leaderboard periods, which were current when it finished."""
    overturned: bool = False
    """A disqualification after the end has passed on a title or a prize."""
    settlement: Settlement | None = None
    """It is None unless coins are still being moved."""


async def save(tx: Tx, tournament: Tournament) -> None:
    sources.written(tx, Source.TOURNAMENT, tournament.id)
    sources.written(tx, Source.TOURNAMENTS)
    details = stored_json.write(tournament, columns={"id", "phase"})
    await tx.run(
        """INSERT INTO tournament (guild_id, id, phase, details) VALUES ($1, $2, $3, $4)
           ON CONFLICT (guild_id, id) DO UPDATE SET phase = $3, details = $4""",
        *(tx.guild, tournament.id, tournament.phase.value, details),
    )


async def load(tx: Tx, tournament_id: int) -> Tournament | None:
    sources.read(tx, Source.TOURNAMENT, tournament_id)
    found = await _select(tx, "AND id = $2", tournament_id)
    return found[0] if found else None


async def is_paused(tx: Tx, tournament_id: int) -> bool:
    found = await _select(tx, "AND id = $2", tournament_id)
    return bool(found) and found[0].paused_at is not None


async def shared_seed(tx: Tx, tournament_id: int, fresh: bytes) -> bytes:
    """Return the seed of the boards that everyone shares. The first call stores `fresh` as that."""
    ((seed,),) = await tx.all(
        """UPDATE tournament SET seed = coalesce(seed, $3) WHERE guild_id = $1 AND id = $2
           RETURNING seed""",
        *(tx.guild, tournament_id, fresh),
    )
    return bytes(seed)


async def live(tx: Tx) -> list[Tournament]:
    sources.read(tx, Source.TOURNAMENTS)
    phases = ", ".join(f"'{phase}'" for phase in LIVE)
    # With ORDER BY, SQLite would scan all of the server's tournaments.
    return sorted(await _select(tx, f"AND phase IN ({phases})"), key=lambda found: found.id)


async def finished(tx: Tx, limit: int) -> list[Tournament]:
    """List the finished tournaments, newest first."""
    return await _select(tx, "AND phase = 'finished' ORDER BY id DESC LIMIT $2", limit)


async def _select(tx: Tx, clause: str, *values: int) -> list[Tournament]:
    rows = await tx.all(
        f"SELECT id, phase, details FROM tournament WHERE guild_id = $1 {clause}", tx.guild, *values
    )
    return [stored_json.read(Tournament, text, id=key, phase=phase) for key, phase, text in rows]
