"""Draw a race in play: the board that everyone shares, and each guesser's own."""

from hunch.competition.race import (
    points_so_far,
)
from hunch.engine.game import Pass
from hunch.services.games.modes.race import GuessesMade
from hunch.services.games.race_terms import RaceTerms
from hunch.services.games.views import InPlay
from hunch_cogs.races import giveaway_cards, guess_words, result_words
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.game import transcript, twists
from hunch_cogs.ui.game.board import footer
from hunch_cogs.ui.game.pads import Pad, pad_of
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _, ngettext

SHOWN_GUESSES = 8
SHOWN_TO_DEDUCE = 15
"""A board shows more guesses where the players must read them all to know what is left."""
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
                f"**{guess_words.count(len(board.guesses))}**",
                _("next clue {when}", when=words.relative(clue)) if clue else None,
                _("ends {when}", when=words.relative(ends)),
            ),
            how_to_type,
        ),
        *pad.guessing,
        _tools(view, pad),
        footer(view),
    )


def own_board(view: InPlay[RaceTerms], player: int, notice: str | None) -> Card:
    if starts_at := view.heading.terms.starts_at:
        return _waiting_card(view, starts_at)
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


def _latest(view: InPlay[RaceTerms], pad: Pad) -> list[str]:
    shown = SHOWN_GUESSES if pad.summarises else SHOWN_TO_DEDUCE
    return guess_words.entries(view.board, view.heading.guessers[-shown:], _points_so_far(view))


def _points_so_far(view: InPlay[RaceTerms]) -> list[int] | None:
    return None if view.heading.terms.is_giveaway else points_so_far(view.board)


def _tools(view: InPlay[RaceTerms], pad: Pad) -> list[Button]:
    return [*pad.other_ways, Button(_("Rules"), actions.GameRules(view.heading.id))]


def _guesses_left(view: InPlay[RaceTerms], player: int) -> int | None:
    """Return how many more guesses the player has, or None if there is no limit."""
    made, limit = view.heading.contest, view.heading.terms.guesses
    return limit - made.by_player[player] if limit and isinstance(made, GuessesMade) else None


def _all_guesses_made(view: InPlay[RaceTerms], notice: str | None, own: str | None) -> Card:
    ends = words.on_date(view.clock.due[Pass.TIME_UP])
    news = _("**You have made all your guesses.** The game ends no later than {time}.", time=ends)
    return card(words.lines(notice, own, news), [play_button(), home_button()])


def _own_guess(view: InPlay[RaceTerms]) -> str:
    points = _points_so_far(view)
    earned = result_words.points(points[-1]) if points and points[-1] else None
    return words.dotted(transcript.last_line(view.board), earned)
