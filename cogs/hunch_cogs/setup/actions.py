"""The panel's buttons and menus. Each carries all the choices that have been made so far."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, TypeVar

from hunch.services.setup.presets import ServerStyle
from hunch.services.tournaments.planning import DEFAULT_DAYS
from hunch.services.tournaments.presets import EventKind
from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class ShowOverview(Action, name="overview", for_admins=True):
    pass


@dataclass(frozen=True)
class SetResults(Action, name="setresults", for_admins=True):
    pass


@dataclass(frozen=True)
class TurnOff(Action, name="turnoff", for_admins=True):
    pass


@dataclass(frozen=True)
class SetLanguage(Action, name="setlanguage", for_admins=True):
    pass


@dataclass(frozen=True)
class SetFirstLanguage(Action, name="draftlanguage", for_admins=True):
    """Choose the language on the first step of the set-up, and stay on that step."""

    channel: int | None
    style: ServerStyle
    zone: str | None


@dataclass(frozen=True)
class SetChannelLanguage(Action, name="channellanguage", for_admins=True):
    channel: int


@dataclass(frozen=True)
class Draft(Action, name="draft", for_admins=True):
    step: Literal["place", "zone", "check"] = "place"
    channel: int | None = None
    style: ServerStyle = ServerStyle.LIVELY
    zone: str | None = None
    picks: str | None = None
    """For a menu, this names the field that its choice goes into."""
    menu: int | None = None
    """This tells apart the menus of one card that fill the same field."""


@dataclass(frozen=True)
class TypeZone(Action, name="zone?", for_admins=True):
    channel: int | None
    style: ServerStyle


@dataclass(frozen=True)
class SubmitZone(Action, name="zone", for_admins=True):
    channel: int | None
    style: ServerStyle


@dataclass(frozen=True)
class Confirm(Action, name="confirm-setup", for_admins=True):
    channel: int
    style: ServerStyle
    zone: str


@dataclass(frozen=True)
class ShowRules(Action, name="ruleset", for_admins=True):
    channel: int | None = None
    """The channel to change, or None for the server's default."""
    picks: str | None = None


@dataclass(frozen=True)
class ChangeRules(Action, name="setrules", for_admins=True):
    channel: int | None
    what: Literal["difficulty", "twists", "lock", "unlock", "parties", "no-parties", "reset"]


@dataclass(frozen=True)
class OwnRulesPage(Action, name="ownrules", for_admins=True):
    page: int


@dataclass(frozen=True)
class PlanEvent(Action, name="plan", for_admins=True):
    channel: int | None = None
    event: EventKind = EventKind.QUICK
    day: date | Literal["soon"] = "soon"
    hour: int = 19
    weekly: bool = False
    days: int = DEFAULT_DAYS
    """An open event lasts this long."""
    picks: str | None = None


@dataclass(frozen=True)
class Schedule(Action, name="schedule", for_admins=True):
    channel: int
    event: EventKind
    day: date | None
    hour: int
    weekly: bool
    days: int
    picks_teams: bool = False
    """It is true on the menu of roles, whose choice is the teams."""


@dataclass(frozen=True)
class PlanGiveaway(Action, name="giveaway", for_admins=True):
    channel: int | None = None
    winners: int = 1
    hours: int = 24
    guesses: int = 3
    """Each player may make this many guesses. 0 means no limit."""
    clues: bool = True
    step: Literal["plan", "prize", "start"] = "plan"
    picks: str | None = None


@dataclass(frozen=True)
class AskWhyPassed(Action, name="pass-over?", for_admins=True):
    pass


@dataclass(frozen=True)
class PassOver(Action, name="pass-over", for_admins=True):
    game: int
    player: int


Form = TypeVar("Form", Draft, ShowRules, PlanEvent, PlanGiveaway)


def filled(form: Form, chosen: list[str]) -> Form:
    """Return the form with a menu's choice in its field, as if a button had carried it."""
    if form.picks is None:
        return form
    fields = {"picks": None, form.picks: chosen[0]}
    return form.read(replace(form, **fields).custom_id)  # type: ignore[arg-type]


@dataclass(frozen=True)
class CallOff(Action, name="calloff", for_admins=True):
    pass
