"""Draw the page of the set-up panel that starts a giveaway, and its pop-ups."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from discord import ui

from hunch.engine.span import Span
from hunch.services.core.parsing.numbers import MAX_LENGTH
from hunch.services.core.parsing.times import start_times
from hunch.services.races.giveaways import Overview
from hunch.services.races.racing import MAX_TITLE, MAX_WINNERS
from hunch_cogs.core.inputs.options import TEXT_KINDS
from hunch_cogs.setup.actions import AskWhyPassed, PassOver, PlanGiveaway
from hunch_cogs.setup.panel_cards import back_button
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, ChannelMenu, Menu, Option, card
from hunch_cogs.ui.modal import modal
from hunch_cogs.ui.translation import _, ngettext, pgettext

RANGE = Span(1, 10_000)
HOURS = (1, 3, 6, 12, 24, 48, 72, 168)
GUESSES = (1, 3, 5, 10, 25, 0)
PRIZE_FIELDS = TITLE, COINS, START = "title", "coins", "start"
REASON_FIELD = "reason"
MAX_REASON = 200


def plan_card(plan: PlanGiveaway, now: Overview) -> Card:
    def menu(field: str, values: Iterable[int], label: Callable[[int], str]) -> Menu:
        chosen = getattr(plan, field)
        options = [Option(label(value), str(value), chosen=value == chosen) for value in values]
        return Menu(label(chosen), replace(plan, picks=field), options)

    winners = [
        Option(win.name, f"{win.game} {win.player}", _("Game {game}", game=str(win.game)))
        for win in now.recent_wins
    ]
    return card(
        words.lines(
            "### " + _("New giveaway"),
            _(
                "Everyone hunts a number in {range}, with no hints. Whoever finds it wins, and"
                " then the nearest guesses.",
                range=words.span(RANGE),
            ),
        ),
        ChannelMenu(_("Pick a channel"), replace(plan, picks="channel"), TEXT_KINDS, plan.channel),
        menu("winners", range(1, MAX_WINNERS + 1), _winners),
        menu("hours", HOURS, _length),
        menu("guesses", GUESSES, _guesses),
        words.lines(
            _("Clues narrow the range as time goes by.")
            if plan.clues
            else _("There are no clues."),
            "⚠️ " + _("That channel has a race already. Pick another, or end it with `/race stop`.")
            if now.channel_has_race
            else _("Press **Next** to say what is to be won."),
        ),
        [
            Button(
                pgettext("next step", "Next"),
                replace(plan, step="prize"),
                primary=True,
                disabled=not plan.channel or now.channel_has_race,
            ),
            Button(
                _("No clues") if plan.clues else _("Give clues"),
                replace(plan, clues=not plan.clues),
            ),
            back_button(),
        ],
        Menu(_("Pass over a recent winner"), AskWhyPassed(), winners) if winners else None,
    )


def _winners(count: int) -> str:
    return ngettext("{n} winner", "{n} winners", count)


def _length(hours: int) -> str:
    return _("Lasts {duration}", duration=words.seconds(hours * 3_600))


def _guesses(count: int) -> str:
    return (
        ngettext("{n} guess each", "{n} guesses each", count)
        if count
        else _("Any number of guesses")
    )


def prize_modal(plan: PlanGiveaway) -> ui.Modal:
    return modal(
        _("New giveaway"),
        replace(plan, step="start").custom_id,
        _field(TITLE, _("What is to be won"), MAX_TITLE),
        _field(COINS, _("Coins for each winner"), MAX_LENGTH, _("Leave it empty for none.")),
        _field(
            START,
            _("When it starts"),
            start_times.MAX_LENGTH,
            _("Such as “tomorrow 7pm”. Leave it empty to start now."),
        ),
    )


def reason_modal(submit: PassOver) -> ui.Modal:
    reason = _field(REASON_FIELD, _("Why, for the log"), MAX_REASON)
    return modal(_("Pass over this winner"), submit.custom_id, reason)


def _field(name: str, label: str, longest: int, if_empty: str | None = None) -> ui.Label[ui.Modal]:
    """Build a text field. It may be left empty only if `if_empty` says what that means."""
    typed: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=name, max_length=longest, required=if_empty is None
    )
    return ui.Label(text=label, description=if_empty, component=typed)


def with_ways_back(news: Card) -> Card:
    return replace(news, blocks=(*news.blocks, [back_button(), home_button()]))
