"""The Mole while it is played: the table's card, and what each player is told in private."""

from typing import cast

from hunch.engine.board import Hint
from hunch.engine.mole_table import MolePhase, MoleTable
from hunch.services.games.modes.party import MoleTerms, PartyTerms
from hunch.services.games.seating import Seating
from hunch.services.games.views import Finished, InPlay
from hunch.services.parties.following import Briefing
from hunch_cogs.parties import seats
from hunch_cogs.parties.actions import OwnSeat, PassOn, VoteFor
from hunch_cogs.parties.mole_reveal import reveal_card, review_card, said
from hunch_cogs.parties.table_cards import IDLE_RULE, CoopCards, guessing
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Block, Button, Card, card, rows_of
from hunch_cogs.ui.game import board
from hunch_cogs.ui.game.pads import pad_of
from hunch_cogs.ui.translation import Message, _, ngettext

TURNS = Message("Whoever tells a hint makes the next guess, so watch for wasted ones.")
_TRUE_HINT = {
    Hint.HIGHER: Message("The true hint for {guess} is **⬆️ Higher**."),
    Hint.LOWER: Message("The true hint for {guess} is **⬇️ Lower**."),
}


class MoleCards(CoopCards):
    terms = MoleTerms

    def in_play(self, view: InPlay[PartyTerms], notice: str | None) -> Card:
        seating = seats.of(view)
        table, names = cast(MoleTable, seating.mole), seats.names(seating)
        witness = table.phase is MolePhase.WITNESS
        own = OwnSeat(seating.party.id)
        status, buttons = _turn(view, seating)
        return card(
            words.lines(
                notice,
                seats.heading(seating.party, view.board),
                words.small(", ".join(names)),
                *said(table, names)
                or [_("Everyone: press **My role** to see if you are the mole.")],
                None
                if table.unmasked is None
                else "🎯 "
                + _("The vote caught **{name}**! Hints are now true.", name=names[table.unmasked]),
            ),
            status,
            *buttons,
            [
                Button(_("See the hint"), own, primary=True)
                if witness
                else Button(_("My role"), own),
                seats.leave_button(seating.party),
            ],
            words.lines(
                words.small(TURNS() if view.board.rows else IDLE_RULE()), board.footer(view)
            ),
        )

    def reveal(self, view: Finished[PartyTerms]) -> Card:
        return reveal_card(view, self.next_steps(view))

    def own_review(self, view: Finished[PartyTerms]) -> Card:
        return review_card(view)


def briefing_card(briefing: Briefing) -> Card:
    """Draw a player's briefing.

    The mole's looks like anyone else's, so a glance reveals nothing.
    """
    party, rows, honest = (
        seats.of(briefing.view).party,
        briefing.view.board.rows,
        briefing.secret is None,
    )
    role = (
        words.lines(f"### {_('You are honest')}", _("You win if the table finds the number."))
        if briefing.secret is None
        else words.lines(
            f"### {_('You are the mole')}",
            _("You win if the table misses **{secret}**.", secret=briefing.secret),
        )
    )
    if briefing.true_hint is None:
        return card(
            words.lines(
                role, _("Play on the party's card in {channel}.", channel=f"<#{party.channel}>")
            )
        )
    return card(
        words.lines(
            role,
            _TRUE_HINT[briefing.true_hint](guess=cast(int, rows[-1].guess)),
            _("Tell the table the truth.") if honest else _("Tell the table what you like."),
        ),
        [
            Button(_("Say Higher"), PassOn(party.id, len(rows), Hint.HIGHER)),
            Button(_("Say Lower"), PassOn(party.id, len(rows), Hint.LOWER)),
        ],
    )


def _turn(view: InPlay, seating: Seating) -> tuple[str, list[Block]]:
    table, time_left = cast(MoleTable, seating.mole), seats.time_left(seating)
    if table.phase is MolePhase.VOTE:
        votes = [
            Button(name, VoteFor(seating.party.id, seat))
            for seat, name in enumerate(seats.plain_names(seating))
        ]
        waiting = [n for seat, n in enumerate(seats.names(seating)) if seat not in table.voted]
        ask = "🗳️ " + _(
            "**Who is the mole?** If most votes go to the mole, you get two more guesses."
        )
        due = words.small(
            words.dotted(_("Still to vote: {names}", names=", ".join(waiting)), time_left)
        )
        return words.lines(ask, due), [*rows_of(votes, 2)]
    count = (
        ngettext(
            "**{n} guess before the vote**", "**{n} guesses before the vote**", table.attempts_left
        )
        if table.unmasked is None
        else ngettext("**{n} guess left**", "**{n} guesses left**", table.attempts_left)
    )
    if table.phase is MolePhase.WITNESS:
        turn = "👉 " + _("{name} sees the hint, and tells the table.", name=seats.on_turn(seating))
        return words.lines(turn, words.dotted(count, time_left)), []
    where = pad_of(view).status if view.board.rows else None
    turn = "👉 " + _("{name} guesses now.", name=seats.on_turn(seating))
    return words.lines(where, turn, words.dotted(count, time_left)), guessing(view)
