"""Versus: the card that follows everyone's boards, and each player's own."""

from typing import cast

from hunch.engine.board import Board
from hunch.engine.game import Ending
from hunch.services.games.modes.party import PartyTerms, VersusTerms
from hunch.services.games.seating import Seating, own_turn_seconds
from hunch.services.games.views import Finished, Heading, InPlay, Sealed
from hunch.services.parties.following import PartyView
from hunch_cogs.parties import seats
from hunch_cogs.parties.actions import OwnSeat
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.card import Button, Card, Menu, Option, Tone, card
from hunch_cogs.ui.game import result, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.wording import revealed
from hunch_cogs.ui.translation import Message, _, ngettext

_TEAM_WINS = (Message("Team Sun ☀️ wins"), Message("Team Moon 🌙 wins"))


def versus_card(view: PartyView) -> Card:
    if all(isinstance(game, Finished) for game in view.games):
        return _result(view, cast(list[Finished], view.games))
    party, rules = view.seating.party, cast(InPlay | Sealed, view.games[0]).board.rules
    progress = (
        result.progress(name, len(game.board.rows) if isinstance(game, InPlay) else None)
        for name, game in zip(_names(view.seating), view.games, strict=True)
    )
    goal = (
        _("The team with fewer attempts in all wins.") if party.teams else _("Fewest attempts win.")
    )
    return card(
        words.lines(seats.heading(party, Board(rules)), goal, twists.explained(rules)),
        words.lines(*progress, seats.waiting_for(view.seating, view.called)),
        [Button(_("Open my board"), OwnSeat(party.id), primary=True), seats.leave_button(party)],
        words.small(_pace(view.seating), _("Party {party}", party=str(party.id))),
    )


def _result(view: PartyView, games: list[Finished]) -> Card:
    party, names, scores = view.seating.party, _names(view.seating), view.scores
    stopped = any(each.game.ending is Ending.STOPPED for each in games)
    lines = [
        ngettext("{name}: {n} attempt", "{name}: {n} attempts", scores[seat], name=names[seat])
        if games[seat].game.board.won
        else _("{name}: not found", name=names[seat])
        for seat in sorted(range(len(games)), key=scores.__getitem__)
    ]
    totals = _(
        "Attempts in all: ☀️ {sun}, 🌙 {moon}. Not finding it counts as {penalty}.",
        sun=sum(scores[::2]),
        moon=sum(scores[1::2]),
        penalty=games[0].game.rules.attempts + 1,
    )
    secrets = {each.game.truth.secret for each in games}
    reviews = [
        Option(name, str(each.heading.id))
        for name, each in zip(seats.plain_names(view.seating), games, strict=True)
    ]
    return card(
        words.lines(
            seats.stopped(*games) if stopped else _winners(view),
            revealed(games[0].game)
            if len(secrets) == 1
            else _("The number moved, so it was not the same for all in the end."),
        ),
        words.lines(
            *lines,
            totals if party.teams and not stopped else None,
            None if stopped else seats.stand_ins(view.seating),
        ),
        [seats.again_button(party)],
        Menu(_("Review a game"), actions.ChooseReview(), reviews),
        words.lines(words.small(seats.label(party)), seats.mentions(view.called)),
        tone=Tone.GOOD if view.winners and not stopped else Tone.PLAIN,
    )


def _winners(view: PartyView) -> str:
    names = [seats.names(view.seating)[seat] for seat in view.winners]
    if view.seating.party.teams:
        return f"### 🏆 {_TEAM_WINS[view.winners[0]]()}" if names else f"### {_('The teams draw')}"
    if len(names) > 1:
        return "### 🏆 " + _("{names} share the win", names=words.all_of(names))
    return "### 🏆 " + _("{name} wins", name=names[0]) if names else f"### {_('Nobody found it')}"


def _names(seating: Seating) -> list[str]:
    names = seats.roster(seating)
    return (
        [f"{seats.TEAMS[seat % 2]} {n}" for seat, n in enumerate(names)]
        if seating.party.teams
        else names
    )


def _pace(seating: Seating) -> str:
    time = words.seconds(own_turn_seconds(seating.party))
    return _("If you do not guess for {duration}, you lose an attempt.", duration=time)


class VersusCards(ModeCards[PartyTerms]):
    terms = VersusTerms

    def label(self, heading: Heading[PartyTerms]) -> str:
        return seats.label(cast(Seating, heading.seating).party)

    def at_stake(self, view: InPlay[PartyTerms]) -> str | None:
        return None if view.board.rows else words.small(_pace(seats.of(view)))

    def next_steps(self, view: Finished[PartyTerms]) -> list[Button]:
        return [seats.again_button(seats.of(view).party)]

    def sealed(self, view: Sealed[PartyTerms]) -> Card:
        later = _("The result comes here once everyone has finished.")
        day = streaks.first_of_the_day(view.heading.day)
        return card(
            words.lines(result.own_effort(view.board), later),
            day,
            [seats.leave_button(seats.of(view).party)],
        )

    def ending(self, view: Finished[PartyTerms], reader: int) -> Card:
        who_won = Button(_("Who won?"), OwnSeat(view.heading.terms.party), primary=True)
        return result.round_over_card(view, who_won)
