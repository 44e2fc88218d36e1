"""Turn what a host typed into a plan, and a plan into each round's rules."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from hunch.database.base import Tx
from hunch.engine.rules import Rules
from hunch.engine.twists import TWISTS, Trait
from hunch.services.core.backend import Caller
from hunch.services.core.parsing.splits import parse_split
from hunch.services.core.refusals import ConflictingOptions, OutOfBounds
from hunch.services.core.text import is_blank
from hunch.services.economy import contests
from hunch.services.economy.admin import MAX_AMOUNT
from hunch.services.servers import channel_rules
from hunch.services.servers.presets import PRESETS, Difficulty
from hunch.services.tournaments.refusals import (
    BadName,
    NoTeamsToCount,
    NotForThisFormat,
    OutlastsItsRepeat,
    SameBoardsPayNothing,
    SkillNeedsArena,
    TeamTwice,
    TooFewTwists,
    WrongTeamCount,
)
from hunch.services.tournaments.teams import MAX_TEAMS, MIN_TEAMS
from hunch.store.tournaments.tournaments import Format, Plan, Team

MAX_NAME = 40
MAX_DAYS = 14
DEFAULT_DAYS = 3
_DAY_MINUTES = 24 * 60

ESCALATION = ("drift", "shift", "liar", "chaos")


class Scoring(StrEnum):
    POINTS = "points"
    SKILL = "skill"


@dataclass(frozen=True, slots=True)
class PlanChanges:
    """What a host asked for. None leaves a setting as it is, and a role of 0 clears it."""

    name: str | None = None
    start: int | None = None
    channel: int | None = None
    difficulty: str | None = None
    twists: str | None = None
    escalate: bool | None = None
    rounds: int | None = None
    minutes: int | None = None
    days: int | None = None
    best_of: int | None = None
    required_role: int | None = None
    fee: int | None = None
    budget: int | None = None
    split: str | None = None
    champion_role: int | None = None
    remind_role: int | None = None
    check_in: bool | None = None
    every_days: int | None = None
    style: str | None = None
    scoring: Scoring | None = None
    same_boards: bool | None = None
    teams: tuple[Team, ...] | None = None
    team_best: int | None = None

    def given(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if value is not None}


async def draft(tx: Tx, host: Caller, format_: Format) -> Plan:
    """Start a plan from this channel's rules, without twists that adapt to one player."""
    here = await channel_rules.in_force(tx, host.location)
    twists = {t.name: t.to_json() for t in here.twists if Trait.PERSONAL not in t.traits}
    plan = Plan("", format_, 0, host.location.channel, here.difficulty.to_json(), twists)
    return replace(plan, minutes=DEFAULT_DAYS * _DAY_MINUTES) if plan.is_open else plan


async def amended(tx: Tx, plan: Plan, asked: PlanChanges) -> Plan:
    """Return the plan with the host's changes, or refuse any that is not allowed."""
    changes = asked.given()
    if asked.name is not None:
        changes["name"] = " ".join(asked.name.split()).lstrip("# ")
        if is_blank(changes["name"]) or len(changes["name"]) > MAX_NAME:
            raise BadName(MAX_NAME)
    if asked.start is not None:
        changes["anchor"] = asked.start
    if asked.difficulty is not None:
        changes["difficulty"] = PRESETS[asked.difficulty].to_json()
    difficulty = Difficulty(**changes.get("difficulty", plan.difficulty))
    if changes.get("escalate", plan.escalate) and not _can_escalate(difficulty):
        raise TooFewTwists
    if asked.twists is not None:
        named = map(difficulty.twist, channel_rules.twist_names(asked.twists))
        shared = [twist for twist in named if Trait.PERSONAL not in twist.traits]
        for twist in shared:
            difficulty.require_suits(type(twist))
        changes["twists"] = {t.name: plan.twists.get(t.name) or t.to_json() for t in shared}
    if asked.scoring is not None:
        changes["by_skill"] = changes.pop("scoring") is Scoring.SKILL
    if asked.days is not None:
        changes["minutes"] = changes.pop("days") * _DAY_MINUTES
    if asked.split is not None:
        changes["split"] = parse_split(asked.split)
    changes |= {
        name: None for name, value in changes.items() if name.endswith("_role") and not value
    }
    if asked.required_role is not None:
        changes["required_role_deleted"] = False
    await _check(tx, plan.format, asked)
    plan = replace(plan, **changes)
    if plan.is_open:
        _check_open(plan)
    _check_teams(plan, asked)
    return plan


def rules_for(plan: Plan, round_: int) -> Rules:
    """Build a round's rules. With escalation, each round after the first adds a twist."""
    unused = [name for name in ESCALATION if name not in plan.twists] if plan.escalate else []
    twists: dict[str, Any] = plan.twists | {name: {} for name in unused[: max(0, round_ - 1)]}
    difficulty = Difficulty(**plan.difficulty)
    built = [difficulty.twist(name, settings) for name, settings in twists.items()]
    return difficulty.rules(difficulty.suited(built))


def left_out(plan: Plan) -> list[str]:
    """Name the twists that the plan inherited, but that do not suit its difficulty."""
    kind = rules_for(plan, 1).kind
    return [name for name in plan.twists if not TWISTS[name].suits(kind)]


def _can_escalate(difficulty: Difficulty) -> bool:
    return len(difficulty.suited(TWISTS[name]() for name in ESCALATION)) == len(ESCALATION)


async def _check(tx: Tx, format_: Format, asked: PlanChanges) -> None:
    if asked.rounds is not None and format_ is Format.KNOCKOUT:
        raise NotForThisFormat("rounds", format_)
    if (asked.best_of or 1) > 1 and not format_.has_opponents:
        raise NotForThisFormat("best_of", format_)
    for option in ("check_in",) if format_ is Format.OPEN else ("days", "same_boards"):
        if getattr(asked, option):
            raise NotForThisFormat(option, format_)
    if asked.scoring is Scoring.SKILL and format_.has_opponents:
        raise SkillNeedsArena
    if asked.days is not None and not 1 <= asked.days <= MAX_DAYS:
        raise OutOfBounds("days", 1, MAX_DAYS)
    if asked.days and asked.minutes:
        raise ConflictingOptions("days", "minutes")
    if (asked.budget or 0) > MAX_AMOUNT:
        raise OutOfBounds("budget", 0, MAX_AMOUNT)
    if asked.fee:
        await contests.require_allowed(tx, asked.fee)


def _check_open(plan: Plan) -> None:
    for option in ("fee", "budget", "champion_role") if plan.same_boards else ():
        if getattr(plan, option):
            raise SameBoardsPayNothing(option)
    if plan.every_days and plan.minutes > plan.every_days * _DAY_MINUTES:
        raise OutlastsItsRepeat(plan.every_days)


def _check_teams(plan: Plan, asked: PlanChanges) -> None:
    if not plan.teams:
        if asked.team_best is not None:
            raise NoTeamsToCount
        return
    if plan.format.has_opponents:
        raise NotForThisFormat("teams", plan.format)
    names = [team.name for team in plan.teams]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise TeamTwice(twice)
    if not MIN_TEAMS <= len(names) <= MAX_TEAMS:
        raise WrongTeamCount(len(names), MIN_TEAMS, MAX_TEAMS)
    if asked.split is not None:
        raise ConflictingOptions("teams", "split")
