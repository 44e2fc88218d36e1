"""Draw a race: the board that everyone shares, each guesser's own answer, and the review."""

from collections.abc import Sequence

from hunch.competition.race import (
    FIND_BONUS,
    LAST_FEW,
    POINTS_PER_HALVING,
    final_points,
    points_so_far,
)
from hunch.engine.board import Board
from hunch.engine.events import Event, Reversal
from hunch.engine.game import Ending, Pass
from hunch.services.core.calendar import Period
from hunch.services.games.modes.race import GuessesMade
from hunch.services.games.race_terms import RaceTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.races.racing import Started
from hunch.services.scores.leaderboards import Measure
from hunch_cogs.races import giveaway_cards, result_words
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import looks, transcript, twists
from hunch_cogs.ui.game.board import footer
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.pads import Pad, pad_of
from hunch_cogs.ui.game.result import stop_reason
from hunch_cogs.ui.game.wording import revealed, secret_of, wording
from hunch_cogs.ui.translation import _, ngettext, pgettext

SHOWN_GUESSES = 8
SHOWN_TO_DEDUCE = 15
"""A board shows more guesses where the players must read them all to know what is left."""
SHOWN_AT_THE_END = 3
REDRAW_SECONDS = 2


def shared_board(view: InPlay[RaceTerms], how_to_type: str | None) -> Card:
    board, terms = view.board, view.heading.terms
    if terms.starts_at:
        return _waiting_card(view, terms.starts_at)
    ends, clue, pad = view.clock.due[Pass.TIME_UP], _next_clue(view), pad_of(view)
    return card(
        words.lines(
            _introduction(view),
            None if terms.hints else _help_in_a_hunt(view),
            *_latest(view, pad),
            pad.status if terms.hints else _("Tap a number, or press **Type** for any other."),
            words.dotted(
                f"**{_guesses(len(board.guesses))}**",
                _("next clue {when}", when=words.relative(clue)) if clue else None,
                _("ends {when}", when=words.relative(ends)),
            ),
            how_to_type,
        ),
        *pad.guessing,
        _tools(view, pad),
        footer(view),
    )


def _waiting_card(view: InPlay[RaceTerms], starts_at: int) -> Card:
    when = _(
        "**It starts on {time},** and lasts {duration}.",
        time=words.on_date(starts_at),
        duration=words.seconds(view.heading.terms.seconds),
    )
    return card(words.lines(_introduction(view), when), footer(view))


def _introduction(view: InPlay[RaceTerms]) -> str:
    board, heading, terms = view.board, view.heading, view.heading.terms
    said = wording(board.rules.kind)
    prizes = words.dotted(
        words.money(terms.prize, heading.currency) if terms.prize else None,
        f"<@&{terms.winner_role}>" if terms.winner_role else None,
    )
    if terms.is_giveaway:
        aim = words.lines(
            f"## 🎁 {result_words.title_of(terms)}",
            f"**{said.heading(board.span)}**",
            giveaway_cards.who_wins(terms),
            prizes and _("**Each winner gets:** {prizes}", prizes=prizes),
        )
    else:
        aim = words.lines(
            "## 🏁 " + _("Race: {range}", range=said.secrets(board.span)),
            _("Narrow it down to earn points. The first to find it wins."),
            prizes and _("**Prize:** {prizes}", prizes=prizes),
            words.small(
                _("It is shared by points, and counts toward each player's daily cap.")
                if terms.prize and terms.repeat
                else None,
                _("With twists, the points stay hidden until the end.")
                if board.rules.twists
                else None,
            ),
        )
    return words.lines(
        aim,
        _("Only for {role}", role=f"<@&{terms.entry_role}>") if terms.entry_role else None,
        ngettext("Each player has {n} guess.", "Each player has {n} guesses.", terms.guesses)
        if terms.guesses
        else None,
        twists.explained(board.rules),
    )


def _next_clue(view: InPlay[RaceTerms]) -> int | None:
    """Return when the next clue comes, unless the race will be over by then."""
    clue = view.clock.due.get(Pass.CLUE)
    return clue if clue and clue < view.clock.due[Pass.TIME_UP] else None


def _help_in_a_hunt(view: InPlay[RaceTerms]) -> str:
    if _next_clue(view):
        return _("A miss gets no hint, but clues narrow the range.")
    if len(view.board.rows) > len(view.board.guesses):
        return _("A miss gets no hint, and there are no more clues.")
    return _("There are no hints and no clues.")


def _guesses(made: int) -> str:
    return ngettext("{n} guess", "{n} guesses", made)


def _latest(view: InPlay[RaceTerms], pad: Pad) -> list[str]:
    shown = SHOWN_GUESSES if pad.summarises else SHOWN_TO_DEDUCE
    return _entries(view.board, view.heading.guessers[-shown:], _points_so_far(view))


def _points_so_far(view: InPlay[RaceTerms]) -> list[int] | None:
    return None if view.heading.terms.is_giveaway else points_so_far(view.board)


def _final_points(view: Finished[RaceTerms]) -> list[int] | None:
    is_scored = view.game.ending is not Ending.STOPPED and not view.heading.terms.is_giveaway
    return final_points(view.game) if is_scored else None


def _entries(
    board: Board,
    names: Sequence[str | None],
    points: Sequence[int] | None,
    events: Sequence[Sequence[Event]] | None = None,
) -> list[str]:
    """Write the last rows, one for each of `names`, with who guessed and what they earned."""
    earned = points[len(points) - len(names) :] if points else [0] * len(names)
    remarks = [
        words.dotted(name and words.name(name), words.signed(each) if each else None)
        for name, each in zip(names, earned, strict=True)
    ]
    return transcript.entries(board, events, remarks)


def _tools(view: InPlay[RaceTerms], pad: Pad) -> list[Button]:
    return [*pad.other_ways, Button(_("Rules"), actions.GameRules(view.heading.id))]


def _answer_card(view: InPlay[RaceTerms], player: int, notice: str | None) -> Card:
    board, heading, pad = view.board, view.heading, pad_of(view)
    own = _own_guess(view) if board.rows and heading.player == player else None
    if (left := _guesses_left(view, player)) == 0:
        return _all_guesses_made(view, notice, own)
    pace = _("Time between guesses: {duration}.", duration=words.seconds(heading.terms.cooldown))
    return card(
        words.lines(
            notice,
            own if pad.summarises else words.lines(*_latest(view, pad)),
            pad.status
            if heading.terms.hints
            else _("It is in {range}.", range=words.span(board.span)),
            ngettext("You have **{n} guess** left.", "You have **{n} guesses** left.", left)
            if left
            else None,
            words.small(words.dotted(_("Race {race}", race=str(heading.id)), pace)),
        ),
        *pad.guessing,
        _tools(view, pad),
    )


def _guesses_left(view: InPlay[RaceTerms], player: int) -> int | None:
    """Return how many more guesses the player has, or None if there is no limit."""
    made, limit = view.heading.contest, view.heading.terms.guesses
    return limit - made.by_player[player] if limit and isinstance(made, GuessesMade) else None


def _all_guesses_made(view: InPlay[RaceTerms], notice: str | None, own: str | None) -> Card:
    ends = words.on_date(view.clock.due[Pass.TIME_UP])
    news = _("**You have made all your guesses.** It ends by {time}.", time=ends)
    return card(words.lines(notice, own, news), [play_button(), home_button()])


def _own_guess(view: InPlay[RaceTerms]) -> str:
    points = _points_so_far(view)
    earned = result_words.points(points[-1]) if points and points[-1] else None
    return words.dotted(transcript.last_line(view.board), earned)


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
        _guesses(len(game.board.guesses)),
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
    entries = _entries(game.board, heading.guessers, _final_points(view), game.events)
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
        starts_at = view.heading.terms.starts_at
        return _waiting_card(view, starts_at) if starts_at else _answer_card(view, reader, notice)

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
        return _entries(view.game.board, names, _final_points(view), view.game.events)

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
