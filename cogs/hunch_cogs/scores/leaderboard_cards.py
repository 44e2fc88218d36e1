"""A page of a leaderboard, and the end of a season."""

from functools import partial

from hunch.services.core.calendar import Period
from hunch.services.core.types import Standing
from hunch.services.games.race_results import SCORED_RACES_PER_DAY
from hunch.services.games.rewards import SCORED_GAMES_PER_DAY
from hunch.services.scores import daily_table
from hunch.services.scores.leaderboards import (
    MIN_GAMES_FOR_ACCURACY,
    Measure,
    Page,
    measures_in,
    periods_in,
)
from hunch_cogs.scores.actions import (
    ChooseMeasure,
    ChoosePeriod,
    EndSeason,
    ShareLeaderboard,
    ShowProfile,
)
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Menu, Option, Tone, card, page_buttons
from hunch_cogs.ui.game import looks
from hunch_cogs.ui.game.pay import unranked_notice
from hunch_cogs.ui.translation import Message, _, for_everyone, ngettext, number, pgettext

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PERIODS = {
    Period.WEEK: Message("This week"),
    Period.MONTH: Message("This month"),
    Period.SEASON: Message("This season"),
    Period.ALL: Message("All time"),
}
_TITLES = {
    # Translators: a leaderboard's heading. {board} is what it ranks by, such as "Points".
    Period.WEEK: Message("{board}, this week"),
    Period.MONTH: Message("{board}, this month"),
    Period.SEASON: Message("{board}, season {season}"),
    Period.ALL: Message("{board}, all time"),
}
_MEASURES = {
    Measure.POINTS: Message("Points"),
    Measure.WINS: Message("Wins"),
    Measure.COINS: Message("Prizes"),
    Measure.STREAK: Message("Wins in a row"),
    Measure.RATING: Message("Duel rating"),
    Measure.ACCURACY: Message("Accuracy"),
    Measure.RACES: Message("Race points"),
    Measure.DAILY: Message("Dailies this week"),
}

_NOBODY_WAS = Message("Nobody was on this board when the season ended.")
THIS_WEEK = actions.LeaderboardPage(Measure.POINTS, Period.WEEK, None, 1)


def leaderboard_card(page: Page) -> Card:
    table, measure = page.table, page.table.measure
    turn = partial(actions.LeaderboardPage, measure, table.period, table.season)
    measures = [
        Option(_MEASURES[m](), m.value, chosen=m is measure) for m in measures_in(page.place)
    ]
    periods = [
        Option(_PERIODS[p](), p.value, chosen=p is table.period and not page.is_over)
        for p in periods_in(page.place)
    ]
    share = Button(_("Share"), ShareLeaderboard(measure, table.period, table.season))
    tie = _("A tie goes to whoever got there first.")
    return card(
        f"## {_title(page)}",
        _rows(page) or _empty(page),
        _own_place(page),
        page_buttons(turn, page.number, has_next=page.has_next),
        Menu(_("Rank by"), ChooseMeasure(table.period, table.season), measures),
        None
        if measure is Measure.DAILY
        else Menu(pgettext("of time", "Period"), ChoosePeriod(measure), periods),
        [
            share if page.rows else _way_in(measure),
            Button(_("My profile"), ShowProfile()),
            home_button(),
        ],
        words.small(f"{_what_counts(measure)} {tie}"),
    )


@for_everyone()
def shared_leaderboard_card(page: Page, sharer: str, now: int) -> Card:
    table = page.table
    latest = actions.LeaderboardPage(table.measure, table.period, table.season, 1)
    return card(
        f"## {_title(page)}",
        words.lines(*(standing_line(row, table.measure) for row in page.rows)) or _empty(page),
        [Button(_("Where am I?"), latest), _way_in(table.measure)],
        words.small(
            _("{name} shared this {when}.", name=words.name(sharer), when=words.relative(now))
        ),
        public=True,
    )


def closing_card(page: Page, winners: int, role: int | None) -> Card:
    season = str(page.season)
    leaders = (standing_line(row, page.table.measure) for row in page.rows[:winners])
    confirm = EndSeason(page.season, page.table.measure, winners, role)
    return card(
        words.lines(
            "### " + _("End season {season}?", season=season),
            _("Its tables are kept, and the next season starts from nothing."),
        ),
        words.lines(*leaders) or _("Nobody is on this board, so nobody will win."),
        _("{role} goes to the winners.", role=f"<@&{role}>") if role else None,
        [Button(_("End season {season}", season=season), confirm)],
        tone=Tone.WARNING,
    )


@for_everyone()
def final_card(page: Page) -> Card:
    season = str(page.table.season)
    return card(
        "## 🏆 " + _("Season {season} is over", season=season),
        words.lines(*(standing_line(row, page.table.measure) for row in page.rows))
        or _NOBODY_WAS(),
        words.small(
            _(
                "Ranked by: {board}. `/leaderboard season:{season}` keeps its tables.",
                board=_MEASURES[page.table.measure](),
                season=season,
            )
        ),
        tone=Tone.GOOD,
    )


def standing_line(row: Standing, measure: Measure) -> str:
    place = _MEDALS.get(row.rank, f"`{number(row.rank)}`")
    return words.dotted(
        f"{place} {words.name(row.name)}", looks.title(row.title), f"**{_value(row, measure)}**"
    )


def daily_score(row: Standing) -> str:
    solved, skill = daily_table.score_of(row)
    # Translators: how many dailies a player has solved.
    return words.dotted(
        ngettext("{n} solved", "{n} solved", solved), _("skill {skill}", skill=skill)
    )


def _empty(page: Page) -> str:
    return _NOBODY_WAS() if page.is_over else _("Nobody is here yet. You can be the first.")


def _rows(page: Page) -> str:
    # Translators: marks the reader's own line of a leaderboard.
    measure, you = page.table.measure, " ← " + pgettext("leaderboard", "you")
    return words.lines(
        *(standing_line(row, measure) + (you if row == page.own else "") for row in page.rows)
    )


def _own_place(page: Page) -> str | None:
    if page.unranked:
        return unranked_notice()
    if page.own:
        score = _value(page.own, page.table.measure)
        return _("You are **#{rank}** with {score}.", rank=page.own.rank, score=score)
    if not page.rows:
        return None
    return _("You were not on this board.") if page.is_over else _("You are not on this board yet.")


def _way_in(measure: Measure) -> Button:
    if measure is Measure.RATING:
        return Button(_("Duel"), actions.ChooseDuel(), primary=True)
    if measure is Measure.DAILY:
        return Button(_("Daily"), actions.Daily(), primary=True)
    return play_button()


def _what_counts(measure: Measure) -> str:
    return {
        Measure.POINTS: ngettext(
            "Points from dailies, and from each player's first {n} free game each day.",
            "Points from dailies, and from each player's first {n} free games each day.",
            SCORED_GAMES_PER_DAY,
        ),
        Measure.WINS: _(
            "Free games and dailies won without a hint. Other kinds of game do not count."
        ),
        Measure.COINS: _("From prizes and bonuses; stakes, entry fees and payments do not count."),
        Measure.STREAK: _("Most wins in a row."),
        Measure.RATING: _("Rating after each player's latest rated duel."),
        Measure.ACCURACY: ngettext(
            "Mean accuracy over {n} or more game without hints.",
            "Mean accuracy over {n} or more games without hints.",
            MIN_GAMES_FOR_ACCURACY,
        ),
        Measure.RACES: ngettext(
            "Points for narrowing and finding, from each player's first {n} race each day.",
            "Points for narrowing and finding, from each player's first {n} races each day.",
            SCORED_RACES_PER_DAY,
        ),
        Measure.DAILY: _(
            "Most dailies solved, then most skill. Each daily earns at most 100 skill for good"
            " guesses, and less for a find that the hints did not point to yet."
        ),
    }[measure]


def _title(page: Page) -> str:
    table = page.table
    if table.measure is Measure.DAILY:
        return _MEASURES[table.measure]()
    title = _TITLES[Period.SEASON if table.season else table.period]
    return title(board=_MEASURES[table.measure](), season=str(table.season))


def _value(row: Standing, measure: Measure) -> str:
    if measure is Measure.DAILY:
        return daily_score(row)
    return words.decimal(row.value / 10) if measure is Measure.ACCURACY else number(row.value)
