"""Draw the pages of the set-up panel that schedule or call off a tournament."""

from dataclasses import replace
from datetime import datetime, time

from babel.dates import format_date, format_skeleton

from hunch.services.core.calendar import DAY, local_time
from hunch.services.core.parsing.times import time_zones
from hunch.services.core.types import Format, Team, Tournament
from hunch.services.tournaments.planning import MAX_DAYS, MAX_NAME
from hunch.services.tournaments.presets import SOON_SECONDS, EventKind, start_of
from hunch.services.tournaments.standings import Summary
from hunch.services.tournaments.teams import MAX_TEAMS, MIN_TEAMS
from hunch_cogs.core.inputs.options import TEXT_KINDS
from hunch_cogs.core.inputs.start_option import day_options, hour_options
from hunch_cogs.core.questions import Question
from hunch_cogs.setup.actions import PlanEvent, Schedule
from hunch_cogs.setup.panel_cards import back_button
from hunch_cogs.tournaments import team_words
from hunch_cogs.tournaments.hosting_cards import ANNOUNCED, CANCELLED, hosted_card
from hunch_cogs.tournaments.standings_cards import title
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, ChannelMenu, Menu, Option, RoleMenu, card
from hunch_cogs.ui.translation import Message, _, language, ngettext, pgettext

DAYS_OFFERED = 21

_EVENTS = {
    # Translators: A tournament's name. Keep these short: a day and a time are added to them.
    EventKind.QUICK: (Message("Quick Cup"), Message("Everyone plays three short rounds.")),
    EventKind.TWISTY: (Message("Twist Cup"), Message("Five rounds, and each adds a twist.")),
    EventKind.SKILL: (
        Message("Skill Cup"),
        Message("Five rounds with lies. Good guesses win, not lucky ones."),
    ),
    EventKind.KNOCKOUT: (
        Message("Knockout"),
        Message("Players meet in pairs. Lose, and you are out."),
    ),
    EventKind.SWISS: (Message("Swiss Cup"), Message("Players meet in pairs, and nobody is out.")),
    EventKind.OPEN: (Message("Open Cup"), Message("Five boards, to play at any time.")),
    EventKind.OPEN_SKILL: (
        Message("Open Skill Cup"),
        Message("Five boards with lies, to play at any time. Good guesses win."),
    ),
    EventKind.CLASS: (
        Message("Class Cup"),
        Message("Everyone gets the same five boards. You can export their guesses."),
    ),
}


def plan_card(plan: PlanEvent, zone: str, now: int) -> Card:
    day, today = None if plan.day == "soon" else plan.day, local_time(now, zone).date()
    events = [Option(name(), e, about(), e is plan.event) for e, (name, about) in _EVENTS.items()]
    days = [
        Option(
            ngettext("In {n} minute", "In {n} minutes", SOON_SECONDS // 60),
            "soon",
            chosen=day is None,
        ),
        *day_options(today, DAYS_OFFERED, day),
    ]
    start = start_of(day, plan.hour, zone, now)
    schedule = Schedule(plan.channel or 0, plan.event, day, plan.hour, plan.weekly, plan.days)
    lengths = [
        Option(_("Open for {time}", time=words.seconds(n * DAY)), str(n), chosen=n == plan.days)
        for n in range(1, MAX_DAYS + 1)
    ]
    return card(
        words.lines(
            "### " + _("New tournament"), _("Pick where, what and when, then press **Schedule**.")
        ),
        ChannelMenu(_("Pick a channel"), replace(plan, picks="channel"), TEXT_KINDS, plan.channel),
        Menu(_("Pick a kind"), replace(plan, picks="event"), events),
        Menu(_("Pick a day"), replace(plan, picks="day"), days),
        Menu(_("Pick a time"), replace(plan, picks="hour"), hour_options(plan.hour))
        if day
        else None,
        Menu(_("Pick how long"), replace(plan, picks="days"), lengths)
        if plan.event.played_as is Format.OPEN
        else None,
        words.lines(
            _EVENTS[plan.event][1](),
            "⚠️ " + _("That time has passed. Pick a later day or time.")
            if start <= now
            else _("It starts {when}, and then every week.", when=f"<t:{start}:F>")
            if plan.weekly
            else _("It starts {when}, and is played once.", when=f"<t:{start}:F>"),
            words.small(
                _("The menus use the server's time zone, {zone}.", zone=time_zones.label(zone))
            ),
        ),
        RoleMenu(
            _("Or last of all, pick roles as teams"),
            replace(schedule, picks_teams=True),
            least=MIN_TEAMS,
            most=MAX_TEAMS,
        )
        if plan.channel and start > now and not plan.event.played_as.has_opponents
        else None,
        [
            Button(
                pgettext("tournament button", "Schedule"),
                schedule,
                primary=True,
                disabled=not plan.channel or start <= now,
            ),
            Button(
                pgettext("how often", "Once") if plan.weekly else pgettext("how often", "Weekly"),
                replace(plan, weekly=not plan.weekly),
            ),
            back_button(),
        ],
    )


def name_for(asked: Schedule) -> str:
    """Name a tournament after its kind and time. Names are unique, so a second press is refused."""
    name, day, locale = _EVENTS[asked.event][0](), asked.day, language().locale
    if day is None:
        return name[:MAX_NAME]
    hour = words.clock(time(asked.hour))
    if asked.weekly:
        # Translators: Ends a weekly tournament's name. {weekday} is such as "Friday".
        when = _("{weekday}s {time}", weekday=format_date(day, "EEEE", locale), time=hour)
    else:
        when = f"{format_skeleton('MMMd', datetime.combine(day, time()), locale=locale)} {hour}"
    return f"{name[: MAX_NAME - len(when) - 2]}, {when}"


def with_teams(name: str, teams: tuple[Team, ...]) -> Question:
    return Question(
        "teams",
        words.lines(
            "### " + _("Schedule {name} with teams?", name=words.plain(name, MAX_NAME)),
            _(
                "The teams are {teams}. Only members with one of those roles can join.",
                teams=words.all_of(map(team_words.name, teams)),
            ),
        ),
        {pgettext("tournament button", "Schedule"): teams},
    )


def scheduled_card(summary: Summary) -> Card:
    return _with_ways_back(hosted_card(ANNOUNCED, summary))


def cancelled_card(summary: Summary) -> Card:
    return _with_ways_back(hosted_card(CANCELLED, summary))


def really_call_off(tournament: Tournament) -> Question:
    return Question(
        "tournament",
        words.lines(
            "### " + _("Call off {name}?", name=title(tournament)),
            _("Nobody wins, every fee goes back, and it does not repeat. This cannot be undone."),
        ),
        {_("Call it off"): tournament.id},
    )


def _with_ways_back(news: Card) -> Card:
    return replace(news, blocks=(*news.blocks, [back_button(), home_button()]))
