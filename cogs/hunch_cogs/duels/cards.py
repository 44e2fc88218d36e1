"""A duel's card, from the challenge to the result."""

from hunch.services.core.calendar import DAY
from hunch.services.core.types import THE_BOT, Stage
from hunch.services.duels.challenges import MAX_HOURS, Progress
from hunch.services.duels.rounds import RATED_DUELS_PER_PAIR, RATED_WINDOW_DAYS
from hunch.services.games.modes.duel import WALK_AWAY_SECONDS, DuelTerms
from hunch.services.games.views import Finished, Heading, Sealed
from hunch.solver.modes.opponents import Strength
from hunch_cogs.duels.actions import (
    AcceptDuel,
    ChallengeMember,
    DeclineDuel,
    OfferDuel,
    Rematch,
    ResumeDuel,
    SetDuelTerms,
    StartRound,
)
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, MemberMenu, Tone, card
from hunch_cogs.ui.game import duel_rounds, result, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.wording import secrets_of
from hunch_cogs.ui.names import strength as strength_name
from hunch_cogs.ui.translation import Message, _, ngettext, pgettext

_CLOSED = {
    Stage.DECLINED: Message("The challenge was declined."),
    Stage.WITHDRAWN: Message("The challenge was withdrawn."),
    Stage.LAPSED: Message("The challenge lapsed."),
    Stage.VOID: Message("The duel was called off."),
}


def opponents_card(hours: int, best_of_three: bool) -> Card:
    return card(
        words.lines(
            f"## {_('Duel')}",
            _("You both hunt the same number, and fewer attempts win. Whom do you challenge?"),
        ),
        MemberMenu(_("Choose a member"), ChallengeMember(hours, best_of_three)),
        Beside(
            _("Whoever accepts first."),
            Button(_("Anyone"), OfferDuel(None, hours, best_of_three), primary=True),
        ),
        Beside(
            _("The challenge stays open for a day, and you each play when you like."),
            Button(_("Play now"), SetDuelTerms(0, best_of_three)),
        )
        if hours
        else Beside(
            _("The challenge is for right now. Is your friend away?"),
            Button(_("Give a day"), SetDuelTerms(MAX_HOURS, best_of_three)),
        ),
        Beside(
            _("It is best of three rounds.") if best_of_three else _("One round decides it."),
            Button(
                _("One round") if best_of_three else _("Best of three"),
                SetDuelTerms(hours, not best_of_three),
            ),
        ),
        _("Or play me:"),
        [
            Button(strength_name(strength), OfferDuel(strength, 0, best_of_three))
            for strength in Strength
        ],
        [home_button()],
    )


def duel_card(progress: Progress) -> Card:
    duel, names = progress.duel, duel_rounds.player_names(progress)
    rules = duel.rules
    terms = words.small(
        words.dotted(
            _("Duel {duel}", duel=str(duel.id)),
            _("best of {n}", n=duel.best_of) if duel.best_of > 1 else None,
            ngettext(
                "{range} in {n} attempt",
                "{range} in {n} attempts",
                rules.attempts,
                range=secrets_of(rules),
            ),
            twists.summary(rules),
        )
    )
    rounds = duel_rounds.decided(progress)
    wager = words.money(duel.wager, progress.currency)
    if duel.stage is Stage.OFFERED:
        news = (
            _("{name} challenges {opponent}", name=names[0], opponent=f"<@{duel.players[1]}>")
            if duel.players[1]
            else _("{name} challenges anyone", name=names[0])
        )
        return card(
            words.lines(f"### ⚔️ {news}", terms),
            words.lines(
                _("Same secret, private boards. Fewest attempts wins."),
                _hours(duel.hours),
                _("Accepting opens your board, so accept when you can play.")
                if duel.hours
                else None,
                _("Accepting puts up a wager of **{wager}**.", wager=wager) if duel.wager else None,
                _("It lapses {when}.", when=words.relative(progress.lapses_at))
                if progress.lapses_at
                else None,
            ),
            [
                Button(_("Accept"), AcceptDuel(duel.id, duel.wager), primary=True),
                Button(
                    _("Decline") if duel.players[1] else pgettext("a challenge", "Withdraw"),
                    DeclineDuel(duel.id),
                ),
            ],
        )
    if duel.stage is Stage.PLAYING:
        called = words.all_of(f"<@{player}>" for player in duel.players if player != THE_BOT)
        news = _("{name} against {opponent}", name=names[0], opponent=names[1])
        return card(
            words.lines(f"### ⚔️ {news}", terms),
            rounds,
            words.lines(
                _("Round {round} is on, {players}.", round=len(duel.rounds), players=called),
                *map(result.progress, names, progress.attempts),
                "⏰ " + _("Open your board by {when}.", when=words.on_date(progress.start_by))
                if duel.hours and progress.start_by
                else None,
                words.small(
                    _hours(duel.hours)
                    or (duel_rounds.clock_warning() if progress.start_by else None)
                ),
            ),
            [Button(_("Open my board"), StartRound(duel.id, len(duel.rounds)), primary=True)],
        )
    if duel.stage in _CLOSED:
        back = _("Wagers are refunded.") if duel.wager else None
        return card(words.lines(_CLOSED[duel.stage](), back, terms), tone=Tone.WARNING)
    return _result(progress, terms, rounds)


def private_card(progress: Progress) -> Card:
    """Draw a short private answer, since the duel's own card is already in the channel."""
    duel = progress.duel
    if duel.stage is Stage.OFFERED:
        said = _("Your challenge is posted.")
        if duel.wager:
            said += " " + _("Your wager is held until it is settled.")
        withdraw = Button(pgettext("a challenge", "Withdraw"), DeclineDuel(duel.id))
        return card(said, [withdraw, home_button()])
    if duel.stage is Stage.PLAYING:
        return card(
            words.lines(
                _("You have finished this round. I will mention you when it is decided."),
                _("The other side must begin by {when}.", when=words.on_date(progress.start_by))
                if progress.start_by
                else None,
            ),
            [Button(_("Check again"), ResumeDuel(duel.id)), home_button()],
        )
    return duel_card(progress)


def ready_card(progress: Progress) -> Card:
    """Show how the duel stands, and ask before starting the next round's clock."""
    duel, number = progress.duel.id, len(progress.duel.rounds)
    start = Button(_("Start round {round}", round=number), StartRound(duel, number), primary=True)
    return card(duel_rounds.waiting(progress), [start, home_button()])


def _hours(hours: int) -> str | None:
    if not hours:
        return None
    return ngettext(
        "You each have {n} hour to begin a round. Once your board is open, {time} without a"
        " guess forfeits the duel.",
        "You each have {n} hours to begin a round. Once your board is open, {time} without a"
        " guess forfeits the duel.",
        hours,
        time=words.seconds(WALK_AWAY_SECONDS),
    )


def _result(progress: Progress, terms: str, rounds: str) -> Card:
    duel, names = progress.duel, duel_rounds.player_names(progress)
    if duel.winner is None:
        news = _("{name} and {opponent} draw", name=names[0], opponent=names[1])
        pot = _("Wagers are refunded.")
        if any(played.winner is not None for played in duel.rounds):
            rounds = words.lines(
                rounds, _("Each won as many rounds as the other, so it is a draw.")
            )
    else:
        winner, loser = names[duel.winner], names[1 - duel.winner]
        news = "🏆 " + (
            _("{winner} beats {loser} by forfeit", winner=winner, loser=loser)
            if duel.forfeit
            else _("{winner} beats {loser}", winner=winner, loser=loser)
        )
        pot = _(
            "The winner takes **{coins}**.", coins=words.money(2 * duel.wager, progress.currency)
        )
    ratings = (
        _(
            "{name}: rating **{rating}** ({change})",
            name=name,
            rating=new,
            change=words.signed(new - old),
        )
        for name, (old, new) in zip(names, duel.ratings, strict=False)
    )
    unrated = ngettext(
        "Not rated: only {n} duel between two players counts in {time}.",
        "Not rated: only {n} duels between two players count in {time}.",
        RATED_DUELS_PER_PAIR,
        time=words.seconds(RATED_WINDOW_DAYS * DAY),
    )
    if duel.unranked:
        unrated = _("Not rated: one of the players is unranked.")
    reviews = (
        Button(label, actions.ShowReview(game))
        for label, game in zip(
            (_("Review challenger"), _("Review opponent")), duel.rounds[-1].games, strict=True
        )
    )
    return card(
        words.lines(f"### {news}", terms),
        rounds,
        words.lines(
            pot if duel.wager else None,
            *ratings,
            words.small(None if duel.ratings or duel.strength else unrated),
        ),
        [Button(_("Rematch"), Rematch(duel.id), primary=True), *reviews],
        None if duel.strength else words.small(" ".join(f"<@{p}>" for p in duel.players if p)),
        tone=Tone.GOOD,
    )


class DuelCards(ModeCards[DuelTerms]):
    terms = DuelTerms

    def label(self, heading: Heading[DuelTerms]) -> str:
        terms = heading.terms
        if terms.best_of > 1:
            return _(
                "Duel {duel}, round {round} of {rounds}",
                duel=str(terms.duel),
                round=terms.round,
                rounds=terms.best_of,
            )
        return _("Duel {duel}", duel=str(terms.duel))

    def next_steps(self, view: Finished[DuelTerms]) -> list[Button]:
        return [_carry_on(view.heading)]

    def sealed(self, view: Sealed[DuelTerms]) -> Card:
        return result.round_over_card(view, _carry_on(view.heading))

    def ending(self, view: Finished[DuelTerms], reader: int) -> Card:
        return result.round_over_card(view, _carry_on(view.heading))


def _carry_on(heading: Heading[DuelTerms]) -> Button:
    return Button(_("Continue"), ResumeDuel(heading.terms.duel), primary=True)
