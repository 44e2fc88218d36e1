"""A page of a leaderboard."""

from hunch.services.calendar import Period
from hunch.services.leaderboards import Measure, Page, Standing
from hunch.services.rewards import SCORED_GAMES_A_DAY
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, card

PERIODS = {Period.WEEK: "this week", Period.MONTH: "this month", Period.ALL: "all time"}

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_WHAT_COUNTS = {
    Measure.POINTS: f"Points from each player's first {SCORED_GAMES_A_DAY} games a day.",
    Measure.WINS: "Games won, not counting practice.",
    Measure.COINS: "Coins won as prizes.",
    Measure.STREAK: "Most wins in a row.",
}


def leaderboard_card(page: Page) -> Card:
    rows = words.lines(*(_row(row, own=row == page.own) for row in page.rows))
    own = f"You are **#{page.own.rank:,}** with {page.own.value:,}." if page.own else None
    turns = [
        _turn("Previous", page, -1, disabled=page.number == 1),
        _turn("Next", page, +1, disabled=not page.has_next),
    ]
    return card(
        f"## {page.measure.capitalize()}, {PERIODS[page.period]}",
        rows or "Nobody is here yet. Win a game with `/play` to be the first.",
        own or ("You are not on this board yet." if rows else None),
        turns if page.number > 1 or page.has_next else None,
        words.small(f"{_WHAT_COUNTS[page.measure]} A tie goes to whoever got there first."),
    )


def _row(row: Standing, *, own: bool) -> str:
    place = _MEDALS.get(row.rank, f"`{row.rank:,}`")
    return f"{place} {words.name(row.name)} · **{row.value:,}**" + (" ← you" if own else "")


def _turn(label: str, page: Page, by: int, *, disabled: bool) -> Button:
    action = actions.LEADERBOARD(page.measure, page.period, page.number + by)
    return Button(label, action, disabled=disabled)
