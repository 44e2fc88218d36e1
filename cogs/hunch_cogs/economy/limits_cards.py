"""A player's own limits."""

from hunch.services.core.calendar import DAY
from hunch.services.economy.limits import Limits
from hunch_cogs.core.questions import Question
from hunch_cogs.economy import actions
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, Menu, Option, card
from hunch_cogs.ui.translation import _, ngettext

BREAKS = (1, 7, 30, 90)


def limits_card(limits: Limits) -> Card:
    own = limits.restrictions
    return card(
        f"## {_('Your limits')}",
        None
        if limits.stakes_on
        else _(
            "Stakes are off on this server, so you cannot lose anything. These limits apply if an"
            " admin turns them on."
        ),
        words.lines(
            _("**Daily loss limit:** none")
            if own.loss_limit is None
            else _("**Daily loss limit:** {limit}", limit=own.loss_limit),
            _next_limit(own.next_limit, own.next_limit_at) if own.next_limit_at else None,
            _("**Lost today:** {amount}", amount=limits.lost_today),
            _("**Shut out of stakes** until {time}.", time=f"<t:{own.shut_out_until}:f>")
            if own.shut_out_until
            else None,
        ),
        [Button(_("Set a loss limit"), actions.ChooseLossLimit()), home_button()],
        Menu(
            _("Take a break from stakes"),
            actions.TakeBreak(),
            [Option(words.seconds(days * DAY), str(days)) for days in BREAKS],
        ),
        words.small(
            _(
                "Tightening is immediate, loosening waits a day, and nobody can lift a shut-out"
                " early. Free games are never affected."
            )
        ),
    )


def shut_out_question(days: int) -> Question:
    ask = ngettext(
        "Shut yourself out of stakes for {n} day?",
        "Shut yourself out of stakes for {n} days?",
        days,
    )
    terms = _(
        "That covers wagers and entry fees too. Nobody can lift it early, not even an admin."
        " Free games stay open."
    )
    return Question("shut_out", words.lines(f"### {ask}", terms), {_("Shut me out"): days})


def _next_limit(limit: int | None, at: int) -> str:
    if limit is None:
        return _("From {date} there is no limit.", date=words.on_date(at))
    return _("From {date} the limit is {limit}.", limit=limit, date=words.on_date(at))
