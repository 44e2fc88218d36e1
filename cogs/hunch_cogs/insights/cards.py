"""A server's insights, as a picture and as text."""

from collections import Counter
from dataclasses import replace
from datetime import time

from hunch.services.core.charts import ActivitySeries
from hunch.services.core.parsing.times import time_zones
from hunch.services.insights import DAYS, PUZZLE, REVERSE, Insights
from hunch_cogs.insights.actions import ShowInsights
from hunch_cogs.ui import words
from hunch_cogs.ui.actions import SetUp
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Attachment, Button, Card, card
from hunch_cogs.ui.translation import Message, _, ngettext, number

BUSIEST_HOURS = 3

_PARTIES, _TRAPS = Message("Parties"), Message("Traps")
KINDS = {
    "solo": Message("Solo games"),
    "staked": Message("Games for a stake"),
    "ladder": Message("Ladder"),
    "daily": Message("Daily"),
    "race": Message("Races"),
    "duel": Message("Duels"),
    "tournament": Message("Tournaments"),
    "coop": _PARTIES,
    "versus": _PARTIES,
    "mole": _PARTIES,
    "trap": _TRAPS,
    "trap_try": _TRAPS,
    "practice": Message("Practice"),
    PUZZLE: Message("Puzzles"),
    REVERSE: Message("Reverse"),
}
"""This names each mode. Modes that share a name are added together."""


def picture_card(found: Insights, chart: bytes, asked: ShowInsights) -> Card:
    busiest = Counter(dict(enumerate(found.hours))).most_common(BUSIEST_HOURS)
    hours = words.dotted(*(f"{_hour(hour)} ({number(games)})" for hour, games in busiest if games))
    return card(
        _players(found),
        Attachment("insights.png", chart, _("Players by day, and games by kind and by hour")),
        _games(found),
        words.lines(f"**{_('Busiest hours')}**", hours),
        _notes(found),
        [Button(_("Every figure"), replace(asked, as_text=True)), _way_out(asked)],
    )


def text_card(found: Insights, asked: ShowInsights) -> Card:
    days = (
        _(
            "{day}: {new} new, {returning} returning",
            day=words.short_day(day),
            new=new,
            returning=returning,
        )
        for day, new, returning in found.days
        if new or returning
    )
    hours = (f"{_hour(hour)} ({number(games)})" for hour, games in enumerate(found.hours) if games)
    return card(
        _players(found),
        words.lines(f"**{_('Players each day')}**", *days),
        _games(found),
        words.lines(f"**{_('Games by hour')}**", words.dotted(*hours)),
        _notes(found),
        [Button(_("Picture"), replace(asked, as_text=False)), _way_out(asked)],
    )


def empty_card(asked: ShowInsights) -> Card:
    return card(
        words.lines(
            _heading(),
            _("Nobody has played in this time. The figures will show here once somebody does."),
        ),
        [_way_out(asked)],
    )


def series(found: Insights) -> ActivitySeries:
    return ActivitySeries(
        [(words.short_day(day), new, returning) for day, new, returning in found.days],
        _by_kind(found),
        [(_hour(hour), games) for hour, games in enumerate(found.hours)],
    )


def _heading() -> str:
    return "## 📈 " + ngettext("The last {n} day", "The last {n} days", DAYS)


def _players(found: Insights) -> str:
    return words.lines(
        _heading(),
        _("**Active players:** {count}", count=found.active),
        _(
            "**New players:** {count}, of whom {back} came back",
            count=found.new,
            back=found.new_who_returned,
        )
        if found.new
        else _("**New players:** none"),
        _("**Returning players:** {count}", count=found.returning),
    )


def _games(found: Insights) -> str:
    kinds = (f"{kind} ({number(games)})" for kind, games in _by_kind(found).items())
    total = _("**Games played:** {count}", count=sum(found.games.values()))
    return words.lines(total, words.dotted(*kinds))


def _by_kind(found: Insights) -> dict[str, int]:
    kinds = Counter[str]()
    for mode, games in sorted(found.games.items()):
        kinds[KINDS[mode]()] += games
    return dict(kinds.most_common())


def _notes(found: Insights) -> str:
    return words.small(
        _(
            "A player is returning if they played again after their first day. A game counts once"
            " for each member who guessed in it."
        ),
        _("Days and hours are in {zone}.", zone=f"`{time_zones.label(found.time_zone)}`"),
    )


def _hour(hour: int) -> str:
    return words.clock(time(hour))


def _way_out(asked: ShowInsights) -> Button:
    return Button(_("Back"), SetUp()) if asked.from_panel else home_button()
