"""Draw a race: the board that everyone shares, each guesser's own answer, and the review."""

from hunch.engine.events import Reversal
from hunch.engine.game import Ending, Pass
from hunch.services.games.modes.race import RaceTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import looks, transcript, twists
from hunch_cogs.ui.game.board import footer
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.pads import Pad, pad_of
from hunch_cogs.ui.game.result import prize_cut
from hunch_cogs.ui.game.wording import revealed, secret_of, wording
from hunch_cogs.ui.translation import _, ngettext, pgettext

SHOWN_GUESSES = 8
SHOWN_TO_DEDUCE = 15
"""A board shows more guesses where the players must read them all to know what is left."""
REDRAW_SECONDS = 2


def shared_board(view: InPlay[RaceTerms], how_to_type: str | None) -> Card:
    board, heading, terms = view.board, view.heading, view.heading.terms
    prizes = words.dotted(
        words.money(terms.prize, heading.currency) if terms.prize else None,
        f"<@&{terms.winner_role}>" if terms.winner_role else None,
    )
    clue, pad = view.clock.due.get(Pass.CLUE), pad_of(view)
    return card(
        words.lines(
            "## 🏁 " + _("Race: {range}", range=wording(board.rules.kind).secrets(board.span)),
            _("The first to find it wins."),
            None if terms.hints else _("There are no hints."),
            prizes and _("**Prize:** {prizes}", prizes=prizes),
            words.small(_("It counts toward the winner's daily cap."))
            if terms.prize and terms.repeat
            else None,
            _("Only for {role}", role=f"<@&{terms.entry_role}>") if terms.entry_role else None,
            twists.explained(board.rules),
            *_latest(view, pad),
            pad.status if terms.hints else None,
            words.dotted(
                f"**{_guesses(len(board.guesses))}**",
                _("next clue {when}", when=words.relative(clue)) if clue else None,
                _("ends {when}", when=words.relative(view.clock.due[Pass.TIME_UP])),
            ),
            how_to_type,
        ),
        *pad.guessing,
        _tools(view, pad),
        footer(view),
    )


def _guesses(made: int) -> str:
    return ngettext("{n} guess", "{n} guesses", made)


def _latest(view: InPlay[RaceTerms], pad: Pad) -> list[str]:
    shown = SHOWN_GUESSES if pad.summarises else SHOWN_TO_DEDUCE
    return transcript.named(view.board, view.heading.guessers[-shown:])


def _tools(view: InPlay[RaceTerms], pad: Pad) -> list[Button]:
    return [*pad.other_ways, Button(_("Rules"), actions.GameRules(view.heading.id))]


def _answer_card(view: InPlay[RaceTerms], player: int, notice: str | None) -> Card:
    board, heading, pad = view.board, view.heading, pad_of(view)
    own = transcript.last_line(board) if board.rows and heading.player == player else None
    pace = _("Time between guesses: {duration}.", duration=words.seconds(heading.terms.cooldown))
    return card(
        words.lines(
            notice,
            own if pad.summarises else words.lines(*_latest(view, pad)),
            pad.status
            if heading.terms.hints
            else _("It is in {range}.", range=words.span(board.span)),
            words.small(words.dotted(_("Race {race}", race=str(heading.id)), pace)),
        ),
        *pad.guessing,
        _tools(view, pad),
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
        f"-# {facts}",
    )
    entries = transcript.named(game.board, heading.guessers, game.events)
    earlier = len(game.board.rows) - len(entries)
    verify = Button(_("Verify"), actions.Verify(heading.id))
    return card(
        title, transcript.fitted(entries, room_beside(title), earlier), [verify, home_button()]
    )


def started_card(game: int) -> Card:
    return card(
        _("The race is on, as game {game}. `/race stop` ends it.", game=str(game)), tone=Tone.GOOD
    )


def stopped_card() -> Card:
    return card(_("The race is stopped."), tone=Tone.GOOD)


def over_card(view: Finished) -> Card:
    game = view.heading.id
    return card(
        words.lines(_("Race {race} is over.", race=str(game)), outcome(view)),
        [Button(_("Review"), actions.ShowReview(game)), home_button()],
    )


def outcome(view: Finished) -> str:
    game, secret = view.heading.id, secret_of(view.game)
    if view.game.board.won:
        return "🏁 " + _(
            "**{name}** won race {race} with {secret}.",
            name=words.name_or_former(view.heading.name),
            race=str(game),
            secret=secret,
        )
    if view.game.ending is Ending.STOPPED:
        return "🏁 " + _("Race {race} was stopped. It was {secret}.", race=str(game), secret=secret)
    return "🏁 " + _("Nobody won race {race}. It was {secret}.", race=str(game), secret=secret)


class RaceCards(ModeCards[RaceTerms]):
    terms = RaceTerms

    def label(self, heading: Heading[RaceTerms]) -> str:
        return pgettext("kind of game", "Race")

    def guess_title(self, view: InPlay[RaceTerms]) -> str:
        return pgettext("kind of game", "Race")

    def board(self, view: InPlay[RaceTerms], reader: int, notice: str | None) -> Card:
        return _answer_card(view, reader, notice)

    def headline(self, view: Finished[RaceTerms], *, to_its_player: bool) -> str:
        secret = secret_of(view.game)
        if view.game.board.won and to_its_player:
            return "### 🏁 " + _("You won the race: it was {secret}", secret=secret)
        if view.game.board.won:
            return "### 🏁 " + _(
                "{name} won the race: it was {secret}",
                name=words.name(view.heading.name),
                secret=secret,
            )
        stopped = view.game.ending is Ending.STOPPED
        return words.lines(
            f"### {_('The race was stopped')}"
            if stopped
            else f"### {_('The race ended with no winner')}",
            revealed(view.game),
        )

    def line(self, view: Finished[RaceTerms]) -> str:
        worn = view.heading.worn.title if view.game.board.won else None
        return words.dotted(outcome(view), looks.title(worn))

    def entries(self, view: Finished[RaceTerms]) -> list[str]:
        names = view.heading.guessers[-SHOWN_GUESSES:]
        return transcript.named(view.game.board, names, view.game.events)

    def earnings(self, view: Finished[RaceTerms]) -> str:
        again = view.heading.terms.repeat and view.game.ending is not Ending.STOPPED
        heading, reward = view.heading, view.reward
        # Everyone who raced sees this card, so it says whose the prize is.
        prize = _(
            "{name} gets **{money}**.",
            name=words.name_or_former(heading.name),
            money=words.money(reward.coins, heading.currency),
        )
        return words.lines(
            prize if reward.coins else None,
            words.small(prize_cut(reward)),
            _("The next race starts shortly.") if again else None,
        )

    def next_steps(self, view: Finished[RaceTerms]) -> list[Button]:
        return []

    def own_review(self, view: Finished[RaceTerms]) -> Card:
        return _review_card(view)
