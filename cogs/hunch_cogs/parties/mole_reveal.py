"""What was said at the Mole's table, and once it is over, what was true."""

from collections import Counter
from collections.abc import Sequence

from hunch.engine.board import Hint
from hunch.engine.events import Event
from hunch.engine.game import Ending
from hunch.engine.mole_table import MoleTable, accused, mole_seat, votes
from hunch.services.games.views import Finished
from hunch.solver.modes.mole import known_after, suspicion_in_play
from hunch_cogs.parties import seats
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import transcript, twists
from hunch_cogs.ui.names import BOT
from hunch_cogs.ui.translation import _, ngettext

SUSPECTS_SHOWN = 2


def said(table: MoleTable, names: list[str], events: Sequence[Sequence[Event]] = ()) -> list[str]:
    """Write a line for each guess. Pass a finished game's `events` to mark the lies."""
    lines = []
    for index, row in enumerate(table.board.rows):
        line, guesser = transcript.guess_line(row), table.guesser(index)
        if row.hint in (Hint.HIGHER, Hint.LOWER):
            told = [names[seat] for seat in table.witnesses(index)] or [BOT]
            # Translators: the hint is such as "50 Higher", and the names are of those who told it.
            line = ngettext(
                "{hint}, says {names}",
                "{hint}, say {names}",
                len(told),
                hint=line,
                names=words.all_of(told),
            )
        if guesser is not None:
            # Translators: a player, and then their guess with its hint.
            line = _("{name}: {guess}", name=names[guesser], guess=line)
        lines.append(words.dotted(line, *map(twists.mark, events[index] if events else ())))
    return lines


def reveal_card(view: Finished, next_steps: list[Button]) -> Card:
    game, seating = view.game, seats.of(view)
    table, names, mole = MoleTable.of(game), seats.names(seating), mole_seat(game)
    return card(
        _outcome(view, table, names),
        words.lines(*said(table, names, game.events)),
        words.lines(
            *_ballots(view, names), _suspicion(table, mole, names[mole]), seats.stand_ins(seating)
        ),
        next_steps,
        words.small(
            words.dotted(seats.label(seating.party), _("Game {game}", game=str(view.heading.id)))
        ),
        tone=Tone.GOOD if game.board.won else Tone.BAD,
    )


def review_card(view: Finished) -> Card:
    game, names = view.game, seats.names(seats.of(view))
    table = MoleTable.of(game)
    entries = said(table, names, game.events)
    for row, chances in enumerate(suspicion_in_play(table)):
        likeliest = sorted(zip(chances, names, strict=True), key=lambda pair: -round(pair[0], 9))
        top = (
            f"{name} {words.percent(chance, 0)}"
            for chance, name in likeliest[:SUSPECTS_SHOWN]
            if chance
        )
        entries[row] = words.lines(entries[row], words.small(words.dotted(*top)))
    title = words.lines(
        "## " + _("Review of game {game}", game=str(view.heading.id)),
        _(
            "The number was **{secret}**, and the mole was **{mole}**.",
            secret=game.truth.secret,
            mole=names[mole_seat(game)],
        ),
        _("Under each hint are the likeliest moles, from the hints up to then."),
    )
    foot = words.small(_("These chances are exact for a mole who lies half of the time."))
    lines = transcript.fitted(entries, room_beside(title, foot))
    return card(title, lines, [Button(_("Verify"), actions.Verify(view.heading.id))], foot)


def _outcome(view: Finished, table: MoleTable, names: list[str]) -> str:
    game = view.game
    secret, mole = game.truth.secret, names[mole_seat(game)]
    truth = _("The number was **{secret}**, and the mole was **{mole}**.", secret=secret, mole=mole)
    if game.ending is Ending.STOPPED:
        return words.lines(seats.stopped(view), truth)
    if game.board.won:
        caught = table.unmasked is not None
        why = (
            # Translators: "you" is all the players.
            _("You caught the mole, and then found the number.")
            if caught
            # Translators: "you" is all the players.
            else _("You found the number before the vote.")
        )
        return words.lines(f"### 🎉 {_('The table wins')}", truth, why)
    if table.unmasked is not None:
        why = _("The vote caught the mole, but the last guesses missed.")
    elif (named := accused(game)) is None:
        why = _("The vote named nobody, so there were no more guesses.")
    else:
        why = _("The vote named {name}, who was honest.", name=names[named])
    return words.lines(f"### 🕵️ {_('The mole wins')}", truth, why)


def _ballots(view: Finished, names: list[str]) -> list[str]:
    """Say who voted for whom or, if the game ended before the vote, who had marked whom."""
    voted = {vote.seat: vote.suspect for vote in votes(view.game)}
    choices = voted or seats.of(view).party.suspects
    lines = []
    for seat, _count in Counter(choices.values()).most_common():
        by = words.all_of(names[voter] for voter in sorted(choices) if choices[voter] == seat)
        lines.append(
            "🗳️ " + _("Votes for **{suspect}**: {names}", suspect=names[seat], names=by)
            if voted
            else "🔍 " + _("**{suspect}** was suspected by {names}.", suspect=names[seat], names=by)
        )
    return lines


def _suspicion(table: MoleTable, mole: int, name: str) -> str | None:
    if not (suspicion := suspicion_in_play(table)):
        return None
    if known := known_after(suspicion, mole):
        return _("The hints pointed to {name} from hint {hint} on.", name=name, hint=known)
    return _("The hints alone never gave {name} away.", name=name)
