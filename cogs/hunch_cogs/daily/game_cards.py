"""A player's own daily: its board's small print, and its result."""

from datetime import date
from typing import cast

from babel.dates import format_skeleton

from hunch.engine.game import Ending
from hunch.services.daily.finishers import Strip, unsealed
from hunch.services.games.modes.daily import POINTS, DailyOffer, DailyResult, DailyTerms
from hunch.services.games.views import Finished, Heading, InPlay, Sealed
from hunch_cogs.daily.actions import OpenDaily, ShareStrip
from hunch_cogs.daily.strip_cards import (
    compare_button,
    table_button,
    title,
    to_paste,
    todays_button,
)
from hunch_cogs.learn.actions import ShowDayPuzzle
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.game import pay, result, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.translation import _, language


def dated_title(day: date) -> str:
    return words.dotted(title(day), format_skeleton("MMMEd", day, locale=language().locale))


def yesterdays_button(day: date) -> Button:
    # Translators: yesterday's daily game, which is still open.
    return Button(_("Play yesterday's"), OpenDaily(day))


class DailyCards(ModeCards[DailyTerms]):
    terms = DailyTerms

    def label(self, heading: Heading[DailyTerms]) -> str:
        return dated_title(heading.terms.day)

    def at_stake(self, view: InPlay[DailyTerms]) -> str | None:
        if not view.heading.terms.sealed_until:
            return None
        if view.board.rows:  # The twist's exact rule matters at every guess.
            return words.small(twists.explained(view.board.rules))
        return words.lines(
            _("Everyone here gets the same secret, and one try."),
            words.small(pay.unranked_notice())
            if cast(DailyOffer, view.heading.contest).unranked
            else _("Any win pays {points} points.", points=POINTS),
        )

    def next_steps(self, view: Finished[DailyTerms]) -> list[Button]:
        return [todays_button()]

    def sealed(self, view: Sealed[DailyTerms]) -> Card:
        hush = _("Others can still play it, so please share only your strip:")
        return self._own_result(unsealed(view), hush)

    def ending(self, view: Finished[DailyTerms], reader: int) -> Card:
        return self._own_result(view, _("To share:"))

    def _own_result(self, view: Finished[DailyTerms], about_sharing: str) -> Card:
        heading, game = view.heading, view.game
        day, after = heading.terms.day, cast(DailyResult, heading.contest)
        if game.ending is Ending.STOPPED:
            return _stopped_card(heading, can_go_on=day in after.unplayed)
        others = [
            Button(_("Play today's"), OpenDaily(other))
            if other == after.today
            else yesterdays_button(other)
            for other in after.unplayed
        ]
        compare = [compare_button(day, primary=True)] if heading.terms.sealed_until else []
        return card(
            words.lines(
                self.headline(view, to_its_player=True),
                self._earned(view),
                words.small(words.dotted(self.label(heading), twists.summary(game.rules))),
            ),
            words.lines(*self.entries(view)),
            words.lines(about_sharing, "```", to_paste(day, Strip.of(game.board)), "```"),
            streaks.first_of_the_day(heading.day),
            [*compare, Button(_("Today's puzzle"), ShowDayPuzzle())],
            [*others, table_button()],
            [
                Button(_("Review"), actions.ShowReview(heading.id)),
                Button(_("Share"), ShareStrip(day)),
                home_button(),
            ],
            words.small(
                _("The next daily opens at {time}.", time=words.at_time(after.next_at)),
                _("Game {game}", game=str(heading.id)),
            ),
            tone=self.tone(view),
        )


def _stopped_card(heading: Heading[DailyTerms], *, can_go_on: bool) -> Card:
    """Say that the game was stopped, and keep its secret, since the player may go on with it."""
    why, day = heading.terms.stopped_for, heading.terms.day
    go_on = Button(_("Continue"), OpenDaily(day), primary=True) if can_go_on else todays_button()
    return card(
        words.lines(
            f"### {_('Game stopped')}",
            why and result.stop_reason(why),
            _("You have not lost your try.") if can_go_on else None,
        ),
        [go_on, home_button()],
        words.small(words.dotted(dated_title(day), _("Game {game}", game=str(heading.id)))),
    )
