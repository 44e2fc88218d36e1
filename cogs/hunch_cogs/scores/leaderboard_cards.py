"""A page of a leaderboard, and the end of a season."""

from functools import partial

from hunch.services.core.calendar import Period
from hunch.services.core.types import Standing
from hunch.services.games.rewards import SCORED_GAMES_A_DAY
from hunch.services.scores.leaderboards import LEAST_GAMES_FOR_ACCURACY, Measure, Page
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Menu, Option, Tone, card, page_buttons
from hunch_cogs.ui.translation import _

PERIODS = {
    Period.WEEK: "this week",
    Period.MONTH: "this month",
    Period.SEASON: "this season",
    Period.ALL: "all time",
}

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_WHAT_COUNTS = {
    Measure.POINTS: f"Points from each player's first {SCORED_GAMES_A_DAY} games a day.",
    Measure.WINS: "Games won, not counting practice.",
    Measure.COINS: "From prizes and bonuses; stakes, entry fees and payments do not count.",
    Measure.STREAK: "Most wins in a row.",
    Measure.RATING: "Rating after each player's latest rated duel.",
    Measure.ACCURACY: f"Mean accuracy over {LEAST_GAMES_FOR_ACCURACY} or more games without hints.",
    Measure.DAILY: "Fewest attempts at today's puzzle.",
}
_WAYS_IN = {
    Measure.RATING: Button("Duel", actions.ChooseDuel(), primary=True),
    Measure.DAILY: Button("Daily", actions.Daily(), primary=True),
}
_MEASURES = {
    Measure.POINTS: "Points",
    Measure.WINS: "Wins",
    Measure.COINS: "Prizes",
    Measure.STREAK: "Wins in a row",
    Measure.RATING: "Duel rating",
    Measure.ACCURACY: "Accuracy",
    Measure.DAILY: "Today's puzzle",
}

THIS_WEEK = actions.LeaderboardPage(Measure.POINTS, Period.WEEK, None, 1)


def leaderboard_card(page: Page) -> Card:
    table, measure = page.table, page.table.measure
    own = page.own and f"You are **#{page.own.rank:,}** with {_value(page.own, measure)}."
    turn = partial(actions.LeaderboardPage, measure, table.period, table.season)
    measures = [Option(name, m.value, chosen=m is measure) for m, name in _MEASURES.items()]
    past = (table.season or page.season) != page.season
    periods = [
        Option(name.capitalize(), p.value, chosen=p is table.period and not past)
        for p, name in PERIODS.items()
    ]
    share = Button("Share", actions.ShareLeaderboard(measure, table.period, table.season))
    return card(
        f"## {_title(page)}",
        _rows(page) or "Nobody is here yet. You can be the first.",
        unranked_notice()
        if page.unranked
        else own or ("You are not on this board yet." if page.rows else None),
        page_buttons(turn, page.number, has_next=page.has_next),
        Menu("Rank by", actions.ChooseMeasure(table.period, table.season), measures),
        None
        if measure is Measure.DAILY
        else Menu("Period", actions.ChoosePeriod(measure), periods),
        [
            share if page.rows else _WAYS_IN.get(measure, play_button()),
            Button("My profile", actions.ShowProfile()),
            home_button(),
        ],
        words.small(f"{_WHAT_COUNTS[measure]} A tie goes to whoever got there first."),
    )


def shared_leaderboard_card(page: Page, sharer: str, now: int) -> Card:
    table = page.table
    latest = actions.LeaderboardPage(table.measure, table.period, table.season, 1)
    return card(
        f"## {_title(page)}",
        words.lines(*(standing_line(row, table.measure) for row in page.rows))
        or "Nobody is here yet.",
        [Button("Where am I?", latest), _WAYS_IN.get(table.measure, play_button())],
        words.small(f"{words.name(sharer)} shared this {words.relative(now)}."),
        public=True,
    )


def closing_card(page: Page, winners: int, role: int | None) -> Card:
    season = page.season
    leaders = (standing_line(row, page.table.measure) for row in page.rows[:winners])
    return card(
        f"### End season {season}?\nIts tables are kept, and the next season starts from nothing.",
        words.lines(*leaders) or "Nobody is on this board, so nobody will win.",
        f"<@&{role}> goes to the winners." if role else None,
        [
            Button(
                f"End season {season}",
                actions.EndSeason(season, page.table.measure, winners, role),
            )
        ],
        tone=Tone.WARNING,
    )


def final_card(page: Page) -> Card:
    season = page.table.season
    return card(
        f"## 🏆 Season {season} is over",
        words.lines(*(standing_line(row, page.table.measure) for row in page.rows)),
        words.small(f"By {_measure(page)}. `/leaderboard season:{season}` keeps its tables."),
        tone=Tone.GOOD,
        public=True,
    )


def unranked_notice() -> str:
    return _(
        "An admin has unranked you, so you are on no board and win no prizes. You can still"
        " play. Ask an admin if this is a mistake."
    )


def standing_line(row: Standing, measure: Measure) -> str:
    place = _MEDALS.get(row.rank, f"`{row.rank:,}`")
    return f"{place} {words.name(row.name)} · **{_value(row, measure)}**"


def _rows(page: Page) -> str:
    measure = page.table.measure
    return words.lines(
        *(standing_line(row, measure) + (" ← you" if row == page.own else "") for row in page.rows)
    )


def _title(page: Page) -> str:
    table = page.table
    if table.measure is Measure.DAILY:
        return "Today's puzzle"
    period = f"season {table.season}" if table.season else PERIODS[table.period]
    return f"{_measure(page).capitalize()}, {period}"


def _value(row: Standing, measure: Measure) -> str:
    if measure is Measure.DAILY:
        return words.count(-row.value, "attempt")
    return f"{row.value / 10:.1f}" if measure is Measure.ACCURACY else f"{row.value:,}"


def _measure(page: Page) -> str:
    measure = page.table.measure
    return words.currency_name(page.currency) if measure is Measure.COINS else measure
