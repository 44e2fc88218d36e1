"""The buttons and menus that only leaderboards and profiles have."""

from dataclasses import dataclass

from hunch.services.core.calendar import Period
from hunch.services.scores.leaderboards import Measure
from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class EndSeason(Action, name="season", for_admins=True):
    season: int
    measure: Measure
    winners: int
    role: int | None


@dataclass(frozen=True)
class ChooseMeasure(Action, name="measure"):
    period: Period
    season: int | None


@dataclass(frozen=True)
class ChoosePeriod(Action, name="period"):
    measure: Measure


@dataclass(frozen=True)
class ShareLeaderboard(Action, name="share-board"):
    measure: Measure
    period: Period
    season: int | None


@dataclass(frozen=True)
class ShowProfile(Action, name="profile"):
    pass


@dataclass(frozen=True)
class ShareProfile(Action, name="share-profile"):
    pass
