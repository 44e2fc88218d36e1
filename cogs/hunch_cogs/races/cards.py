"""Draw the cards that start and end a race, and its review."""

from hunch.competition.race import (
    FIND_BONUS,
    LAST_FEW,
    POINTS_PER_HALVING,
    final_points,
)
from hunch.engine.events import Reversal
from hunch.engine.game import Ending, Pass
from hunch.services.core.calendar import Period
from hunch.services.games.race_terms import RaceTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.races.racing import Started
from hunch.services.scores.leaderboards import Measure
from hunch_cogs.races import boards, giveaway_cards, guess_words, result_words
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import looks, transcript
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.result import stop_reason
from hunch_cogs.ui.game.wording import revealed, secret_of
from hunch_cogs.ui.translation import _, ngettext, pgettext

SHOWN_AT_THE_END = 3


def _final_points(view: Finished[RaceTerms]) -> list[int] | None:
    is_scored = view.game.ending is not Ending.STOPPED and not view.heading.terms.is_giveaway
    return final_points(view.game) if is_scored else None


def _how_scored() -> str:
    return _(
        "A guess earns {points} points each time that it halves what is left, down to the last"
        " {few}. The find earns {bonus} more.",
        points=POINTS_PER_HALVING,
        few=LAST_FEW,
        bonus=FIND_BONUS,
    )


def _review_card(view: Finished[RaceTerms]) -> Card:
    """Show a race's guesses without grades, since many players made them."""
    game, heading = view.game, view.heading
    facts = words.dotted(
        guess_words.count(len(game.board.guesses)),
        ngettext("{n} clue", "{n} clues", game.moves.count(Pass.CLUE))
        if game.rules.has_clues
        else None,
        ngettext("{n} false hint", "{n} false hints", game.count(Reversal)),
    )
    title = words.lines(
        "## " + _("Review of race {race}", race=str(heading.id)),
        revealed(game),
        words.small(facts, None if heading.terms.is_giveaway else _how_scored()),
    )
    entries = guess_words.entries(game.board, heading.guessers, _final_points(view), game.events)
    earlier = len(game.board.rows) - len(entries)
    verify = Button(_("Verify"), actions.Verify(heading.id))
    return card(
        title, transcript.fitted(entries, room_beside(title), earlier), [verify, home_button()]
    )


def started_card(started: Started) -> Card:
    game, terms, channel = str(started.game), started.terms, f"<#{started.channel}>"
    return card(
        words.lines(
            _(
                "The race starts on {time} in {channel}, as game {game}.",
                time=words.on_date(terms.starts_at),
                channel=channel,
                game=game,
            )
            if terms.starts_at
            else _("The race is on in {channel}, as game {game}.", channel=channel, game=game),
            _("`/race stop` there ends it with no winner."),
            _("With hints, a few guesses will find it. `hints:False` makes a giveaway last.")
            if terms.is_giveaway and terms.hints and started.could_be_a_hunt
            else None,
        ),
        tone=Tone.GOOD,
    )


def stopped_card() -> Card:
    return card(_("The race is stopped."), tone=Tone.GOOD)


def over_card(view: Finished[RaceTerms]) -> Card:
    game = view.heading.id
    return card(
        words.lines(_("Race {race} is over.", race=str(game)), result_words.outcome(view)),
        result_words.earnings(view),
        [Button(_("Review"), actions.ShowReview(game)), _scores_button(), home_button()],
    )


def _scores_button() -> Button:
    return Button(_("Scores"), actions.LeaderboardPage(Measure.RACES, Period.WEEK, None, 1))


class RaceCards(ModeCards[RaceTerms]):
    terms = RaceTerms

    def label(self, heading: Heading[RaceTerms]) -> str:
        return pgettext("kind of game", "Race")

    def guess_title(self, view: InPlay[RaceTerms]) -> str:
        return pgettext("kind of game", "Race")

    def board(self, view: InPlay[RaceTerms], reader: int, notice: str | None) -> Card:
        return boards.own_board(view, reader, notice)

    def headline(self, view: Finished[RaceTerms], *, to_its_player: bool) -> str:
        secret = secret_of(view.game)
        if result_words.has_winners_card(view):
            return f"### {result_words.outcome(view)}"
        if view.game.board.won and to_its_player:
            return "### 🏁 " + _("You won the race: it was {secret}", secret=secret)
        if view.game.board.won:
            return "### 🏁 " + _(
                "{name} won the race: it was {secret}",
                name=words.name(view.heading.name),
                secret=secret,
            )
        stopped, why = view.game.ending is Ending.STOPPED, view.heading.terms.stopped_for
        return words.lines(
            f"### {_('The race was stopped')}"
            if stopped
            else f"### {_('The race ended with no winner')}",
            why and stop_reason(why),
            revealed(view.game),
        )

    def line(self, view: Finished[RaceTerms]) -> str:
        worn = view.heading.worn.title if view.game.board.won else None
        return words.dotted(result_words.outcome(view), looks.title(worn))

    def entries(self, view: Finished[RaceTerms]) -> list[str]:
        names = view.heading.guessers[-SHOWN_AT_THE_END:]
        return guess_words.entries(view.game.board, names, _final_points(view), view.game.events)

    def earnings(self, view: Finished[RaceTerms]) -> str:
        if result_words.has_winners_card(view):
            return giveaway_cards.winner_lines(view)
        return result_words.earnings(view)

    def next_steps(self, view: Finished[RaceTerms]) -> list[Button]:
        if result_words.has_winners_card(view):
            return [giveaway_cards.order_button(view.heading.id)]
        return [_scores_button()]

    def own_review(self, view: Finished[RaceTerms]) -> Card:
        return _review_card(view)
