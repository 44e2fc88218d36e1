"""A race: the board that everyone shares, each guesser's own answer, and the review."""

from hunch.engine.events import Reversal
from hunch.engine.game import Ending, Pass
from hunch.services.games.modes.race import RaceTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import keypad, transcript, twists
from hunch_cogs.ui.game.board import footer, whereabouts
from hunch_cogs.ui.game.modes import ModeCards

SHOWN_GUESSES = 8


def shared_board(view: InPlay[RaceTerms], how_to_type: str | None) -> Card:
    board, heading, terms = view.board, view.heading, view.heading.terms
    prizes = words.dotted(
        words.money(terms.prize, heading.currency) if terms.prize else None,
        f"<@&{terms.winner_role}>" if terms.winner_role else None,
    )
    clue, pad = view.clock.due.get(Pass.CLUE), keypad.of(view)
    return card(
        words.lines(
            f"## 🏁 Race: {words.span(board.span)}",
            "The first to tap the number wins.",
            None if terms.hints else "There are no hints.",
            prizes and f"**Prize:** {prizes}",
            f"Only for <@&{terms.entry_role}>" if terms.entry_role else None,
            twists.explained(board.rules),
            *transcript.named(board, heading.guessers[-SHOWN_GUESSES:]),
            whereabouts(board, pad) if terms.hints and board.guesses else None,
            words.dotted(
                f"**{words.count(len(board.guesses), 'guess', 'guesses')}**",
                f"next clue {words.relative(clue)}" if clue else None,
                f"ends {words.relative(view.clock.due[Pass.TIME_UP])}",
            ),
            how_to_type,
        ),
        *keypad.number_rows(view, pad),
        _tools(view),
        footer(view),
    )


def _tools(view: InPlay[RaceTerms]) -> list[Button]:
    return [*keypad.other_ways(view), Button("Rules", actions.GameRules(view.heading.id))]


def _answer_card(view: InPlay[RaceTerms], player: int, notice: str | None) -> Card:
    board, heading, pad = view.board, view.heading, keypad.of(view)
    own = transcript.guess_line(board.rows[-1]) if heading.player == player else None
    pace = f"One guess every {words.seconds(heading.terms.cooldown)}."
    return card(
        words.lines(
            notice,
            own,
            whereabouts(board, pad)
            if heading.terms.hints
            else f"It is in {words.span(board.span)}.",
            words.small(words.dotted(f"Race {heading.id}", pace)),
        ),
        *keypad.number_rows(view, pad),
        _tools(view),
    )


def _review_card(view: Finished[RaceTerms]) -> Card:
    """Many hands made these guesses, so they are laid open and not graded."""
    game, heading = view.game, view.heading
    facts = words.dotted(
        words.count(len(game.board.guesses), "guess", "guesses"),
        words.count(game.moves.count(Pass.CLUE), "clue"),
        words.count(game.count(Reversal), "false hint"),
    )
    title = f"## Review of race {heading.id}\nThe number was **{game.truth.secret:,}**.\n-# {facts}"
    entries = transcript.named(game.board, heading.guessers, game.events)
    earlier = len(game.board.rows) - len(entries)
    verify = Button("Verify", actions.Verify(heading.id))
    return card(title, transcript.fitted(entries, room_beside(title), earlier), [verify])


def started_card(game: int) -> Card:
    return card(f"The race is on, as game {game}. `/race stop` ends it.", tone=Tone.GOOD)


def stopped_card() -> Card:
    return card("The race is stopped.", tone=Tone.GOOD)


def over_card(view: Finished) -> Card:
    game = view.heading.id
    return card(
        words.lines(f"Race {game} is over.", outcome(view)),
        [Button("Review", actions.ShowReview(game))],
    )


def outcome(view: Finished) -> str:
    game, secret = view.heading.id, view.game.truth.secret
    if view.game.board.won:
        return f"🏁 **{words.name_or_former(view.heading.name)}** won race {game} with {secret:,}."
    if view.game.ending is Ending.STOPPED:
        return f"🏁 Race {game} was stopped. The number was {secret:,}."
    return f"🏁 Nobody won race {game}. The number was {secret:,}."


class RaceCards(ModeCards[RaceTerms]):
    terms = RaceTerms

    def label(self, heading: Heading[RaceTerms]) -> str:
        return "Race"

    def guess_title(self, view: InPlay[RaceTerms]) -> str:
        return "Race"

    def board(self, view: InPlay[RaceTerms], reader: int, notice: str | None, doubts: int) -> Card:
        return _answer_card(view, reader, notice)

    def headline(self, view: Finished[RaceTerms], *, to_its_player: bool) -> str:
        secret = view.game.truth.secret
        if view.game.board.won and to_its_player:
            return f"### 🏁 You won the race: it was {secret:,}"
        if view.game.board.won:
            return f"### 🏁 {words.name(view.heading.name)} won the race: it was {secret:,}"
        stopped = view.game.ending is Ending.STOPPED
        return words.lines(
            "### The race was stopped" if stopped else "### The race ended with no winner",
            f"The number was **{secret:,}**.",
        )

    def line(self, view: Finished[RaceTerms]) -> str:
        return outcome(view)

    def entries(self, view: Finished[RaceTerms]) -> list[str]:
        names = view.heading.guessers[-SHOWN_GUESSES:]
        return transcript.named(view.game.board, names, view.game.events)

    def earnings(self, view: Finished[RaceTerms]) -> str:
        again = view.heading.terms.repeat and view.game.ending is not Ending.STOPPED
        return words.lines(
            super().earnings(view), "The next race starts shortly." if again else None
        )

    def next_steps(self, view: Finished[RaceTerms]) -> list[Button]:
        return []

    def own_review(self, view: Finished[RaceTerms]) -> Card:
        return _review_card(view)
