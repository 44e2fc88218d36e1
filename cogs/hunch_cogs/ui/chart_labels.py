"""The translated labels of charts, and the legend for a chart's numbered players."""

from collections.abc import Callable
from typing import TypeVar

from hunch.charts.labels import Figures, Labels, Picture, Worded
from hunch.services.core.types import Currency
from hunch.solver.kinds import SOLVERS
from hunch_cogs.ui import names, words
from hunch_cogs.ui.languages import ENGLISH
from hunch_cogs.ui.translation import _, language, pgettext, speaking

T = TypeVar("T")


def worded(make: Callable[[], T]) -> Worded[T]:
    with speaking(ENGLISH):
        english = make()
    return Worded(make(), english)


def labels() -> Labels:
    """Translate the labels, leaving their `{placeholders}` for the chart to fill in."""
    return Labels(
        figures=Figures(str(language().locale)),
        where=pgettext("chart", "Where the number probably is"),
        where_digits=pgettext("chart", "What each digit probably is"),
        # Translators: marks the number that the hint suggests.
        guess_mark=pgettext("chart", "Guess {guess}", guess="{guess}"),
        zoomed=pgettext("chart", "Zoomed in. Range: {low} to {high}", low="{low}", high="{high}"),
        narrowed=pgettext("chart", "How it narrowed"),
        # Translators: heads a column of counts.
        numbers_left=pgettext("chart", "about this many numbers left"),
        # Translators: the row after the last guess. About five letters fit.
        end=pgettext("chart", "end"),
        secret=pgettext("chart", "Secret {secret}", secret="{secret}"),
        # Translators: a noun. It shares one line of a key with "likely" and "timed out".
        guess=pgettext("chart", "guess"),
        likely=pgettext("chart", "likely"),
        timed_out=pgettext("chart", "timed out"),
        # Translators: heads what players have received.
        coins_in=pgettext("chart", "Coins in"),
        # Translators: heads what players have spent or lost.
        coins_out=pgettext("chart", "Coins out"),
        # Translators: as "Coins in", with the name that an admin gave them.
        currency_in=pgettext("chart", "{currency} in", currency="{currency}"),
        currency_out=pgettext("chart", "{currency} out", currency="{currency}"),
        # Translators: no coins have moved.
        no_coins=pgettext("chart", "None yet"),
        won_by=pgettext("chart", "Chance of having won"),
        attempts=pgettext("chart", "attempts"),
        # Translators: the best chance that any strategy could have.
        ceiling=pgettext("chart", "Ceiling {chance}", chance="{chance}"),
        strategies={
            name: names.strategy(name) for solver in SOLVERS.values() for name in solver.strategies
        },
        accuracy=pgettext("chart", "Accuracy"),
        # Translators: how many recent games are drawn. It shares a line with "Accuracy".
        recent=pgettext("chart", "last {games}, oldest first", games="{games}"),
        wins=pgettext("chart", "Wins by attempts used"),
        no_wins=pgettext("chart", "No wins yet"),
        # Translators: a knockout tournament's tree of matches.
        bracket=pgettext("chart", "Bracket"),
        last_16=pgettext("chart", "Bracket: last 16"),
        # Translators: stands for the opponent of a player who goes through without a match.
        bye=pgettext("chart", "bye"),
        standings=pgettext("chart", "Final standings"),
        players_by_day=pgettext("chart", "Players each day"),
        # Translators: "new" and "returning" describe players, and share one line of a key.
        new_players=pgettext("chart", "new (on top)"),
        returning_players=pgettext("chart", "returning"),
        games_by_kind=pgettext("chart", "What is played"),
        games_by_hour=pgettext("chart", "Games by hour"),
    )


def own_name(currency: Currency) -> str | None:
    """Return the currency's name for a heading, or None if no admin has renamed it."""
    return currency.name.capitalize() if words.is_renamed(currency) else None


def key_line(picture: Picture | None) -> str | None:
    if not (picture and picture.key):
        return None
    players = (f"`{number}` {words.name(name)}" for name, number in picture.key.items())
    # Translators: a list of numbers, each with the name that it stands for.
    return words.small(_("In the picture: {players}", players=words.dotted(*players)))
