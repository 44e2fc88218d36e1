"""The cards of the daily game: its strip of hints, the morning's recap, and the recap's ping."""

from datetime import date

from babel.dates import format_skeleton

from hunch.engine.board import Hint
from hunch.engine.events import Reversal
from hunch.services.core.calendar import Period
from hunch.services.core.types import Standing
from hunch.services.games.modes.daily import DailyTerms
from hunch.services.games.views import Finished, Heading
from hunch.services.scores.best_daily import MIN_GUESSES
from hunch.services.scores.leaderboards import Measure
from hunch.services.solo.daily import DoneToday, Recap
from hunch.services.solo.recap_pings import Ping
from hunch_cogs.scores.leaderboard_cards import standing_line
from hunch_cogs.solo.actions import SetPing
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, card
from hunch_cogs.ui.game import result, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.translation import _, language, ngettext

_SQUARES = {Hint.HIGHER: "🔼", Hint.LOWER: "🔽", Hint.CORRECT: "🎯", None: "⏱️"}


def done_card(done: DoneToday) -> Card:
    share = None
    if view := done.game:
        board = view.game.board
        score = f"{len(board.rows) if board.won else 'X'}/{board.rules.attempts}"
        share = words.lines(f"Hunch {view.heading.terms.day} {score}", strip(view))
    return card(
        words.lines(
            "### " + _("You have had today's try"),
            _in_a_row(done.streak) if done.streak > 1 else None,
            _("The next puzzle opens at {time}.", time=words.at_time(done.next_at)),
        ),
        share and words.lines(_("To share:"), "```", share, "```"),
        [_board_button(), home_button()],
    )


def recap_card(recap: Recap) -> Card:
    solved = (
        ngettext("{n} player solved it.", "{n} players solved it.", recap.solvers)
        if recap.solvers
        else _("Nobody solved it.")
    )
    return card(
        words.lines(f"## {_title(recap.day)}", solved)
        if recap.was_played
        else "## " + _("The daily for {day} is ready", day=_day(recap.today)),
        _honours(
            f"**🧠 {_('Best played')}**",
            ngettext(
                "The best choices, out of 100, in {n} guess or more.",
                "The best choices, out of 100, in {n} or more guesses.",
                MIN_GUESSES,
            ),
            recap.best_played,
            Measure.ACCURACY,
        ),
        _honours(
            f"**🍀 {_('Luckiest')}**", _("The fewest attempts."), recap.luckiest, Measure.DAILY
        ),
        streaks.server_line(recap.server_days),
        _("Today: {twists}", twists=twists.summary(recap.next_rules)),
        # Translators: today's daily puzzle.
        [Button(_("Play today's"), actions.Daily(), primary=True)],
        words.small(" ".join(f"<@{player}>" for player in recap.pinged)),
        [ping_button(), no_ping_button()],
    )


def _honours(title: str, rule: str, rows: list[Standing], measure: Measure) -> str | None:
    lines = [standing_line(row, measure) for row in rows]
    return words.lines(title, words.small(rule), *lines) if rows else None


def _title(day: date) -> str:
    return _("Daily, {day}", day=_day(day))


def _day(day: date) -> str:
    return format_skeleton("MMMMd", day, locale=language().locale)


def _in_a_row(wins: int) -> str:
    return "🔥 " + ngettext("{n} daily won in a row", "{n} dailies won in a row", wins)


def _board_button() -> Button:
    # Translators: the leaderboard of today's daily puzzle.
    return Button(_("Today's board"), actions.LeaderboardPage(Measure.DAILY, Period.ALL, None, 1))


def strip(view: Finished) -> str:
    game = view.game
    return "".join(
        "🤥" if sum(isinstance(e, Reversal) for e in events) % 2 else _SQUARES[row.hint]
        for row, events in zip(game.board.rows, game.events, strict=True)
    )


class DailyCards(ModeCards[DailyTerms]):
    terms = DailyTerms

    def label(self, heading: Heading[DailyTerms]) -> str:
        return _title(heading.terms.day)

    def earnings(self, view: Finished[DailyTerms]) -> str:
        return words.lines(strip(view), result.gains(view, _in_a_row(view.reward.streak)))

    def shared(self, view: Finished[DailyTerms]) -> Card:
        """Show the strip of hints, which does not give the number away."""
        said = words.lines(f"### {self.line(view)}", self._earned(view))
        return card(said, self.next_steps(view), tone=self.tone(view))

    def next_steps(self, view: Finished[DailyTerms]) -> list[Button]:
        return [Button(_("My daily"), actions.Daily(), primary=True), _board_button()]


def ping_button() -> Button:
    return Button(_("Ping me"), SetPing(on=True))


def no_ping_button() -> Button:
    return Button(_("Stop pings"), SetPing(on=False))


def ping_setting(ping: Ping) -> Beside | None:
    if ping.on:
        return Beside(_("The morning recap pings you."), no_ping_button())
    return Beside(_("Get a ping from the morning recap."), ping_button()) if ping.channel else None


def ping_card(ping: Ping) -> Card:
    if not ping.on:
        undo = [ping_button()] if ping.channel else []
        return card(f"🔕 {_('The recap will not ping you.')}", [home_button(), *undo])
    return card(
        "🔔 "
        + _("The recap in {channel} will ping you once each morning.", channel=f"<#{ping.channel}>")
        if ping.channel
        else "🔔 " + _("The recap will ping you if an admin turns it on again."),
        [home_button(), no_ping_button()],
    )
