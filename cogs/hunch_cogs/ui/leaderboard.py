"""A page of a leaderboard."""

from functools import partial

from hunch.services.calendar import Period
from hunch.services.leaderboards import Measure, Page, Standing
from hunch.services.rewards import SCORED_GAMES_A_DAY
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Card, card, page_buttons

PERIODS = {Period.WEEK: "this week", Period.MONTH: "this month", Period.ALL: "all time"}

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_WHAT_COUNTS = {
    Measure.POINTS: f"Points from each player's first {SCORED_GAMES_A_DAY} games a day.",
    Measure.WINS: "Games won, not counting practice.",
    Measure.COINS: "Coins from prizes and bonuses; stakes and payments do not count.",
    Measure.STREAK: "Most wins in a row.",
}


def leaderboard_card(page: Page) -> Card:
    rows = words.lines(*(_row(row, own=row == page.own) for row in page.rows))
    own = f"You are **#{page.own.rank:,}** with {page.own.value:,}." if page.own else None
    return card(
        f"## {page.measure.capitalize()}, {PERIODS[page.period]}",
        rows or "Nobody is here yet. Win a game with `/play` to be the first.",
        own or ("You are not on this board yet." if rows else None),
        page_buttons(
            partial(actions.LEADERBOARD, page.measure, page.period),
            page.number,
            has_next=page.has_next,
        ),
        words.small(f"{_WHAT_COUNTS[page.measure]} A tie goes to whoever got there first."),
    )


def _row(row: Standing, *, own: bool) -> str:
    place = _MEDALS.get(row.rank, f"`{row.rank:,}`")
    return f"{place} {words.name(row.name)} · **{row.value:,}**" + (" ← you" if own else "")
