"""Planning a tournament from menus."""

from dataclasses import replace
from datetime import timedelta

from hunch.services.core.calendar import local_time
from hunch.services.core.types import Tournament
from hunch.services.servers import time_zones
from hunch.services.setup.presets import Event
from hunch.services.setup.tournaments import SOON_SECONDS, start_of
from hunch.services.tournaments.standings import Summary
from hunch_cogs.core.options import TEXT_KINDS
from hunch_cogs.core.questions import Question
from hunch_cogs.setup.actions import PlanEvent, Schedule
from hunch_cogs.setup.panel_cards import BACK_BUTTON
from hunch_cogs.tournaments.cards import hosted_card
from hunch_cogs.tournaments.standings_cards import title
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, ChannelMenu, Menu, Option, card

DAYS_OFFERED = 21

_EVENTS = {
    Event.QUICK: ("Quick Cup", "Everyone plays three short rounds."),
    Event.TWISTY: ("Twist Cup", "Five rounds, and each adds a twist."),
    Event.SKILL: ("Skill Cup", "Five rounds with lies. Good guesses win, not lucky ones."),
    Event.KNOCKOUT: ("Knockout", "Players meet in pairs. Lose, and you are out."),
    Event.SWISS: ("Swiss Cup", "Players meet in pairs, and nobody is out."),
}


def plan_card(plan: PlanEvent, zone: str, now: int) -> Card:
    day, today = None if plan.day == "soon" else plan.day, local_time(now, zone).date()
    events = [Option(name, e, about, e is plan.event) for e, (name, about) in _EVENTS.items()]
    dates = (today + timedelta(days=ahead) for ahead in range(DAYS_OFFERED))
    days = [
        Option(f"In {words.seconds(SOON_SECONDS)}", "soon", chosen=day is None),
        *(Option(f"{d:%A} {d.day} {d:%B}", str(d), chosen=d == day) for d in dates),
    ]
    hours = [Option(f"{hour:02}:00", str(hour), chosen=hour == plan.hour) for hour in range(24)]
    start = start_of(day, plan.hour, zone, now)
    schedule = Schedule(plan.channel or 0, plan.event, day, plan.hour, plan.weekly)
    return card(
        "### New tournament\nPick where, what and when, then press **Schedule**.",
        ChannelMenu("Pick a channel", replace(plan, picks="channel"), TEXT_KINDS, plan.channel),
        Menu("Pick a kind", replace(plan, picks="event"), events),
        Menu("Pick a day", replace(plan, picks="day"), days),
        Menu("Pick a time", replace(plan, picks="hour"), hours) if day else None,
        words.lines(
            _EVENTS[plan.event][1],
            "⚠️ That time has passed. Pick a later day or time."
            if start <= now
            else f"It starts <t:{start}:F>, and then every week."
            if plan.weekly
            else f"It starts <t:{start}:F>, and is played once.",
            words.small(f"The menus use the server's time zone, {time_zones.label(zone)}."),
        ),
        [
            Button("Schedule", schedule, primary=True, disabled=not plan.channel or start <= now),
            Button("Once" if plan.weekly else "Weekly", replace(plan, weekly=not plan.weekly)),
            BACK_BUTTON,
        ],
    )


def name_for(asked: Schedule) -> str:
    """No two tournaments may share a name, so a second press cannot make a second one."""
    name, day = _EVENTS[asked.event][0], asked.day
    if day is None:
        return name
    when = f"{day:%A}s" if asked.weekly else f"{day.day} {day:%b}"
    return f"{name}, {when} {asked.hour:02}:00"


def scheduled_card(summary: Summary) -> Card:
    return _with_ways_back(hosted_card("{name} is announced", summary))


def cancelled_card(summary: Summary) -> Card:
    return _with_ways_back(hosted_card("{name} is cancelled", summary))


def really_call_off(tournament: Tournament) -> Question:
    return Question(
        "tournament",
        f"### Call off {title(tournament)}?\nNobody wins, every fee goes back, and it does not"
        " repeat. This cannot be undone.",
        {"Call it off": tournament.id},
    )


def _with_ways_back(news: Card) -> Card:
    return replace(news, blocks=(*news.blocks, [BACK_BUTTON, home_button()]))
