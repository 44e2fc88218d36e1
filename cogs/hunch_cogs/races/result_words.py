"""Say how a race ended: who found it, who helped most, what was paid and when the next starts."""

from typing import cast

from hunch.competition.race import FIND_BONUS
from hunch.engine.game import Ending
from hunch.services.core.types import Currency, Racer
from hunch.services.games.modes.race import RaceResult
from hunch.services.games.race_terms import RaceTerms
from hunch.services.games.views import Finished
from hunch.services.races.racing import MAX_TITLE
from hunch_cogs.ui import words
from hunch_cogs.ui.game.result import prize_cut
from hunch_cogs.ui.game.wording import secret_of
from hunch_cogs.ui.translation import _, ngettext

SHOWN_RACERS = 5
SHOWN_IN_BRIEF = 3


def result_of(view: Finished) -> RaceResult:
    return cast(RaceResult, view.heading.contest)


def title_of(terms: RaceTerms) -> str:
    return words.plain(terms.title, MAX_TITLE) if terms.title else _("Giveaway")


def has_winners_card(view: Finished[RaceTerms]) -> bool:
    """Return whether this is a giveaway that ran to its end without being stopped."""
    return view.heading.terms.is_giveaway and view.game.ending is not Ending.STOPPED


def outcome(view: Finished[RaceTerms]) -> str:
    game, secret = view.heading.id, secret_of(view.game)
    if has_winners_card(view):
        return "🎁 " + _(
            "**{title}** is over. It was {secret}.",
            title=title_of(view.heading.terms),
            secret=secret,
        )
    if view.game.board.won:
        return "🏁 " + _(
            "**{name}** won race {race} by finding {secret}.",
            name=words.name_or_former(view.heading.name),
            race=str(game),
            secret=secret,
        )
    if view.game.ending is Ending.STOPPED:
        return "🏁 " + _("Race {race} was stopped. It was {secret}.", race=str(game), secret=secret)
    return "🏁 " + _("Nobody won race {race}. It was {secret}.", race=str(game), secret=secret)


def in_brief(view: Finished[RaceTerms]) -> str:
    """Sum up the race in three lines, for a card that goes on to something else."""
    paid = [racer for racer in result_of(view).racers if racer.coins]
    shares = [
        f"{words.name(racer.name)} {words.money(racer.coins, view.heading.currency, '+')}"
        for racer in paid[:SHOWN_IN_BRIEF]
    ]
    unseen = _others(len(paid) - len(shares))
    return words.lines(
        outcome(view), _helped_most(view), words.small(words.dotted(*shares, unseen))
    )


def earnings(view: Finished) -> str:
    """List what each player earned, and say when the next race starts."""
    result, currency = result_of(view), view.heading.currency
    shown = result.racers[:SHOWN_RACERS]
    is_capped = any(racer.capped and not racer.found for racer in result.racers)
    return words.lines(
        _helped_most(view),
        *(words.dotted(words.name(racer.name), _gains(racer, currency)) for racer in shown),
        words.small(
            _others(len(result.racers) - len(shown)),
            prize_cut(view.reward),
            _("A share stops at its player's daily cap.")
            if is_capped and not view.reward.capped
            else None,
        ),
        _("The next race starts at {time}.", time=words.at_time(result.next_race_at))
        if result.next_race_at
        else None,
    )


def _helped_most(view: Finished) -> str | None:
    """Name whoever narrowed the search most, unless only the finder narrowed it."""
    helpers = {racer: racer.points - FIND_BONUS * racer.found for racer in result_of(view).racers}
    if not any(racer.points and not racer.found for racer in helpers):
        return None
    most = max(helpers.values())
    names = [f"**{words.name(racer.name)}**" for racer in helpers if helpers[racer] == most]
    if len(names) > SHOWN_IN_BRIEF:
        return "🧭 " + ngettext(
            "{n} player helped equally.", "{n} players helped equally.", len(names)
        )
    return "🧭 " + ngettext(
        "{names} helped most.", "{names} helped most.", len(names), names=words.all_of(names)
    )


def points(earned: int) -> str:
    return ngettext("+{n} point", "+{n} points", earned)


def _gains(racer: Racer, currency: Currency) -> str:
    return words.dotted(
        points(racer.points) if racer.points else None,
        f"**{words.money(racer.coins, currency, '+')}**" if racer.coins else None,
    )


def _others(count: int) -> str | None:
    return ngettext("… and {n} more player", "… and {n} more players", count) if count else None
