"""The daily puzzle's strip, and its recap."""

from hunch.services.scores.leaderboards import Measure
from hunch.services.solo.daily import DoneToday, Recap
from hunch_cogs.scores.leaderboard_cards import standing_line
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.modes import BOARD_BUTTON, day_name, strip


def done_card(done: DoneToday) -> Card:
    share = None
    if view := done.game:
        board = view.game.board
        score = f"{len(board.rows) if board.won else 'X'}/{board.rules.attempts}"
        share = words.lines(f"Hunch {view.heading.terms['day']} {score}", strip(view))
    return card(
        words.lines(
            "### You have had today's try",
            f"🔥 {words.count(done.streak, 'day')} in a row" if done.streak else None,
            f"The next puzzle opens {words.relative(done.next_at)}.",
        ),
        share and f"To share:\n```\n{share}\n```",
        [BOARD_BUTTON],
    )


def recap_card(recap: Recap) -> Card:
    solved = (
        f"{words.count(recap.solvers, 'player')} solved it" if recap.solvers else "Nobody solved it"
    )
    return card(
        f"## Daily, {day_name(recap.day)}\n{solved}.",
        words.lines(*(standing_line(row, Measure.DAILY) for row in recap.best)),
        f"Today: {twists.summary(recap.next_rules)}",
        [Button("Play today's", actions.Daily(), primary=True)],
    )
