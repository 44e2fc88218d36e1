"""The cards of a game that a whole table plays by turns, such as co-op."""

from dataclasses import replace
from typing import ClassVar, cast

from hunch.engine.game import Ending
from hunch.services.core.types import COMPUTER, Terms
from hunch.services.games.modes.party import CoopTerms, PartyTerms
from hunch.services.games.seating import Briefing, Seating
from hunch.services.games.views import Finished, GameView, Heading, InPlay
from hunch_cogs.parties import seats
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import board, transcript, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.pads import pad_of
from hunch_cogs.ui.game.wording import revealed, secret_of
from hunch_cogs.ui.translation import Message, _, ngettext

IDLE_RULE = Message("If you miss two turns in a row, a computer plays for you until you are back.")
WAIT = Message("I will mention you on the party's card when it is your turn.")


class CoopCards(ModeCards[PartyTerms]):
    terms: ClassVar[type[Terms]] = CoopTerms

    def label(self, heading: Heading[PartyTerms]) -> str:
        return seats.label(cast(Seating, heading.seating).party)

    def next_steps(self, view: Finished[PartyTerms]) -> list[Button]:
        review = Button(_("Review"), actions.ShowReview(view.heading.id))
        return [seats.again_button(seats.of(view).party), review]

    def table(self, view: GameView[PartyTerms]) -> Card:
        if isinstance(view, InPlay):
            return self.in_play(view)
        return self.reveal(cast(Finished[PartyTerms], view))

    def board(self, view: InPlay[PartyTerms], reader: int, notice: str | None) -> Card:
        """Draw a player's panel, which follows their own doubts.

        It has number buttons on their turn, but only the party's card says that it is their turn:
        a private message cannot be corrected after a restart.
        """
        seating, briefing = seats.of(view), cast(Briefing, view.briefing)
        pad, is_on_turn = pad_of(replace(view, doubts=briefing.doubts)), reader in seating.awaited
        title = words.lines(notice, seats.heading(seating.party, view.board))
        status = words.lines(
            # Before the first guess it says what to tap, and a waiting player has nothing to tap.
            pad.status if is_on_turn or view.board.guesses else None,
            _attempts_left(view),
            None if is_on_turn else words.small(WAIT()),
        )
        return card(
            words.lines(title, _guesses(view, room_beside(title, status)), status),
            *(pad.guessing if is_on_turn else ()),
            *pad.doubting,
            pad.other_ways if is_on_turn else None,
            [
                Button(_("Rules"), actions.GameRules(view.heading.id)),
                seats.leave_button(seating.party),
            ],
        )

    def ending(self, view: Finished[PartyTerms], reader: int) -> Card:
        return self.reveal(view)

    def in_play(self, view: InPlay[PartyTerms]) -> Card:
        """Draw the party's card. Its buttons follow the doubts of the player whose turn it is."""
        seating, rules, pad = seats.of(view), view.board.rules, pad_of(view)
        title = words.lines(
            seats.heading(seating.party, view.board),
            words.small(", ".join(seats.roster(seating))),
            words.small(twists.summary(rules)) if view.board.rows else twists.explained(rules),
        )
        doubter = seats.names(seating)[seating.turn or 0]
        status = words.lines(
            pad.status,
            words.small(_("This leaves out the hints that {name} doubts.", name=doubter))
            if view.doubts
            else None,
            seats.on_turn(seating),
            words.dotted(_attempts_left(view), seats.time_left(seating)),
        )
        foot = footer(view)
        return card(
            words.lines(title, _guesses(view, room_beside(title, status, foot)), status),
            *pad.guessing,
            *pad.doubting,
            [*pad.other_ways, seats.seat_button(seating.party)],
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
        title = words.lines(
            news,
            words.small(", ".join(seats.names(seats.of(view))), seats.stand_ins(seats.of(view))),
        )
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


def footer(view: InPlay) -> str:
    return words.lines(None if view.board.rows else words.small(IDLE_RULE()), board.footer(view))


def _attempts_left(view: InPlay) -> str:
    return f"**{board.attempts_left(view.board)}**"


def _guesses(view: InPlay, room: int) -> str:
    entries = transcript.entries(view.board, None, _guessers(view, len(view.board.rows)))
    return transcript.fitted(entries, room)


def _guessers(view: GameView, rows: int) -> list[str]:
    seating = seats.of(view)
    return [
        "🤖" if mover == COMPUTER else words.name_or_former(seating.names.get(mover or 0))
        for mover in seating.movers[:rows]
    ]
