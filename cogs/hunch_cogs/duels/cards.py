"""A duel's card, from the challenge to the result."""

from hunch.competition.duel import Margin
from hunch.services.core.types import NOBODY, THE_BOT, Round, Stage
from hunch.services.duels.challenges import MOST_HOURS, Progress
from hunch.services.duels.rounds import RATED_DUELS_A_PAIR, RATED_WINDOW_DAYS
from hunch.services.games.modes.duel import WALK_AWAY_SECONDS, DuelTerms
from hunch.services.games.views import Finished, Heading, Sealed
from hunch.solver.opponents import Strength
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, MemberMenu, Tone, card
from hunch_cogs.ui.game import result, twists
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.translation import _

_CLOSED = {
    Stage.DECLINED: "The challenge was declined.",
    Stage.WITHDRAWN: "The challenge was withdrawn.",
    Stage.LAPSED: "The challenge lapsed.",
    Stage.VOID: "The duel was called off.",
}
_STRENGTHS = {Strength.EASY: "Easy", Strength.MEDIUM: "Medium", Strength.HARD: "Hard"}
_MARGINS = {Margin.ACCURACY: " was more accurate", Margin.TIME: " was faster"}


def opponents_card(hours: int) -> Card:
    return card(
        "## Duel\nYou both hunt the same number, and fewer attempts win. Whom do you challenge?",
        MemberMenu("Choose a member", actions.ChallengeMember(hours)),
        Beside(
            "Whoever accepts first.", Button("Anyone", actions.Challenge(None, hours), primary=True)
        ),
        Beside(
            "The challenge stays open for a day, and you each play when you like.",
            Button("Play now", actions.ChooseDuel()),
        )
        if hours
        else Beside(
            "The challenge is for right now. Is your friend away?",
            Button("Give a day", actions.ChooseDuel(MOST_HOURS)),
        ),
        "Or play me:",
        [Button(label, actions.Challenge(strength)) for strength, label in _STRENGTHS.items()],
        [home_button()],
    )


def duel_card(progress: Progress) -> Card:
    duel, names = progress.duel, _names(progress)
    rules = duel.rules
    terms = words.small(
        words.dotted(
            f"Duel {duel.id}",
            f"best of {duel.best_of}" if duel.best_of > 1 else None,
            f"{words.span(rules.span)} in {words.count(rules.attempts, 'attempt')}",
            twists.summary(rules),
        )
    )
    rounds = words.lines(*(_round(n, r, names) for n, r in enumerate(duel.rounds, 1) if r.decided))
    wager = words.money(duel.wager, progress.currency)
    if duel.stage is Stage.OFFERED:
        whom = f"<@{duel.players[1]}>" if duel.players[1] else "anyone"
        return card(
            words.lines(f"### ⚔️ {names[0]} challenges {whom}", terms),
            words.lines(
                "Same number, private boards. Fewest attempts wins.",
                _hours(duel.hours),
                "Accepting opens your board, so accept when you can play." if duel.hours else None,
                f"Accepting puts up a wager of **{wager}**." if duel.wager else None,
                f"It lapses {words.relative(progress.lapses_at)}." if progress.lapses_at else None,
            ),
            [
                Button("Accept", actions.AcceptDuel(duel.id), primary=True),
                Button("Decline" if duel.players[1] else "Withdraw", actions.DeclineDuel(duel.id)),
            ],
        )
    if duel.stage is Stage.PLAYING:
        called = " and ".join(f"<@{player}>" for player in duel.players if player != THE_BOT)
        return card(
            words.lines(f"### ⚔️ {names[0]} against {names[1]}", terms),
            rounds,
            words.lines(
                f"Round {len(duel.rounds)} is on, {called}.",
                *map(result.progress, names, progress.attempts),
                words.small(_hours(duel.hours)),
            ),
            [Button("Open my board", actions.ResumeDuel(duel.id), primary=True)],
        )
    if duel.stage in _CLOSED:
        back = "Wagers are refunded." if duel.wager else None
        return card(words.lines(_CLOSED[duel.stage], back, terms), tone=Tone.WARNING)
    return _result(progress, terms, rounds)


def private_card(progress: Progress) -> Card:
    """An answer to a player, who can see the duel's own card in the channel."""
    duel = progress.duel
    if duel.stage is Stage.OFFERED:
        held = " Your wager is held until it is settled." if duel.wager else ""
        withdraw = Button("Withdraw", actions.DeclineDuel(duel.id))
        return card(f"Your challenge is posted.{held}", [withdraw])
    if duel.stage is Stage.PLAYING:
        return card(
            "You have finished this round. I will call you when it is decided.",
            [Button("Check again", actions.ResumeDuel(duel.id))],
        )
    return duel_card(progress)


def moved_card(duel: int) -> Card:
    return card(words.small(f"Duel {duel} continues below."))


def _hours(hours: int) -> str | None:
    if not hours:
        return None
    return (
        f"You each have {words.count(hours, 'hour')} to begin a round. Once your board is open,"
        f" {words.seconds(WALK_AWAY_SECONDS)} without a guess forfeits the duel."
    )


def _result(progress: Progress, terms: str, rounds: str) -> Card:
    duel, names = progress.duel, _names(progress)
    if duel.winner is None:
        news, pot = f"{names[0]} and {names[1]} draw", "Wagers are refunded."
    else:
        by = " by forfeit" if duel.forfeit else ""
        news = f"🏆 {names[duel.winner]} beats {names[1 - duel.winner]}{by}"
        pot = f"The winner takes **{words.money(2 * duel.wager, progress.currency)}**."
    ratings = (
        f"{name}: rating **{new:,}** ({new - old:+,})"
        for name, (old, new) in zip(names, duel.ratings, strict=False)
    )
    unrated = (
        f"Not rated: only {RATED_DUELS_A_PAIR} duels between two players count in"
        f" {RATED_WINDOW_DAYS} days."
    )
    if duel.unranked:
        unrated = _("Not rated: one of the players is unranked.")
    reviews = (
        Button(f"Review {side}", actions.ShowReview(game))
        for side, game in zip(("challenger", "opponent"), duel.rounds[-1].games, strict=True)
    )
    return card(
        words.lines(f"### {news}", terms),
        rounds,
        words.lines(
            pot if duel.wager else None,
            *ratings,
            words.small(None if duel.ratings or duel.strength else unrated),
        ),
        [Button("Rematch", actions.Rematch(duel.id), primary=True), *reviews],
        tone=Tone.GOOD,
    )


def _round(number: int, played: Round, names: list[str]) -> str:
    margin = _MARGINS.get(played.margin, "") if played.margin else ""
    outcome = "drawn" if played.winner is None else names[played.winner] + margin
    efforts = (
        f"{name}: {words.count(attempts, 'attempt') if attempts else 'not found'} (game {game})"
        for name, attempts, game in zip(names, played.attempts, played.games, strict=True)
    )
    return words.lines(f"**Round {number}:** {outcome}", words.small(*efforts))


def _names(progress: Progress) -> list[str]:
    special = {NOBODY: words.former_player(), THE_BOT: f"Hunch ({progress.duel.strength})"}
    sides = zip(progress.duel.players, progress.names, strict=True)
    return [special.get(player) or words.name(name) for player, name in sides]


class DuelCards(ModeCards[DuelTerms]):
    terms = DuelTerms

    def label(self, heading: Heading[DuelTerms]) -> str:
        terms = heading.terms
        if terms.best_of > 1:
            return f"Duel {terms.duel}, round {terms.round} of {terms.best_of}"
        return f"Duel {terms.duel}"

    def next_steps(self, view: Finished[DuelTerms]) -> list[Button]:
        return [_carry_on(view.heading)]

    def sealed(self, view: Sealed[DuelTerms]) -> Card:
        return result.round_over_card(view, _carry_on(view.heading))

    def ending(self, view: Finished[DuelTerms], reader: int) -> Card:
        return result.round_over_card(view, _carry_on(view.heading))


def _carry_on(heading: Heading[DuelTerms]) -> Button:
    return Button("Continue", actions.ResumeDuel(heading.terms.duel), primary=True)
