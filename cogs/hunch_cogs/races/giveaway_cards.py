"""Draw what only a giveaway has: its terms, its winners and the order behind them."""

import csv
import io

from hunch.engine.kinds import Kind
from hunch.services.core.types import Racer
from hunch.services.games.race_terms import RaceTerms
from hunch.services.games.views import Finished
from hunch.services.races.giveaways import Order, PassedOver
from hunch_cogs.races.actions import ShowOrder
from hunch_cogs.races.result_words import result_of, title_of
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card
from hunch_cogs.ui.game.wording import revealed, wording
from hunch_cogs.ui.translation import _, ngettext, number


def who_wins(terms: RaceTerms) -> str:
    if terms.places == 1:
        return _("Whoever finds it wins. If nobody does, the nearest guess wins. Entry is free.")
    return ngettext(
        "**{n} player wins:** whoever finds it, then the nearest guesses. Entry is free.",
        "**{n} players win:** whoever finds it, then the nearest guesses. Entry is free.",
        terms.places,
    )


def winners_card(view: Finished[RaceTerms]) -> Card:
    game = view.heading.id
    return card(
        words.lines(
            f"## 🎁 {title_of(view.heading.terms)}",
            _("The giveaway is over."),
            revealed(view.game),
        ),
        winner_lines(view),
        [order_button(game), play_button()],
        words.small(_("Game {game}", game=str(game))),
        tone=Tone.GOOD,
    )


def newest_winners(view: Finished[RaceTerms]) -> list[int]:
    """List who to mention: every winner or, once one is passed over, only the new winner."""
    racers = result_of(view).racers
    winners = [racer.player for racer in racers if racer.place]
    return winners[-1:] if any(racer.passed_over for racer in racers) else winners


def winner_lines(view: Finished[RaceTerms]) -> str:
    racers, terms = result_of(view).racers, view.heading.terms
    winners = [_winner_line(view, racer) for racer in racers if racer.place]
    passed = sum(racer.passed_over for racer in racers)
    if not view.game.board.guesses:
        return _("Nobody made a guess, so nobody wins.")
    return words.lines(
        None if view.game.board.won else _("Nobody found it, so the nearest guesses win."),
        *winners,
        None if winners else _("Nobody who guessed is left to win."),
        words.small(
            ngettext(
                "An admin passed over {n} winner.", "An admin passed over {n} winners.", passed
            )
            if passed
            else None,
            _("Each winner gets {role}.", role=f"<@&{terms.winner_role}>")
            if winners and terms.winner_role
            else None,
        ),
    )


def _winner_line(view: Finished[RaceTerms], winner: Racer) -> str:
    game, member = view.game, words.member(winner.player, winner.name)
    guess = wording(game.rules.kind).text(game.board.rows[(winner.move or 0) - 1].guess or 0)
    return f"`{number(winner.place or 0)}` " + words.dotted(
        _("{member} found it", member=member)
        if winner.found
        else _("{member} guessed **{guess}**", member=member, guess=guess),
        words.money(winner.coins, view.heading.currency, "+") if winner.coins else None,
    )


def order_button(game: int) -> Button:
    return Button(_("Check the order"), ShowOrder(game))


def order_card(order: Order) -> Card:
    view, game, kind = order.view, order.view.heading.id, order.view.game.rules.kind
    table = _table(order, kind)
    return card(
        words.lines(
            "### " + _("The order of game {game}", game=str(game)),
            revealed(view.game),
            _("Whoever found it comes first."),
            wording(kind).nearest(),
            _("Of two that are as near, the earlier comes first. A player can win only once."),
        ),
        Attachment(f"hunch-order-{game}.csv", table, _("Every guess, in that order")),
        _("Press **Verify** for the record. `hunch verify --nearest` puts its guesses in order."),
        [Button(_("Verify"), actions.Verify(game)), home_button()],
        words.small(
            _("A player who is barred or unranked, or has deleted their data, is skipped.")
        ),
    )


def _table(order: Order, kind: Kind) -> bytes:
    """Write the order as CSV. It has only numbers and fixed words, and so no member's text."""
    results = {racer.move: racer.place or "passed over" for racer in result_of(order.view).racers}
    writer = csv.writer(written := io.StringIO())
    writer.writerow(["move", "guess", "player", "place"])
    writer.writerows(
        [entry.move, kind.to_json(entry.guess), entry.entrant, results.get(entry.move)]
        for entry in order.entries
    )
    return written.getvalue().encode()


def passed_over_card(passed: PassedOver) -> Card:
    loser, currency = passed.loser, passed.currency
    return card(
        words.lines(
            _(
                "{member} is no longer a winner of game {game}.",
                member=words.member(loser.player, loser.name),
                game=str(passed.game),
            ),
            _("{member} wins in their place.", member=f"<@{passed.heir}>")
            if passed.heir
            else _("Nobody is left to take the place."),
            _(
                "I took back {taken} of their prize of {prize}.",
                taken=words.money(passed.taken, currency),
                prize=words.money(loser.coins, currency),
            )
            if loser.coins
            else None,
        ),
        tone=Tone.GOOD,
    )
