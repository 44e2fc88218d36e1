"""The cards of a game that a whole table plays by turns, such as co-op."""

from typing import ClassVar, cast

from hunch.engine.game import Ending
from hunch.services.core.types import COMPUTER, Terms
from hunch.services.games.modes.party import CoopTerms, PartyTerms
from hunch.services.games.seating import Seating
from hunch.services.games.views import Finished, GameView, Heading, InPlay
from hunch_cogs.parties import seats
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Block, Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import board, transcript, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.pads import pad_of
from hunch_cogs.ui.game.wording import revealed, secret_of
from hunch_cogs.ui.translation import Message, _, ngettext

IDLE_RULE = Message("If you miss two turns in a row, a computer player takes your seat.")


class CoopCards(ModeCards[PartyTerms]):
    terms: ClassVar[type[Terms]] = CoopTerms

    def label(self, heading: Heading[PartyTerms]) -> str:
        return seats.label(cast(Seating, heading.seating).party)

    def next_steps(self, view: Finished[PartyTerms]) -> list[Button]:
        review = Button(_("Review"), actions.ShowReview(view.heading.id))
        return [seats.again_button(seats.of(view).party), review]

    def table(self, view: GameView[PartyTerms]) -> Card:
        if isinstance(view, InPlay):
            return self.in_play(view, None)
        return self.reveal(cast(Finished[PartyTerms], view))

    def board(self, view: InPlay[PartyTerms], reader: int, notice: str | None) -> Card:
        """Draw a player's private board.

        It goes stale as others move, so has buttons only on their turn.
        """
        seating = seats.of(view)
        if seating.turn is not None and seating.party.seats[seating.turn] == reader:
            return self.in_play(view, notice)
        theirs = view.board.rows and seating.movers[-1] == reader
        own = transcript.last_line(view.board) if theirs else None
        where = _(
            "Now look at the party's card in {channel}.", channel=f"<#{view.heading.channel}>"
        )
        return card(words.lines(notice, own, where))

    def ending(self, view: Finished[PartyTerms], reader: int) -> Card:
        return self.reveal(view)

    def in_play(self, view: InPlay[PartyTerms], notice: str | None) -> Card:
        seating, rules = seats.of(view), view.board.rules
        title = words.lines(
            notice,
            seats.heading(seating.party, view.board),
            words.small(", ".join(seats.names(seating))),
            words.small(twists.summary(rules)) if view.board.rows else twists.explained(rules),
        )
        left = ngettext("**{n} attempt left**", "**{n} attempts left**", view.board.attempts_left)
        status = words.lines(
            pad_of(view).status,
            "👉 " + _("{name} guesses now.", name=seats.on_turn(seating)),
            words.dotted(left, seats.time_left(seating)),
        )
        foot = words.lines(words.small(IDLE_RULE()), board.footer(view))
        entries = transcript.entries(view.board, None, _guessers(view, len(view.board.rows)))
        guesses = transcript.fitted(entries, room_beside(title, status, foot))
        rules_button = Button(_("Rules"), actions.GameRules(view.heading.id))
        return card(
            words.lines(title, guesses, status),
            *guessing(view),
            [rules_button, seats.leave_button(seating.party)],
            foot,
        )

    def reveal(self, view: Finished[PartyTerms]) -> Card:
        game, secret = view.game, secret_of(view.game)
        if game.board.won:
            news = "### 🎉 " + ngettext(
                "You found {secret} together in {n} attempt",
                "You found {secret} together in {n} attempts",
                len(game.board.rows),
                secret=secret,
            )
        else:
            why = (
                seats.stopped(view)
                if game.ending is Ending.STOPPED
                else f"### {_('You all ran out of attempts')}"
            )
            news = words.lines(why, revealed(game))
        title = words.lines(news, words.small(", ".join(seats.names(seats.of(view)))))
        foot = words.small(
            twists.afterword(game),
            words.dotted(self.label(view.heading), _("Game {game}", game=str(view.heading.id))),
        )
        entries = transcript.entries(game.board, game.events, _guessers(view, len(game.board.rows)))
        return card(
            title,
            transcript.fitted(entries, room_beside(title, foot)),
            self.next_steps(view),
            foot,
            tone=Tone.GOOD if game.board.won else Tone.BAD,
        )


def guessing(view: InPlay) -> list[Block]:
    """Draw the buttons for guessing.

    They stay while a computer thinks, so the card keeps its size.
    """
    pad = pad_of(view)
    return [
        *pad.guessing,
        *pad.doubting,
        pad.other_ways,
    ]


def _guessers(view: GameView, rows: int) -> list[str]:
    seating = seats.of(view)
    return [
        "🤖" if mover == COMPUTER else words.name_or_former(seating.names.get(mover or 0))
        for mover in seating.movers[:rows]
    ]
