"""The Mole while it is played: the table's card, and each player's private panel."""

from dataclasses import replace
from typing import cast

from hunch.engine.mole_table import MolePhase, MoleTable
from hunch.engine.twists.mole import OPENING_GUESSES
from hunch.services.games.modes.party import MoleTerms, PartyTerms
from hunch.services.games.seating import Briefing, Seating
from hunch.services.games.views import Finished, InPlay
from hunch_cogs.parties import seats
from hunch_cogs.parties.actions import OwnSeat, PlanHint, Suspect
from hunch_cogs.parties.mole_reveal import reveal_card, review_card, said
from hunch_cogs.parties.table_cards import WAIT, CoopCards, footer
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Beside, Block, Button, Card, card, rows_of
from hunch_cogs.ui.game import keypad
from hunch_cogs.ui.game.pads import Pad, pad_of
from hunch_cogs.ui.translation import Message, _, ngettext

_ASK = Message("**Who is the mole?** If most votes go to the mole, you get two more guesses.")
_NO_ROUND_NUMBER = Message("The number never ends in 0.")
_NAMES_ACROSS = 3


class MoleCards(CoopCards):
    terms = MoleTerms

    def in_play(self, view: InPlay[PartyTerms]) -> Card:
        seating, table = seats.of(view), _table(view)
        party = seating.party
        title = words.lines(
            seats.heading(party, view.board), words.small(", ".join(seats.roster(seating)))
        )
        if seating.turn is not None:
            pad = _pad(view, seating.turn)
            due = words.dotted(_guesses_left(table), seats.time_left(seating))
            return card(
                words.lines(title, _so_far(view)),
                words.lines(pad.status, seats.on_turn(seating), due),
                *pad.guessing,
                *pad.doubting,
                [*pad.other_ways, seats.seat_button(party)],
                words.lines(
                    words.small(_NO_ROUND_NUMBER()) if table.mole.opening else None, footer(view)
                ),
            )
        due = words.small(seats.time_left(seating))
        waiting = words.lines(seats.waiting_for(seating, seating.awaited), due)
        if table.phase is MolePhase.VOTE:
            marks = _("If you do not vote, the suspect that you marked is your vote.")
            return card(
                words.lines(title, _so_far(view)),
                words.lines(f"🗳️ {_ASK()}", waiting),
                *rows_of(_names(seating), 2),
                [seats.seat_button(party)],
                words.small(marks),
            )
        return card(
            title,
            _so_far(view) or _how_it_opens(),
            waiting,
            [Button(_("My role"), OwnSeat(party.id), primary=True)],
            footer(view),
        )

    def board(self, view: InPlay[PartyTerms], reader: int, notice: str | None) -> Card:
        """Draw a player's panel. Only the party's card says whose turn it is."""
        seating, table, briefing = seats.of(view), _table(view), cast(Briefing, view.briefing)
        role, leave = words.lines(notice, _role(briefing)), seats.leave_button(seating.party)
        if table.phase is MolePhase.OPENING:
            return card(role, *_getting_ready(seating, briefing), [leave])
        if briefing.seat == seating.turn:
            pad = _pad(view, briefing.seat)
            status, moves = pad.status, [*pad.guessing, [*pad.other_ways, leave]]
        else:
            is_called_later = table.turn is not None and table.unmasked is None
            status, moves = words.small(WAIT()) if is_called_later else None, [[leave]]
        return card(
            role,
            _next_hint(seating, briefing),
            *_suspecting(seating, briefing.seat),
            words.lines(_so_far(view), status),
            *moves,
        )

    def reveal(self, view: Finished[PartyTerms]) -> Card:
        return reveal_card(view, self.next_steps(view))

    def own_review(self, view: Finished[PartyTerms]) -> Card:
        return review_card(view)


def _table(view: InPlay) -> MoleTable:
    return cast(MoleTable, seats.of(view).mole)


def _how_it_opens() -> str:
    return words.lines(
        _("Press **My role** to see if you are the mole."),
        _(
            "Then I guess {guesses} times, and each of you gives one of the hints.",
            guesses=OPENING_GUESSES,
        ),
    )


def _so_far(view: InPlay) -> str:
    table, names = _table(view), seats.names(seats.of(view))
    if table.unmasked is None:
        return words.lines(*said(table, names))
    caught = _("The vote caught **{name}**! Hints are now true.", name=names[table.unmasked])
    return words.lines(*said(table, names), f"🎯 {caught}")


def _guesses_left(table: MoleTable) -> str:
    left = table.attempts_left
    if table.unmasked is None:
        return ngettext("**{n} guess before the vote**", "**{n} guesses before the vote**", left)
    return ngettext("**{n} guess left**", "**{n} guesses left**", left)


def _pad(view: InPlay, seat: int) -> Pad:
    """Choose the buttons for a seat's guess.

    They leave out the hints of an unmasked mole or, once the hints clash, of the seat's suspect.
    """
    seating, table = seats.of(view), _table(view)
    all_hints = keypad.of(replace(view, doubts=frozenset()))
    suspect = None if all_hints.left else seating.party.suspects.get(seat)
    distrusted = suspect if table.unmasked is None else table.unmasked
    view = replace(view, doubts=table.told_by(distrusted))
    pad, names = pad_of(view), seats.names(seating)
    if keypad.of(view).left:
        status = pad.status
    else:
        status = "🤔 " + _("**These hints cannot all be right.** Whom do you suspect?")
    if distrusted is not None:
        without = _("This leaves out the hints that {name} told.", name=names[distrusted])
        status = words.lines(status, words.small(without))
    if all_hints.left or table.unmasked is not None:
        return pad._replace(status=status, doubting=[])
    clashing = sorted(
        {each for row in all_hints.suspects for each in table.witnesses(row)} - {seat}
    )
    buttons = [
        Button(
            _("Suspect {name}", name=seats.plain_names(seating)[each]),
            Suspect(seating.party.id, each),
            primary=each != suspect,
        )
        for each in clashing
    ]
    return pad._replace(status=status, doubting=[*rows_of(buttons, 2)])


def _names(seating: Seating, own: int | None = None) -> list[Button]:
    """Give a button to each player but the reader, and mark the one whom the reader suspects."""
    marked = None if own is None else seating.party.suspects.get(own)
    return [
        Button(
            f"🔍 {name}" if seat == marked else name,
            Suspect(seating.party.id, seat),
            primary=seat == marked,
        )
        for seat, name in enumerate(seats.plain_names(seating))
        if seat != own
    ]


def _role(briefing: Briefing) -> str:
    if briefing.secret is None:
        return words.lines(
            f"### {_('You are honest')}", _("You win if the table finds the number.")
        )
    goal = _("You win if the table misses **{secret}**.", secret=briefing.secret)
    return words.lines(f"### {_('You are the mole')}", goal)


def _getting_ready(seating: Seating, briefing: Briefing) -> list[Block]:
    """Ask for one press from each player, so that the mole is no slower than the others."""
    party = seating.party
    if briefing.seat in party.ready:
        return [_next_hint(seating, briefing), words.small(WAIT())]
    if briefing.secret is None:
        return [
            _("I tell your hints for you, and they are always true."),
            [Button(_("Ready"), PlanHint(party.id, lies=False), primary=True)],
        ]
    return [
        _("I tell your hints for you. Is your first one true, or a lie?"),
        [
            Button(_("Tell the truth"), PlanHint(party.id, lies=False)),
            Button(_("Tell a lie"), PlanHint(party.id, lies=True)),
        ],
    ]


def _next_hint(seating: Seating, briefing: Briefing) -> Block:
    """Say if the player's next hint is true, for as long as they have one left to tell.

    Only the mole can press its button. Everyone has the row, so that all panels have one shape.
    """
    party, table = seating.party, cast(MoleTable, seating.mole)
    to_come = range(len(table.board.rows), table.vote_after)
    if not any(briefing.seat in table.witnesses(row) for row in to_come):
        return None
    is_mole = briefing.secret is not None
    if is_mole and party.mole_lies:
        truth = Button(_("Tell the truth"), PlanHint(party.id, lies=False))
        return Beside("🤥 " + _("Your next hint will be **a lie**."), truth)
    lie = Button(_("Tell a lie"), PlanHint(party.id, lies=True), disabled=not is_mole)
    return Beside(_("Your next hint will be **true**."), lie)


def _suspecting(seating: Seating, seat: int) -> list[Block]:
    table = cast(MoleTable, seating.mole)
    if table.unmasked is not None:
        return []
    ask = words.lines(
        _("**Whom do you suspect?** Whoever you pick last gets your vote."),
        words.small(_("If the hints keep pointing one way, an earlier one may be a lie.")),
    )
    return [ask, *rows_of(_names(seating, seat), _NAMES_ACROSS)]
