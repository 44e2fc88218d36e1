"""The daily puzzle's strip, and its recap."""

from collections.abc import Sequence
from datetime import date

from hunch.engine.board import Hint
from hunch.engine.events import Reversal
from hunch.services.core.calendar import Period
from hunch.services.core.types import Standing
from hunch.services.games.modes.daily import DailyTerms
from hunch.services.games.views import Finished, Heading
from hunch.services.scores.best_daily import LEAST_GUESSES
from hunch.services.scores.leaderboards import Measure
from hunch.services.solo.daily import DoneToday, Recap
from hunch_cogs.scores.leaderboard_cards import standing_line
from hunch_cogs.solo.ping_cards import NO_PING_BUTTON, PING_BUTTON
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.game import result, twists
from hunch_cogs.ui.game.modes import ModeCards

BOARD_BUTTON = Button("Today's board", actions.LeaderboardPage(Measure.DAILY, Period.ALL, None, 1))
_IN_A_ROW = "🔥 {:,} dailies won in a row"
_SQUARES = {Hint.HIGHER: "🔼", Hint.LOWER: "🔽", Hint.CORRECT: "🎯", None: "⏱️"}


def done_card(done: DoneToday) -> Card:
    share = None
    if view := done.game:
        board = view.game.board
        score = f"{len(board.rows) if board.won else 'X'}/{board.rules.attempts}"
        share = words.lines(f"Hunch {view.heading.terms.day} {score}", strip(view))
    return card(
        words.lines(
            "### You have had today's try",
            _IN_A_ROW.format(done.streak) if done.streak > 1 else None,
            f"The next puzzle opens {words.relative(done.next_at)}.",
        ),
        share and f"To share:\n```\n{share}\n```",
        [BOARD_BUTTON, home_button()],
    )


def recap_card(recap: Recap, pinged: Sequence[int]) -> Card:
    solved = (
        f"{words.count(recap.solvers, 'player')} solved it" if recap.solvers else "Nobody solved it"
    )
    return card(
        f"## Daily, {day_name(recap.day)}\n{solved}.",
        _honours(
            "**🧠 Best played**",
            f"The best choices, out of 100, in {LEAST_GUESSES} or more guesses.",
            recap.best_played,
            Measure.ACCURACY,
        ),
        _honours("**🍀 Luckiest**", "The fewest attempts.", recap.luckiest, Measure.DAILY),
        streaks.server_line(recap.server_days),
        f"Today: {twists.summary(recap.next_rules)}",
        [Button("Play today's", actions.Daily(), primary=True)],
        words.small(" ".join(f"<@{player}>" for player in pinged)),
        [PING_BUTTON, NO_PING_BUTTON],
    )


def _honours(title: str, rule: str, rows: list[Standing], measure: Measure) -> str | None:
    lines = [standing_line(row, measure) for row in rows]
    return words.lines(title, words.small(rule), *lines) if rows else None


def day_name(day: date) -> str:
    return f"{day.day} {day:%B}"


def strip(view: Finished) -> str:
    game = view.game
    return "".join(
        "🤥" if sum(isinstance(e, Reversal) for e in events) % 2 else _SQUARES[row.hint]
        for row, events in zip(game.board.rows, game.events, strict=True)
    )


class DailyCards(ModeCards[DailyTerms]):
    terms = DailyTerms

    def label(self, heading: Heading[DailyTerms]) -> str:
        return f"Daily, {day_name(heading.terms.day)}"

    def earnings(self, view: Finished[DailyTerms]) -> str:
        return words.lines(strip(view), result.gains(view, _IN_A_ROW.format(view.reward.streak)))

    def shared(self, view: Finished[DailyTerms]) -> Card:
        """The strip, and no number."""
        said = words.lines(f"### {self.line(view)}", self._earned(view))
        return card(said, self.next_steps(view), tone=self.tone(view))

    def next_steps(self, view: Finished[DailyTerms]) -> list[Button]:
        return [Button("My daily", actions.Daily(), primary=True), BOARD_BUTTON]
